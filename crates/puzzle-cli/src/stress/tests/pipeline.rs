//! The real pipeline of `puzzle stress`, with a closure in place of a process.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use puzzle_parse::{Options, Reader};

use super::conduct::{Conduct, Ending, LIMIT};
use super::learner::Learner;
use crate::generate::mix::Mix;
use crate::generate::problem::Problem;
use crate::generate::test::Test;
use crate::generate::test_boards::TEST_BOARDS;
use crate::runner::limits::{Limits, MIB};
use crate::runner::run::{Run, Runner, Watch};
use crate::stress::boards::Boards;
use crate::stress::deadline::Clock;
use crate::stress::exam::Exam;
use crate::stress::examine::examine;
use crate::stress::findings::finding::Finding;
use crate::stress::outcome::Outcome;
use crate::stress::status::Status;
use crate::stress::table::{Subject, Table};

pub type Program<'a, J> = &'a (dyn Fn(&Test<J>) -> Conduct + Sync);

struct Fake<'a, J: Learner> {
    judge: J,
    program: Program<'a, J>,
    time: Mutex<Duration>,
}

impl<J: Learner> Runner for Fake<'_, J> {
    fn run(&self, input: &str, watch: Watch) -> Result<Run> {
        let mut reader = Reader::new(input.as_bytes(), self.judge.format(), Options::default());
        let conduct = match reader.next_input() {
            Ok(Some(boards)) => (self.program)(&Test::allowed(self.judge, boards.into())),
            _ => Conduct { output: String::new(), ending: Ending::Crash },
        };
        let run = conduct.run(watch);
        *self.time.lock().unwrap() += run.spent.wall;
        Ok(run)
    }
}

/// Examines a program that is not a source, on a clock that is only a number.
pub fn examine_fake<J: Exam>(
    boards: &Boards<J>,
    cold: &dyn Runner,
    limits: Limits,
    jobs: usize,
    time: &Mutex<Duration>,
) -> Outcome<J> {
    let (now, status) = (|| *time.lock().unwrap(), &Status::with(ProgressBar::hidden()));
    let clock = &Clock::new(&now);
    examine(&Table::new(Subject {
        boards,
        cold,
        warm: None,
        built: None,
        limits,
        jobs,
        status,
        clock,
    }))
    .unwrap()
}

/// The boards and the test boards for one judge and seed.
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
        let first = Mix::new(judge, seed).take(TEST_BOARDS).map(|test| (PathBuf::new(), test));
        Self { judge, boards: Boards::new(first.collect(), judge, seed, Some(500), false) }
    }

    /// `None` if the program passes.
    pub fn of(&self, program: Program<J>) -> Option<Failure<J>> {
        let has_run_away = AtomicBool::new(false);
        let program = &|test: &Test<J>| {
            let conduct = program(test);
            has_run_away.fetch_or(conduct.ending == Ending::Runaway, SeqCst);
            conduct
        };
        let fake = Fake { judge: self.judge, program, time: Mutex::default() };
        let outcome = examine_fake(&self.boards, &fake, Limits::judged(LIMIT, MIB), 1, &fake.time);
        let shown = outcome.failure()?.shown.clone();
        assert!(shown.failed());
        // Only a program that has to be stopped may use up the time.
        assert!(
            outcome.cut_short.is_none() || has_run_away.load(SeqCst),
            "{:?}",
            outcome.unfinished
        );
        Some(Failure { shown: shown.test, findings: outcome.findings })
    }
}
