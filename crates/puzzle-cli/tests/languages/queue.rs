//! A wrong answer that no check explains comes with the program's own queue.

use serde_json::{Value, json};

use crate::{fails, program, stress};

fn queue(args: &str, name: &str, edits: &[(&str, &str)]) -> Value {
    let file = name.rsplit('/').next().unwrap();
    let run = stress(&format!("{args} --json"), file, program(name, edits));
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["verdict"], "WA", "{report}");
    report["queue"].clone()
}

#[test]
#[ignore = "needs g++"]
fn the_first_step_that_differs_is_shown_with_its_line() {
    let edits = [("q.front() + die", "q.front() * die")];
    let rows =
        ["Your queue: From square 1, line 26 queues 2 3 4 5 6 The right search queues 2 3 4 5 6 7"];
    fails("snakes", "a.cpp", program("queues/snakes-two-queues.cpp", &edits), "WA", &rows);
}

#[test]
#[ignore = "needs a JDK"]
fn a_right_queue_leaves_the_count() {
    let queue = queue(
        "snakes",
        "queues/snakes-whole-level.java",
        &[("println(rolls)", "println(rolls * rolls)")],
    );
    assert_eq!(queue["result"], "same");
}

#[test]
#[ignore = "needs Python 3"]
fn json_has_the_positions_and_a_copy_that_behaves_differently_shows_nothing() {
    let name = "queues/marbles-queues-the-fallen.py";
    let blue_stays =
        [("(nbx, nby), (nrx, nry)])", "(bx, by), (nrx, nry)])"), ("red > blue", "red < blue")];
    let differs = queue("marbles", name, &blue_stays);
    assert_eq!(
        (&differs["result"], &differs["line"]),
        (&json!("differs"), &json!(43)),
        "{differs}"
    );
    assert_eq!(differs["from"].as_array().unwrap().len(), 4);

    let can_tell = ("print(answer)", "print(answer * answer + (deque.__name__ != 'deque'))");
    assert_eq!(queue("marbles", name, &[can_tell]), Value::Null);
}
