//! Runs a program until it fails, then shrinks the board, diagnoses the fault and reports it.
//! `examine.rs` has the whole run, and calls one file for each stage.

pub mod boards;
pub mod class;
pub mod command;
pub mod confirm;
pub mod deadline;
pub mod diagnose;
pub mod examine;
pub mod findings;
pub mod inspect;
pub mod judged;
pub mod lab;
pub mod look_past;
pub mod marbles;
pub mod meant;
pub mod outcome;
pub mod patience;
pub mod pool;
pub mod queue;
pub mod rank;
pub mod reading;
pub mod record;
pub mod report;
pub mod score;
pub mod search;
pub mod session;
pub mod small_board;
pub mod snakes;
pub mod status;
#[cfg(test)]
pub mod tests;
pub mod verdict;

pub use self::findings::check::Check;
pub use self::findings::compiler_warning::Warning;
pub use self::findings::finding::{Finding, SourceLine};
pub use self::findings::slips::{FindSlip, Slip};
