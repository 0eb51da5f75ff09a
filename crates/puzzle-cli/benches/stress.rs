//! How long `puzzle stress` keeps a user waiting: `cargo bench --bench stress`. Needs the tools of
//! all six languages.
//!
//! If `PUZZLE_BASELINE` is the path of another `puzzle`, that one is timed beside this. If
//! `PUZZLE_PROGRAMS` is the whole path of a folder, each program in it is timed too. Its name must
//! hold its judge, as `13460-slow.py` does.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");
const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

/// A round of so many seconds is steady enough alone.
const LONG: f64 = 4.0;

/// What is timed, the puzzle, a right program, an edit to it, and the exit code that `stress` must give.
type Case = (&'static str, &'static str, &'static str, [&'static str; 2], i32);

const AS_IT_IS: [&str; 2] = ["", ""];
const CASES: [Case; 11] = [
    ("right C", "snakes", "snakes.c", AS_IT_IS, 0),
    ("right Rust", "snakes", "snakes.rs", AS_IT_IS, 0),
    ("right C++", "snakes", "snakes.cpp", AS_IT_IS, 0),
    ("right Java", "snakes", "Main.java", AS_IT_IS, 0),
    ("right Java that exits", "snakes", "Main.java", ["[100]);", "[100]); System.exit(0);"], 0),
    ("right Python", "marbles", "marbles.py", AS_IT_IS, 0),
    ("right Python for snakes", "snakes", "snakes.py", AS_IT_IS, 0),
    ("right JavaScript", "snakes", "snakes.js", AS_IT_IS, 0),
    ("wrong Java", "snakes", "Main.java", ["now + 6", "now + 5"], 1),
    ("wrong Python", "marbles", "marbles.py", ["depth > 10", "depth > 11"], 1),
    ("endless Python", "marbles", "marbles.py", ["q.popleft()", "q[0]"], 1),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    for (what, puzzle, name, [old, new], exit) in CASES {
        let source = folder.path().join(name);
        let text = fs::read_to_string(Path::new(PROGRAMS).join(name)).unwrap();
        fs::write(&source, text.replacen(old, new, 1)).unwrap();
        let seconds = |binary: &str| {
            let mut command = Command::new(binary);
            command.args(["stress", puzzle, "--seed", "1"]).arg(&source).stdout(Stdio::null());
            median_seconds(|| assert_eq!(command.status().unwrap().code(), Some(exit), "{what}"))
        };
        let ours = seconds(PUZZLE);
        print!("{what}: {ours:.1} s");
        if let Ok(baseline) = std::env::var("PUZZLE_BASELINE") {
            let theirs = seconds(&baseline);
            print!(", {:.1}x as fast as the baseline's {theirs:.1} s", theirs / ours);
        }
        println!();
    }
    if let Some(folder) = std::env::var_os("PUZZLE_PROGRAMS") {
        time_each_in(Path::new(&folder));
    }
}

fn time_each_in(folder: &Path) {
    const JUDGES: [(&str, &str); 7] = [
        ("snakes", "16928"),
        ("snakes", "hackerrank"),
        ("snakes", "leetcode"),
        ("marbles", "13459"),
        ("marbles", "13460"),
        ("marbles", "15644"),
        ("marbles", "15653"),
    ];
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    for file in files {
        let name = file.file_name().unwrap().to_string_lossy();
        let (puzzle, judge) =
            JUDGES.into_iter().find(|(_, judge)| name.contains(judge)).expect(&name);
        let mut command = Command::new(PUZZLE);
        command.args(["stress", puzzle, "--judge", judge, "--seed", "1"]).arg(&file);
        let started = Instant::now();
        let report = command.output().unwrap().stdout;
        let report = String::from_utf8_lossy(&report);
        let verdict = report.split_once(':').map_or("no verdict", |(verdict, _)| verdict);
        println!("{name}: {:.1} s, {verdict}", started.elapsed().as_secs_f64());
    }
}

/// Of three rounds, or of one long one.
fn median_seconds(mut work: impl FnMut()) -> f64 {
    let mut time = || {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64()
    };
    let first = time();
    let mut times = if first > LONG { [first; 3] } else { [first, time(), time()] };
    times.sort_by(f64::total_cmp);
    times[1]
}
