//! Runs a program until it fails, then shrinks the board, diagnoses the fault and reports it.

pub mod boards;
pub mod budget;
mod class;
mod diagnose;
pub mod examine;
mod inspect;
pub mod outcome;
mod patience;
pub mod pool;
mod queue;
mod repeat;
mod report;
mod search;
mod session;
mod shrink;
pub mod status;
#[cfg(test)]
mod tests;

pub use self::boards::Boards;
pub use self::class::{Class, Submission};
pub use self::outcome::CutShort;
pub use self::pool::cores;
pub use self::report::contents::Report;
pub use self::session::Session;
pub use self::status::Status;
