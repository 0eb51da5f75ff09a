//! A failure, and what the search had seen until then.

use super::judged::JudgedRun;
use super::patience::{LEAST, Patience, SLOW_SHARE, WAITING};
use super::reading::Reading;
use super::subject::{Manner, Pace, cores};
use crate::generate::Problem;
use crate::runner::Limits;

/// After a failure, a run is given up at so many times the usual, but not too soon.
const TIMES_THE_USUAL: u32 = 5;

#[derive(Clone)]
pub struct Failure<J: Problem> {
    /// The runs before the first failure.
    pub passed: Vec<JudgedRun<J>>,
    /// The number of the board that failed first.
    pub number: usize,
    pub first: JudgedRun<J>,
    /// The smallest failure so far.
    pub shown: JudgedRun<J>,
    /// Another run on that board, if it went differently.
    pub rival: Option<JudgedRun<J>>,
    /// How the later stages should run the program, and read its answer.
    pub pace: Pace,
    pub reading: Reading,
}

impl<J: Problem> Failure<J> {
    pub fn new(
        passed: Vec<JudgedRun<J>>,
        first: JudgedRun<J>,
        pace: Pace,
        reading: Reading,
    ) -> Self {
        Self {
            number: passed.len() + 1,
            passed,
            shown: first.clone(),
            first,
            rival: None,
            pace,
            reading,
        }
    }
}

/// How to run the boards that follow a failure.
pub fn impatient<J: Problem>(failure: &Failure<J>, limits: Limits) -> Manner {
    let Failure { passed, first, reading, pace, .. } = failure;
    let ended = passed.iter().chain([first]).filter(|judged| !judged.verdict.is_runaway());
    let mut times: Vec<_> =
        ended.map(|judged| judged.run.spent.cpu.max(judged.run.spent.wall / WAITING)).collect();
    times.sort_unstable();
    // A program that has run away was already slow on some of the boards that it passed.
    let usual = if first.verdict.is_runaway() { times.get(times.len() / 2) } else { times.last() };
    let least = LEAST.max(limits.time() / SLOW_SHARE);
    let patience = usual.map_or(least, |&usual| least.max(TIMES_THE_USUAL * usual));
    // More runs than cores would only make each look slow.
    let pace = Pace { via: pace.via, jobs: pace.jobs.min(cores()) };
    Manner { pace, reading: *reading, patience: Patience::For(patience) }
}
