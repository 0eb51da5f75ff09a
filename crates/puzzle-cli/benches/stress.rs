//! What `puzzle stress` adds to a program's own time: `cargo bench --bench stress`. Needs g++, a JDK and python3.
//!
//! The program alone is run once on each of the same boards, as many at a time as `stress` does.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");
const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const BOARDS: usize = 500;
const LONG: f64 = 4.0;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let python = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable, end='')"])
        .output()
        .unwrap();
    let python = String::from_utf8(python.stdout).unwrap();
    let [cpp, java, script] =
        ["snakes.cpp", "Main.java", "marbles.py"].map(|name| format!("{PROGRAMS}/{name}"));

    compare("snakes", &cpp, &["g++", "-O2", &cpp], &["./a.out"]);
    compare("snakes", &java, &["javac", "-d", ".", &java], &["java", "-XX:+UseSerialGC", "Main"]);
    compare("marbles", &script, &[], &[&python, &script]);
}

fn compare(puzzle: &str, source: &str, build: &[&str], run: &[&str]) {
    let _ = fs::remove_dir_all("boards");
    execute(
        &[PUZZLE, "gen", puzzle, "--seed", "1", "--count", &BOARDS.to_string(), "--out", "boards"],
        None,
    );
    let boards: Vec<PathBuf> =
        (1..=BOARDS).map(|number| format!("boards/{number:02}.in").into()).collect();
    let jobs = thread::available_parallelism().unwrap().get();

    let building = if build.is_empty() { 0.0 } else { median_seconds(|| execute(build, None)) };
    let alone = median_seconds(|| {
        thread::scope(|scope| {
            for share in boards.chunks(BOARDS.div_ceil(jobs)) {
                scope.spawn(|| share.iter().for_each(|board| execute(run, Some(board))));
            }
        });
    });
    let stressed =
        median_seconds(|| execute(&[PUZZLE, "stress", puzzle, source, "--seed", "1"], None));
    let name = Path::new(source).file_name().unwrap().display();
    let allowed = 1.3 * alone + building + 0.5;
    println!(
        "{name}: stress {stressed:.2} s; alone {alone:.2} s, build {building:.2} s, so {allowed:.2} s allowed"
    );
}

/// Of three rounds, or of one if that is long enough to be steady.
fn median_seconds(work: impl Fn()) -> f64 {
    let time = || {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64()
    };
    let first = time();
    let mut times = if first > LONG { [first; 3] } else { [first, time(), time()] };
    times.sort_by(f64::total_cmp);
    times[1]
}

fn execute(words: &[&str], input: Option<&Path>) {
    let stdin = input.map_or(Stdio::null(), |path| File::open(path).unwrap().into());
    let status =
        Command::new(words[0]).args(&words[1..]).stdin(stdin).stdout(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "{words:?} failed");
}
