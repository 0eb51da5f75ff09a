//! All that `stress` has learnt about one program.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::boards::Problem;
use crate::diagnosis::{Finding, JudgedRun, PROBES, Queue, Verdict};
use crate::runner::Limits;
use crate::runner::source::Stop;
use crate::signals::Interrupted;

pub enum Outcome<J: Problem> {
    Passed(Pass),
    /// With the compiler's words, and the reason that the file cannot run as it is, if that is known.
    NotBuilt(String, Option<&'static str>, Option<Finding>),
    Failed(Box<Failure<J>>),
}

pub struct Pass {
    pub boards: usize,
    /// The boards that it would have been given if there had been time.
    pub wanted: usize,
    /// The most that a run took, on the clock that the limits go by.
    pub slowest: Duration,
    pub limits: Limits,
    /// The error from something that the system refused to do, though the program went on.
    pub refusal: Option<String>,
    pub findings: Vec<Finding>,
}

/// A failure under examination. Each stage adds what it learns, so the failure can be reported
/// wherever the examination is cut short.
pub struct Failure<J: Problem> {
    /// The runs before the first failure.
    pub passed: Vec<JudgedRun<J>>,
    pub first: JudgedRun<J>,
    /// The file of `--cases` that the first failure came from.
    pub file: Option<PathBuf>,
    /// The smallest or simplest failure so far.
    pub shown: JudgedRun<J>,
    /// Another run on that board, if it went differently.
    pub rival: Option<JudgedRun<J>>,
    /// Best first.
    pub findings: Vec<Finding>,
    pub score: Option<Score>,
    /// The score for a grade sheet, where the diagnosis gave none. It goes by the answer alone.
    pub grade: Option<Score>,
    /// Whether it was right on no board that has a win.
    pub never_wins: bool,
    /// Where in its source it stopped.
    pub stop: Option<Stop>,
    pub queue: Option<Queue>,
    /// Whether it passed a limit that we only assume the judge to have.
    pub is_limit_assumed: bool,
    pub cut_short: Option<CutShort>,
}

/// On how many of the probes a program is right.
#[derive(Clone, Copy, Serialize)]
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

impl<J: Problem> Failure<J> {
    pub fn new(passed: Vec<JudgedRun<J>>, first: JudgedRun<J>, file: Option<PathBuf>) -> Self {
        Self {
            passed,
            shown: first.clone(),
            first,
            file,
            rival: None,
            findings: Vec::new(),
            score: None,
            grade: None,
            never_wins: false,
            stop: None,
            queue: None,
            is_limit_assumed: false,
            cut_short: None,
        }
    }

    pub fn is_shrunk(&self) -> bool {
        self.shown.test != self.first.test
    }

    /// Ends a stage. After Ctrl-C, what is known so far is still worth showing.
    pub fn survive(&mut self, stage: Result<()>) -> Result<()> {
        match stage {
            Err(error) if error.is::<Interrupted>() => self.cut_short = Some(CutShort::Interrupt),
            stage => stage?,
        }
        Ok(())
    }
}

impl<J: Problem> From<Failure<J>> for Outcome<J> {
    fn from(failure: Failure<J>) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl<J: Problem> Outcome<J> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Passed(_) => Verdict::Accepted,
            Self::NotBuilt(..) => Verdict::CompileError,
            Self::Failed(failure) => failure.shown.verdict,
        }
    }

    /// The inputs that were tried, up to and including the first failure.
    pub fn boards(&self) -> usize {
        match self {
            Self::Passed(pass) => pass.boards,
            Self::NotBuilt(..) => 0,
            Self::Failed(failure) => failure.passed.len() + 1,
        }
    }

    pub fn findings(&self) -> &[Finding] {
        match self {
            Self::Passed(pass) => &pass.findings,
            Self::NotBuilt(.., refusal) => refusal.as_slice(),
            Self::Failed(failure) => &failure.findings,
        }
    }

    pub fn cut_short(&self) -> Option<CutShort> {
        match self {
            Self::Passed(pass) => (pass.boards < pass.wanted).then_some(CutShort::Budget),
            _ => self.failure()?.cut_short,
        }
    }

    pub fn failure(&self) -> Option<&Failure<J>> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }

    /// Where in its source it stopped.
    pub fn line(&self) -> Option<usize> {
        Some(self.failure()?.stop.as_ref()?.line)
    }

    pub fn score(&self) -> Option<Score> {
        self.failure()?.score
    }

    /// The score in a class's row. It is missing only if the budget ran out.
    pub fn grade(&self) -> Option<Score> {
        match self {
            Self::Passed(_) => Some(Score { right: PROBES, of: PROBES }),
            Self::NotBuilt(..) => Some(Score { right: 0, of: PROBES }),
            Self::Failed(failure) => failure.grade.or(failure.score),
        }
    }
}
