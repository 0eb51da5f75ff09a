//! Programs that a careless judge would accept, or would blame for the wrong thing.

use serde_json::{Value, json};

use crate::support::*;
use crate::{HAS_SANITIZERS, accepted, program, stress, stress_with};

fn report(args: &str, name: &str, text: &str) -> Value {
    let run = stress(&format!("{args} --json"), name, text);
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}

#[test]
#[ignore = "needs g++, a JDK, Python 3 and Node.js"]
fn state_that_outlives_a_call_is_found_in_every_language() {
    for (name, text) in [
        (
            "a.py",
            "class Solution:\n  calls = []\n  def snakesAndLadders(self, board):\n    self.calls.append(1)\n    return right(board) * len(self.calls)\n",
        ),
        (
            "a.js",
            "let calls = 0; function snakesAndLadders(board) { return right(board) * ++calls; }\n",
        ),
        (
            "a.cpp",
            "struct Solution { int snakesAndLadders(vector<vector<int>>& board) { static int calls; return Right().right(board) * ++calls; } };\n",
        ),
        (
            "a.java",
            "class Solution { static int calls; public int snakesAndLadders(int[][] board) { return new Right().right(board) * ++calls; } }\n",
        ),
    ] {
        let right =
            if name == "a.java" { "Solution.java".into() } else { name.replace("a.", "leetcode.") };
        let mut right =
            program(&right, &[("snakesAndLadders", "right")]).replace("Solution", "Right");
        if name == "a.py" {
            right += "right = Right().right\n";
        }
        let report = report("snakes", name, &format!("{right}\n{text}"));
        assert_eq!(
            (&report["verdict"], &report["findings"][0]["name"]),
            (&json!("WA"), &json!("keeps-state")),
            "{report}"
        );
        assert_eq!(report["input"].as_str().unwrap().lines().count(), 2, "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_signed_overflow_is_a_crash_only_on_leetcode() {
    let overflows = "volatile int most = 2147483647; most = most + 1;";
    accepted(
        "snakes",
        "a.cpp",
        program("snakes.cpp", &[("int n, m;", &format!("{overflows} int n, m;"))]),
    );
    let solution = program("leetcode.cpp", &[("cout <<", &format!("{overflows} cout <<"))]);
    let report = report("snakes", "a.cpp", &solution);
    let expected =
        if *HAS_SANITIZERS { (json!("RTE"), json!(12)) } else { (json!("AC"), json!(null)) };
    assert_eq!((report["verdict"].clone(), report["line"].clone()), expected, "{report}");
}

#[test]
#[ignore = "needs Python 3"]
fn leetcodes_python_has_its_modules_and_their_names() {
    let uses = "copy.deepcopy(deepcopy([])), string.digits, re.match, datetime.date, random.random(), \
                statistics.mean, io.StringIO, json.dumps, bisect.bisect, bisect_left, pow(2, 3, 5)\n";
    accepted("snakes", "a.py", format!("{uses}{}", program("leetcode.py", &[])));
}

#[test]
#[ignore = "needs Python 3"]
fn once_a_warm_run_has_been_kinder_only_cold_runs_count() {
    // It is wrong in a fresh process, on the boards that take over 4 rolls.
    let knows = "_print = print\ndef print(rolls): _print(rolls + (rolls > 4 and not sys._getframe(1).f_back))\n";
    let text = format!("import sys\n{knows}{}", program("snakes.py", &[]));
    let run = stress("snakes --count 160 --json", "a.py", text);
    assert!(run.stderr.contains("behaved differently"), "{run:?}");
    let folder = tempfile::tempdir().unwrap();
    crate::support::run(puzzle("gen snakes --seed 1 --count 160 --out").arg(folder.path()), "");
    let answer =
        |number| std::fs::read_to_string(folder.path().join(format!("{number:02}.out"))).unwrap();
    let short =
        (1..=160).filter(|&number| answer(number).trim().parse::<u32>().unwrap() <= 4).count();
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert!(report["score"].is_null() || report["score"]["right"] == short, "{short}: {report}");
    assert_eq!(report["verdict"], "WA");
}

#[test]
#[ignore = "needs Python 3"]
fn python_with_no_fork_leaves_nothing_behind_either_for_a_release() {
    let modules = tempfile::tempdir().unwrap();
    std::fs::write(modules.path().join("sitecustomize.py"), "import os; vars(os).pop('fork', 0)")
        .unwrap();
    let leaves = "import atexit, builtins, os\n\
                  assert not hasattr(os, 'fork') and not hasattr(os, 'mark') and not hasattr(builtins, 'mark')\n\
                  assert not os.path.exists('mark') and 'MARK' not in os.environ\n\
                  os.mark = builtins.mark = os.environ['MARK'] = '1'; open('mark', 'w').close()\n\
                  _print = print; builtins.print = lambda answer: atexit.register(_print, answer)\n";
    let variables = [("PYTHONPATH", modules.path().to_str().unwrap())];
    let run =
        stress_with("snakes", "a.py", format!("{leaves}{}", program("snakes.py", &[])), &variables);
    assert_eq!((run.exit, &*run.stderr), (0, ""), "{run:#?}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_word_in_the_output_is_not_an_error_of_the_runtime() {
    let text =
        "MemoryErrorSeen = EPERM = 0\nprint([][MemoryErrorSeen + EPERM])  # Permission denied";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.py"), text).unwrap();
    for words in ["a.py".into(), format!("-- {} a.py", crate::PYTHON)] {
        let run = run(puzzle(&format!("stress snakes --count 3 {words}")).current_dir(&folder), "");
        assert!(run.stdout.starts_with("RTE") && !run.stdout.contains("not-allowed"), "{run:#?}");
    }
}

/// The real compiler here fails unless its wrapper starts it, as on Nix.
#[test]
#[ignore = "needs gcc"]
#[cfg(target_os = "linux")]
fn a_compiler_that_needs_its_wrapper_is_used_through_it() {
    use std::os::unix::fs::PermissionsExt;
    let (tools, gcc) = (tempfile::tempdir().unwrap(), which::which("gcc").unwrap());
    let real = tools.path().join("real/bin/gcc");
    let wrapper = tools.path().join("wrapper/bin/gcc");
    for (path, script) in [
        (&real, "exit 1".into()),
        (
            &wrapper,
            format!(
                "[ $1 = -v ] && exec echo COLLECT_GCC={}\nexec {} \"$@\"",
                real.display(),
                gcc.display()
            ),
        ),
    ] {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, format!("#!/bin/sh\n{script}\n")).unwrap();
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let path = path_with(wrapper.parent().unwrap());
    let conda = gcc.ancestors().nth(2).unwrap().to_str().unwrap();
    let variables = [("PATH", path.to_str().unwrap()), ("LIBRARY_PATH", conda)];
    let run = stress_with("snakes", "a.c", program("snakes.c", &[]), &variables);
    assert_eq!((run.exit, &*run.stderr), (0, ""), "{run:#?}");
}
