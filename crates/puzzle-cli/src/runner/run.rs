//! One run of a program, and what can make one.

use anyhow::Result;

use super::limits::{Limit, Spent};
use crate::term::{cut, join};

/// What the caller asks of one run, besides its limits.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub give_up: &'a dyn Fn(Spent) -> bool,
    /// Whether it goes on past the limit on output. Its answer is then the two ends of that.
    pub may_flood: bool,
}

impl Watch<'_> {
    /// Only the limits stop the run.
    pub const TO_THE_END: Self = Self { give_up: &|_| false, may_flood: false };
}

/// Something that answers inputs: a real program, or a test's fake.
pub trait Runner: Sync {
    /// Runs to the end, to a limit, or until the caller gives up.
    fn run(&self, input: &str, watch: Watch) -> Result<Run>;

    /// False if a run on this input surely reads none of it.
    fn reads(&self, _input: &str, _watch: Watch) -> Result<bool> {
        Ok(true)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// With exit code 0.
    #[default]
    Finished,
    Crashed(Crash),
    Over(Limit),
    /// The caller gave up on it.
    Abandoned,
}

/// As the system would write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Crash {
    Code(String),
    Signal(String),
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub end: End,
    pub spent: Spent,
    /// What the judge would compare.
    pub answer: String,
    /// The end of its stdout, where the answer came another way.
    pub debug: String,
    /// Its end only.
    pub stderr: String,
    /// The error that it raised because the system refused it something.
    pub refusal: Option<String>,
}

/// The start of an error, for use in a sentence.
pub fn one_line(error: &str) -> String {
    const LONGEST: usize = 200;
    cut(&join(error.split_whitespace(), " "), LONGEST)
}

/// Where a judge is. That decides how it runs a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    HackerRank,
    LeetCode,
}
