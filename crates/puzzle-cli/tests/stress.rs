//! `puzzle stress`, against shell scripts that misbehave. In them, `puzzle` is the binary itself.

#![cfg(unix)]

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use support::*;

fn stress(args: &str, script: &str) -> Command {
    let mut command = puzzle(&format!("stress {args} --seed 1 -- sh -c"));
    command.arg(script).env("PATH", path_with_puzzle());
    command
}

fn json(args: &str, script: &str) -> Value {
    let run = run(&mut stress(&format!("{args} --json"), script), "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.exit, i32::from(report["verdict"] != "AC"));
    assert!(!run.stdout.trim_end().contains(char::is_control));
    report
}

/// Waits for something that is sure to happen. The bound only turns a hang into a failure.
fn eventually(happened: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        happened() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

/// A script that starts a child which holds every pipe, and the fifo `held` too, for as long as it lives.
const LEAVE_A_CHILD: &str = "exec 3> held; sleep 600 & echo started >&3";

/// Runs `test` in a folder with that fifo, and returns only once every holder of it is dead.
fn with_no_survivors(test: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    assert!(command("mkfifo").arg(folder.path().join("held")).status().unwrap().success());
    let mut reader = command("sh")
        .args(["-c", "cat held > log; touch closed"])
        .current_dir(&folder)
        .spawn()
        .unwrap();
    let ours = fs::File::create(folder.path().join("held")).unwrap();
    test(folder.path());
    drop(ours);
    assert!(eventually(|| folder.path().join("closed").exists()), "a child outlived stress");
    assert!(fs::read_to_string(folder.path().join("log")).unwrap().contains("started"));
    reader.wait().unwrap();
}

#[test]
fn a_right_program_passes_whatever_its_spacing_and_stderr() {
    let script =
        r#"head -c 2000000 /dev/zero >&2; printf ' %s\r\n\n' $(puzzle snakes --judge hackerrank)"#;
    assert_eq!(
        json("snakes --judge hackerrank --count 80", script),
        json!({"verdict": "AC", "seed": 1, "boards": 80, "findings": []})
    );
}

#[test]
fn reports() {
    let report = |args, script: &str| {
        let [one, four] =
            ["1", "4"].map(|jobs| run(&mut stress(&format!("{args} --jobs {jobs}"), script), ""));
        assert_eq!(one, four);
        one.transcript(&format!("stress {args} --seed 1 -- sh -c {script:?}"))
    };
    insta::assert_snapshot!("passes", report("marbles --count 3", "puzzle marbles"));
    insta::assert_snapshot!(
        "known_mistake",
        report("snakes --judge leetcode", "puzzle snakes --judge leetcode --die 5")
    );
    insta::assert_snapshot!(
        "false_route",
        report("marbles --judge 15644", "puzzle marbles --judge 15644 | tr LR RL")
    );
    insta::assert_snapshot!(
        "crashes",
        report("marbles", "seq 20 >&2; printf 'it\\033[2J\\n' >&2; exit 3")
    );
    insta::assert_snapshot!("hangs", report("marbles --timeout 0.2", "sleep 600"));
    insta::assert_snapshot!("floods", report("marbles", "yes"));
}

#[test]
fn an_eleventh_tilt_is_named_on_a_small_board_that_the_judge_allows() {
    let report = json("marbles", "puzzle marbles --max-tilts 11");
    assert_eq!(
        [&report["mistake"], &report["expected"], &report["actual"]],
        ["allows-11th-tilt", "-1\n", "11\n"]
    );
    let input = report["input"].as_str().unwrap();
    assert_eq!(run(&mut puzzle("marbles --strict --judge 15653"), input).stdout, "11\n");
    assert!(input.matches(['#', '.', 'R', 'B', 'O']).count() <= 49);
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (script, verdict) in [
        ("kill -SEGV $$", "RTE"),
        ("puzzle snakes; exit 1", "RTE"),
        ("yes >&2", "TLE"),
        ("trap '' TERM INT; exec >&- 2>&-; sleep 600", "TLE"),
        ("head -c 1048577 /dev/zero", "OLE"),
        ("exec <&-; echo 1", "WA"),
        (r"printf '\377\233\177\302\233'", "WA"),
    ] {
        let timeout = if verdict == "TLE" { 0.2 } else { 60.0 };
        let report = json(&format!("snakes --timeout {timeout}"), script);
        assert_eq!(
            (&report["verdict"], report.get("mistake")),
            (&json!(verdict), Some(&Value::Null)),
            "{script}"
        );
    }
    let exactly_1_mib = r"printf '%1048575s\n' $(puzzle snakes)";
    assert_eq!(json("snakes --count 1", exactly_1_mib)["verdict"], "AC");
}

#[test]
fn a_child_that_holds_the_pipes_neither_blocks_nor_survives() {
    with_no_survivors(|folder| {
        let run = run(
            stress("snakes --count 5", &format!("{LEAVE_A_CHILD}; puzzle snakes"))
                .current_dir(folder),
            "",
        );
        assert_eq!(run.exit, 0, "{run:?}");
    });
}

#[test]
fn ctrl_c_and_sigterm_end_the_program_too() {
    for signal in ["INT", "TERM"] {
        with_no_survivors(|folder| {
            let mut command = stress("snakes --timeout 600", &format!("{LEAVE_A_CHILD}; wait"));
            let child = command.current_dir(folder).stdout(Stdio::piped()).spawn().unwrap();
            assert!(eventually(|| fs::read(folder.join("log")).is_ok_and(|log| !log.is_empty())));
            assert_eq!(
                run(
                    support::command("sh").args(["-c", &format!("kill -{signal} {}", child.id())]),
                    ""
                )
                .exit,
                0
            );
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stdout), (Some(130), Vec::new()));
        });
    }
}

#[test]
fn cases_come_first_in_the_judges_layout_and_out_adds_to_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("01.in", "0 0\n"), ("02.in", "title\r\n1, 1\r\n2 99\r\n50 3"), ("02.out", "wrong\n")];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let script = r#"[ "$(cat)" != "$(printf '1 1\n2 99\n50 3')" ] && exit 9; echo 3"#;
    let run = run(stress("snakes --cases . --out .", script).current_dir(&folder), "");

    assert!(
        run.exit == 1
            && run.stdout.starts_with("WA: wrong answer on ./02.in\n")
            && run.stdout.contains("./03.in"),
        "{run:?}"
    );
    assert_eq!(
        run.stderr,
        "note: skipped ./01.in: line 1, column 1: N and M must be from 1 to 15\n"
    );
    for (name, text) in files.into_iter().chain([("03.in", "1 1\n2 99\n50 3\n"), ("03.out", "2\n")])
    {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn the_printed_command_repeats_the_run() {
    let mut first = stress("snakes --count 7 --timeout 9.5", r#"printf '%s|' "$0" "$@"; exit 1"#);
    let report = run(first.args(["it's", "", "$HOME `id` *", "한 글"]), "").stdout;
    let again = run(
        command("sh").args(["-c", report.lines().last().unwrap()]).env("PATH", path_with_puzzle()),
        "",
    );
    assert!(report.contains("it's||$HOME `id` *|한 글|"));
    assert_eq!(again.stdout, report);

    let report = run(stress("snakes", "exit 1").arg("a\x1B'\n"), "").stdout;
    assert!(report.ends_with(" $'a\\x1b\\'\\n'\n"), "{report}");
}
