//! A class whose programs are spread over several files.

use std::fs;

use crate::program;
use crate::support::*;

#[test]
#[ignore = "needs a JDK"]
fn java_files_with_one_main_are_one_submission_for_a_release() {
    let main = program("Main.java", &[("now + 6", "now + Die.FACES")]);
    let die = |faces| format!("public class Die {{ static final int FACES = {faces}; }}");
    let in_package = |text: &str| format!("package week3;\n{text}");
    let files = [
        ("ahn/Main.java", main.clone()),
        ("ahn/Die.java", die("6")),
        ("bae/src/week3/Main.java", in_package(&main)),
        ("bae/src/week3/Die.java", in_package(&die("5"))),
        ("cho/Main.java", main.clone()),
        ("cho/Die.java", die("")),
        // These two lie side by side, but they have nothing to do with each other.
        ("Main.java", program("Main.java", &[])),
        ("Unfinished.java", "public class Unfinished {}".into()),
    ];
    let class = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = class.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut command = puzzle("stress snakes . --seed 1 --count 20 --csv --unconfined");
    let sheet = run(command.current_dir(&class), "").with_slashes().stdout;
    let row = |name| sheet.lines().find_map(|row| row.strip_prefix(name)).expect(&sheet);
    assert_eq!(sheet.lines().count(), 6, "{sheet}");
    assert!(row("./ahn/Main.java").starts_with(",AC,"), "{sheet}");
    assert!(row("./bae/src/week3/Main.java").ends_with("rolls-1-to-5"), "{sheet}");
    assert!(row("./cho/Main.java").starts_with(",CE,,0,160,"), "{sheet}");
    assert!(row("./Main.java").starts_with(",AC,"), "{sheet}");
    assert!(!row("./Unfinished.java").starts_with(",AC,"), "{sheet}");
}

#[test]
#[ignore = "needs g++, Python 3 and Node.js"]
fn a_student_may_import_only_the_files_in_their_own_folder() {
    let python =
        |import| format!("{import}\n{}", program("snakes.py", &[("at + 7", "at + FACES + 1")]));
    let cpp =
        format!("#include \"die.h\"\n{}", program("snakes.cpp", &[("d <= 6", "d <= faces()")]));
    let node = format!("require('./lib/die').check();\n{}", program("snakes.js", &[]));
    let rust = format!("mod die;\nconst _: u8 = die::FACES;\n{}", program("snakes.rs", &[]));
    let files = [
        ("ahn/main.py", python("from solution import FACES")),
        ("ahn/solution.py", "import sys, parts.die as die\nFACES = die.FACES".into()),
        ("ahn/parts/die.py", "FACES = 6".into()),
        ("ahn/unused.py", "FACES = 5".into()),
        ("bae/main.cpp", cpp.clone()),
        ("bae/die.h", "int faces();".into()),
        ("bae/die.cpp", "#include \"die.h\"\nint faces() { return 6; }".into()),
        ("cho/index.js", node),
        ("cho/lib/die.js", "exports.check = () => {};".into()),
        ("do/main.rs", rust),
        ("do/die.rs", "pub const FACES: u8 = 6;".into()),
        ("eom/main.cpp", cpp.replace("die.h", "../bae/die.cpp")),
        ("go.py", program("snakes.py", &[])),
        ("ha.py", "import go".into()),
    ];
    let class = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = class.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let stress = |words: &str| {
        let mut command = puzzle(&format!("stress snakes {words} --seed 1 --count 0 --unconfined"));
        run(command.current_dir(&class), "").with_slashes().stdout
    };
    let sheet = stress(". --csv");
    let rows = Vec::from_iter(
        sheet.lines().skip(1).map(|row| Vec::from_iter(row.split(',').take(2)).join(" ")),
    );
    let expected = [
        "./ahn/main.py AC",
        "./bae/main.cpp AC",
        "./cho/index.js AC",
        "./do/main.rs AC",
        "./eom/main.cpp CE",
        "./go.py AC",
        "./ha.py RTE",
    ];
    assert_eq!(rows, expected, "{sheet}");
    assert!(stress("ahn").contains("1 AC"));

    for source in ["ahn/main.py", "bae/main.cpp", "cho/index.js", "do/main.rs"] {
        let mut alone = puzzle(&format!("stress snakes {source} --json"));
        let report = run(alone.current_dir(&class), "").stdout;
        assert!(report.contains("the judge takes only one file"), "{report}");
    }
}
