//! The command line. Doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};
use puzzle_core::{UnknownJudge, marbles, snakes};

use crate::term::Locale;

const EXAMPLES: &str = "\
Examples:
  puzzle snakes < input.txt                     the judge's answer
  puzzle marbles input.txt --explain            the answer, drawn step by step
  puzzle stress marbles Main.java               a small board that breaks it
  puzzle gen snakes --count 20 --out tests      test files for a judge

Exit codes:
  0  done; an answer of -1 is a result
  1  stress found a failure, or the route of --play does not win
  2  bad usage, bad input, a limit passed, or an I/O error";

const SNAKES_EXAMPLES: &str = "\
Examples:
  echo '1 1  12 98  95 13' | puzzle snakes --route
  puzzle snakes input.txt --explain
  puzzle snakes input.txt --play '6 5 2'
  echo '[[-1,-1],[-1,3]]' | puzzle snakes --judge leetcode";

const MARBLES_EXAMPLES: &str = "\
Examples:
  echo '3 5 ##### #BOR# #####' | puzzle marbles --route
  puzzle marbles input.txt --explain
  puzzle marbles input.txt --play LDRDL
  puzzle marbles input.txt --judge 15653 --svg answer.svg";

const GEN_EXAMPLES: [&str; 2] = [
    "  puzzle gen snakes --answer 12\n  puzzle gen snakes --judge leetcode --count 20 --seed 1 --out tests",
    "  puzzle gen marbles --answer 11\n  puzzle gen marbles --judge 15644 --seed 1 --package marbles",
];

const STRESS_EXAMPLES: [&str; 2] = [
    "  puzzle stress snakes solution.py\n  puzzle stress snakes --judge hackerrank --cases tests -- ./a.out",
    "  puzzle stress marbles Main.java\n  puzzle stress marbles submissions/ --out tests",
];

const RIGHTS: &str = "

On Linux, a SOURCE sees only its own temporary folder, the system's files and its tools. \
On other systems, and after --, a program has all your rights.";

/// The examples for one puzzle, or for both if `name` is neither.
fn examples(name: &str, [snakes, marbles]: [&str; 2]) -> String {
    match name {
        "snakes" => format!("Examples:\n{snakes}"),
        "marbles" => format!("Examples:\n{marbles}"),
        _ => format!("Examples:\n{snakes}\n{marbles}"),
    }
}

fn with_examples(puzzle: clap::Command, both: [&str; 2], note: &str) -> clap::Command {
    let help = examples(puzzle.get_name(), both) + note;
    puzzle.after_help(help)
}

/// Solve two classic BFS problems, see why, and find a board that breaks your program
#[derive(Parser)]
#[command(name = "puzzle", bin_name = "puzzle", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// Building only the chosen command is a tenth of a one-board run.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find the fewest rolls in snakes and ladders (Baekjoon 16928)
    #[command(after_help = SNAKES_EXAMPLES)]
    Snakes(SnakesArgs),
    /// Find the fewest tilts that free the red marble (Baekjoon 13460)
    #[command(after_help = MARBLES_EXAMPLES)]
    Marbles(MarblesArgs),
    /// Make boards that a judge allows, aimed at common mistakes
    #[command(subcommand, after_help = examples("", GEN_EXAMPLES))]
    #[command(mut_subcommands = |puzzle| with_examples(puzzle, GEN_EXAMPLES, ""))]
    Gen(ForPuzzle<GenArgs>),
    /// Find a small board on which your program fails, and name the mistake
    #[command(subcommand, after_help = examples("", STRESS_EXAMPLES) + RIGHTS)]
    #[command(mut_subcommands = |puzzle| with_examples(puzzle, STRESS_EXAMPLES, RIGHTS))]
    Stress(ForPuzzle<StressArgs>),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(puzzle completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum ForPuzzle<A: Args> {
    /// Snakes and ladders
    Snakes(WithJudge<SnakesJudge, A>),
    /// The two-marble tilt escape
    Marbles(WithJudge<MarblesJudge, A>),
}

#[derive(Args)]
pub struct WithJudge<J: Args, A: Args> {
    #[command(flatten)]
    pub problem: J,
    #[command(flatten)]
    pub rest: A,
}

#[derive(Args)]
pub struct SnakesJudge {
    /// The problem whose format, rules and output to use [default: 16928]
    #[arg(long = "judge", value_name = "J")]
    #[arg(value_parser = one_of(snakes::Judge::ALL, snakes::Judge::name))]
    pub given: Option<snakes::Judge>,
}

impl SnakesJudge {
    pub fn judge(&self) -> snakes::Judge {
        self.given.unwrap_or(snakes::Judge::ALL[0])
    }
}

#[derive(Args)]
pub struct MarblesJudge {
    /// The problem whose rules and output to use [default: 13460]
    #[arg(long = "judge", value_name = "J")]
    #[arg(value_parser = one_of(marbles::Judge::ALL, marbles::Judge::name))]
    pub given: Option<marbles::Judge>,
}

impl MarblesJudge {
    pub fn judge(&self) -> marbles::Judge {
        self.given.unwrap_or(marbles::Judge::ALL[0])
    }
}

#[derive(Args)]
pub struct SnakesArgs {
    #[command(flatten)]
    pub problem: SnakesJudge,
    /// The number of squares, up to 1,000,000 [default: 100]
    #[arg(long, value_name = "N", conflicts_with = "strict", allow_negative_numbers = true)]
    pub squares: Option<u32>,
    /// The first square; 0 is off the board, as in printed games [default: 1]
    #[arg(long, value_name = "0|1", conflicts_with = "strict", allow_negative_numbers = true)]
    pub start: Option<u32>,
    /// The number of faces on the die, up to 100 [default: 6]
    #[arg(long, value_name = "N", conflicts_with = "strict", allow_negative_numbers = true)]
    pub die: Option<u32>,
    #[command(flatten)]
    pub solve: SolveArgs,
}

#[derive(Args)]
pub struct MarblesArgs {
    #[command(flatten)]
    pub problem: MarblesJudge,
    /// Replace the judge's limit on tilts
    #[arg(long, value_name = "N|none", conflicts_with = "strict", allow_negative_numbers = true)]
    #[arg(value_parser = tilt_limit)]
    pub max_tilts: Option<TiltLimit>,
    /// Give up past this many marble positions [default: 10000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub max_states: Option<u32>,
    #[command(flatten)]
    pub solve: SolveArgs,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The board; standard input if absent or -
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Read boards until the input ends, and answer each
    #[arg(long, help_heading = "Input")]
    pub batch: bool,
    /// Demand the judge's constraints and exact layout
    #[arg(long, help_heading = "Input")]
    pub strict: bool,
    /// Print the count, then the route
    #[arg(long, group = "form", help_heading = "Output")]
    pub route: bool,
    /// Draw each step, and give the reason for a -1
    #[arg(long, group = "form", help_heading = "Output")]
    pub explain: bool,
    /// Show the search itself, level by level; goes with --json and --svg
    #[arg(long, conflicts_with_all = ["route", "explain", "play"], help_heading = "Output")]
    pub trace: bool,
    /// Print one JSON object for each board
    #[arg(long, group = "form", help_heading = "Output")]
    pub json: bool,
    /// Replay your own route, and show where it goes wrong
    #[arg(long, value_name = "ROUTE", conflicts_with_all = ["route", "json", "batch"], help_heading = "Output")]
    pub play: Option<String>,
    /// Also save the steps, or the search of --trace, as a picture
    #[arg(long, value_name = "FILE", conflicts_with = "batch", help_heading = "Output")]
    pub svg: Option<PathBuf>,
    /// The language of --explain and --play [default: PUZZLE_LANG, or on a terminal the system's]
    #[arg(long, help_heading = "Output")]
    pub lang: Option<Locale>,
}

#[derive(Args)]
pub struct GenArgs {
    /// How many inputs to make; 40 by default for --package
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_if("package", clap::builder::ArgPredicate::IsPresent, "40"))]
    pub count: u32,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Only boards whose fewest moves are N, whatever the tilt limit; -1 for no way
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(i32).range(-1..))]
    pub answer: Option<i32>,
    /// Write 01.in, 01.out, ... here, and report the mistakes that they catch
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// Write a whole problem here, for DOMjudge or Kattis: statement, tests, validator and solution
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(conflicts_with_all = ["out", "answer"])]
    pub package: Option<PathBuf>,
}

#[derive(Args)]
pub struct StressArgs {
    /// The file that you would submit: C, C++, Java, Python, JavaScript or Rust. Several, or a folder, give a table
    #[arg(value_name = "SOURCE", value_hint = ValueHint::AnyPath)]
    #[arg(required_unless_present = "program", conflicts_with = "program")]
    pub sources: Vec<PathBuf>,
    /// How many inputs to try, however long it takes; from 160 on, they include the test boards [default: 500, or 3000 for C, C++ and Rust]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).map(|count| count as usize))]
    pub count: Option<usize>,
    /// The same seed gives the same report [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A wall-clock limit for one run [default: the judge's limit for a SOURCE, 5 for a PROGRAM]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// How many runs at a time [default: the cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub jobs: Option<u16>,
    /// Try the boards of this file, or of the inputs under this folder, first
    #[arg(long, value_name = "PATH")]
    pub cases: Option<PathBuf>,
    /// Save the failing board here, as gen does; for a table, boards that fail every failing program
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// Print a table, and save each program's whole report here as a text file
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "program")]
    pub reports: Option<PathBuf>,
    /// Judge several SOURCEs even if this system cannot keep them away from your files
    #[arg(long, conflicts_with = "program")]
    pub unconfined: bool,
    /// Print one JSON object in place of the report
    #[arg(long)]
    pub json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "program"])]
    pub csv: bool,
    /// The language of the report [default: PUZZLE_LANG, or on a terminal the system's]
    #[arg(long)]
    pub lang: Option<Locale>,
    /// In place of a SOURCE: a command that reads a board on standard input
    #[arg(last = true, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

/// `None` stands for no limit.
#[derive(Clone, Copy)]
pub struct TiltLimit(pub Option<u32>);

fn tilt_limit(text: &str) -> Result<TiltLimit, &'static str> {
    match text {
        "none" => Ok(TiltLimit(None)),
        _ => text
            .parse()
            .map(|max| TiltLimit(Some(max)))
            .map_err(|_| "expected a count of tilts, or `none`"),
    }
}

/// Lists the judges' names in the help, and leaves reading them to core.
fn one_of<Judge>(
    all: &[Judge],
    name: fn(Judge) -> &'static str,
) -> impl TypedValueParser<Value = Judge>
where
    Judge: Copy + FromStr<Err = UnknownJudge> + Send + Sync + 'static,
{
    let value = |&judge: &Judge| {
        PossibleValue::new(name(judge)).aliases((name(judge) == "leetcode").then_some("909"))
    };
    PossibleValuesParser::new(all.iter().map(value)).try_map(|given| given.parse())
}
