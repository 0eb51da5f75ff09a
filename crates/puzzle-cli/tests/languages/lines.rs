//! Programs that crash or hang are shown a line of the faulty statement or loop.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::{fails, program, stress};

/// A right program's name, the edit that breaks it, and the lines that may then be shown.
type Fault = (&'static str, &'static str, &'static str, RangeInclusive<u64>);

const LEETCODE: &str = "snakes --judge leetcode";

fn assert_lines(args: &str, faults: &[Fault]) {
    let missed = |(name, old, new, lines): &Fault| {
        let run = stress(&format!("{args} --json"), name, program(name, &[(old, new)]));
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        let is_right = report["line"].as_u64().is_some_and(|line| lines.contains(&line));
        (!is_right).then(|| format!("{name} with {new:?}: {}", run.stdout))
    };
    let missed: Vec<_> = faults.iter().filter_map(missed).collect();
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
                "for (unsigned i = 3; i >= 0; i--) seen[0] = i;",
                12..=12,
            ),
        ],
    );
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn the_source_explains_what_it_can() {
    let no_return = program("marbles-no-return.cpp", &[]);
    fails("marbles", "a.cpp", no_return, "", &["compiler-warning", "return"]);
    let digit = program("marbles.py", &[("board[nrx][nry] == 'O'", "board[nrx][nry] == '0'")]);
    fails("marbles", "a.py", digit, "WA", &["ine 35"]);
    let first_line = program("Solution.java", &[("class Solution {", "class Solution { int;")]);
    let run = stress(LEETCODE, "Solution.java", first_line);
    assert!(run.stdout.contains("Solution { int;") && !run.stdout.contains("import"), "{run:?}");
}
