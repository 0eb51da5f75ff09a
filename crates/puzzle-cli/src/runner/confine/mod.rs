//! Keeps a source's compiler and its runs inside their own folders. Only Linux can do that.
//!
//! `readable.rs` and `environment.rs` list what is allowed, and `linux.rs` has the kernel enforce it.

pub mod environment;
#[cfg(target_os = "linux")]
mod linux;
pub mod readable;
pub mod terms;

#[cfg(not(target_os = "linux"))]
pub use self::elsewhere::{confined, support};
#[cfg(target_os = "linux")]
pub use self::linux::{confined, support};

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use std::io;
    use std::process::Command;

    use super::terms::{Confinement, Support};
    use crate::runner::group::Group;

    pub fn support() -> Support {
        Support::NotFiles
    }

    pub fn confined(command: Command, _: Confinement) -> io::Result<Group> {
        Group::spawn(command)
    }
}
