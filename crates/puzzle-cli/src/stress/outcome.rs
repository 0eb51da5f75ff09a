//! All that `stress` has learnt about one program.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::budget::Budget;
use super::judged::{JudgedRun, Verdict};
use crate::boards::{Part, Problem};
use crate::runner::Limits;
use crate::runner::source::Stop;
use crate::signals::Interrupted;

pub struct Outcome<J: Problem> {
    /// The inputs tried, up to and including the first failure.
    pub boards: usize,
    pub result: Judged<J>,
    /// Best first.
    pub findings: Vec<Finding>,
    pub cut_short: Option<CutShort>,
}

pub enum Judged<J: Problem> {
    Passed {
        /// The most that a run took, on the clock that the limits go by.
        slowest: Duration,
        limits: Limits,
    },
    NotBuilt {
        /// The compiler's.
        words: String,
        /// Why the file cannot run as it is, if that is known.
        obstacle: Option<&'static str>,
    },
    Failed(Box<Failure<J>>),
}

pub struct Failure<J: Problem> {
    pub shown: JudgedRun<J>,
    pub is_shrunk: bool,
    /// The file of `--cases` that failed.
    pub file: Option<PathBuf>,
    /// What shrinking and diagnosing were allowed.
    pub budget: Duration,
    pub clues: Clues<J>,
    /// Where in its source it stopped.
    pub stop: Option<Stop>,
}

/// What a diagnosis gives besides its findings.
pub struct Clues<J: Problem> {
    /// The known mistake that predicts every wrong answer.
    pub mistake: Option<&'static str>,
    /// A position, and the move from it that a finding names.
    pub step: Option<(J::Board, String)>,
    pub score: Option<Score>,
    /// Whether the first finding sends the user to `--trace`.
    pub needs_trace: bool,
    pub never_wins: bool,
    /// Whether the program is known not to read its board.
    pub lacks_its_board: bool,
}

impl<J: Problem> Default for Clues<J> {
    fn default() -> Self {
        Self {
            mistake: None,
            step: None,
            score: None,
            needs_trace: false,
            never_wins: false,
            lacks_its_board: false,
        }
    }
}

/// On how many of the probes a program is right.
#[derive(Clone, Copy, Serialize)]
pub struct Score {
    pub right: usize,
    pub of: usize,
}

/// A claim about the program that was tested.
#[derive(Clone, Serialize)]
pub struct Finding {
    pub name: &'static str,
    pub text: String,
    /// The known mistake that fits in part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip)]
    pub part: Option<Part>,
}

impl Finding {
    pub fn new(name: &'static str, text: String, line: Option<usize>) -> Self {
        Self { name, text, mistake: None, line, part: None }
    }
}

impl<Board> From<&crate::diagnosis::Finding<Board>> for Finding {
    fn from(
        &crate::diagnosis::Finding { name, ref text, mistake, part, .. }: &crate::diagnosis::Finding<Board>,
    ) -> Self {
        let mistake = mistake.map(|mistake| mistake.name).filter(|&mistake| mistake != name);
        Self { name, text: text.clone(), mistake, line: None, part }
    }
}

/// Why shrinking and diagnosing stopped early. The second outweighs the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CutShort {
    Budget,
    Interrupt,
}

/// What a stage after the first failure gives. That failure is worth showing whatever cuts the stage short.
pub struct Staged<T> {
    pub value: T,
    pub cut_short: Option<CutShort>,
}

impl<T> Staged<Option<T>> {
    /// It has no value after Ctrl-C.
    pub fn of(result: Result<T>, budget: Option<&Budget>) -> Result<Self> {
        match result {
            Ok(value) => Ok(Self {
                value: Some(value),
                cut_short: budget.is_some_and(Budget::has_refused).then_some(CutShort::Budget),
            }),
            Err(error) if error.is::<Interrupted>() => {
                Ok(Self { value: None, cut_short: Some(CutShort::Interrupt) })
            }
            Err(error) => Err(error),
        }
    }
}

impl<J: Problem> Outcome<J> {
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Judged::Passed { .. } => Verdict::Accepted,
            Judged::NotBuilt { .. } => Verdict::CompileError,
            Judged::Failed(failure) => failure.shown.verdict,
        }
    }

    pub fn failure(&self) -> Option<&Failure<J>> {
        match &self.result {
            Judged::Failed(failure) => Some(failure),
            Judged::Passed { .. } | Judged::NotBuilt { .. } => None,
        }
    }

    /// Where in its source it stopped.
    pub fn line(&self) -> Option<usize> {
        Some(self.failure()?.stop.as_ref()?.line)
    }

    pub fn score(&self) -> Option<Score> {
        self.failure()?.clues.score
    }
}
