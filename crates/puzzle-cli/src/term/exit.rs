//! The exit codes.

use std::process::ExitCode;

/// How a run ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// The user's program or route is wrong.
    Failed = 1,
    /// Bad usage, bad input, a limit or an I/O error.
    Refused = 2,
    /// What a shell reports for a command that Ctrl-C ended.
    Interrupted = 130,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
