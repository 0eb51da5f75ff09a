//! All that `stress` has learnt about one program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::deadline::Clock;
use super::exam::Exam;
use super::findings::finding::Finding;
use super::judged::{JudgedRun, Verdict};
use super::queue::Queue;
use super::report::words::Stage;
use crate::generate::Problem;
use crate::runner::{Limits, Source, Stop};

pub struct Outcome<J: Problem> {
    pub ending: Ending<J>,
    /// Best first.
    pub findings: Vec<Finding>,
    pub score: Option<Score>,
    /// The stages that ran out of time.
    pub unfinished: Vec<Stage>,
    pub cut_short: Option<CutShort>,
}

pub enum Ending<J: Problem> {
    Passed(Pass),
    Undecided(Box<Undecided<J>>),
    /// With the compiler's words, and the reason that the file cannot run as it is, if that is known.
    NotBuilt(String, Option<&'static str>),
    Failed(Box<Explained<J>>),
}

pub struct Pass {
    pub boards: usize,
    /// The `--count` that would try every board, if there was no time for them all.
    pub wanted: usize,
    /// The most that a run took, on the clock that the limits go by.
    pub slowest: Duration,
    pub limits: Limits,
}

/// The time ran out before all the boards that an `AC` needs had been run.
pub struct Undecided<J: Problem> {
    pub right: usize,
    pub required: usize,
    pub limits: Limits,
    /// The run that took longest, and its queue.
    pub slowest: Option<JudgedRun<J>>,
    pub queue: Option<Queue>,
}

/// A failure, as it is reported.
pub struct Explained<J: Problem> {
    /// The inputs that were tried, up to and including the first failure.
    pub boards: usize,
    /// The file of `--cases` that the first failure came from.
    pub file: Option<PathBuf>,
    /// The smallest or simplest failure.
    pub shown: JudgedRun<J>,
    pub is_shrunk: bool,
    /// Whether the score overlooks the program's extra output.
    pub is_scored_by_the_answer: bool,
    /// Where in its source it stopped.
    pub stop: Option<Stop>,
    pub queue: Option<Queue>,
}

impl<J: Problem> Explained<J> {
    /// A failure on the board with this number, of which nothing more is known.
    pub fn of(shown: JudgedRun<J>, boards: usize) -> Self {
        Self {
            boards,
            file: None,
            shown,
            is_shrunk: false,
            is_scored_by_the_answer: false,
            stop: None,
            queue: None,
        }
    }
}

/// On how many of the test boards a program is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub right: usize,
    pub of: usize,
}

/// Why some of the work was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CutShort {
    Budget,
    Interrupt,
}

impl<J: Problem> Outcome<J> {
    pub fn new(
        ending: Ending<J>,
        findings: Vec<Finding>,
        score: Option<Score>,
        clock: &Clock,
    ) -> Self {
        let unfinished = clock.unfinished();
        let cut_short = match clock.is_interrupted() {
            true => Some(CutShort::Interrupt),
            false => (!unfinished.is_empty()).then_some(CutShort::Budget),
        };
        Self { ending, findings, score, unfinished, cut_short }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match &self.ending {
            Ending::Passed(_) => Some(Verdict::Accepted),
            Ending::Undecided { .. } => None,
            Ending::NotBuilt(..) => Some(Verdict::CompileError),
            Ending::Failed(failure) => Some(failure.shown.verdict),
        }
    }

    /// The inputs that were tried, up to and including the first failure.
    pub fn boards(&self) -> usize {
        match &self.ending {
            Ending::Passed(pass) => pass.boards,
            Ending::Undecided(undecided) => undecided.right,
            Ending::NotBuilt(..) => 0,
            Ending::Failed(failure) => failure.boards,
        }
    }

    pub fn failure(&self) -> Option<&Explained<J>> {
        if let Ending::Failed(failure) = &self.ending { Some(failure) } else { None }
    }

    pub fn queue(&self) -> Option<&Queue> {
        match &self.ending {
            Ending::Failed(failure) => failure.queue.as_ref(),
            Ending::Undecided(undecided) => undecided.queue.as_ref(),
            _ => None,
        }
    }

    /// Where in its source it stopped.
    pub fn line(&self) -> Option<usize> {
        Some(self.failure()?.stop.as_ref()?.line)
    }
}

/// What a report is made from.
pub struct Report<'a, J: Exam> {
    pub judge: J,
    pub outcome: &'a Outcome<J>,
    pub seed: u64,
    /// The file that was judged, if it was given as a source.
    pub source: Option<&'a Source>,
    /// Where `--out` put the board.
    pub saved: Option<&'a Path>,
    /// The command that repeats the run. After `UNDECIDED`, it also waits for every test board.
    pub command: &'a str,
}
