//! Keeps a source's compiler and its runs inside their own folders. Only Linux can do that.
//!
//! `readable.rs` and `environment.rs` list what is allowed, and `linux.rs` has the kernel enforce it.

pub mod environment;
#[cfg(target_os = "linux")]
mod linux;
pub mod readable;

use std::path::PathBuf;

#[cfg(not(target_os = "linux"))]
pub use self::elsewhere::{confined, support};
#[cfg(target_os = "linux")]
pub use self::linux::{confined, support};
use super::folder::Folder;

/// What one process may reach, together with all that it starts.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux enforces it"))]
pub struct Confinement<'a> {
    pub role: Role,
    /// It may read and write in these.
    pub own: &'a [&'a Folder],
    /// It may read and run what is in these.
    pub readable: &'a [PathBuf],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A linker sets the mode of the file that it makes, and that file may be large.
    Compiler,
    Program,
}

/// How much this system can enforce.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux enforces any"))]
pub enum Support {
    NotFiles,
    AllButSignals,
    All,
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use std::io;
    use std::process::Command;

    use super::{Confinement, Support};
    use crate::runner::group::Group;

    pub fn support() -> Support {
        Support::NotFiles
    }

    pub fn confined(command: Command, _: Confinement) -> io::Result<Group> {
        Group::spawn(command)
    }
}
