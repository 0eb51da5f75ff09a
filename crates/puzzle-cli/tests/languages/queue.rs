//! The record of a program's queue, held against what that program prints about its own queue.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;
use crate::{PYTHON, program, stress};

fn report(args: &str, name: &str, text: &str) -> Value {
    serde_json::from_str(&stress(&format!("{args} --json"), name, text).stdout).unwrap()
}

/// What the program prints to stderr when it is run without `stress`.
fn own_words(name: &str, text: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let here = |program: &str, args: &[&str]| {
        run(command(program).args(args).current_dir(&folder), input).stderr
    };
    match name.rsplit('.').next() {
        Some("py") => here(PYTHON, &[name]),
        Some("java") => here("java", &[name]),
        _ => {
            here("g++", &["-std=gnu++14", name, "-o", "own.exe"]);
            here(folder.path().join("own.exe").to_str().unwrap(), &[])
        }
    }
}

/// `line` is the one that adds entries.
fn assert_recorded(name: &str, edits: &[(&str, &str)], line: usize) {
    let text = program(&format!("queues/{name}"), edits);
    let report = report("snakes", name, &text);
    let own = own_words(name, &text, report["input"].as_str().unwrap());
    let step = |(words, number): (&str, usize)| {
        let mut entries = words.split("added ").map(str::trim);
        let (took, added) = (entries.next(), Vec::from_iter(entries));
        let lines = if added.is_empty() { vec![] } else { vec![line] };
        json!({"number": number, "took": took, "added": added, "lines": lines})
    };
    let steps = Vec::from_iter(own.split("took ").skip(1).zip(1..).map(step));
    let last = steps[3..].iter().rfind(|step| step["added"] != json!([]));
    let queue = &report["queue"];
    assert_eq!(queue["steps"], json!(Vec::from_iter(steps[..3].iter().chain(last))), "{report}");
    assert_eq!(queue["totals"][1], json!({"line": line, "added": own.matches("added").count()}));
    assert_eq!(queue["complete"], true);
}

#[test]
#[ignore = "needs Python 3"]
fn the_record_of_a_python_program_is_what_it_prints_itself() {
    assert_recorded("snakes.py", &[], 17);
    assert_recorded(
        "snakes.py",
        &[("q.popleft()", "q.pop()"), ("q += [(to, rolls + 1)]", "q.appendleft([to, rolls + 1])")],
        17,
    );
}

#[test]
#[ignore = "needs g++"]
fn so_is_that_of_a_cpp14_program() {
    assert_recorded("snakes.cpp", &[], 23);
}

#[test]
#[ignore = "needs a JDK"]
fn so_is_that_of_a_java_program() {
    assert_recorded("Snakes.java", &[], 21);
    assert_recorded("Snakes.java", &[("LinkedList", "ArrayDeque")], 21);
}

#[test]
#[ignore = "needs Python 3"]
fn a_copy_that_behaves_differently_shows_nothing() {
    let can_tell = ("print(rolls * rolls)", "print(rolls * rolls + (deque.__name__ != 'deque'))");
    let report = report("snakes", "a.py", &program("queues/snakes.py", &[can_tell]));
    assert_eq!((&report["verdict"], report.get("queue")), (&json!("WA"), None));
}
