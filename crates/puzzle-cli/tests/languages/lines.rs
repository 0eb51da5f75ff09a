//! Programs that crash or hang are shown a line of the faulty statement or loop.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::{HAS_SANITIZERS, fails, program, sample, stress};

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
    let missed: Vec<_> = sample(faults).filter_map(missed).collect();
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
#[ignore = "needs Python 3"]
fn in_python() {
    assert_lines(
        "marbles",
        &[
            ("marbles.py", "board[x + dx][y + dy] != '#' and ", "", 16..=19),
            ("marbles.py", "q.popleft()", "q[0]", 26..=44),
            ("marbles.py", "        x += dx\n", "        pass\n", 16..=19),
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
fn in_java() {
    assert_lines(
        "snakes",
        &[
            ("Main.java", "new int[101]", "new int[100]", 17..=17),
            ("Main.java", "queue.poll()", "queue.peek()", 13..=21),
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
fn in_cpp() {
    assert_lines(
        "snakes",
        &[
            ("snakes.cpp", "        q.pop();\n", "\n", 20..=32),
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
    let no_return = program("marbles-no-return.cpp", &[]);
    fails("marbles", "a.cpp", no_return, "", &["compiler-warning", "return"]);
    let digit = program("marbles.py", &[("'O'", "'0'")]);
    fails("marbles", "a.py", digit, "WA", &["misspelt-hole", "the digit zero"]);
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
    let never_pops = program("marbles-never-pops.cpp", &[]);
    let lines: Vec<_> = never_pops.lines().map(str::trim).collect();
    let heading = lines.iter().position(|line| line.contains("empty()")).unwrap();
    let shown = [lines[heading - 1], "it kept running in this loop", lines[heading + 1]];
    fails("marbles", "a.cpp", &never_pops, "", if_cpp_has_lines(&shown));
    let no_room = "#include <vector>\nint main() {\n    std::vector<int> v;\n    v[5] = 1;\n    return v[5];\n}";
    fails(
        "snakes",
        "a.cpp",
        no_room,
        "RTE",
        if_cpp_has_lines(&["Line 4: an index is out of range"]),
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_python_crash_is_told_once_with_its_values() {
    let body = "def main():\n    cells, at = [0] * 12, 12 + len(input())\n    cells[at] = 1\n";
    let in_a_thread = "import threading\nthreading.Thread(target=main).start()";
    for call in ["main()", in_a_thread] {
        let report = stress("snakes", "a.py", format!("{body}{call}")).stdout;
        let values = "cells = [0, 0, 0, 0, 0, 0, ...] (length 12)\n  at = 15\n";
        assert!(report.contains("Line 3: IndexError") && report.contains(values), "{report}");
        assert_eq!(report.matches("IndexError").count(), 1, "{report}");
    }
    let endless = "class Solution:\n    def snakesAndLadders(self, board):\n        return self.snakesAndLadders(board)";
    fails(LEETCODE, "a.py", endless, "RTE", &["Line 3: RecursionError", "BFS"]);
}

#[test]
#[ignore = "needs gcc and a JDK"]
fn a_slip_is_named_only_if_the_source_shows_it() {
    let void_main = "#include <stdio.h>\nvoid main() { printf(\"%d\\n\", getchar()); }";
    fails("snakes", "a.c", void_main, "RTE", &["void-main Line 2 has `void main`"]);
    let plain_c = stress("snakes", "a.c", "int main(void) { int bits = 0 return bits; }");
    assert_eq!((plain_c.exit, &*plain_c.stderr), (1, ""));

    let reads = |skip| {
        let body = format!(
            "in.nextInt(); in.nextInt(); {skip} String row = in.nextLine(); row.charAt(99);"
        );
        let text = format!(
            "public class Main {{ public static void main(String[] a) {{ java.util.Scanner in = new java.util.Scanner(System.in); {body} }} }}"
        );
        stress("marbles", "Main.java", text).stdout.contains("reads-rest-of-line")
    };
    assert!(reads("") && !reads("in.nextLine();"));
}
