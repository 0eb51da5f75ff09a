//! Runs a program until it fails, then shrinks the board, diagnoses the fault and reports it.

mod boards;
mod budget;
mod class;
mod clutter;
mod diagnose;
mod examine;
mod inspect;
mod judged;
mod outcome;
mod patience;
mod pool;
mod report;
mod search;
mod session;
mod shrink;
mod status;
#[cfg(test)]
mod tests;
mod witness;

pub use self::boards::Boards;
pub use self::class::{Class, Form};
pub use self::judged::{JudgedRun, Verdict};
pub use self::outcome::CutShort;
pub use self::pool::cores;
pub use self::report::Report;
pub use self::session::Session;
pub use self::status::Status;
