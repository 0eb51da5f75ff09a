//! How long `puzzle stress` keeps a user waiting: `cargo bench --bench stress`. Needs the tools of
//! all six languages.
//!
//! If `PUZZLE_BASELINE` is the path of another `puzzle`, that one is timed beside this. If
//! `PUZZLE_PROGRAMS` is the whole path of a folder, each program in it is timed too. Its name must
//! hold its judge, as `13460-slow.py` does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");
const CRATE: &str = env!("CARGO_MANIFEST_DIR");

const ROUNDS: usize = 5;
/// A run of so many seconds is steady enough alone.
const LONG: f64 = 4.0;

/// A source, by its path from this crate, and an edit to it.
#[derive(Clone, Copy)]
struct Program(&'static str, [&'static str; 2]);

const fn as_it_is(path: &'static str) -> Program {
    Program(path, ["", ""])
}

const C: Program = as_it_is("tests/programs/snakes.c");
const CPP: Program = as_it_is("tests/programs/snakes.cpp");
const JAVA: Program = as_it_is("tests/programs/Main.java");
const JAVASCRIPT: Program = as_it_is("tests/programs/snakes.js");
const PYTHON: Program = as_it_is("tests/programs/snakes.py");
const RUST: Program = as_it_is("tests/programs/snakes.rs");
const MARBLES: Program = as_it_is("tests/programs/marbles.py");

const FIVE_FACES: Program = as_it_is("../../fixtures/programs/16928-five-faces.cpp");
const STREAM: Program = as_it_is("../../fixtures/programs/right-hackerrank-write-stream.js");
const WRONG_JAVA: Program = Program(JAVA.0, ["now + 6", "now + 5"]);
const WRONG_PYTHON: Program = Program(PYTHON.0, ["at + 7", "at + 6"]);

const HANGS_CPP: Program = as_it_is("benches/programs/wrong-and-hangs.cpp");
const HANGS_JAVA: Program = as_it_is("benches/programs/WrongAndHangs.java");
const HANGS_PYTHON: Program =
    as_it_is("../../fixtures/programs/13460-wrong-and-sometimes-hangs.py");

const LOOPS_CPP: Program = Program(CPP.0, ["q.pop();", ""]);
const LOOPS_JAVA: Program = Program(JAVA.0, ["queue.poll()", "queue.peek()"]);
const LOOPS_PYTHON: Program = Program(PYTHON.0, ["q.popleft()", "q[0]"]);

const CLASS: &[Program] = &[
    C,
    CPP,
    CPP,
    FIVE_FACES,
    JAVA,
    WRONG_JAVA,
    JAVASCRIPT,
    PYTHON,
    PYTHON,
    PYTHON,
    WRONG_PYTHON,
    LOOPS_PYTHON,
];

/// What is timed, the arguments, the programs, a verdict that the output must have, and the largest
/// share of the time of version 0.3 that we aim for.
type Case = (&'static str, &'static str, &'static [Program], &'static str, Option<f64>);

const CASES: &[Case] = &[
    ("right C", "snakes", &[C], "AC", Some(0.7)),
    ("right C++", "snakes", &[CPP], "AC", Some(0.7)),
    ("right Rust", "snakes", &[RUST], "AC", None),
    ("right Java", "snakes", &[JAVA], "AC", None),
    ("right Python", "snakes", &[PYTHON], "AC", Some(0.6)),
    ("right Python for marbles", "marbles", &[MARBLES], "AC", Some(0.6)),
    ("right JavaScript", "snakes", &[JAVASCRIPT], "AC", None),
    ("right JavaScript with a stream", "snakes --judge hackerrank", &[STREAM], "AC", Some(0.2)),
    ("wrong C++", "snakes", &[FIVE_FACES], "WA", Some(0.35)),
    ("wrong Java", "snakes", &[WRONG_JAVA], "WA", None),
    ("wrong Python", "snakes", &[WRONG_PYTHON], "WA", None),
    ("wrong C++ that also hangs", "marbles", &[HANGS_CPP], "WA", Some(0.45)),
    ("wrong Java that also hangs", "marbles", &[HANGS_JAVA], "WA", Some(0.45)),
    ("wrong Python that also hangs", "marbles", &[HANGS_PYTHON], "WA", Some(0.45)),
    ("endless C++", "snakes", &[LOOPS_CPP], "TLE", Some(0.7)),
    ("endless Java", "snakes", &[LOOPS_JAVA], "TLE", Some(0.7)),
    ("endless Python", "snakes", &[LOOPS_PYTHON], "TLE", Some(0.7)),
    ("a class of 12, one of them endless", "snakes", CLASS, "TLE", Some(0.4)),
];

fn main() {
    // `cargo bench --bench stress -- Java` times only the cases with that word.
    let word = std::env::args().skip(1).find(|word| word != "--bench").unwrap_or_default();
    let baseline = std::env::var("PUZZLE_BASELINE").ok();
    for &(what, arguments, programs, verdict, aim) in CASES {
        if !what.contains(&word) {
            continue;
        }
        let folder = tempfile::tempdir().unwrap();
        let source = write(programs, folder.path());
        let seconds = |binary: &str| seconds(binary, arguments, &source, verdict);
        // The two take turns, so that a busy machine slows both alike.
        let round = || (seconds(PUZZLE), baseline.as_deref().map(seconds));
        let mut rounds = vec![round()];
        if rounds[0].0 < LONG {
            rounds.extend(std::iter::repeat_with(round).take(ROUNDS - 1));
        }
        print!("{what}: {:.1} s", median(rounds.iter().map(|&(ours, _)| ours)).unwrap());
        let shares = rounds.iter().filter_map(|&(ours, theirs)| Some(ours / theirs?));
        if let Some(share) = median(shares) {
            print!(", {share:.2} of the baseline's time");
            aim.inspect(|aim| print!(" (the aim is {aim})"));
        }
        println!();
    }
    if let Some(folder) = std::env::var_os("PUZZLE_PROGRAMS") {
        time_each_in(Path::new(&folder));
    }
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// Returns the path to give to `stress`. Several programs are a class.
fn write(programs: &[Program], folder: &Path) -> PathBuf {
    let mut sources = Vec::new();
    for (number, Program(path, [old, new])) in programs.iter().enumerate() {
        let path = Path::new(CRATE).join(path);
        let source = folder.join(format!("{number}-{}", path.file_name().unwrap().display()));
        fs::write(&source, fs::read_to_string(path).unwrap().replacen(old, new, 1)).unwrap();
        sources.push(source);
    }
    if let [source] = &sources[..] { source.clone() } else { folder.to_owned() }
}

fn seconds(binary: &str, arguments: &str, source: &Path, verdict: &str) -> f64 {
    let mut command = Command::new(binary);
    command.arg("stress").args(arguments.split(' ')).args(["--seed", "1"]).arg(source);
    let started = Instant::now();
    let report = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(report.contains(verdict), "{command:?} printed {report}");
    started.elapsed().as_secs_f64()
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
