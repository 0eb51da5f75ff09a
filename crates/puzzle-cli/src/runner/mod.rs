//! Building and running a user's program. The rest of `stress` sees only [`Runner`].

pub mod captured;
pub mod clock;
pub mod confine;
pub mod folder;
pub mod group;
pub mod language;
pub mod languages;
pub mod limits;
pub mod meter;
pub mod process;
pub mod program;
pub mod run;
pub mod source;
pub mod taps;
#[cfg(test)]
pub mod tests;
pub mod warm;

use anyhow::{Context, Result};

pub use self::clock::now;
pub use self::confine::readable::Private;
pub use self::confine::support;
pub use self::confine::terms::Support;
pub use self::language::Language;
pub use self::languages::ARCHIVES;
pub use self::languages::c::sanitizer::Overrun;
pub use self::limits::{Limit, Limits, MAX_PROCESSES, MIB, Spent};
pub use self::process::CannotStart;
pub use self::program::{Answer, Program};
pub use self::run::{Crash, End, Run, Runner, Site, Watch};
pub use self::source::build::{Build, Built, Setting};
pub use self::source::file::Source;
pub use self::source::messages::{first_error, missing_names, refusal_of_a_compiler};
pub use self::source::stop::{Stop, Why};
pub use self::source::tools::Toolbox;
pub use self::source::traces::lines_in;
pub use self::source::watched::{Action, CodePlace, QueueEvent, WatchedRun};
pub use self::warm::Warm;

/// What must be done once, before any program is run.
pub fn prepare() -> Result<()> {
    folder::choose_parent();
    // If no folder can be made there, the run must end before the first student is judged.
    folder::Folder::new()?;
    limits::raise_the_stack_limit();
    limits::turn_core_files_off();
    group::tie_to_us().context("cannot handle signals")
}
