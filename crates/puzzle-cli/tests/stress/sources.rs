//! Source files, built by the actor in the part of g++. `tests/languages.rs` uses the real tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::*;
use crate::{actor, json, tests};

tests![
    a_right_source_passes_in_folders_of_its_own_and_leaves_nothing,
    the_judges_limits_are_cpu_time_and_memory,
    a_fast_language_gets_more_boards_and_an_assumed_limit_is_called_so_for_a_release,
    a_compiler_that_fails_or_floods_is_a_compile_error,
    a_missing_tool_is_named,
    an_empty_source_is_called_empty,
    a_broken_tool_is_no_fault_of_the_file,
    the_programs_end_when_we_are_killed,
    #[cfg(target_os = "linux")]
    ctrl_z_stops_the_programs_too,
    #[cfg(unix)]
    a_signal_ends_every_program_and_leaves_nothing,
    #[cfg(unix)]
    an_ignored_signal_stays_ignored,
];

/// A user's folder, a temporary one, and one for the files that the actor looks for.
pub struct Desk {
    pub home: TempDir,
    temporary: TempDir,
    post: TempDir,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self {
            home: tempfile::tempdir().unwrap(),
            temporary: tempfile::tempdir().unwrap(),
            post: tempfile::tempdir().unwrap(),
        };
        for (name, text) in files {
            let is_for_the_actor = [actor::LOCK, actor::BROKEN, actor::CANNOT_LOAD].contains(name);
            let path = if is_for_the_actor { &desk.post } else { &desk.home }.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        desk
    }

    fn set_up(&self, mut command: Command) -> Command {
        in_temporary(&mut command, self.temporary.path()).current_dir(&self.home);
        command.env("PATH", path_with(&actor::TOOLS)).env(actor::HOME, self.post.path());
        command
    }

    pub fn stress(&self, args: &str) -> Command {
        let unconfined = if cfg!(target_os = "linux") { "" } else { "--unconfined" };
        self.set_up(puzzle(&format!("stress snakes --seed 1 {unconfined} {args}")))
    }

    /// The process number of a child that the actor has left, once that child holds its lock.
    fn child(&self) -> Option<String> {
        let mut folders = fs::read_dir(&self.temporary).unwrap().flatten();
        folders.find_map(|folder| fs::read_to_string(folder.path().join(actor::STARTED)).ok())
    }

    pub fn assert_tidy(&self) {
        assert_eq!(count_files(self.temporary.path()), 0);
    }
}

pub fn path_without_java() -> std::ffi::OsString {
    let path = path_with(&actor::TOOLS);
    let has_java =
        |folder: &Path| folder.join(format!("javac{}", std::env::consts::EXE_SUFFIX)).exists();
    std::env::join_paths(std::env::split_paths(&path).filter(|folder| !has_java(folder))).unwrap()
}

fn count_files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

fn stress(args: &str, source: &str) -> Run {
    let desk = Desk::with(&[("a.cpp", source)]);
    let run = run(&mut desk.stress(&format!("a.cpp {args}")), "");
    desk.assert_tidy();
    assert_eq!(count_files(desk.home.path()), 1);
    run
}

fn a_right_source_passes_in_folders_of_its_own_and_leaves_nothing() {
    let run = stress("--jobs 32 --count 40", "own-scratch-file; puzzle snakes");
    let (verdict, time) = run.stdout.split_once('\n').unwrap();
    assert_eq!((run.exit, verdict, &*run.stderr), (0, "AC: passed 40 boards (seed 1)", ""));
    assert!(time.ends_with("s of CPU time; the limit is 1 s.\n"), "{time}");
}

fn the_judges_limits_are_cpu_time_and_memory() {
    let verdict = |args, source| {
        stress(&format!("--count 1 {args}"), source).stdout.lines().next().unwrap().to_owned()
    };
    assert_eq!(verdict("", "sleep 1200; hog 100; puzzle snakes"), "AC: passed 1 board (seed 1)");
    let is_wine = cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some();
    let spinning = if is_wine { "still running after 7 s" } else { "over 1 s of CPU time" };
    assert_eq!(verdict("", "spin"), format!("TLE: {spinning} on board 1"));
    assert_eq!(
        verdict("--timeout 0.1", "sleep 600000"),
        "TLE: still running after 0.1 s on board 1"
    );
    assert_eq!(
        verdict("--timeout 60", "hog 530; puzzle snakes"),
        "MLE: over 512 MiB of memory on board 1"
    );
}

fn a_fast_language_gets_more_boards_and_an_assumed_limit_is_called_so_for_a_release() {
    // The budget is three times a long --timeout, so even a slow machine has time for all the boards.
    let report = json(&stress("--json --timeout 600", "puzzle snakes"));
    assert_eq!((&report["boards"], &report["cut_short"]), (&3000.into(), &serde_json::Value::Null));
    let is_assumed = |judge| {
        let report =
            stress(&format!("--judge {judge} --count 1"), "spin").stdout.replace('\n', " ");
        report.contains("we assumed this one; --timeout")
    };
    assert!(is_assumed("hackerrank") && !is_assumed("16928"));
}

fn a_compiler_that_fails_or_floods_is_a_compile_error() {
    let broken = r"#warn puzzlemain.cpp:7: \e[31m; exit 1";
    let run = stress("", broken);
    assert_eq!((run.exit, &*run.stdout), (1, "CE: a.cpp does not compile\n\na.cpp:7: ␛[31m\n"));
    assert_eq!(json(&stress("--json", broken))["verdict"], "CE");
    assert!(stress("", "#flood-stderr").stdout.contains("stopped after 1 MiB"));
}

fn an_empty_source_is_called_empty() {
    for text in ["", "\u{FEFF}\r\n// my solution\n"] {
        let run = stress("", text);
        assert_eq!((run.exit, &*run.stdout), (1, "CE: a.cpp is empty: it has no code\n"));
    }
}

fn a_missing_tool_is_named() {
    let desk = Desk::with(&[("Main.java", "class Main {}")]);
    let run = run(desk.stress("Main.java").env("PATH", path_without_java()), "");
    assert_eq!(
        (run.exit, &*run.stderr),
        (2, "error: `javac` is not on PATH; install a JDK to run Java\n")
    );
}

fn a_broken_tool_is_no_fault_of_the_file() {
    for (source, trouble, error) in [
        ("puzzle snakes", actor::BROKEN, "cannot build even an empty program"),
        ("puzzle snakes", actor::CANNOT_LOAD, "cannot run even an empty program"),
        ("#warn No space left on device; exit 1", "none", "the temporary folder is full"),
    ] {
        let desk = Desk::with(&[("a.cpp", source), (trouble, "")]);
        let run = run(&mut desk.stress("a.cpp"), "");
        assert!(run.exit == 2 && run.stdout.is_empty() && run.stderr.contains(error), "{run:?}");
    }
}

fn the_programs_end_when_we_are_killed() {
    let desk = Desk::with(&[("a.cpp", "leave-child; sleep 600000"), (actor::LOCK, "")]);
    let mut stress = desk.stress("a.cpp --timeout 600 --jobs 1").spawn().unwrap();
    assert!(crate::eventually(|| desk.child().is_some()));
    // The watchdog learns of a program a moment after that program has started.
    std::thread::sleep(std::time::Duration::from_millis(200));
    stress.kill().and_then(|()| stress.wait()).unwrap();
    crate::assert_no_survivors(desk.post.path());
}

#[cfg(target_os = "linux")]
fn ctrl_z_stops_the_programs_too() {
    use rustix::process::{Pid, Signal, kill_process};
    let desk = Desk::with(&[("a.cpp", "leave-child; await go; puzzle snakes"), (actor::LOCK, "")]);
    let mut command = command("env");
    command.args([
        "--default-signal",
        PUZZLE,
        "stress",
        "snakes",
        "a.cpp",
        "--count=1",
        "--seed=1",
        "--timeout=600",
    ]);
    let mut stress = desk.set_up(command).stdout(std::process::Stdio::null()).spawn().unwrap();
    let child = || desk.child().unwrap_or_default();
    let is_stopped =
        |id: &str| fs::read_to_string(format!("/proc/{id}/stat")).unwrap().contains(") T ");
    assert!(crate::eventually(|| !child().is_empty()));

    kill_process(Pid::from_child(&stress), Signal::TSTP).unwrap();
    assert!(crate::eventually(|| is_stopped(&child()) && is_stopped(&stress.id().to_string())));
    fs::write(desk.post.path().join("go"), "").unwrap();
    kill_process(Pid::from_child(&stress), Signal::CONT).unwrap();
    assert!(stress.wait().unwrap().success());
}

#[cfg(unix)]
pub fn signal_once_started(
    desk: &Desk,
    mut command: Command,
    signal: &str,
) -> std::process::Output {
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    assert!(crate::eventually(|| desk.child().is_some()));
    let kill = format!("kill -{signal} {}", child.id());
    assert!(crate::support::command("sh").args(["-c", &kill]).status().unwrap().success());
    fs::write(desk.post.path().join("signalled"), "").unwrap();
    child.wait_with_output().unwrap()
}

#[cfg(unix)]
fn a_signal_ends_every_program_and_leaves_nothing() {
    let (running, compiling) = ("leave-child; sleep 600000", "#leave-child; sleep 600000");
    for (signal, source) in [
        ("INT", running),
        ("TERM", running),
        ("QUIT", running),
        ("HUP", running),
        ("INT", compiling),
    ] {
        let desk = Desk::with(&[("a.cpp", source), (actor::LOCK, "")]);
        // A job in the background inherits some signals as ignored, which `env` undoes.
        let mut command = command("env");
        command.args(cfg!(target_os = "linux").then_some("--default-signal"));
        command.args([PUZZLE, "stress", "snakes", "a.cpp", "--seed", "1", "--timeout", "600"]);
        let output = signal_once_started(&desk, desk.set_up(command), signal);
        assert_eq!((output.status.code(), output.stdout), (Some(130), Vec::new()), "{signal}");
        crate::assert_no_survivors(desk.post.path());
        desk.assert_tidy();
    }
}

#[cfg(unix)]
fn an_ignored_signal_stays_ignored() {
    let desk =
        Desk::with(&[("a.cpp", "leave-child; await signalled; puzzle snakes"), (actor::LOCK, "")]);
    let mut command = command("nohup");
    command
        .args([
            PUZZLE,
            "stress",
            "snakes",
            "a.cpp",
            "--seed",
            "1",
            "--count",
            "2",
            "--timeout",
            "600",
        ])
        .stdin(std::process::Stdio::null());
    assert_eq!(signal_once_started(&desk, desk.set_up(command), "HUP").status.code(), Some(0));
}
