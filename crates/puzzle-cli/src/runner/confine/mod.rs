//! Keeps a source's compiler and its runs inside their own folders. Only Linux can do that.
//!
//! `readable.rs` and `environment.rs` list what is allowed, and `linux.rs` has the kernel enforce it.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
pub mod environment;
#[cfg(target_os = "linux")]
mod linux;
pub mod readable;
pub mod terms;

#[cfg(not(target_os = "linux"))]
pub use self::elsewhere::{Confinement, support};
#[cfg(target_os = "linux")]
pub use self::linux::{Confinement, support};
