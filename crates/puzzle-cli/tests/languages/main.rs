//! Source files as learners keep them, built by the real tools. Each test fails if its tool is
//! missing, so they are ignored by default: `cargo test --test languages -- --ignored`.
//! `.ci/run` leaves those whose names end in `for_a_release` to `.ci/release`.

mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod lines;
mod package;
mod queue;
mod right;
#[path = "../support/mod.rs"]
mod support;
mod verdicts;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use support::*;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A program of `programs/`, with some edits.
fn program(name: &str, edits: &[(&str, &str)]) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name);
    edits.iter().fold(fs::read_to_string(path).unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old:?}");
        text.replace(old, new)
    })
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

/// Whether the C++ compiler has sanitizers, which MinGW does not.
static HAS_SANITIZERS: LazyLock<bool> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let mut compile = command("g++");
    compile.args(["-fsanitize=address", "-x", "c++", "-"]).current_dir(&folder);
    run(&mut compile, "int main() {}").exit == 0
});

/// Saves a file in a folder with an awkward name and stresses it, which must leave nothing anywhere.
fn stress(args: &str, name: &str, text: impl AsRef<[u8]>) -> Run {
    stress_with(args, name, text, &[])
}

fn stress_with(args: &str, name: &str, text: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Run {
    let (home, temporary) =
        (tempfile::TempDir::with_prefix("내 문서 ").unwrap(), tempfile::tempdir().unwrap());
    fs::write(home.path().join(name), &text).unwrap();
    let count = if args.contains("--count") { "" } else { "--count 30" };
    let mut command = puzzle(&format!("stress {args} --seed 1 {count}"));
    let run = run(
        in_temporary(&mut command, temporary.path())
            .arg(name)
            .current_dir(&home)
            .env("LC_ALL", "C")
            .envs(variables.iter().copied()),
        "",
    );
    assert_eq!(fs::read(home.path().join(name)).unwrap(), text.as_ref());
    assert_eq!([&home, &temporary].map(|folder| fs::read_dir(folder).unwrap().count()), [1, 0]);
    run
}

/// Asserts that the program is right, and returns the notes.
#[track_caller]
fn accepted(args: &str, name: &str, text: impl AsRef<[u8]>) -> String {
    let run = stress(args, name, text);
    assert!(
        run.exit == 0 && run.stdout.starts_with("AC: ") && !run.stdout.contains("Diagnosis"),
        "{run:#?}"
    );
    run.stderr
}

#[track_caller]
fn fails(args: &str, name: &str, text: impl AsRef<[u8]>, verdict: &str, shown: &[&str]) {
    let run = stress(args, name, text);
    let words = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(run.exit == 1 && run.stdout.starts_with(verdict), "{}{}", run.stdout, run.stderr);
    assert!(
        shown.iter().all(|text| words.contains(text))
            && !words.contains("puzzle-")
            && !words.to_lowercase().contains("harness"),
        "{}",
        run.stdout
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    accepted("snakes", "뱀.c", program("snakes.c", &[]));
    let local =
        "#ifndef ONLINE_JUDGE // 입력\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint n, m;";
    accepted("snakes", "a b.CPP", cp949(&program("snakes.cpp", &[("int n, m;", local)])));
    fails(
        "snakes",
        "mine.cc",
        program("snakes.cpp", &[("q.pop();", "q.pop()")]),
        "CE",
        &["mine.cc:22:"],
    );
    let hog = "while (q.size()) q.push(1);";
    fails(
        "snakes --timeout 60",
        "hog.cpp",
        program("snakes.cpp", &[("visited[1] = true;", hog)]),
        "MLE",
        &["512 MiB"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_eq!(
        accepted("snakes", "Main.java", format!("\u{FEFF}{}", program("Main.java", &[]))),
        ""
    );
    let eclipse = [
        ("import java", "package com.ssafy.숙제; // public class Old {\r\nimport java"),
        ("public class Main", "class Node {}\npublic class 뱀과사다리"),
    ];
    let note = accepted("snakes", "Main.java", program("Main.java", &eclipse));
    assert!(note.contains("is in com.ssafy.숙제.뱀과사다리;"), "{note}");
}

#[test]
#[ignore = "needs Python 3"]
fn python() {
    let old = "#!/usr/bin/python\r\n# -*- coding: cp949 -*-\r\nname = '구슬'  # 이름\nimport sys, queue\nqueue.Queue()";
    accepted("marbles", "queue.py", cp949(&program("marbles.py", &[("import sys", old)])));
    let scratch = "import os, sys\nopen('in', 'wb').write(os.read(0, os.fstat(0).st_size))\nsys.stdin = open('in')";
    assert_eq!(
        accepted("marbles --jobs 8", "a.py", program("marbles.py", &[("import sys", scratch)])),
        ""
    );
    fails(
        "marbles",
        "a.py",
        program("marbles.py", &[("while q:", "while q")]),
        "CE",
        &["\"a.py\", line 26"],
    );
    assert!(
        accepted("snakes", "a.py", program("hackerrank.py", &[])).contains("--judge hackerrank")
    );
}

#[test]
#[ignore = "needs g++, a JDK, Python 3 and Node.js"]
fn cp949_is_judged_unless_it_is_in_a_name_for_a_release() {
    for (puzzle, name, comment, variable) in [
        ("snakes", "snakes.cpp", "// 뱀과 똠방각하", "int 거리;"),
        ("snakes", "Main.java", "// 뱀과 똠방각하", "class 거리 {}"),
        ("snakes", "snakes.js", "// 뱀과 똠방각하", "let 거리;"),
        ("marbles", "marbles.py", "# 뱀과 똠방각하", "거리 = 0"),
    ] {
        let ending_in = |line| cp949(&format!("{}{line}\n", program(name, &[])));
        accepted(puzzle, name, ending_in(comment));
        let run = stress(puzzle, name, ending_in(variable));
        assert_eq!((run.exit, &*run.stdout), (2, ""), "{run:?}");
        assert!(run.stderr.contains("save the file as UTF-8"), "{run:?}");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    accepted("snakes", "a.js", program("snakes.js", &[]));
    fails("snakes", "a.js", program("snakes.js", &[("let rolls", "let let")]), "CE", &["a.js:5"]);
    fails("snakes", "a.js", "import fs from 'fs';\nlet let = 1;", "CE", &["a.js:2"]);
}

#[test]
#[ignore = "runs rustc"]
fn rust() {
    accepted("snakes", "16928 뱀.rs", program("snakes.rs", &[]));
    let run = stress("snakes", "a.rs", "impl Solution { pub fn snakes_and_ladders() {} }");
    assert!(run.exit == 2 && run.stderr.contains("cannot be wrapped"), "{run:?}");
}

#[test]
#[ignore = "needs g++, a JDK, Python 3 and Node.js"]
fn leetcode_solutions_are_wrapped_and_may_print() {
    for (name, bound) in [
        ("leetcode.cpp", "cur + 6"),
        ("Solution.java", "getKey() + 6"),
        ("leetcode.py", "cur + 6"),
        ("leetcode.js", "cur + 6"),
    ] {
        let notes = accepted("snakes", name, program(name, &[]));
        assert!(
            notes.contains("--judge leetcode") && !notes.contains("its own process"),
            "{notes}"
        );
        let five = program(name, &[(bound, &bound.replace('6', "5"))]);
        fails("snakes", name, five, "WA", &["Expected output", "End of its debug output: at "]);
    }
}

#[test]
#[ignore = "needs g++, a JDK, Python 3 and Node.js"]
fn leetcode_solutions_in_odd_shapes_for_a_release() {
    let java = program("Solution.java", &[]);
    let nested = format!(
        "package leetcode.editor;\nimport javafx.util.Pair;\npublic class P909 {{ public static void main(String[] a) {{}}\n{java}}}"
    );
    assert!(accepted("snakes", "P909.java", nested).contains("not inside another class"));
    let own_pair = "record Pair<A, B>(A getKey, B getValue) {}";
    accepted("snakes", "a.java", format!("{java}{own_pair}"));
    fails("snakes", "a.java", java.repeat(2), "CE", &["a.java:21:", "duplicate class"]);

    let cpp = program("leetcode.cpp", &[]);
    accepted(
        "snakes",
        "a.cpp",
        format!("{cpp}int main() {{ vector<vector<int>> b; Solution().snakesAndLadders(b); }}"),
    );
    fails("snakes", "a.cpp", format!("It's a BFS.\n{cpp}"), "CE", &["a.cpp:1:"]);

    let python = program("leetcode.py", &[]);
    accepted(
        "snakes",
        "a.py",
        format!("class Solution:\n    pass\n{python}if __name__ == '__main__':\n    exit(1)\n"),
    );
    accepted("snakes", "a.py", format!("class Solution:\n  {}", python.replace('\n', "\n  ")));
    fails("snakes", "a.py", python.replace("[0]", "[]"), "RTE", &["Line 13: "]);

    let own_queue = "class Queue extends Array { enqueue = this.push; dequeue = this.shift; size = () => this.length; isEmpty = () => !this.length }";
    accepted(
        "snakes",
        "a.js",
        format!("{own_queue}\n{}\nmodule.exports = snakesAndLadders", program("leetcode.js", &[])),
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_command_that_the_source_form_would_fix_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), program("leetcode.py", &[])).unwrap();
    for (command, hint) in [
        (format!("{PYTHON} a.py"), "with no `--`: puzzle stress snakes a.py"),
        (format!("{PYTHON} b.py"), "with no `--`: puzzle stress snakes b.py"),
    ] {
        let run = run(puzzle(&format!("stress snakes -- {command}")).current_dir(&folder), "");
        assert!(run.exit == 1 && run.stderr.contains(hint), "{run:?}");
    }
}
