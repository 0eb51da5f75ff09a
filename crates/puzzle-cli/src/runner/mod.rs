//! Building and running a user's program. The rest of `stress` sees only [`Runner`].

mod folder;
mod group;
mod limits;
mod meter;
mod process;
mod program;
pub mod source;
mod tap;

use std::time::Duration;

use anyhow::Result;

pub use group::kill_all;
pub use limits::{Limit, Limits, MIB};
pub use process::CannotStart;
pub use program::{Answer, Program};

/// Something that answers inputs: a real program, or a test's fake.
pub trait Runner: Sync {
    /// Runs to the end, to a limit, or until `give_up` says so.
    fn run(&self, input: &str, give_up: &dyn Fn(Spent) -> bool) -> Result<Run>;

    /// False if a run on this input surely reads none of it.
    fn reads(&self, _input: &str, _give_up: &dyn Fn(Spent) -> bool) -> Result<bool> {
        Ok(true)
    }

    /// Its number and its text, where there is a source.
    fn line_that_opens_a_file(&self) -> Option<(usize, &str)> {
        None
    }
}

/// What a run has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub wall: Duration,
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// With exit code 0.
    Finished,
    /// In these words, such as "exit code 1".
    Crashed(String),
    Over(Limit),
    /// The caller gave up on it.
    Abandoned,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub spent: Spent,
    /// What the judge would compare.
    pub answer: String,
    /// The end of its stdout, where the answer came another way.
    pub debug: String,
    /// Its end only.
    pub stderr: String,
}
