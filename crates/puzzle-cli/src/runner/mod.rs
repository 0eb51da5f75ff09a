//! Building and running a user's program. The rest of `stress` sees only [`Runner`].

mod clock;
mod confine;
mod folder;
mod group;
pub mod limits;
mod meter;
mod process;
mod program;
pub mod run;
mod site;
pub mod source;
mod stack;
mod tap;
#[cfg(test)]
mod tests;
mod warm;

use anyhow::{Context, Result};

pub use self::confine::readable::Private;
pub use self::confine::{Support, support};
pub use self::limits::{Limit, Limits, MIB, Spent};
pub use self::process::CannotStart;
pub use self::program::{Answer, Program};
pub use self::run::{Crash, End, Run, Runner, Watch};
pub use self::site::Site;
pub use self::warm::Warm;

/// What must be done once, before any program is run.
pub fn prepare() -> Result<()> {
    folder::choose_parent();
    // If no folder can be made there, the run must end before the first student is judged.
    folder::Folder::new()?;
    stack::raise_limit();
    limits::turn_core_files_off();
    group::tie_to_us().context("cannot handle signals")
}
