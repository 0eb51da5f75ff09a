//! A class whose Java programs are spread over several files.

use std::fs;

use crate::program;
use crate::support::*;

#[test]
#[ignore = "needs a JDK"]
fn java_files_with_one_main_are_one_submission() {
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
