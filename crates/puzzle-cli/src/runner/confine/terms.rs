//! What confinement is asked to do, and how much of that a system can do.

use std::path::PathBuf;

use crate::runner::folder::Folder;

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
