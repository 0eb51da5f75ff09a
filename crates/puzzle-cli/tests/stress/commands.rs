//! A command after `--`.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::*;
use crate::{actor, assert_no_survivors, snapshot, tests};

tests![
    a_flood_gets_a_short_report,
    korean_is_spoken_only_when_asked_for,
    a_right_program_passes_whatever_its_spacing_and_stderr,
    reports,
    an_eleventh_tilt_is_named_on_a_small_board_that_the_judge_allows,
    each_way_to_fail_has_its_verdict,
    the_search_goes_on_past_extra_output,
    a_program_that_reads_nothing_is_told_so,
    a_slow_program_that_runs_out_of_time_gets_no_verdict,
    hackerranks_answer_may_go_to_output_path,
    a_shared_scratch_file_is_not_blamed_on_the_program,
    a_child_that_holds_the_pipes_neither_blocks_nor_survives,
    a_closed_pipe_hides_no_failure,
    cases_come_first_in_the_judges_layout_and_out_adds_to_a_folder,
    a_source_file_after_the_dashes_is_told_the_way,
    #[cfg(unix)]
    the_printed_command_repeats_the_run,
];

pub fn stress(args: &str, script: &str) -> Command {
    let mut command = puzzle(&format!("stress {args} --seed 1 -- actor"));
    command.arg(script).env("PATH", path_with(&actor::TOOLS));
    command
}

fn json(args: &str, script: &str) -> Value {
    crate::json(&run(&mut stress(&format!("{args} --json"), script), ""))
}

fn a_right_program_passes_whatever_its_spacing_and_stderr() {
    assert_eq!(
        json(
            "snakes --judge hackerrank --count 40",
            "fill-stderr 2000000; spaced-out snakes --judge hackerrank"
        ),
        json!({"verdict": "AC", "seed": 1, "boards": 40, "findings": [], "line": null, "score": null, "cut_short": null})
    );
}

fn reports() {
    let crash = format!(r"read; warn {}it\e[2J; exit 3", r"line\n".repeat(13));
    // A long limit gives a long budget, so that a busy machine changes no count.
    for (name, args, script, verdict) in [
        ("passes", "marbles --count 3", "puzzle marbles", "AC: passed 3 boards"),
        (
            "known_mistake",
            "snakes --judge leetcode --timeout 600",
            "puzzle snakes --judge leetcode --die 5",
            "WA: wrong answer on board ",
        ),
        (
            "false_route",
            "marbles --judge 15644 --timeout 600",
            "mirrored marbles --judge 15644",
            "WA: wrong answer on board ",
        ),
        ("crashes", "marbles --timeout 600", &crash, "RTE: exit code 3 on board 1"),
    ] {
        let with_jobs = |jobs| run(&mut stress(&format!("{args} --jobs {jobs}"), script), "");
        let four = with_jobs(4);
        assert!(four.stdout.starts_with(verdict), "{four:?}");
        // Windows quotes the repeat line otherwise.
        if cfg!(unix) {
            assert_eq!(with_jobs(1), four);
            snapshot(
                &format!("stress__{name}"),
                &four.transcript(&format!("stress {args} --seed 1 -- actor {script:?}")),
            );
        }
    }
}

fn an_eleventh_tilt_is_named_on_a_small_board_that_the_judge_allows() {
    let report = json("marbles --timeout 600", "puzzle marbles --max-tilts 11");
    assert_eq!(
        [&report["mistake"], &report["expected"], &report["actual"]],
        ["allows-11th-tilt", "-1\n", "11\n"]
    );
    let input = report["input"].as_str().unwrap();
    assert_eq!(run(&mut puzzle("marbles --strict --judge 15653"), input).stdout, "11\n");
    assert!(input.matches(['#', '.', 'R', 'B', 'O']).count() <= 49);
}

fn each_way_to_fail_has_its_verdict() {
    for (script, verdict) in [
        ("abort", "RTE"),
        ("puzzle snakes; exit 1", "RTE"),
        ("flood-stderr", "TLE"),
        ("sleep 600000", "TLE"),
        ("fill 1048577", "OLE"),
        ("say 1", "WA"),
        ("say-no-text", "WA"),
    ] {
        let timeout = if verdict == "TLE" { 0.1 } else { 60.0 };
        let report = json(&format!("snakes --timeout {timeout}"), script);
        assert_eq!(
            (&report["verdict"], report.get("mistake")),
            (&json!(verdict), Some(&Value::Null)),
            "{script}"
        );
    }
    assert_eq!(json("snakes --count 1", "padded-to-1-mib snakes")["verdict"], "AC");
}

fn names(report: &Value) -> Vec<&str> {
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["name"].as_str().unwrap())
        .collect()
}

fn the_search_goes_on_past_extra_output() {
    let right = json("snakes --count 30", "say N M:; puzzle snakes");
    assert_eq!((&right["verdict"], names(&right)), (&json!("WA"), vec!["extra-output"]));
    let wrong = json("snakes", "say N M:; puzzle snakes --die 5");
    assert_eq!(
        (&wrong["mistake"], names(&wrong)),
        (&json!("rolls-1-to-5"), vec!["rolls-1-to-5", "extra-output"])
    );
}

fn a_program_that_reads_nothing_is_told_so() {
    assert_eq!(names(&json("snakes", "say 1")), ["ignores-input"]);
    assert_eq!(names(&json("snakes", "read; say 1")), ["constant-output"]);
    if cfg!(target_os = "linux") {
        assert_eq!(names(&json("snakes", "read /dev/stdin; say 1")), ["constant-output"]);
    }
}

fn a_slow_program_that_runs_out_of_time_gets_no_verdict() {
    let slow = |args| run(&mut stress(args, "sleep 1500; puzzle snakes"), "");
    let (text, json) = std::thread::scope(|scope| {
        let json = scope.spawn(|| slow("snakes --jobs 2 --json"));
        (slow("snakes --jobs 2"), json.join().unwrap())
    });
    assert!(text.exit == 2 && text.stdout.starts_with("UNDECIDED: "), "{text:?}");
    assert!(text.stdout.contains("--seed 1 --count 160 -- actor"), "{text:?}");
    let report: Value = serde_json::from_str(&json.stdout).unwrap();
    assert_eq!((json.exit, &report["verdict"], &report["score"]), (2, &Value::Null, &Value::Null));
    assert_eq!(report["cut_short"], "budget");
}

fn hackerranks_answer_may_go_to_output_path() {
    let script = "say debugging; to-output-path snakes --judge hackerrank";
    assert_eq!(json("snakes --judge hackerrank --count 5", script)["verdict"], "AC");
    assert_eq!(json("snakes --count 5", "to-output-path snakes")["verdict"], "RTE");
}

fn a_shared_scratch_file_is_not_blamed_on_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let run = run(
        stress("snakes --count 24 --jobs 8", "shared-scratch-file; puzzle snakes")
            .current_dir(&folder),
        "",
    );
    assert!(run.exit == 0 && run.stderr.contains("one at a time"), "{run:?}");
}

fn a_child_that_holds_the_pipes_neither_blocks_nor_survives() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(actor::LOCK), "").unwrap();
    let run = run(
        stress("snakes --count 5", "leave-child; puzzle snakes")
            .env(actor::HOME, home.path())
            .current_dir(&home),
        "",
    );
    assert_eq!(run.exit, 0, "{run:?}");
    assert!(home.path().join(actor::STARTED).exists());
    assert_no_survivors(home.path());
}

fn a_closed_pipe_hides_no_failure() {
    let play = || puzzle("snakes fixtures/snakes-16928/write-up.in --play 1");
    let bad = || puzzle("snakes fixtures/snakes-16928-bad/off-board.in --batch");
    for (mut command, exit) in [(stress("snakes", "say 1"), 1), (play(), 1), (bad(), 2)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status =
            command.current_dir(workspace()).stdout(writer).stderr(Stdio::null()).status().unwrap();
        assert_eq!(status.code(), Some(exit), "{command:?}");
    }
}

fn cases_come_first_in_the_judges_layout_and_out_adds_to_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("01.in", "0 0\n"), ("02.in", "title\r\n1, 1\r\n2 99\r\n50 3"), ("02.out", "2\n")];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let script = r"expect 1 1\n2 99\n50 3\n; say 3";
    let run =
        run(stress("snakes --cases . --out .", script).current_dir(&folder), "").with_slashes();

    assert!(
        run.exit == 1
            && run.stdout.starts_with("WA: wrong answer on ./02.in\n")
            && run.stdout.contains("./03.in"),
        "{run:?}"
    );
    assert_eq!(
        run.stderr,
        "note: skipped ./01.in: line 1, column 1: N and M must be from 1 to 15\n\
         note: ./02.in: skipped 1 remark: \"title\" (line 1)\n"
    );
    for (name, text) in files.into_iter().chain([("03.in", "1 1\n2 99\n50 3\n"), ("03.out", "2\n")])
    {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

fn a_source_file_after_the_dashes_is_told_the_way() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.cpp"), "").unwrap();
    fs::write(folder.path().join("b.py"), "#!/usr/bin/python3\r\n").unwrap();
    fs::write(folder.path().join("a.out"), "").unwrap();
    for (words, hint) in [
        ("-- a.cpp", "with no `--`: puzzle stress marbles a.cpp"),
        ("-- ./b.py", "with no `--`: puzzle stress marbles ./b.py"),
        ("a.out", "goes after `--`"),
        ("pypy3 b.py", "goes after `--`"),
    ] {
        let run =
            run(puzzle(&format!("stress marbles {words}")).current_dir(&folder), "").with_slashes();
        assert!(run.exit == 2 && run.stderr.contains(hint), "{run:?}");
    }
}

#[cfg(unix)]
fn the_printed_command_repeats_the_run() {
    let words = |last: &[&str]| {
        let mut command = puzzle("stress snakes --count 7 --timeout 9.5 --seed 1 -- sh -c");
        run(command.arg(r#"printf '%s|' "$0" "$@"; exit 1"#).args(last), "").stdout
    };
    let report = words(&["it's", "", "$HOME `id` *", "한 글"]);
    let again = run(
        command("sh").args(["-c", report.lines().last().unwrap()]).env("PATH", path_with_puzzle()),
        "",
    );
    assert!(report.contains("it's||$HOME `id` *|한 글|"));
    assert_eq!(again.stdout, report);
    assert!(words(&["a\x1B'\n"]).ends_with(" $'a\\x1b\\'\\n'\n"));
}

fn korean_is_spoken_only_when_asked_for() {
    let wrong = |args: &str, variable: (&str, &str)| {
        let mut command = stress(&format!("marbles {args}"), "read; say 1");
        run(command.env(variable.0, variable.1), "").stdout
    };
    let by_flag = wrong("--lang ko", ("PUZZLE_LANG", "en"));
    assert!(by_flag.starts_with("WA: ") && by_flag.contains("constant-output"), "{by_flag}");
    assert!(by_flag.contains("진단") && !by_flag.contains("Expected"), "{by_flag}");
    let columns =
        |line: &str| line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
    assert!(by_flag.lines().rev().skip(1).all(|line| columns(line) <= 80), "{by_flag}");

    assert!(wrong("", ("PUZZLE_LANG", "ko")).contains("진단"));
    assert!(wrong("", ("LC_ALL", "ko_KR.UTF-8")).is_ascii());
    assert!(wrong("--json", ("PUZZLE_LANG", "ko")).is_ascii());
    assert!(!wrong("--json --lang ko", ("PUZZLE_LANG", "en")).is_ascii());
}

/// An endless flood uses up the budget, so its counts depend on the machine and are not snapshotted.
fn a_flood_gets_a_short_report() {
    let run = run(&mut stress("marbles", "read; flood"), "");
    assert!(run.exit == 1 && run.stdout.lines().count() < 40, "{run:?}");
    assert!(run.stdout.starts_with("OLE: over 1 MiB of output on board 1"), "{run:?}");
    assert!(run.stdout.contains(" more lines)") && run.stdout.contains("extra-output"), "{run:?}");
}
