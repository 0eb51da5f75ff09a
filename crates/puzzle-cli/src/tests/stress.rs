//! The real pipeline of `puzzle stress`, with a closure in place of a process.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use puzzle_parse::{Options, Reader};

use super::learner::Learner;
use crate::boards::{Mix, Problem, Test};
use crate::diagnosis::{Finding, PROBES};
use crate::puzzle::Puzzle;
use crate::runner::limits::{Limit, Limits, MIB, Spent};
use crate::runner::run::{Crash, End, Run, Runner, Watch};
use crate::stress::boards::Boards;
use crate::stress::deadline::Clock;
use crate::stress::examine::examine;
use crate::stress::pool::Pool;
use crate::stress::status::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Normal,
    Crash,
    Runaway,
}

/// What a fake program does in one run.
#[derive(Clone, Debug)]
pub struct Conduct {
    pub output: String,
    pub ending: Ending,
}

pub type Program<'a, J> = &'a (dyn Fn(&Test<J>) -> Conduct + Sync);

impl Conduct {
    pub fn run(self) -> Run {
        let end = match self.ending {
            Ending::Normal => End::Finished,
            Ending::Crash => End::Crashed(Crash::Code("1".into())),
            Ending::Runaway => End::Over(Limit::Cpu(Duration::ZERO)),
        };
        Run {
            end,
            spent: Spent::default(),
            answer: self.output,
            debug: String::new(),
            stderr: String::new(),
            refusal: None,
        }
    }
}

/// A program that reads one judge's format, and crashes on any other.
struct Fake<'a, J: Learner> {
    judge: J,
    program: Program<'a, J>,
}

impl<J: Learner> Runner for Fake<'_, J> {
    fn run(&self, input: &str, _: Watch) -> Result<Run> {
        let mut reader =
            Reader::new(input.as_bytes(), J::Puzzle::from(self.judge).format(), Options::default());
        let conduct = match reader.next_input() {
            Ok(Some(boards)) => (self.program)(&Test::allowed(self.judge, boards.into())),
            _ => Conduct { output: String::new(), ending: Ending::Crash },
        };
        Ok(conduct.run())
    }
}

/// A pool for a program that is not a source.
pub fn pool<'a, P: Puzzle>(
    puzzle: &'a P,
    boards: &'a Boards<P::Judge>,
    cold: &'a dyn Runner,
    limits: Limits,
    jobs: usize,
    status: &'a Status,
) -> Pool<'a, P> {
    let clock = Clock::default();
    Pool { puzzle, boards, cold, warm: None, built: None, limits, jobs, status, clock }
}

/// The boards and the probes for one judge and seed.
pub struct Stress<J: Learner> {
    judge: J,
    boards: Boards<J>,
}

/// The board that is shown, and the findings.
pub struct Failure<J: Problem> {
    pub shown: Test<J>,
    pub findings: Vec<Finding>,
}

impl<J: Learner> Stress<J> {
    /// The boards of a default run. They start with the test boards, whatever the seed.
    pub fn usual(judge: J) -> Self {
        Self { judge, boards: Boards::new(Vec::new(), judge, 1, Some(500), false) }
    }

    /// The mix of a seed comes first, so that each seed gives other first failures.
    pub fn new(judge: J, seed: u64) -> Self {
        let first = Mix::new(judge, seed).take(PROBES).map(|test| (PathBuf::new(), test));
        Self { judge, boards: Boards::new(first.collect(), judge, seed, Some(500), false) }
    }

    /// `None` if the program passes.
    pub fn of(&self, program: Program<J>) -> Option<Failure<J>> {
        self.of_one_for(self.judge, program)
    }

    /// The same for a program that reads another judge's format.
    pub fn of_one_for(&self, judge: J, program: Program<J>) -> Option<Failure<J>> {
        let (puzzle, fake) = (J::Puzzle::from(self.judge), Fake { judge, program });
        let status = Status::with(ProgressBar::hidden());
        let limits = Limits::judged(Duration::from_secs(1), MIB);
        let outcome = examine(&pool(&puzzle, &self.boards, &fake, limits, 1, &status)).unwrap();
        let shown = outcome.failure()?.shown.clone();
        assert!(shown.failed() && outcome.cut_short.is_none());
        Some(Failure { shown: shown.test, findings: outcome.findings })
    }
}
