//! Several sources in one table, and tests as people store them.

use std::fs;

use serde_json::Value;

use crate::sources::{Desk, path_without_java};
use crate::support::*;
use crate::{commands, tests};

tests![
    csv_keeps_names_as_text_and_only_submissions_are_run,
    each_illegal_board_of_a_file_is_noted,
    a_semicolon_starts_no_formula,
    #[cfg(unix)]
    a_link_out_of_the_class_gets_one_row_and_is_not_followed,
    #[cfg(unix)]
    an_interrupted_run_says_how_many_students_are_left,
    a_student_with_two_programs_is_named_and_gets_the_better_grade,
    #[cfg(target_os = "linux")]
    names_that_are_not_utf8_are_told_apart,
    #[cfg(target_os = "linux")]
    a_folder_of_reports_is_checked_before_anyone_is_judged,
    each_source_gets_a_row_and_the_saved_boards_fail_them_all,
    json_has_a_line_for_each_and_any_name_stays_text,
    cases_are_read_as_people_store_them,
    every_student_has_a_row_and_every_judged_row_has_a_score,
    reports_are_saved_for_each_student_and_overwrite_nothing,
];

fn each_source_gets_a_row_and_the_saved_boards_fail_them_all() {
    let desk = Desk::with(&[
        ("class/2/a.cpp", "puzzle snakes"),
        ("class/10/a.cpp", "puzzle snakes --die 5"),
        ("class/뱀 사다리.cpp", "puzzle snakes --die 5"),
        ("class/broken.cpp", "#exit 1"),
        ("class/constant.cpp", "read; say 2"),
        ("class/Main.java", "class Main {}"),
        ("class/notes.txt", ""),
    ]);
    let run = run(desk.stress("class --count 20 --out set").env("PATH", path_without_java()), "")
        .with_slashes();
    crate::snapshot("stress__class", &run.transcript("stress snakes class --count 20 --out set"));

    let again = crate::support::run(
        &mut desk.stress("class/10 class/constant.cpp --count 0 --cases set"),
        "",
    );
    assert!(again.stdout.contains("2 programs (seed 1): 2 WA"), "{again:?}");
}

fn json_has_a_line_for_each_and_any_name_stays_text() {
    let odd = if cfg!(unix) { "a\x1B[2J\n.cpp" } else { "a;b.cpp" };
    let desk = Desk::with(&[(odd, "puzzle snakes"), ("b.cpp", "puzzle snakes")]);
    let table = run(&mut desk.stress(". --count 3"), "");
    assert!(
        table.exit == 0 && !table.stdout.contains('\x1B') && table.stdout.lines().count() == 5,
        "{table:?}"
    );
    // Each character of these names, as they are printed, is one column wide.
    let verdict_column = |row: &str| row.split_once(" AC").unwrap().0.chars().count();
    let rows: Vec<&str> = table.stdout.lines().collect();
    assert_eq!(verdict_column(rows[1]), verdict_column(rows[2]), "{table:?}");

    let run = run(desk.stress("--count 3 --json").args([odd, "missing.cpp"]), "");
    let rows: Vec<Value> =
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((run.exit, &rows[0]["source"], &rows[0]["verdict"]), (2, &odd.into(), &"AC".into()));
    assert!(rows[1]["verdict"].is_null() && rows[1]["error"].is_string());
}

fn cases_are_read_as_people_store_them() {
    let (two, three) = ("1 1\n2 99\n50 3\n", "1 1\n8 99\n50 3\n");
    let desk = Desk::with(&[
        ("t/106.in", three),
        ("t/20.IN", &format!("{two}0 0\n{three}")),
        ("t/input/input00.txt", two),
        ("t/output/output00.txt", "7\n"),
        ("elsewhere/1.in", two),
        ("elsewhere/1.out", "2\n"),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("../elsewhere", desk.home.path().join("t/linked")).unwrap();
    #[cfg(not(unix))]
    fs::rename(desk.home.path().join("elsewhere"), desk.home.path().join("t/linked")).unwrap();
    let stress = |script| {
        run(commands::stress("snakes --count 0 --cases t", script).current_dir(&desk.home), "")
            .with_slashes()
    };

    let right = stress("puzzle snakes");
    assert!(right.stdout.starts_with("AC: passed 5 boards (seed 1)\n"), "{right:?}");
    assert_eq!(
        right.stderr,
        "note: skipped part of t/20.IN: board 2: line 4, column 1: N and M must be from 1 to 15\n\
         note: t/output/output00.txt differs from the solver's answer, 2, which is the one used\n"
    );
    assert!(stress("say 2").stdout.starts_with("WA: wrong answer on t/20.IN"));
    assert_eq!(fs::read_to_string(desk.home.path().join("t/output/output00.txt")).unwrap(), "7\n");
}

fn csv_keeps_names_as_text_and_only_submissions_are_run() {
    let desk = Desk::with(&[
        ("=1+1,a.cpp", "puzzle snakes"),
        ("b.cpp", "#exit 1"),
        ("c.kt", ""),
        ("venv/lib/d.cpp", "puzzle snakes"),
        (".hidden/e.cpp", "puzzle snakes"),
    ]);
    let named = run(&mut desk.stress("=1+1,a.cpp b.cpp --count 3 --csv"), "");
    let rows: Vec<&str> = named.stdout.lines().collect();
    let header = "source,verdict,board,right,of,line,finding,student";
    assert_eq!(
        rows,
        [header, "\"'=1+1,a.cpp\",AC,,160,160,,,\"'=1+1,a.cpp\"", "b.cpp,CE,,0,160,,,b.cpp"]
    );

    let all = run(&mut desk.stress(". --count 3 --csv"), "");
    assert_eq!((all.exit, all.stdout.lines().count()), (1, 4), "{all:?}");
    assert!(["venv", ".hidden"].iter().all(|name| all.stderr.contains(name)), "{all:?}");
}

fn each_illegal_board_of_a_file_is_noted() {
    let (legal, illegal) = ("1 1\n2 99\n50 3\n", "1 1\n2 100\n50 3\n");
    let boards = [illegal, legal, illegal, illegal].concat();
    let desk = Desk::with(&[("a.cpp", "puzzle snakes"), ("all.in", &boards)]);
    let run = run(&mut desk.stress("a.cpp --count 0 --cases all.in"), "");
    assert!(run.stdout.starts_with("AC: passed 1 board"), "{run:?}");
    assert!([1, 3, 4].iter().all(|n| run.stderr.contains(&format!("board {n}"))), "{run:?}");
}

fn every_student_has_a_row_and_every_judged_row_has_a_score() {
    let desk = Desk::with(&[
        ("class/ahn/a.cpp", "puzzle snakes"),
        ("class/ahn/input.txt", ""),
        ("class/ahn/backup.zip", ""),
        ("class/bae/a.cpp", "say answer:; puzzle snakes"),
        ("class/cho/Main.kt", ""),
        ("class/do.ipynb", ""),
        ("class/eom/photo.png", ""),
        ("class/go.zip", ""),
        ("class/ha/main.cpp.txt", "puzzle snakes"),
    ]);
    let sheet = run(&mut desk.stress("class --count 3 --csv"), "").with_slashes();
    let rows: Vec<Vec<&str>> =
        sheet.stdout.lines().skip(1).map(|row| row.splitn(7, ',').collect()).collect();
    let cells: Vec<_> = rows.iter().map(|row| [row[0], row[1], row[3]]).collect();
    assert_eq!(
        cells,
        [
            ["class/ahn/a.cpp", "AC", "160"],
            ["class/bae/a.cpp", "WA", "160"],
            ["class/cho/Main.kt", "", ""],
            ["class/do.ipynb", "", ""],
            ["class/eom/photo.png", "", ""],
            ["class/go.zip", "", ""],
            ["class/ha/main.cpp.txt", "", ""],
        ]
    );
    assert!(rows[1..].iter().all(|row| !row[6].is_empty()), "each has a reason: {sheet:?}");

    assert!(rows[5][6].contains("unzip") && rows[6][6].contains("rename it to main.cpp"));

    // What cannot be judged does not change the exit code.
    fs::remove_dir_all(desk.home.path().join("class/bae")).unwrap();
    let json = run(&mut desk.stress("class --count 3 --json"), "");
    let rows: Vec<Value> =
        json.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((json.exit, rows.len(), &rows[0]["score"]["right"]), (0, 6, &160.into()));
    assert!(rows[1..].iter().all(|row| row["verdict"].is_null() && row["error"].is_string()));
}

fn reports_are_saved_for_each_student_and_overwrite_nothing() {
    let desk = Desk::with(&[
        ("c/kim/a.cpp", "puzzle snakes --die 5"),
        ("c/kim_a.cpp", "puzzle snakes"),
        ("c/lee/a.cpp", "#exit 1"),
        ("c/park.zip", ""),
        ("back/grades.csv", "mine"),
        ("back/c_lee_a.cpp.txt", "mine"),
    ]);
    let mut command = desk.stress("c --count 20 --reports back --lang ko");
    assert_eq!(run(command.env("CLICOLOR_FORCE", "1"), "").exit, 1);
    let read = |name| {
        fs::read_to_string(desk.home.path().join("back").join(name)).unwrap().replace('\\', "/")
    };
    let wrong = read("c_kim_a.cpp.txt");
    assert!(
        wrong.starts_with("c/kim/a.cpp  WA  36/160\n\nWA: ") && wrong.contains("rolls-1-to-5"),
        "{wrong}"
    );
    assert!(!wrong.contains('\x1B') && !wrong.contains("lee"), "{wrong}");
    assert!(read("c_kim_a.cpp-2.txt").starts_with("c/kim_a.cpp  AC  160/160\n"));
    assert_eq!(read("c_lee_a.cpp.txt"), "mine");
    assert!(read("c_lee_a.cpp-2.txt").starts_with("c/lee/a.cpp  CE  0/160\n"));
    assert!(read("c_park.zip.txt").contains("unzip it"));
    assert_eq!(read("grades.csv"), "mine");
    assert!(read("grades-2.csv").contains("\nc/kim/a.cpp,WA,1,36,160,,rolls-1-to-5,kim,1\n"));

    // A folder of reports is not taken for a student's.
    for _ in 0..2 {
        let sheet = run(&mut desk.stress("c --count 1 --reports c/back --csv"), "").stdout;
        assert_eq!(sheet.lines().count(), 5, "{sheet}");
    }
}

#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_are_told_apart() {
    use std::os::unix::ffi::OsStrExt;
    let desk = Desk::with(&[]);
    for name in [b"\xB1\xE8.cpp", b"\xB1\xE9.cpp"] {
        fs::write(desk.home.path().join(std::ffi::OsStr::from_bytes(name)), "#exit 1").unwrap();
    }
    for form in ["--reports back", "--csv", "--json"] {
        let rows = run(&mut desk.stress(&format!(". {form}")), "").stdout;
        assert!(rows.contains("xe8.cpp") && rows.contains("xe9.cpp"), "{rows}");
    }
    let report = fs::read_to_string(desk.home.path().join("back/_xb1_xe9.cpp.txt")).unwrap();
    assert!(report.starts_with(r"./\xb1\xe9.cpp  CE  0/160"), "{report}");
}

/// Even root cannot make a file in this process's own folder under `/proc`.
#[cfg(target_os = "linux")]
fn a_folder_of_reports_is_checked_before_anyone_is_judged() {
    for flag in ["--reports", "--out"] {
        let desk = Desk::with(&[("a.cpp", "puzzle snakes")]);
        let run = run(&mut desk.stress(&format!("a.cpp --csv {flag} /proc/self")), "");
        assert!(
            run.exit == 2 && run.stdout.is_empty() && run.stderr.contains("cannot write in"),
            "{run:?}"
        );
    }
}

fn a_semicolon_starts_no_formula() {
    let desk = Desk::with(&[("a;=1+1.cpp", "#exit 1"), ("b.cpp", "#exit 1")]);
    let sheet = run(&mut desk.stress(". --csv"), "").stdout;
    for delimiter in *b",;" {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.delimiter(delimiter).flexible(true).from_reader(sheet.as_bytes());
        let rows = Vec::from_iter(reader.into_records().map(Result::unwrap));
        assert!(
            rows.len() == 2 && rows.iter().flatten().all(|cell| !cell.starts_with('=')),
            "{sheet}"
        );
    }
}

#[cfg(unix)]
fn a_link_out_of_the_class_gets_one_row_and_is_not_followed() {
    let desk = Desk::with(&[
        ("c/ahn.cpp", "#exit 1"),
        ("c/bae/notes.md", ""),
        ("mine/key.cpp", ""),
        ("mine/b.cpp", ""),
    ]);
    for link in ["c/bae/src", "c/cho"] {
        std::os::unix::fs::symlink(desk.home.path().join("mine"), desk.home.path().join(link))
            .unwrap();
    }
    let sheet = run(&mut desk.stress("c --csv"), "").stdout;
    let reason = "error,,,,,this is a link to a folder outside the student's folder";
    let rows = Vec::from_iter(sheet.lines().skip(2));
    assert_eq!(rows, [format!("c/bae/src,{reason},bae"), format!("c/cho,{reason},cho")]);
}

#[cfg(unix)]
fn an_interrupted_run_says_how_many_students_are_left() {
    let waits = "leave-child; sleep 600000";
    let desk = Desk::with(&[
        ("c/a.cpp", "#exit 1"),
        ("c/b.cpp", waits),
        ("c/c.cpp", waits),
        (crate::actor::LOCK, ""),
    ]);
    let output = crate::sources::signal_once_started(
        &desk,
        desk.stress("c --timeout 600 --reports back"),
        "TERM",
    );
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(table.contains("so 2 of 3 students were not judged"), "{table}");
    assert_eq!(output.status.code(), Some(130));
    assert!(!desk.home.path().join("back/grades.csv").exists());
}

fn a_student_with_two_programs_is_named_and_gets_the_better_grade() {
    let program = |script| format!("int main() {{ cin; }}\n{script}");
    let (right, wrong) = (program("puzzle snakes"), program("puzzle snakes --die 5"));
    let desk = Desk::with(&[
        ("c/kim/a.cpp", &wrong),
        ("c/kim/b.cpp", &right),
        ("c/lee/a.cpp", &wrong),
        ("c/lee/a.h", ""),
    ]);
    let table = run(&mut desk.stress("c --count 0 --reports back"), "").stdout.replace('\n', " ");
    assert!(table.contains("their grade: kim (2)."), "{table}");
    let read = |name| {
        fs::read_to_string(desk.home.path().join("back").join(name)).unwrap().replace('\\', "/")
    };
    let sheet = "source,verdict,board,right,of,line,finding,student,programs\n\
                 c/kim/b.cpp,AC,,160,160,,,kim,2\n\
                 c/lee/a.cpp,WA,1,36,160,,rolls-1-to-5,lee,1\n";
    assert_eq!(read("grades.csv"), sheet);
    assert!(
        read("c_kim_a.cpp.txt").ends_with(" c/kim/a.cpp\n")
            && read("c_lee_a.cpp.txt").ends_with(" c/lee\n")
    );
}
