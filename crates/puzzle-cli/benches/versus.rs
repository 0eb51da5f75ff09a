//! Times the release binary beside the C++ in `baseline/`: `bash .ci/package && cargo bench`. Needs g++.
//!
//! The two sides of each ratio run in turn, so that a busy machine slows both alike. If `PUZZLE_BASELINE`
//! is the path of another `puzzle`, batches are timed beside that too.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");
const STATIC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/dist/puzzle");
const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline");
const BOARDS: usize = 300_000;
const MIB: f64 = 1024.0 * 1024.0;

/// A command line, and the file on its standard input.
type Job<'a> = (&'a [&'a str], &'a Path);

#[derive(Clone, Copy)]
struct Cost {
    wall: f64,
    cpu: f64,
    mib: f64,
}

fn main() {
    assert!(Path::new(STATIC).exists(), "build the static binary first: bash .ci/package");
    for puzzle in ["marbles", "snakes"] {
        against_baseline(puzzle);
    }

    let grid = write("grid.txt", large_grid);
    let cost = alone((&[PUZZLE, "marbles"], &grid));
    println!("1,000 x 1,000 grid, 10 tilts: {:.3} s, {:.0} MiB", cost.wall, cost.mib);

    let [long, short] = [1_000_000, 100_000]
        .map(|squares| write(&format!("{squares}.txt"), |file| long_board(file, squares)));
    let long: Job = (&[PUZZLE, "snakes", "--squares", "1000000"], &long);
    let cost = alone(long);
    println!("1,000,000 squares, 100,000 jumps: {:.3} s, {:.0} MiB", cost.wall, cost.mib);
    let (ratio, _) =
        in_turn(long, (&[PUZZLE, "snakes", "--squares", "100000"], &short), 21, |cost| cost.cpu);
    println!("ten times the squares: {ratio:.1}x the CPU time");
}

fn against_baseline(puzzle: &str) {
    let baseline = scratch(puzzle);
    succeed(
        Command::new("g++").args(["-O2", &format!("{BASELINE}/{puzzle}.cpp"), "-o"]).arg(&baseline),
    );
    let theirs = &[baseline.to_str().unwrap()][..];
    let ours = &[PUZZLE, puzzle, "--batch"][..];
    let [all, tenth, one] = [BOARDS, BOARDS / 10, 1].map(|count| workload(puzzle, count));
    let answers = |command: &[&str]| start((command, &all)).output().unwrap().stdout;
    assert!(answers(ours) == answers(theirs), "{puzzle}: the answers differ");

    let (ratio, [slow, fast]) = in_turn((theirs, &all), (ours, &all), 21, |cost| cost.cpu);
    println!(
        "{puzzle} --batch: {ratio:.2}x as fast, {:.3} s to {:.3} s of CPU",
        fast.cpu, slow.cpu
    );

    let windows = write(&format!("{puzzle}-crlf.txt"), |file| {
        for line in BufReader::new(File::open(&all).unwrap()).lines() {
            write!(file, "{}\r\n", line.unwrap()).unwrap();
        }
    });
    let (ratio, _) = in_turn((ours, &windows), (ours, &all), 21, |cost| cost.cpu);
    println!("{puzzle} --batch with Windows line ends: {ratio:.2}x the CPU time");
    for flag in ["--route", "--json"] {
        let with_flag = &[PUZZLE, puzzle, "--batch", flag][..];
        let (ratio, _) = in_turn((with_flag, &all), (ours, &all), 21, |cost| cost.cpu);
        println!("{puzzle} --batch {flag}: {ratio:.2}x the CPU time");
    }

    if let Ok(other) = std::env::var("PUZZLE_BASELINE") {
        let judges: &[&str] = if puzzle == "marbles" { &["13460", "15644"] } else { &["16928"] };
        for judge in judges {
            let [other, ours] =
                [&other, PUZZLE].map(|binary| [binary, puzzle, "--batch", "--judge", judge]);
            let (ratio, _) = in_turn((&other, &all), (&ours, &all), 21, |cost| cost.cpu);
            println!("{puzzle} --batch --judge {judge}: {ratio:.2}x as fast as PUZZLE_BASELINE");
        }
    }

    for (build, binary) in [("usual", PUZZLE), ("static", STATIC)] {
        let (ratio, costs) =
            in_turn((&[binary, puzzle], &one), (theirs, &one), 501, |cost| cost.wall);
        let [ours, theirs] = costs.map(|cost| cost.wall * 1000.0);
        println!(
            "{puzzle}, one board, {build} binary: {ratio:.2}x the wall time, {ours:.2} ms to {theirs:.2} ms"
        );
    }

    let (ratio, [more, fewer]) = in_turn((ours, &all), (ours, &tenth), 11, |cost| cost.cpu);
    println!(
        "{puzzle}, ten times the boards: {ratio:.1}x the CPU time, {:.1} MiB to {:.1} MiB",
        more.mib, fewer.mib
    );
}

/// The median ratio of the first job's cost to the second's, and the median cost of each.
fn in_turn(first: Job, second: Job, rounds: usize, of: fn(&Cost) -> f64) -> (f64, [Cost; 2]) {
    let pairs: Vec<[Cost; 2]> = (0..rounds).map(|_| [measure(first), measure(second)]).collect();
    let ratio = median(pairs.iter().map(|[first, second]| of(first) / of(second)), |&ratio| ratio);
    (ratio, [0, 1].map(|side| median(pairs.iter().map(|pair| pair[side]), of)))
}

fn alone(job: Job) -> Cost {
    median((0..11).map(|_| measure(job)), |cost| cost.wall)
}

fn median<T: Copy>(items: impl Iterator<Item = T>, of: fn(&T) -> f64) -> T {
    let mut items: Vec<T> = items.collect();
    items.sort_by(|a, b| of(a).total_cmp(&of(b)));
    items[items.len() / 2]
}

fn start((words, input): Job) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(File::open(input).unwrap());
    command
}

fn measure(job: Job) -> Cost {
    let mut command = start(job);
    let started = Instant::now();
    let used = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    assert!(used.status.success(), "{job:?} failed");
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Cost { wall: started.elapsed().as_secs_f64(), cpu, mib: used.rusage.maxrss as f64 / MIB }
}

fn succeed(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn workload(puzzle: &str, count: usize) -> PathBuf {
    let path = scratch(&format!("{puzzle}-{count}.txt"));
    let script = format!("{BASELINE}/workload.py");
    succeed(
        Command::new("python3")
            .args([&script, puzzle, &count.to_string()])
            .stdout(File::create(&path).unwrap()),
    );
    path
}

/// Writes piece by piece, since this process's peak memory would count as each child's.
fn write(name: &str, content: impl Fn(&mut dyn Write)) -> PathBuf {
    let path = scratch(name);
    content(&mut BufWriter::new(File::create(&path).unwrap()));
    path
}

/// Knuth's multiplicative hash: scattered enough for a workload.
fn scatter(index: u32) -> u32 {
    let mixed = index.wrapping_mul(2_654_435_761);
    (mixed ^ mixed >> 15).wrapping_mul(2_654_435_761) >> 8
}

/// A tenth walls, with the hole walled in, so that the search goes to its full depth.
fn large_grid(file: &mut dyn Write) {
    writeln!(file, "1000 1000").unwrap();
    for row in 0..1000 {
        let cell = |column| match (row, column) {
            (0, 0) => 'O',
            (500, 500) => 'R',
            (400, 600) => 'B',
            (0, 1) | (1, 0) => '#',
            _ if scatter(row * 1000 + column).is_multiple_of(10) => '#',
            _ => '.',
        };
        writeln!(file, "{}", (0..1000).map(cell).collect::<String>()).unwrap();
    }
}

/// A jump from every tenth square. The ladders are short, so that the search covers the board.
fn long_board(file: &mut dyn Write, squares: u32) {
    let half = squares / 20;
    writeln!(file, "{half} {half}").unwrap();
    for from in (0..half).map(|index| index * 20 + 2) {
        writeln!(file, "{from} {}", from + 1 + scatter(from) % 15).unwrap();
    }
    for from in (0..half).map(|index| index * 20 + 12) {
        writeln!(file, "{from} {}", 1 + scatter(from) % (from - 1)).unwrap();
    }
}
