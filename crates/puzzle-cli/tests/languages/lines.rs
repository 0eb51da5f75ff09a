//! Programs that crash or hang are shown a line of the faulty statement or loop.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::{HAS_SANITIZERS, fails, program, stress};

/// A right program's name, the edit that breaks it, and the lines that may then be shown.
type Fault = (&'static str, &'static str, &'static str, RangeInclusive<u64>);

const LEETCODE: &str = "snakes --judge leetcode";

/// C++ gets its lines from the sanitized build, whose stack cannot be sampled on Windows.
fn cpp_has_lines() -> bool {
    *HAS_SANITIZERS && cfg!(unix)
}

/// What a report on C++ must show, if this platform can find the line.
fn if_cpp_has_lines<'a>(shown: &'a [&'a str]) -> &'a [&'a str] {
    if cpp_has_lines() { shown } else { &[] }
}

fn assert_lines(args: &str, faults: &[Fault]) {
    let missed = |(name, old, new, lines): &Fault| {
        let run = stress(&format!("{args} --json"), name, program(name, &[(old, new)]));
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        let is_right = match report["line"].as_u64() {
            Some(line) => lines.contains(&line),
            None => name.ends_with(".cpp") && !cpp_has_lines() && run.exit == 1,
        };
        (!is_right).then(|| format!("{name} with {new:?}: {}", run.stdout))
    };
    let missed: Vec<_> = faults.iter().filter_map(missed).collect();
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
#[ignore = "needs Python 3"]
fn in_python_for_a_release() {
    assert_lines(
        "marbles",
        &[
            ("marbles.py", "q.popleft()", "q[0]", 26..=44),
            ("marbles.py", "visited = {start}", "visited = [start]", 43..=43),
            ("marbles.py", "map(int, input().split())", "input().split()", 4..=5),
        ],
    );
    assert_lines(
        LEETCODE,
        &[
            ("leetcode.py", "min(cur + 6, n * n)", "cur + 6", 12..=13),
            (
                "leetcode.py",
                "            print(\"at\", cur)",
                "            while cur < n: cur + 1",
                11..=11,
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn in_java_for_a_release() {
    assert_lines(
        "snakes",
        &[
            ("Main.java", "jumps.getOrDefault(next, next)", "jumps.get(next)", 16..=16),
            ("Main.java", "count-- > 0", "count > 0", 8..=8),
            ("Main.java", "100); next++)", "100); next = next++)", 15..=20),
        ],
    );
    assert_lines(
        LEETCODE,
        &[
            ("Solution.java", "n - 1 - row]", "n - row]", 13..=13),
            (
                "Solution.java",
                "int n = board.length;",
                "int n = 0; while (n < board.length) n *= 2;",
                3..=3,
            ),
        ],
    );
}

#[test]
#[ignore = "needs g++"]
fn in_cpp_for_a_release() {
    assert_lines(
        "snakes",
        &[
            ("snakes.cpp", "d <= 6; d++", "d <= 6; d + 1", 23..=31),
            ("snakes.cpp", "dist[cur] + 1;", "dist[cur] + 100 / (100 - next);", 29..=29),
            ("snakes.cpp", "jump[a] = b;", "int* end = nullptr; *end = jump[a] = b;", 15..=15),
        ],
    );
    assert_lines(
        LEETCODE,
        &[
            ("leetcode.cpp", "!seen[end]", "!seen.at(end + 1)", 18..=18),
            (
                "leetcode.cpp",
                "cout << \"at \" << cur << endl;",
                "for (volatile unsigned i = 3; i >= 0; i--) seen[0] = i;",
                12..=12,
            ),
        ],
    );
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn the_source_explains_what_it_can_for_a_release() {
    let both = [("board[nrx][nry] == 'O'", "board[nrx][nry] == '0'")];
    assert!(!stress("marbles", "a.py", program("marbles.py", &both)).stdout.contains("misspelt"));
    let first_line = program("Solution.java", &[("class Solution {", "class Solution { int;")]);
    let run = stress(LEETCODE, "Solution.java", first_line);
    assert!(run.stdout.contains("Solution { int;") && !run.stdout.contains("import"), "{run:?}");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_recursion_without_end_is_shown_its_call_for_a_release() {
    let call = "static int f(int at) { return at > 100 ? 0 : 1 + f(at); }";
    let java =
        program("Main.java", &[("Main {", &format!("Main {{ {call}")), ("dist[100]", "f(1)")]);
    fails("snakes", "Main.java", java, "", &["Line 3: java.lang.StackOverflowError"]);
    let every_route = "long f(int at) {\n    long routes = at == 100;\n    for (int to = at + 1; to <= at + 6 && to <= 100; to++)\n        routes += f(to);\n    return routes;\n}\nint main() { return f(1) == 0; }";
    fails(
        "snakes",
        "a.cpp",
        every_route,
        "TLE",
        if_cpp_has_lines(&["Line 4: it kept calling itself"]),
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_stack_that_runs_out_on_some_boards_gets_advice_on_the_call_for_a_release() {
    let by_chance =
        "def f(n):\n    return f(n)\nif (rx * 5 + by * 3 + n) % 7 == 0:\n    f(1)\ndef ";
    let source = program("marbles.py", &[]).replacen("def ", by_chance, 1);
    fails("marbles", "a.py", source, "RTE", &["RecursionError", "deep-recursion"]);
    let long_trace = "import sys\nsys.setrecursionlimit(9999)\ndef f(): g()\ndef g(): f()\nf()";
    fails("snakes", "a.py", long_trace, "RTE", &["deep-recursion"]);
}

#[test]
#[ignore = "needs Python 3"]
fn python_is_sampled_in_a_recursion_a_thread_and_a_built_in_for_a_release() {
    let every_route = "def f(at):\n    routes = at == 100\n    for to in range(at + 1, min(at + 6, 100) + 1):\n        routes += f(to)\n    return routes\nf(1)";
    let in_a_thread = "import threading\ndef main():\n    while True:\n        pass\nthread = threading.Thread(target=main)\nthread.start()\nthread.join()";
    let one_call = "n = 10 ** 15\nprint(sum(range(n)))";
    for (source, shown) in [
        (every_route, "Line 4: it kept calling itself"),
        (in_a_thread, "it kept running in this loop"),
        ("import queue\nqueue.Queue().get()", "Line 2: it spent most of its time"),
        (one_call, "Line 2: it spent most of its time"),
    ] {
        fails("snakes --timeout 1", "a.py", source, "TLE", &[shown]);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_line_comes_with_its_neighbours_and_in_plain_words_for_a_release() {
    let no_room = "#include <vector>\nint main() {\n    std::vector<int> v;\n    v[5] = 1;\n    return v[5];\n}";
    fails(
        "snakes",
        "a.cpp",
        no_room,
        "RTE",
        if_cpp_has_lines(&["Line 4: it goes outside a variable or an array"]),
    );
}

#[test]
#[ignore = "needs g++"]
fn a_table_that_is_too_large_gets_a_line_though_the_sampled_run_ends() {
    let source = "#include <cstring>\n#include <unistd.h>\nchar table[540 << 20];\nint main() {\n    memset(table, 1, sizeof table), usleep(100000);\n    return table[getpid()] - 1;\n}";
    fails("snakes --timeout 10", "a.cpp", source, "MLE", if_cpp_has_lines(&["Line 5: it spent"]));
}
