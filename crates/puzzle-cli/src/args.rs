//! The command line. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};
use puzzle_core::{marbles, snakes};

const EXAMPLES: &str = "\
Examples:
  puzzle snakes < input.txt                     the judge's answer
  puzzle marbles input.txt --explain            the answer, drawn step by step
  puzzle stress marbles -- python3 solution.py  a small board that breaks it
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

/// Solve two classic BFS problems, see why, and find a board that breaks your program
#[derive(Parser)]
#[command(name = "puzzle", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the fewest rolls in snakes and ladders (Baekjoon 16928)
    #[command(after_help = SNAKES_EXAMPLES)]
    Snakes(SnakesArgs),
    /// Find the fewest tilts that free the red marble (Baekjoon 13460)
    #[command(after_help = MARBLES_EXAMPLES)]
    Marbles(MarblesArgs),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(puzzle completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct SnakesJudge {
    /// The problem whose format, rules and output to use
    #[arg(long, value_name = "J", default_value = snakes::Judge::ALL[0].name())]
    #[arg(value_parser = one_of(snakes::Judge::ALL, snakes::Judge::name))]
    pub judge: snakes::Judge,
}

#[derive(Args)]
pub struct MarblesJudge {
    /// The problem whose rules and output to use
    #[arg(long, value_name = "J", default_value = marbles::Judge::ALL[0].name())]
    #[arg(value_parser = one_of(marbles::Judge::ALL, marbles::Judge::name))]
    pub judge: marbles::Judge,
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
    /// Print one JSON object for each board
    #[arg(long, group = "form", help_heading = "Output")]
    pub json: bool,
    /// Replay your own route, and show where it goes wrong
    #[arg(long, value_name = "ROUTE", conflicts_with_all = ["route", "json", "batch"], help_heading = "Output")]
    pub play: Option<String>,
    /// Also save the steps as a picture
    #[arg(long, value_name = "FILE", conflicts_with = "batch", help_heading = "Output")]
    pub svg: Option<PathBuf>,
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

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&one| name(one)))
        .try_map(move |given| all.iter().copied().find(|&one| name(one) == given).ok_or("unknown"))
}
