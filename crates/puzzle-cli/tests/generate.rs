//! `puzzle gen`, checked by reading its boards back.

mod support;

use std::fs;

use support::*;

const JUDGES: [&str; 7] = [
    "snakes",
    "snakes --judge hackerrank",
    "snakes --judge leetcode",
    "marbles",
    "marbles --judge 13459",
    "marbles --judge 15644",
    "marbles --judge 15653",
];

#[test]
fn saved_and_printed_boards_are_the_same_and_pass_strict() {
    for judge in JUDGES {
        let folder = tempfile::tempdir().unwrap();
        let args = format!("gen {judge} --count 99 --seed 4");
        let report = run(puzzle(&args).arg("--out").arg(folder.path()), "").stdout;
        assert!(
            report.contains("Catches")
                && !report.contains("Misses")
                && !report.contains("some forms"),
            "{report}"
        );
        let mut files: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        files.sort();
        let each = |wanted: &str| -> Vec<String> {
            let files = files.iter().filter(|file| file.extension().unwrap() == wanted);
            files.map(|file| fs::read_to_string(file).unwrap()).collect()
        };
        let all = |extension| each(extension).concat();
        // A board that comes twice is printed twice, but saved once.
        let printed = run(&mut puzzle(&args), "").stdout;
        let mut rest = &*printed;
        let saved = each("in");
        for (index, input) in saved.iter().enumerate() {
            while let Some(after) = saved[..index].iter().find_map(|old| rest.strip_prefix(old)) {
                rest = after;
            }
            rest = rest.strip_prefix(input).expect("the next saved board is the next new one");
        }
        assert!(saved.len() > 90, "{judge}");
        let answers = run(&mut puzzle(&format!("{judge} --batch --strict")), all("in"));
        assert_eq!(answers, Run { exit: 0, stdout: all("out"), stderr: String::new() }, "{judge}");
    }
}

#[test]
fn a_random_seed_is_told_and_repeats_the_run() {
    let first = run(&mut puzzle("gen marbles --count 3"), "");
    let flag = first.stderr.strip_prefix("note: using ").unwrap();
    assert_eq!(run(&mut puzzle(&format!("gen marbles --count 3 {flag}")), "").stdout, first.stdout);
}

#[test]
fn a_chosen_answer_ignores_the_tilt_limit() {
    let boards = run(&mut puzzle("gen marbles --answer 11 --count 2 --seed 1"), "").stdout;
    assert_eq!(run(&mut puzzle("marbles --batch"), &boards).stdout, "-1\n-1\n");
    assert_eq!(run(&mut puzzle("marbles --batch --judge 15653"), &boards).stdout, "11\n11\n");
}

#[test]
fn tests_with_routes_are_said_to_need_a_checker() {
    let notes = |judge| {
        let folder = tempfile::tempdir().unwrap();
        run(puzzle(&format!("gen marbles --seed 1 --judge {judge} --out")).arg(folder.path()), "")
            .stderr
    };
    assert!(notes(15644).contains("needs a checker") && notes(13460).is_empty());
}

#[test]
fn giving_up() {
    let args = "gen snakes --answer 90 --seed 1";
    insta::assert_snapshot!(run(&mut puzzle(args), "").transcript(args));
}

#[test]
fn out_numbers_on_and_touches_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mine = ["01.in", "07.out", "notes.txt"];
    mine.iter().for_each(|name| fs::write(folder.path().join(name), "mine").unwrap());
    let args = "gen marbles --count 2 --seed 1 --out .";
    insta::assert_snapshot!(
        run(puzzle(args).current_dir(&folder), "").transcript(args).replace('\\', "/")
    );

    let mut names: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["01.in", "07.out", "08.in", "08.out", "09.in", "09.out", "notes.txt"]);
    assert!(mine.iter().all(|name| fs::read(folder.path().join(name)).unwrap() == b"mine"));
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_leaves_whole_pairs_only() {
    for _ in 0..5 {
        let folder = tempfile::tempdir().unwrap();
        let mut child =
            puzzle("gen snakes --count 1000000 --seed 1 --out").arg(folder.path()).spawn().unwrap();
        while !folder.path().join("09.in").exists() && child.try_wait().unwrap().is_none() {}
        run(command("sh").args(["-c", &format!("kill -TERM {}", child.id())]), "");
        assert_eq!(child.wait().unwrap().code(), Some(130));
        let names: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        let with = |wanted| {
            names
                .iter()
                .filter(|name| name.extension().is_some_and(|found| found == wanted))
                .count()
        };
        assert_eq!([with("in"), with("out")].map(|files| 2 * files), [names.len(); 2]);
    }
}

#[test]
fn out_judges_the_whole_folder_and_skips_what_it_has() {
    let folder = tempfile::tempdir().unwrap();
    let add = |count| {
        run(
            puzzle(&format!("gen snakes --seed 1 --out . --count {count}")).current_dir(&folder),
            "",
        )
    };
    let (first, again, more) = (add(30), add(2), add(31));
    let coverage = |run: &Run| run.stdout.split_once('\n').unwrap().1.to_owned();
    assert_eq!(coverage(&again), coverage(&first));
    assert!(again.stdout.starts_with("Skipped 2 inputs"), "{again:?}");
    assert!(more.stdout.contains("31.in") && more.stdout.contains("Skipped 30 inputs"), "{more:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * 31);
}

#[test]
fn a_package_goes_only_into_a_new_or_empty_folder() {
    let home = tempfile::tempdir().unwrap();
    let package = |args| run(puzzle(&format!("gen {args} --seed 1")).current_dir(&home), "");
    let entries = |folder| std::fs::read_dir(home.path().join(folder)).unwrap().count();
    assert_eq!(package("snakes --judge leetcode --package a").exit, 2);
    assert_eq!(entries("."), 0);

    let badly_named = package("snakes --package new/Week-3");
    let usable = format!("new{}week3", std::path::MAIN_SEPARATOR);
    assert!(badly_named.exit == 2 && badly_named.stderr.contains(&usable), "{badly_named:?}");
    assert_eq!(entries("."), 0);

    fs::create_dir(home.path().join("week3")).unwrap();
    let mut in_the_folder = puzzle("gen snakes --count 1 --package . --seed 1");
    assert_eq!(run(in_the_folder.current_dir(home.path().join("week3")), "").exit, 0);
    assert_eq!(entries("week3"), 7);
    let refused = package("snakes --package week3/data");
    assert!(refused.exit == 2 && refused.stderr.contains("not empty"), "{refused:?}");
    assert_eq!(entries("week3/data"), 2);

    // Even one test asked for is made up to a set that catches everything.
    let judged = package("snakes --count 1 --out week3/data/secret").stdout;
    assert!(judged.contains("Catches") && !judged.contains("Misses") && !judged.contains("only"));
}

#[test]
fn a_package_has_a_statement_in_plain_text_with_its_samples() {
    for judge in JUDGES.iter().filter(|judge| !judge.starts_with("snakes --judge")) {
        let home = tempfile::tempdir().unwrap();
        run(puzzle(&format!("gen {judge} --count 1 --seed 1 --package a")).current_dir(&home), "");
        let read = |name| fs::read_to_string(home.path().join("a").join(name)).unwrap();
        let (text, sample) = (read("problem.txt"), read("data/sample/01.in"));
        assert!(!text.contains(['\\', '$', '{', '}', '@', '~']), "{text}");
        assert!(text.contains("\nInput\n") && text.contains(&sample), "{text}");
    }
}

#[test]
fn out_refuses_a_folder_with_the_tests_of_another_puzzle_or_judge() {
    for (first, second, named) in [
        ("snakes", "marbles", "`snakes --judge 16928`"),
        ("marbles", "snakes", "`marbles`"),
        ("snakes", "snakes --judge hackerrank", "`snakes --judge 16928`"),
        ("snakes --judge hackerrank", "snakes", "`snakes --judge hackerrank`"),
        ("marbles --judge 15644", "marbles", "`marbles --judge 15644`"),
        ("marbles", "marbles --judge 13459", "`marbles --judge 13460`"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let fill = |judge| {
            run(puzzle(&format!("gen {judge} --count 4 --seed 1 --out")).arg(folder.path()), "")
        };
        assert_eq!(fill(first).exit, 0);
        let refused = fill(second);
        assert!(refused.exit == 2 && refused.stderr.contains(named), "{refused:?}");
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 8);
    }
}
