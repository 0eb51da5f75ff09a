//! `puzzle stress`: run the user's program until it fails, then shrink, diagnose and report.

mod boards;
mod budget;
mod cases;
mod command_line;
mod examine;
mod hints;
mod outcome;
mod pool;
mod report;
mod search;
mod shrink;
mod status;
#[cfg(test)]
mod tests;
mod trial;

use std::num::NonZero;

use anyhow::{Result, ensure};
use puzzle_core::hunt::Mix;

use self::boards::Boards;
use self::outcome::CutShort;
use self::pool::Pool;
use self::report::Report;
use self::status::Status;
use self::trial::Verdict;
use crate::args::StressArgs;
use crate::exit::Exit;
use crate::files::CaseFolder;
use crate::output::Output;
use crate::puzzle::{Site, Telling};
use crate::runner::{Answer, Limits, Program};
use crate::signals;

pub fn run<P: Telling>(puzzle: &P, args: &StressArgs, output: &Output) -> Result<Exit> {
    let given = args
        .cases
        .as_deref()
        .map(|path| cases::load(puzzle, path))
        .transpose()?
        .unwrap_or_default();
    ensure!(
        given.len() + args.count as usize > 0,
        "there is no board to try: --count is 0, and --cases gives none"
    );
    let mut folder = args.out.as_deref().map(CaseFolder::open).transpose()?;
    let seed = super::seed(args.seed);
    let boards = Boards::new(given, Mix::new(puzzle.judge(), seed), args.count as usize);

    let deferred = signals::defer()?;
    let program = Program {
        name: args.program[0].clone(),
        args: args.program[1..].into(),
        variables: Vec::new(),
        limits: Limits::wall_clock(args.timeout),
        answer: if puzzle.site() == Site::HackerRank {
            Answer::FileOrStdout
        } else {
            Answer::Stdout
        },
        is_isolated: false,
    };
    let status = Status::new();
    let pool = Pool::new(puzzle, &program, &status, args.jobs.map_or_else(cores, usize::from));
    let outcome =
        examine::examine(pool, &boards, program.limits).map_err(hints::for_cannot_start)?;
    let test = outcome.failure().map(|failure| &failure.trial.test);
    let saved = folder
        .as_mut()
        .zip(test)
        .map(|(folder, test)| folder.add(&puzzle.write(test.boards()), test.expected()));
    drop((status, deferred));

    let report = Report {
        puzzle,
        outcome: &outcome,
        seed,
        source: None,
        saved: saved.as_ref().and_then(|saved| saved.as_deref().ok()),
        command: &command_line::repeat(&puzzle.selector(), seed, args),
    };
    // A board that could not be saved is still worth showing.
    output.print(&if args.json { report.json()? } else { report.text()? })?;
    saved.transpose()?;
    Ok(match outcome.verdict() {
        _ if outcome.cut_short == Some(CutShort::Interrupted) => Exit::Interrupted,
        Verdict::Accepted => Exit::Done,
        _ => Exit::Failed,
    })
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}
