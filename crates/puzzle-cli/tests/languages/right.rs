//! Right programs that a careless judge would blame, and files that cannot run as they are.

use std::fs;

use crate::support::*;
use crate::{accepted, program, stress, stress_with};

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
fn deep_recursion_in_node_has_room_and_then_an_error() {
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
            .arg(cli.join("src/runner/source/harness/linux.cjs"));
        let run = run(node.arg(cli.join("tests/programs").join(name)), "1 1\n2 99\n50 3\n");
        assert_eq!(run.stdout.trim(), "2", "{run:?}");
    }
}

#[test]
#[ignore = "needs a JDK, Python 3 and Node.js"]
fn the_users_settings_and_temporary_folder_change_nothing() {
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
    fs::copy(cli.join("src/runner/source/harness/stdc++.h"), folder.path().join("bits/stdc++.h"))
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
