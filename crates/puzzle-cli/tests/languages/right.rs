//! Right programs that a careless judge would blame, and files that cannot run as they are.

use std::fs;

use crate::support::*;
use crate::{accepted, fails, program, stress, stress_with};

#[test]
#[ignore = "needs gcc, g++ and Node.js"]
fn every_right_program_passes() {
    let names = fs::read_dir(workspace().join("crates/puzzle-cli/tests/programs")).unwrap();
    let names = names.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let right: Vec<_> = names.filter(|name| name.starts_with("right-")).collect();
    assert!(right.len() >= 7);
    right.iter().for_each(|name| drop(accepted("snakes", name, program(name, &[]))));
}

#[test]
#[ignore = "needs Node.js"]
#[cfg(unix)]
fn deep_recursion_in_node_has_room_and_then_an_error_for_a_release() {
    let deep = |depth| {
        format!(
            "const f = (n) => (n ? 1 + f(n - 1) : 0); f({depth});\n{}",
            program("snakes.js", &[])
        )
    };
    accepted("snakes --count 3", "a.js", deep("2e5"));
    assert!(stress("snakes --count 3", "a.js", deep("1e9")).stdout.contains("RangeError"));
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_is_on_linux_everywhere() {
    let folder = tempfile::tempdir().unwrap();
    let elsewhere = folder.path().join("elsewhere.cjs");
    fs::write(&elsewhere, "Object.defineProperty(process, 'platform', { value: 'darwin' })")
        .unwrap();
    let cli = workspace().join("crates/puzzle-cli");
    for name in ["right-platform-switch.js", "right-relative-stdin.js"] {
        let mut node = command("node");
        node.arg("-r")
            .arg(&elsewhere)
            .arg("-r")
            .arg(cli.join("src/runner/languages/javascript/linux.cjs"));
        let run = run(node.arg(cli.join("tests/programs").join(name)), "1 1\n2 99\n50 3\n");
        assert_eq!(run.stdout.trim(), "2", "{run:?}");
    }
}

#[test]
#[ignore = "needs a JDK, Python 3 and Node.js"]
fn the_users_settings_and_temporary_folder_change_nothing_for_a_release() {
    let parent = tempfile::tempdir().unwrap();
    let odd = parent.path().join(if cfg!(unix) { "a:b" } else { "a;b" });
    fs::create_dir(&odd).unwrap();
    for temporary in ["", odd.to_str().unwrap()] {
        let variables = [
            ("TMPDIR", temporary),
            ("FORCE_COLOR", "1"),
            ("PYTHONIOENCODING", "utf-16"),
            ("NODE_OPTIONS", "--no-such-option"),
            ("JAVA_TOOL_OPTIONS", "-Xmx1k"),
        ];
        for (puzzle, name) in
            [("snakes", "snakes.js"), ("marbles", "marbles.py"), ("snakes", "Main.java")]
        {
            let run =
                stress_with(&format!("{puzzle} --count 5"), name, program(name, &[]), &variables);
            assert_eq!((run.exit, &*run.stderr), (0, ""), "{run:#?}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn our_header_stands_in_for_gccs() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("bits")).unwrap();
    let cli = workspace().join("crates/puzzle-cli");
    fs::copy(cli.join("src/runner/languages/cpp/stdc++.h"), folder.path().join("bits/stdc++.h"))
        .unwrap();
    let mut compile = command("g++");
    compile.args(["-std=gnu++17", "-fsyntax-only", "-I"]).arg(folder.path());
    assert_eq!(run(compile.arg(cli.join("tests/programs/snakes-requeues.cpp")), "").exit, 0);
}

#[test]
#[ignore = "needs gcc, g++ and Python 3"]
fn a_file_that_cannot_run_as_it_is_is_told_why() {
    for (name, text, why) in [
        ("a.py", "print 2".into(), "Python 2"),
        ("a.py", "n, m = map(int, raw_input().split())".into(), "Python 2"),
        ("a.c", program("snakes.cpp", &[]), "C++ in a .c file"),
        ("a.cpp", format!("#include \"pch.h\"\n{}", program("snakes.cpp", &[])), "Visual Studio"),
    ] {
        let run = stress("snakes", name, text);
        assert!(run.exit == 1 && run.stderr.contains(why), "{run:#?}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn old_c_and_cpp_are_built_as_the_judge_would_for_a_release() {
    let old_c = "twice(n) { return n + n; }\nint leave(void) { return; }\n\
                 void old(void) { long cells[1]; int *first = cells; strlen(\"\"); }\n";
    accepted("snakes", "a.c", format!("{old_c}{}", program("snakes.c", &[])));
    for extra in [
        // C++17 has a `std::visit`.
        "#include <bits/stdc++.h>\nint visit[101]; void mark() { visit[1] = 1; }",
        "struct Step { int square; }; Step from(size_t square) { return {square}; }",
    ] {
        accepted("snakes", "a.cpp", format!("{}{extra}\n", program("snakes.cpp", &[])));
    }
    let mistyped = stress("snakes", "a.cpp", program("snakes.cpp", &[("q.pop();", "q.pop()")]));
    assert!(mistyped.exit == 1 && !mistyped.stdout.contains("global scope"), "{mistyped:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_25_runs_warm_and_an_older_jdk_gives_no_verdict() {
    let version = run(command("javac").arg("-version"), "").stdout;
    let major: u32 = version.split([' ', '.', '\n']).nth(1).unwrap().parse().unwrap();
    let instance =
        program("Main.java", &[("public static void main(String[] args)", "void main()")]);
    for text in [program("Compact.java", &[]), instance] {
        if major < 25 {
            let run = stress("snakes", "Mine.java", text);
            assert!(run.exit == 2 && run.stderr.contains("needs JDK 25"), "{run:?}");
            continue;
        }
        // There is no other note, so the runs stayed warm.
        let notes = accepted("snakes", "Mine.java", &text);
        assert!(
            notes.lines().count() == 1 && notes.contains("Baekjoon's Java would not"),
            "{notes}"
        );
        let endless = text.replace("queue.poll()", "queue.peek()");
        fails("snakes", "Mine.java", endless, "TLE", &["it kept running in this loop"]);
    }
    let stray_brace = program("Main.java", &[("public class Main {", "public class Main { }")]);
    fails("snakes", "Main.java", stray_brace, "CE", &[]);
}

#[test]
#[ignore = "needs g++, Python 3 and Node.js"]
fn what_only_the_judge_has_is_an_error_and_no_verdict() {
    let python_2 = "class Solution(object):\n    def snakesAndLadders(self, board):\n        return board[2 / 2][0]";
    let only_the_function =
        "int quickestWayUp(vector<vector<int>> up, vector<vector<int>> down) { return 3; }";
    let sorted = format!("from sortedcontainers import SortedSet\n{}", program("leetcode.py", &[]));
    let lodash = format!("_.range(1);\n{}", program("leetcode.js", &[]));
    let heap = format!("new MinHeap();\n{}", program("leetcode.js", &[]));
    for (name, text, missing, may_be_installed) in [
        ("a.py", python_2, "Python 2", false),
        ("a.cpp", only_the_function, "only the function", false),
        ("a.py", "def quickestWayUp(up, down):\n    return 3", "only the function", false),
        ("a.py", &sorted, "pip install sortedcontainers", true),
        ("a.js", &heap, "puzzle lacks MinHeap", false),
        ("a.js", &lodash, "npm install --global lodash", true),
    ] {
        let run = stress("snakes", name, text);
        let is_refused = run.exit == 2 && run.stdout.is_empty() && run.stderr.contains(missing);
        assert!(is_refused || may_be_installed && run.exit == 0, "{run:#?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn what_only_gcc_accepts_is_never_a_compile_error() {
    let is_clang = run(command("g++").arg("--version"), "").stdout.contains("clang");
    for extra in [
        "void f(int n) { int cells[n] = {0}; }",
        "#include <algorithm>\nint f() { return __gcd(4, 6); }",
        "#include <ranges>\nint f() { return *(views::iota(1, 5) | views::reverse).begin(); }",
    ] {
        let run =
            stress("snakes --count 2", "a.cpp", format!("{}{extra}\n", program("snakes.cpp", &[])));
        let needs_gcc = is_clang && run.exit == 2 && run.stderr.contains("install GCC");
        assert!(run.exit == 0 || needs_gcc, "{run:#?}");
    }
    let mistyped = stress("snakes", "a.cpp", "int main() { return 0 }");
    assert_eq!((mistyped.exit, mistyped.stderr.contains("the judges use GCC")), (1, is_clang));
}

#[test]
#[ignore = "needs gcc"]
fn other_standards_and_editions_are_tried_in_turn_for_a_release() {
    let c2x = "static const int thousand = 1'000;\n";
    accepted("snakes", "a.c", format!("{}{c2x}", program("snakes.c", &[])));
    // From the 2021 edition on, `into_iter` gives an array's values, and not references to them.
    let of_2018 = "fn _first() -> u8 { *[1u8].into_iter().next().unwrap() }\n";
    accepted("snakes", "a.rs", format!("{}{of_2018}", program("snakes.rs", &[])));
}

#[test]
#[ignore = "needs Node.js"]
fn leetcodes_queues_have_their_public_methods() {
    let trial = "
        const q = Queue.fromArray([1, 2]).enqueue(3).push(4), d = Deque.fromArray([2]).pushFront(1).pushBack(3);
        const copy = q.clone(), heap = new MinPriorityQueue();
        [3, 1, 2].forEach((item) => heap.enqueue(item));
        const seen = [q.dequeue(), q.pop(), q.front(), q.back(), q.size(), q.clear(), q.isEmpty(), q.pop(), copy.toArray(),
            d.popFront(), d.popBack(), d.front(), d.back(), d.clone().size(), heap.dequeue(), heap.fix().back(), copy.contains((item) => item === 4)];
        if (JSON.stringify(seen) !== '[1,2,3,4,2,null,true,null,[1,2,3,4],1,3,2,2,1,1,3,true]') throw new Error(seen);";
    accepted("snakes", "a.js", format!("{trial}\n{}", program("leetcode.js", &[])));
}
