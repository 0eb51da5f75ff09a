//! Runs a program until it fails, then shrinks the board, diagnoses the fault and reports it.
//! `examine.rs` has the whole run, and calls one file for each stage.

pub mod boards;
mod bounds;
pub mod class;
pub mod deadline;
mod diagnose;
pub mod examine;
mod extra_output;
mod inspect;
mod keeps_state;
pub mod outcome;
mod patience;
pub mod pool;
mod queue;
mod rank;
mod repeat;
mod report;
mod score;
mod search;
mod session;
mod shrink;
pub mod status;
#[cfg(test)]
mod tests;

pub use self::boards::Boards;
pub use self::class::{Class, Form};
pub use self::outcome::CutShort;
pub use self::pool::cores;
pub use self::report::contents::Report;
pub use self::session::Session;
pub use self::status::Status;
