//! Classes as students really hand them in.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::program;
use crate::support::*;

type Files = Vec<(&'static str, String)>;

/// The files in a student's folder, and the verdict in the grade sheet.
type Layout = (Files, &'static str);

fn python(import: &str) -> String {
    format!("{import}\n{}", program("snakes.py", &[("at + 7", "at + FACES + 1")]))
}

fn cpp(header: &str) -> String {
    format!("#include {header}\n{}", program("snakes.cpp", &[("d <= 6", "d <= faces()")]))
}

fn layouts() -> Vec<Layout> {
    let text = String::from;
    let [py, js, java] = ["snakes.py", "snakes.js", "Main.java"].map(|name| program(name, &[]));
    // It ends on every board. Hangs would use up the study's time, and its finding would depend on the machine.
    let five_faces =
        program("snakes.js", &[("<= 6", "<= 5"), ("while (", "while (level.length && ")]);
    let java_with = |faces| program("Main.java", &[("now + 6", faces)]);
    let in_package = |text: &str| format!("package week3;\n{text}");
    let die = "public class Die { static final int FACES = 6; public static void main(String[] a) { System.out.println(FACES); } }";
    let (header, body) = ("int faces();", "#include \"die.h\"\nint faces() { return 6; }");
    let rust = format!("mod die;\nconst _: u8 = die::FACES;\n{}", program("snakes.rs", &[]));
    let in_a_function = format!("def solve():\n    {}", py.replace('\n', "\n    "));
    vec![
        (
            vec![("main.py", py.clone()), ("test_main.py", text("import main\nprint(input())"))],
            "AC",
        ),
        (vec![("main.py", py.clone()), ("scratch.py", text("import main\nprint('ok')"))], "AC"),
        (
            vec![
                ("main.py", py.clone()),
                ("pyvenv.cfg", text("")),
                ("lib/site-packages/six.py", text("input()")),
            ],
            "AC",
        ),
        (vec![("run.py", text("import bfs\nbfs.solve()")), ("bfs.py", in_a_function)], "AC"),
        (
            vec![
                ("main.py", python("from rules import FACES")),
                ("rules.py", text("from parts.die import FACES")),
                ("parts/die.py", text("FACES = 6")),
            ],
            "AC",
        ),
        (vec![("a_old.py", py.replace("at + 7", "at + 6")), ("new.py", py)], "AC"),
        (
            vec![
                ("main.js", js.clone()),
                ("main.test.js", text("require('./main'); console.log(1)")),
            ],
            "AC",
        ),
        (
            vec![
                ("src/index.js", format!("require('../lib/die').check();\n{js}")),
                ("lib/die.js", text("exports.check = () => {};")),
            ],
            "AC",
        ),
        (
            vec![
                ("Main.java", java.clone()),
                (
                    "Try.java",
                    text(
                        "public class Try { public static void main(String[] a) { System.out.println(1); } }",
                    ),
                ),
            ],
            "AC",
        ),
        (
            vec![
                ("Main.java", java),
                ("MainTest.java", text("import org.junit.Test; class MainTest {}")),
                ("Old.java", text("class Old { int")),
            ],
            "AC",
        ),
        (
            vec![
                ("src/Main.java", in_package(&java_with("now + Die.FACES"))),
                ("src/die.java", in_package(die)),
            ],
            "AC",
        ),
        (
            vec![
                ("Main.java", java_with("now + Six.FACES")),
                ("Parts.java", text("public class Parts {} class Six { static int FACES = 6; }")),
            ],
            "AC",
        ),
        (
            vec![("Main.java", java_with("now + Die.FACES")), ("Die.java", die.replace("6", ""))],
            "CE",
        ),
        (
            vec![
                ("main.cpp", cpp("\"die.h\"")),
                ("die.h", text(header)),
                ("bfs.cpp", text(body)),
                ("old.cpp", text(body)),
            ],
            "AC",
        ),
        (
            vec![
                ("src/main.cpp", cpp("<die.h>")),
                ("src/die.cpp", text(body)),
                ("include/die.h", text(header)),
            ],
            "AC",
        ),
        (vec![("main.rs", rust), ("die.rs", text("pub const FACES: u8 = 6;"))], "AC"),
        (vec![("main.js", five_faces)], "WA"),
        (vec![("Main.class", text("")), ("sample.in", text(""))], ""),
        (vec![("code.pdf", text("")), ("sample.in", text(""))], ""),
        (vec![("solution", text(""))], ""),
    ]
}

/// Files that no program above uses. Some have the name of a library's module or header.
const UNUSED: [(&str, &str); 9] = [
    ("ast.py", "raise SystemExit(3)"),
    ("gen.py", "import random\nprint(random.random())"),
    ("test_all.py", "print(input())"),
    ("notes.js", "console.log('to do')"),
    ("Broken.java", "public class Broken { void f( }"),
    ("broken.cpp", "int faces( {"),
    ("time.h", "#error not the system's"),
    ("docs/plan.md", "BFS"),
    ("input.txt", "1 1"),
];

fn save<'a>(folder: &Path, files: impl IntoIterator<Item = &'a (&'a str, String)>) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// The rows of `grades.csv` for the folder `class`, by the last part of each student's name.
fn grades(desk: &Path) -> BTreeMap<String, Vec<String>> {
    let reports = tempfile::tempdir().unwrap();
    let mut command = puzzle("stress snakes class --seed 1 --count 0 --unconfined --reports");
    let run = run(command.arg(reports.path()).current_dir(desk), "");
    let mut sheet = csv::Reader::from_path(reports.path().join("grades.csv")).expect(&run.stderr);
    let mut rows = BTreeMap::new();
    for row in sheet.deserialize::<Vec<String>>().map(Result::unwrap) {
        let student = row[7].rsplit(['/', '\\']).next().unwrap().to_owned();
        assert!(rows.insert(student, row).is_none(), "{run:#?}");
    }
    rows
}

#[track_caller]
fn assert_graded(row: &[String], (files, verdict): &Layout) {
    assert_eq!(row[1], *verdict, "{row:?} for {files:?}");
    assert_eq!(row[3] == "160", *verdict == "AC", "{row:?}");
    assert!(*verdict == "AC" || !row[6].is_empty(), "it needs a reason: {row:?}");
}

#[test]
#[ignore = "needs the tools of all six languages"]
fn twenty_students_get_twenty_rows() {
    let (desk, layouts) = (tempfile::tempdir().unwrap(), layouts());
    for (number, (files, _)) in layouts.iter().enumerate() {
        save(&desk.path().join(format!("class/export/s{number}")), files);
    }
    let rows = grades(desk.path());
    assert_eq!(rows.len(), 20);
    for (number, layout) in layouts.iter().enumerate() {
        assert_graded(&rows[&format!("s{number}")], layout);
    }
    assert_eq!(["s0", "s5", "s19"].map(|student| &*rows[student][8]), ["1", "2", "0"]);
}

fn check_a_random_class(seed: u64) {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut below = |count: usize| rng.next_u32() as usize % count;
    let (desk, layouts) = (tempfile::tempdir().unwrap(), layouts());
    let with_programs = Vec::from_iter(layouts.iter().filter(|(_, verdict)| !verdict.is_empty()));
    let groups = [["", ""], ["export", "export"], ["one", "two"], ["", "late"]][below(4)];
    let mut students = Vec::new();
    for number in 0..4 {
        let folder = desk.path().join("class").join(groups[number / 2]).join(format!("s{number}"));
        let layout = with_programs[below(with_programs.len())];
        save(&folder, &layout.0);
        students.push((folder, layout));
    }
    let before = grades(desk.path());
    assert_eq!(before.len(), students.len(), "seed {seed}: {before:?}");
    for (number, (folder, layout)) in students.iter().enumerate() {
        assert_graded(&before[&format!("s{number}")], layout);
        let unused = [(); 4].map(|()| UNUSED[below(UNUSED.len())]);
        save(folder, &unused.map(|(name, text)| (name, text.into())));
    }
    assert_eq!(grades(desk.path()), before, "seed {seed}");
}

#[test]
#[ignore = "needs the tools of all six languages"]
fn every_student_has_one_row_and_an_unused_file_never_changes_it() {
    check_a_random_class(1);
}

#[test]
#[ignore = "needs the tools of all six languages"]
fn that_holds_for_many_classes_for_a_release() {
    (2..=12).for_each(check_a_random_class);
}

#[test]
#[ignore = "needs the tools of all six languages"]
fn no_student_can_use_a_classmates_files_and_the_judge_takes_one_file() {
    let (desk, layouts) = (tempfile::tempdir().unwrap(), layouts());
    let class = desk.path().join("class");
    let copiers = [
        ("ahn/die.h", "int faces() { return 6; }".into()),
        ("bae/main.cpp", cpp("\"../ahn/die.h\"")),
        ("cho.py", "FACES = 6".into()),
        ("do.py", python("from cho import FACES")),
    ];
    save(&class, &copiers);
    let rows = grades(desk.path());
    assert_eq!([&*rows["bae"][1], &*rows["do.py"][1]], ["CE", "RTE"]);

    for (number, source) in [(4, "main.py"), (12, "Main.java"), (13, "main.cpp"), (15, "main.rs")] {
        let folder = desk.path().join(number.to_string());
        save(&folder, &layouts[number].0);
        let report =
            run(puzzle("stress snakes --json").arg(source).current_dir(&folder), "").stdout;
        assert!(report.contains("the judge takes only one file"), "{report}");
    }
}
