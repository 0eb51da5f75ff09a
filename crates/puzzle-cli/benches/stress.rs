//! How long `puzzle stress` keeps a user waiting: `cargo bench --bench stress`. Needs g++, a JDK and python3.
//!
//! If `PUZZLE_BASELINE` is the path of another `puzzle`, that one is timed beside this.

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
const CASES: [Case; 7] = [
    ("right C++", "snakes", "snakes.cpp", AS_IT_IS, 0),
    ("right Java", "snakes", "Main.java", AS_IT_IS, 0),
    ("right Java that exits", "snakes", "Main.java", ["[100]);", "[100]); System.exit(0);"], 0),
    ("right Python", "marbles", "marbles.py", AS_IT_IS, 0),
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
