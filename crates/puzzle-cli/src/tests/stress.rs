//! The real pipeline of `puzzle stress`, with a closure in place of a process.

use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use puzzle_parse::{Options, Reader};

use super::learner::Learner;
use crate::boards::test::Test;
use crate::puzzle::Puzzle;
use crate::runner::limits::{Limit, Limits, MIB, Spent};
use crate::runner::run::{Crash, End, Run, Runner, Watch};
use crate::stress::boards::Boards;
use crate::stress::budget::Budget;
use crate::stress::examine::examine;
use crate::stress::outcome::{Failure, Outcome};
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

/// The boards and the probes for one judge and seed.
pub struct Stress<J: Learner> {
    judge: J,
    boards: Boards<J>,
}

impl<J: Learner> Stress<J> {
    pub fn new(judge: J, seed: u64) -> Self {
        Self { judge, boards: Boards::new(Vec::new(), judge, seed, Some(500)) }
    }

    /// `None` if the program passes.
    pub fn of(&self, program: Program<J>) -> Option<Failure<J>> {
        self.of_one_for(self.judge, program)
    }

    /// The same for a program that reads another judge's format.
    pub fn of_one_for(&self, judge: J, program: Program<J>) -> Option<Failure<J>> {
        let (puzzle, fake) = (J::Puzzle::from(self.judge), Fake { judge, program });
        let (status, budget) = (Status::with(ProgressBar::hidden()), Budget::new(Duration::MAX));
        let limits = Limits::judged(Duration::from_secs(1), MIB);
        match examine(Pool::new(&puzzle, &fake, limits, &status, &budget, 1), &self.boards).unwrap()
        {
            Outcome::Failed(failure) => {
                assert!(failure.shown.failed() && failure.cut_short.is_none());
                Some(*failure)
            }
            _ => None,
        }
    }
}
