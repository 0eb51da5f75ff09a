//! What is confined, and how much a system can enforce.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A linker sets the mode of the file that it makes, and that file may be large.
    Compiler,
    Program,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux enforces any"))]
pub enum Support {
    NotFiles,
    AllButSignals,
    All,
}
