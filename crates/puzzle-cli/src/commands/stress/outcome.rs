//! All that `stress` has learnt about one program.

use std::path::PathBuf;
use std::time::Duration;

use puzzle_core::hunt::{self, Problem};
use serde::Serialize;

use super::trial::{Trial, Verdict};
use crate::runner::Limits;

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
    /// With the compiler's words.
    NotBuilt(String),
    Failed(Box<Failure<J>>),
}

pub struct Failure<J: Problem> {
    pub trial: Trial<J>,
    pub is_shrunk: bool,
    /// The file of `--cases` that failed.
    pub file: Option<PathBuf>,
    /// The known mistake that predicts every wrong answer.
    pub mistake: Option<&'static str>,
    /// The position and the move of `first-wrong-step`.
    pub step: Option<(J::Board, String)>,
}

/// A claim about the program that was tested.
#[derive(Clone, Serialize)]
pub struct Finding {
    pub name: &'static str,
    pub text: String,
    /// The known mistake that fits in part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<&'static str>,
}

impl Finding {
    pub fn new(name: &'static str, text: String) -> Self {
        Self { name, text, mistake: None }
    }
}

impl<Board> From<&hunt::Finding<Board>> for Finding {
    fn from(finding: &hunt::Finding<Board>) -> Self {
        let mistake =
            finding.mistake.map(|mistake| mistake.name).filter(|&name| name != finding.name);
        Self { mistake, ..Self::new(finding.name, finding.text.clone()) }
    }
}

/// Why shrinking and diagnosing stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutShort {
    Budget,
    Interrupted,
}

impl<J: Problem> Outcome<J> {
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Judged::Passed { .. } => Verdict::Accepted,
            Judged::NotBuilt(_) => Verdict::CompileError,
            Judged::Failed(failure) => failure.trial.verdict,
        }
    }

    /// A finding that names a line of the source says more than any other, unless the program never had a board to work on.
    pub fn add_best(&mut self, finding: Option<Finding>) {
        let place =
            usize::from(self.findings.first().is_some_and(|first| first.name == "ignores-input"));
        self.findings.splice(place..place, finding);
    }

    pub fn failure(&self) -> Option<&Failure<J>> {
        match &self.result {
            Judged::Failed(failure) => Some(failure),
            Judged::Passed { .. } | Judged::NotBuilt(_) => None,
        }
    }
}
