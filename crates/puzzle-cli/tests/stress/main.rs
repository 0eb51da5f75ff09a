//! `puzzle stress`, against a program that misbehaves to order. That program is this very test
//! binary, so the tests need no shell and no second binary; see `actor.rs`.

mod actor;
mod class;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod sources;
#[path = "../support/mod.rs"]
mod support;

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

/// Lists a module's tests, which `#[test]` cannot do for a binary with its own `main`.
macro_rules! tests {
    ($($(#[$when:meta])* $name:ident),* $(,)?) => {
        pub const TESTS: &[(&str, fn())] = &[$($(#[$when])* (stringify!($name), $name)),*];
    };
}
use tests;

/// These start thousands of processes or wait for a limit, so only `-- --ignored` runs them.
const LONG: &[&str] = &[
    "reports",
    "a_student_with_two_programs_is_named_and_gets_the_better_grade",
    "csv_keeps_names_as_text_and_only_submissions_are_run",
    "json_has_a_line_for_each_and_any_name_stays_text",
    "the_printed_command_repeats_the_run",
    "no_secret_gets_into_a_report",
    "reports_are_saved_for_each_student_and_overwrite_nothing",
    "every_student_has_a_row_and_every_judged_row_has_a_score",
    "a_program_with_200_children_is_stopped",
    "each_way_to_fail_has_its_verdict",
    "a_flood_gets_a_short_report",
    "the_judges_limits_are_cpu_time_and_memory",
    "a_fast_language_gets_more_boards_and_an_assumed_limit_is_called_so_for_a_release",
    "korean_is_spoken_only_when_asked_for",
    "a_program_that_reads_nothing_is_told_so",
    "the_search_goes_on_past_extra_output",
    "a_slow_program_that_runs_out_of_time_gets_no_verdict",
    "each_source_gets_a_row_and_the_saved_boards_fail_them_all",
];

fn main() {
    actor::act_if_asked();
    let trial = |&(name, test): &(&str, fn())| {
        let trial = Trial::test(name, move || {
            test();
            Ok(())
        });
        trial.with_ignored_flag(LONG.contains(&name))
    };
    let all = [
        class::TESTS,
        commands::TESTS,
        #[cfg(target_os = "linux")]
        confinement::TESTS,
        sources::TESTS,
    ]
    .concat();
    let mut arguments = Arguments::from_args();
    if cfg!(windows) {
        // Each test uses every core already, and there a starved one would run out of budget.
        arguments.test_threads.get_or_insert(1);
    }
    libtest_mimic::run(&arguments, all.iter().map(trial).collect()).exit();
}

fn snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../snapshots" }, {
        insta::assert_snapshot!(name, text);
    });
}

/// The one object that a run printed.
fn json(run: &support::Run) -> Value {
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.exit, i32::from(report["verdict"] != "AC"));
    assert!(!run.stdout.trim_end().contains(char::is_control));
    report
}

/// Waits for something that is sure to happen. The bound only turns a hang into a failure.
fn eventually(happened: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        happened() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

/// Asserts that every child that the actor left is dead.
fn assert_no_survivors(folder: &Path) {
    let lock = File::options().write(true).open(folder.join(actor::LOCK)).unwrap();
    assert!(eventually(|| lock.try_lock().is_ok()), "a child outlived stress");
}
