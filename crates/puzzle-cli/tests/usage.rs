//! The command line, the streams and the limits.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use support::*;

#[test]
fn help() {
    let page = |args| run(puzzle(args).env("COLUMNS", "80"), "").transcript(args);
    let pages =
        ["--help", "snakes --help", "marbles --help", "gen snakes --help", "stress marbles --help"];
    insta::assert_snapshot!(pages.map(page).join("\n"));
}

/// Each system has its own words for a missing file.
fn without_the_systems_words(message: &str) -> String {
    match message.rsplit_once(": ") {
        Some((ours, systems))
            if systems.contains("(os error") || systems == "program not found" =>
        {
            format!("{ours}: ...")
        }
        _ => message.into(),
    }
}

#[test]
fn refusals() {
    let refusal = |args| {
        let run = run(&mut puzzle(args), "0 0\n");
        assert_eq!((run.exit, &*run.stdout), (2, ""), "{args}");
        format!(
            "$ puzzle {args}\n{}\n",
            without_the_systems_words(run.stderr.lines().next().unwrap())
        )
    };
    let commands = [
        "snakes --strict --squares 50",
        "snakes --strict --start 0",
        "snakes --strict --die 4",
        "marbles --strict --max-tilts 5",
        "snakes --judge leetcode --squares 50",
        "snakes --judge leetcode --start 0",
        "snakes --play 1 --route",
        "snakes --play 1 --json",
        "snakes --play 1 --batch",
        "snakes --svg a.svg --batch",
        "snakes --svg -",
        "snakes --route --explain",
        "snakes --judge 13460",
        "snakes --squares 1",
        "snakes --squares 1000001",
        "snakes --squares 2501 --explain",
        "snakes --start 2",
        "snakes --die 101",
        "marbles --max-tilts many",
        "snakes no-such-file",
        "snakes --\x1B[2J",
        "gen snakes --seed 1 --answer -1",
        "gen marbles --answer -2",
        "stress snakes --timeout 0 -- true",
        "stress snakes --count 0 -- true",
        "stress snakes --cases no-such-folder -- true",
        "stress snakes --seed 1 -- no-such-program",
    ];
    insta::assert_snapshot!(commands.map(refusal).concat().replace('\x1B', "ESC"));
}

#[test]
fn a_file_a_dash_and_standard_input_are_read_alike() {
    let input = fixture("snakes-16928/write-up.in");
    let from_file =
        run(puzzle("snakes fixtures/snakes-16928/write-up.in").current_dir(workspace()), "");
    assert_eq!(from_file, Run { exit: 0, stdout: "3\n".into(), stderr: String::new() });
    assert_eq!(run(&mut puzzle("snakes -"), input), from_file);
}

#[test]
fn a_program_in_the_wrong_place_gets_the_command_that_was_meant() {
    for (args, meant) in [
        ("marbles Main.java", "marbles Main.java"),
        ("marbles --judge 15653 marbles.py", "marbles --judge 15653 marbles.py"),
        ("snakes leetcode.cpp", "snakes leetcode.cpp"),
        ("stress Main.java", "snakes Main.java"),
        ("stress --seed 1 marbles.py", "marbles --seed 1 marbles.py"),
        ("stress Main.java marbles", "marbles Main.java"),
        ("marbles.py", "marbles marbles.py"),
        ("stress gone.c", "snakes gone.c, or puzzle stress marbles gone.c"),
    ] {
        let programs = workspace().join("crates/puzzle-cli/tests/programs");
        let run = run(puzzle(args).current_dir(programs), "");
        let is_told = run.stderr.ends_with(&format!("run: puzzle stress {meant}\n"));
        assert!(run.exit == 2 && is_told, "{args}: {run:?}");
    }
}

#[test]
fn a_problems_number_gets_the_one_command_that_works() {
    for (args, meant) in [
        ("13460", "marbles --judge 13460"),
        ("909 --route", "snakes --judge 909 --route"),
        ("marbles 15653 --explain", "marbles --judge 15653 --explain"),
        ("marbles --judge 16928", "snakes --judge 16928"),
        ("snakes --judge=13459", "marbles --judge 13459"),
        ("stress 13460 a.py", "stress marbles --judge 13460 a.py"),
        ("stress snakes 16928 a.py", "stress snakes --judge 16928 a.py"),
        ("15644 a.py --seed 909", "stress marbles --judge 15644 a.py --seed 909"),
        ("stress 16928 -- run 13460", "stress snakes --judge 16928 -- run 13460"),
        ("gen hackerrank --count 2", "gen snakes --judge hackerrank --count 2"),
    ] {
        let run = run(&mut puzzle(args), "");
        let is_told = run.stderr.ends_with(&format!(" problem; run: puzzle {meant}\n"));
        assert!(run.exit == 2 && is_told, "{args}: {run:?}");
    }
}

#[test]
fn a_board_for_another_judge_names_that_judge() {
    let run = run(&mut puzzle("snakes --judge 909"), fixture("snakes-16928/write-up.in"));
    assert!(run.stderr.contains("input for `puzzle snakes --judge 16928`"), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_board_at_a_terminal_is_answered_once_it_is_whole_and_leaves_nothing_for_the_shell() {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
    for (args, pasted, exit, answer) in [
        ("snakes", "1 0\n2 99\n", 0, "2\n"),
        ("snakes", "// 1 0\n// 2 99\n", 0, "2\n"),
        ("marbles", "3 5\n#####\n#BOR#\n#####\nanswer:\nit is 1", 0, "1\n"),
        ("marbles", "3 5\n#####\n#BOR#\n#####\n#####", 2, ""),
        ("marbles", "3 5\n#####\n#BO#\n#####\n#####\n#####\n", 2, ""),
    ] {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut keyboard = std::fs::File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        let terminal = std::fs::File::from(ioctl_tiocgptpeer(&keyboard, flags).unwrap());
        keyboard.write_all(pasted.as_bytes()).unwrap();
        let output = puzzle(args).stdin(terminal.try_clone().unwrap()).output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(exit), answer.as_bytes()));

        keyboard.write_all(b"next\n").unwrap();
        assert_eq!(BufReader::new(terminal).lines().next().unwrap().unwrap(), "next");
    }
}

#[test]
fn version_and_completions() {
    assert_eq!(
        run(&mut puzzle("--version"), "").stdout,
        format!("puzzle {}\n", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(puzzle("completions").arg(shell), "").stdout;
        assert!(
            ["max-tilts", "squares", "timeout"].iter().all(|flag| script.contains(flag)),
            "{shell}"
        );
    }
}

#[test]
fn a_batch_answers_each_board_at_once_and_ends_quietly_on_a_closed_pipe() {
    let mut command = puzzle("snakes --batch");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, answer) in [("0 0\n", "17"), ("1 0\n2 99\n", "2")] {
        stdin.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(answers);
    while stdin.write_all(b"0 0\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_and_endless_input_are_refused() {
    let shell = |script: &str| run(command("sh").args(["-c", script, PUZZLE]), "0 0\n");
    for args in ["snakes", "--help", "completions bash", "gen snakes"] {
        let run = shell(&format!("\"$0\" {args} > /dev/full"));
        assert!(run.exit == 2 && run.stderr.contains("cannot write the output"), "{args}: {run:?}");
    }
    let endless = shell("ulimit -v 1048576; \"$0\" marbles --batch < /dev/zero");
    insta::assert_snapshot!(endless.transcript("marbles --batch < /dev/zero"));
    insta::assert_snapshot!(shell("\"$0\" marbles < /").transcript("marbles < /"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_batch_larger_than_its_memory_is_answered() {
    let board = format!("0 0{}\n", " ".repeat(96));
    let script = "ulimit -v 32768; \"$0\" snakes --batch";
    let run = run(command("sh").args(["-c", script, PUZZLE]), board.repeat(500_000));
    assert!(run.exit == 0 && run.stdout == "17\n".repeat(500_000), "{}", run.stderr);
}

#[test]
fn boards_at_the_limits_are_solved() {
    assert_eq!(run(&mut puzzle("snakes --squares 1000000 --die 100"), "0 0").stdout, "10000\n");
    let row = |start: &str| format!("{start:.<1000}\n");
    let grid = format!("1000 1000\n{}{}{}", row("RB"), row("").repeat(998), row("O"));
    assert_eq!(run(&mut puzzle("marbles --route"), grid).stdout, "1\nD\n");
}

#[test]
fn leetcode_goes_by_its_number_too() {
    assert_eq!(run(&mut puzzle("snakes --judge 909"), "[[-1,-1],[-1,3]]").stdout, "1\n");
}

#[test]
#[cfg(target_os = "linux")]
fn bash_leaves_files_to_its_default_completion() {
    let offers = |line: &str| {
        let script = format!(
            r#"source <("$0" completions bash); COMP_WORDS=(puzzle {line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _puzzle_or_files puzzle; echo "${{COMPREPLY[*]}}""#
        );
        run(command("bash").args(["-c", &script, PUZZLE]), "").stdout
    };
    for line in [
        "stress snakes -- python3 ''",
        "stress snakes -- python3 -",
        "stress marbles ''",
        "snakes --route ''",
    ] {
        assert_eq!(offers(line), "\n", "{line}");
    }
    assert_eq!(
        [offers("stress mar"), offers("snakes --ro"), offers("snakes --judge le")],
        ["marbles\n", "--route\n", "leetcode\n"]
    );
}
