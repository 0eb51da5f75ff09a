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
        Some("java") => {
            here("javac", &[name]);
            here("java", &["Snakes"])
        }
        Some("js") => here("node", &[name]),
        _ => {
            here("g++", &["-std=gnu++14", name, "-o", "own.exe"]);
            here(folder.path().join("own.exe").to_str().unwrap(), &[])
        }
    }
}

type Edits<'a> = &'a [(&'a str, &'a str)];

const END_OF_THE_ENTRY: &str = "// End of the entry.";

/// The record of a program in `programs/queues` with each set of edits. `line` is the one that adds entries.
fn assert_recorded(name: &str, line: usize, variants: &[Edits]) {
    for edits in variants {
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
        let (queue, shown) = (&report["queue"], Vec::from_iter(steps[..3].iter().chain(last)));
        assert_eq!(queue["steps"], json!(shown), "{edits:?}: {report}");
        let total = json!({"line": line, "added": own.matches("added").count()});
        assert_eq!(queue["totals"].as_array().unwrap().last(), Some(&total), "{edits:?}");
        assert_eq!((&queue["taken"], &queue["complete"]), (&json!(steps.len()), &json!(true)));
    }
}

#[test]
#[ignore = "needs Python 3"]
fn the_record_of_a_python_program_is_what_it_prints_itself() {
    let (list, end) = (("deque([(1, 0)])", "[(1, 0)]"), "# End of the entry.");
    let (look, pop, add) =
        (("q.popleft()", "q[0]"), ("q.popleft()", "q.pop(0)"), "q.append((to, rolls + 1))");
    let by_level = ("range(1)", "range(len(q))");
    let variants: &[Edits] = &[
        &[],
        &[look, (end, "q.popleft()")],
        &[by_level, ("q.popleft()", "q.pop()"), (add, "q.appendleft([to, rolls + 1])")],
        &[list, pop, (add, "q += [(to, rolls + 1)]")],
        &[list, look, (end, "del q[0]")],
        &[list, look, (end, "q = q[1:]"), (add, "q = q + [(to, rolls + 1)]")],
        &[list, look, (end, "q.remove(q[0])")],
        &[
            ("q = deque([(1, 0)])", "q, later = [(1, 0)], []"),
            pop,
            by_level,
            ("q.append", "later.append"),
            ("# End of the level.", "q, later = later, []"),
        ],
        &[
            ("deque([(1, 0)])", "Queue(); q.put((1, 0))"),
            ("while q:", "while not q.empty():"),
            ("popleft", "get"),
            ("q.append", "q.put"),
        ],
    ];
    assert_recorded("snakes.py", 22, variants);
}

#[test]
#[ignore = "needs Node.js"]
fn so_is_that_of_a_javascript_program() {
    let by_level = ("left = 1", "left = q.length");
    let variants: &[Edits] = &[
        &[],
        &[("q.shift()", "q[0]"), (END_OF_THE_ENTRY, "q.splice(0, 1);")],
        &[("q.shift()", "q[0]"), (END_OF_THE_ENTRY, "q = q.slice(1);")],
        &[by_level, ("q.push", "next.push"), ("// End of the level.", "q = next; next = [];")],
    ];
    assert_recorded("snakes.js", 18, variants);
}

#[test]
#[ignore = "needs g++"]
fn so_is_that_of_a_cpp_program() {
    let constructor = "struct Step { int at, rolls; Step(int a, int r) : at(a), rolls(r) {} };";
    let variants: &[Edits] = &[
        // C++17 has a `std::visit`, so this one builds only as C++14.
        &[("seen", "visit"), ("#include <queue>", "#include <bits/stdc++.h>")],
        &[
            (" q.pop();", ""),
            (END_OF_THE_ENTRY, "q.pop();"),
            ("struct Step { int at, rolls; };", constructor),
        ],
        &[
            ("left = 1", "left = q.size()"),
            ("int at, rolls;", "char at; short rolls;"),
            ("{to, rolls + 1}", "{char(to), short(rolls + 1)}"),
        ],
    ];
    assert_recorded("snakes.cpp", 22, variants);
}

#[test]
#[ignore = "needs a JDK"]
fn so_is_that_of_a_java_program() {
    let variants: &[Edits] = &[
        &[("left = 1", "left = q.size()")],
        &[
            ("LinkedList", "ArrayDeque"),
            ("q.poll()", "q.peek()"),
            (END_OF_THE_ENTRY, "q.remove();"),
        ],
        &[
            ("Queue<Step> q = new LinkedList", "List<Step> q = new ArrayList"),
            ("q.poll()", "q.remove(0)"),
        ],
    ];
    assert_recorded("Snakes.java", 26, variants);
}

#[test]
#[ignore = "needs a JDK"]
fn java_shows_a_null_that_stands_between_the_levels() {
    let edits = [
        ("for (q.add(new Step(1, 0));", "for (q.add(null), q.add(new Step(1, 0));"),
        ("q.poll();", "q.poll(); if (now == null) continue;"),
    ];
    let report = report("snakes", "Snakes.java", &program("queues/Snakes.java", &edits));
    let steps = &report["queue"]["steps"];
    assert_eq!((&steps[1]["took"], &steps[2]["took"]), (&json!("null"), &json!("(1, 0)")));
}

#[test]
#[ignore = "needs Python 3"]
fn queues_that_stand_side_by_side_share_their_rows() {
    let edits = [
        ("q = deque([(1, 0)])", "q, counts = [1], [0]"),
        ("q.popleft()", "q.pop(0), counts.pop(0)"),
        ("q.append((to, rolls + 1))", "q.append(to); counts.append(rolls + 1)"),
    ];
    let report = report("snakes", "a.py", &program("queues/snakes.py", &edits));
    let first = &report["queue"]["steps"][0];
    assert_eq!((&first["took"], first["added"].as_array().unwrap().len()), (&json!("1 0"), 12));
}

#[test]
#[ignore = "needs Python 3"]
fn a_list_that_nothing_is_taken_from_is_not_shown() {
    let edits = [
        ("q = deque([(1, 0)])", "q, head = [(1, 0)], 0"),
        ("while q:", "while head < len(q):"),
        ("q.popleft()", "q[head]; head += 1"),
    ];
    let report = report("snakes", "a.py", &program("queues/snakes.py", &edits));
    assert_eq!((&report["verdict"], report.get("queue")), (&json!("WA"), None));
}

#[test]
#[ignore = "needs g++"]
fn a_line_of_a_header_has_its_name_and_a_struct_that_cannot_be_read_is_not_shown() {
    let class = "class Step { int secret = 0; public: int at, rolls; Step(int a, int r) : at(a), rolls(r) {} };";
    let edits = [("struct Step { int at, rolls; };", class), ("int main()", "void solve()")];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bfs.h"), program("queues/snakes.cpp", &edits)).unwrap();
    fs::write(folder.path().join("main.cpp"), "#include \"bfs.h\"\nint main() { solve(); }\n")
        .unwrap();
    let run = run(puzzle("stress snakes --seed 1 --unconfined --json").arg(folder.path()), "");
    let first = &serde_json::from_str::<Value>(&run.stdout).unwrap()["queue"]["steps"][0];
    assert_eq!((&first["took"], &first["lines"]), (&json!("?"), &json!(["bfs.h:22"])), "{run:?}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_copy_that_behaves_differently_shows_nothing() {
    let can_tell =
        ("answer * answer", "answer * answer + hasattr(sys.modules['builtins'], 'puzzle_watch')");
    let report = report("snakes", "a.py", &program("queues/snakes.py", &[can_tell]));
    assert_eq!((&report["verdict"], report.get("queue")), (&json!("WA"), None));
}
