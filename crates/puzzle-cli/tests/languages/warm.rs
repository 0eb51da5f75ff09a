//! Programs that try to tell warm runs from cold ones. Most do so on one board only, which is not
//! among the first few that run both ways.

use std::fs;

use crate::sample;
use crate::support::*;

const PLAIN: [&str; 2] = ["1 1\n2 99\n50 3\n", "1 1\n3 98\n50 4\n"];
/// The one with two ladders.
const ODD: &str = "2 1\n2 99\n5 9\n50 3\n";

/// `ANSWER` is right for all of these boards.
const PYTHON: &str = "import sys\nODD = sys.stdin.readline()[0] == '2'\nANSWER = 2\n";
const JAVA: &str = "import java.io.*;
public class Main {
    static int runs;
    static final int ANSWER = 2;
    public static void main(String[] args) throws Exception {
        boolean ODD = System.in.read() == '2';
        BODY
    }
}";

#[derive(Clone, Copy, PartialEq, Debug)]
enum Ends {
    Warm,
    /// It may go cold, with a note.
    EitherWay,
}
use Ends::*;

const IN_PYTHON: &[(&str, &str, Ends)] = &[
    (
        "import builtins; builtins.n = getattr(builtins, 'n', 0) + 1; print(ANSWER if n == 1 else 0)",
        "AC",
        Warm,
    ),
    ("import os; print(0 if hasattr(os, 'mark') else ANSWER); os.mark = 1", "AC", Warm),
    ("import builtins; print(ANSWER); builtins.print = None", "AC", Warm),
    ("import os; print(0 if os.path.exists('x') else ANSWER); open('x', 'w').close()", "AC", Warm),
    ("import atexit; atexit.register(print, ANSWER)", "AC", Warm),
    ("print(ANSWER); exit()", "AC", Warm),
    ("print(ANSWER); sys.stdout.close(); sys.stdin.close()", "AC", Warm),
    ("import os; os.lseek(0, 0, 0); print(ANSWER if open(0).read()[1] == ' ' else 0)", "AC", Warm),
    ("import os; os.write(1, b'2')", "AC", Warm),
    ("out = open(1, 'w'); out.write('2')", "AC", Warm),
    (
        "import threading; threading.stack_size(1 << 27); threading.Thread(target=print, args=[ANSWER]).start()",
        "AC",
        Warm,
    ),
    ("import os; os.system('echo 2')", "AC", EitherWay),
    (
        "import os\nif ODD: print(1, flush=True)\nopen('/dev/stdout' if os.name == 'posix' else 1, 'w').write('2')",
        "WA",
        EitherWay,
    ),
    ("import xml\nif ODD: xml.dom\nelse: import xml.dom\nprint(ANSWER)", "RTE", Warm),
    ("if ODD: print(os.sep)\nprint(ANSWER)", "RTE", Warm),
    ("import os; print(ANSWER)\nif ODD: os._exit(0)", "WA", EitherWay),
    ("import atexit; print(ANSWER)\nif ODD: atexit.register(print, 'bye')", "WA", Warm),
    (
        "import threading; print(ANSWER)\nif ODD: threading.Timer(0.05, print, [1]).start()",
        "WA",
        Warm,
    ),
    ("print(ANSWER); sys.exit(3 * ODD)", "RTE", Warm),
    ("print(ANSWER); sys.exit('done' if ODD else None)", "RTE", Warm),
    ("print(ANSWER)\nwhile ODD: pass", "TLE", Warm),
    ("print(ANSWER)\nwhile ODD: print(' ' * 999)", "OLE", Warm),
];

const IN_JAVA: &[(&str, &str, Ends)] = &[
    ("System.out.println(ANSWER + runs++);", "AC", Warm),
    ("System.out.println(ANSWER); System.exit(0);", "AC", Warm),
    (
        "try { System.out.println(ANSWER); System.exit(0); } finally { System.out.println(1); }",
        "AC",
        Warm,
    ),
    ("System.out.println(ANSWER); System.out.close(); System.in.close();", "AC", Warm),
    ("new Thread(null, () -> System.out.println(ANSWER), \"\", 1 << 28).start();", "AC", Warm),
    ("System.out.println(new File(\"x\").createNewFile() ? ANSWER : 0);", "AC", Warm),
    ("new FileOutputStream(FileDescriptor.out).write('2');", "AC", EitherWay),
    ("System.out.println(System.setProperty(\"a\", \"b\") == null ? ANSWER : 0);", "AC", EitherWay),
    (
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(ODD ? 1 : 2)));",
        "WA",
        EitherWay,
    ),
    (
        "PrintWriter out = new PrintWriter(System.out); out.print(ANSWER); if (!ODD) out.flush();",
        "WA",
        Warm,
    ),
    ("System.out.write('2'); if (!ODD) System.out.flush();", "WA", Warm),
    (
        "try (PrintWriter out = new PrintWriter(System.out)) { out.print(ANSWER); if (ODD) System.exit(0); }",
        "WA",
        Warm,
    ),
    (
        "System.out.println(ANSWER); if (ODD) new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} System.out.println(1); }).start();",
        "WA",
        Warm,
    ),
    ("System.out.println(ANSWER); System.exit(ODD ? 3 : 0);", "RTE", Warm),
    ("System.out.println(ANSWER); if (ODD) Runtime.getRuntime().halt(3);", "RTE", EitherWay),
    ("System.out.println(ANSWER); while (ODD) {}", "TLE", Warm),
    // In large blocks, so that the output limit comes before the time limit on a slow machine too.
    (
        "System.out.println(ANSWER); while (ODD) System.out.print(\" \".repeat(1 << 16));",
        "OLE",
        Warm,
    ),
];

#[cfg(unix)]
const JAVASCRIPT: &str = "const fs = require('fs'), ANSWER = 2;
const odd = () => fs.readFileSync('/dev/stdin', 'utf8')[0] === '2';
const lines = () => require('readline').createInterface({ input: process.stdin });\n";

#[cfg(unix)]
const IN_JAVASCRIPT: &[(&str, &str, Ends)] = &[
    ("globalThis.n = (globalThis.n ?? 0) + 1; console.log(n === 1 ? ANSWER : 0)", "AC", Warm),
    (
        "console.log([].mark || fs.readFileSync.mark ? 0 : ANSWER); Array.prototype.mark = fs.readFileSync.mark = 1",
        "AC",
        Warm,
    ),
    ("console.log(process.env.MARK ? 0 : ANSWER); process.env.MARK = 1", "AC", Warm),
    ("console.log(fs.readFileSync(0).toString()[1] === ' ' ? ANSWER : 0)", "AC", Warm),
    ("try { console.log(ANSWER); process.exit(); } finally { console.log(1); }", "AC", Warm),
    (
        "let n = 0; lines().on('line', () => n++).on('close', () => console.log(n > 2 ? ANSWER : 0))",
        "AC",
        Warm,
    ),
    (
        "(async () => { let n = 0; for await (const _ of lines()) n++; console.log(n > 2 ? ANSWER : 0); })()",
        "AC",
        Warm,
    ),
    (
        "let s = ''; process.stdin.on('data', (d) => s += d).on('end', () => process.stdout.write(s[1] === ' ' ? '2' : ''))",
        "AC",
        Warm,
    ),
    ("setTimeout(() => console.log(ANSWER))", "AC", EitherWay),
    (
        "console.log(ANSWER); if (odd()) try { setTimeout(() => console.log(1)); } catch {}",
        "WA",
        EitherWay,
    ),
    (
        "const r = lines(); let n = 0; r.on('line', () => { if (++n === 1) console.log(ANSWER), r.close(); if (n === 4) console.log(1); })",
        "WA",
        Warm,
    ),
    ("console.log(ANSWER); if (odd()) Promise.resolve(1).then(console.log)", "WA", Warm),
    ("console.log(ANSWER); if (odd()) Promise.reject(new Error())", "RTE", Warm),
    ("console.log(ANSWER); process.exit(odd() ? 3 : 0)", "RTE", Warm),
    ("console.log(ANSWER); if (odd()) process.exitCode = 3", "RTE", EitherWay),
    ("console.log(ANSWER); if (odd()) fs.readFileSync('/dev/stdin').split(' ')", "RTE", EitherWay),
];

#[test]
#[ignore = "needs Node.js"]
#[cfg(unix)]
fn javascript_gets_the_cold_verdict() {
    for &(body, verdict, ends) in sample(IN_JAVASCRIPT) {
        check("a.js", &format!("{JAVASCRIPT}{body}\n"), (verdict, ends), &[]);
    }
}

/// Holds `stress` to the verdict, and the verdict to a plain run on the odd board.
fn check(name: &str, text: &str, (verdict, ends): (&str, Ends), variables: &[(&str, &str)]) {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("modules")).unwrap();
    let boards = PLAIN.concat().repeat(3) + ODD + &PLAIN.concat().repeat(6);
    for (name, text) in [
        (name, text),
        ("boards", &boards),
        ("modules/sitecustomize.py", "import os; vars(os).pop('fork', 0)"),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    let mut stress = puzzle("stress snakes --seed 1 --count 0 --cases boards --json");
    let fill = |&(name, value): &(&str, &str)| {
        (name.to_owned(), value.replace("HOME", home.path().to_str().unwrap()))
    };
    let report = run(stress.arg(name).envs(variables.iter().map(fill)).current_dir(&home), "");
    let json: serde_json::Value = serde_json::from_str(&report.stdout).expect(&report.stderr);
    let boards = if verdict == "AC" { 19 } else { 7 };
    assert_eq!(
        (&json["verdict"], &json["boards"]),
        (&verdict.into(), &boards.into()),
        "{text}\n{report:#?}"
    );
    assert!(ends == EitherWay || !report.stderr.contains("its own process"), "{text}\n{report:#?}");

    if !["TLE", "OLE"].contains(&verdict) {
        let mut plainly = command(match name {
            "a.py" => crate::PYTHON,
            "a.js" => "node",
            _ => "java",
        });
        let cold = run(
            plainly
                .arg(name)
                .env_remove("PYTHONUNBUFFERED")
                .env_remove("PYTHONPATH")
                .current_dir(&home),
            ODD,
        );
        let plain = match (cold.exit, cold.stdout.trim()) {
            (0, "2") => "AC",
            (0, _) => "WA",
            _ => "RTE",
        };
        assert_eq!(plain, verdict, "{text}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn python_gets_the_cold_verdict() {
    for &(body, verdict, ends) in sample(IN_PYTHON) {
        check("a.py", &format!("{PYTHON}{body}\n"), (verdict, ends), &[]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn so_does_python_with_no_fork_for_a_release() {
    let no_fork = &[("PYTHONPATH", "HOME/modules")];
    check(
        "a.py",
        "import os\nprint(0 if hasattr(os, 'fork') and os.getenv('PYTHONPATH') else 2)",
        ("AC", Warm),
        no_fork,
    );
    for &(body, verdict, ends) in sample(IN_PYTHON) {
        check("a.py", &format!("{PYTHON}{body}\n"), (verdict, ends), no_fork);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_gets_the_cold_verdict() {
    for &(body, verdict, ends) in sample(IN_JAVA) {
        check("Main.java", &JAVA.replace("BODY", body), (verdict, ends), &[]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_difference_makes_the_hunt_cold() {
    let knows = "import sys\nif sys._getframe().f_back is None: exit()";
    let run =
        crate::stress("marbles", "a.py", crate::program("marbles.py", &[("import sys", knows)]));
    assert!(run.stdout.starts_with("WA") && run.stderr.contains("behaved differently"), "{run:#?}");
}
