//! Works out what is wrong with a program from what it prints. Nothing here runs a process.
//!
//! A check looks for its pattern in what the lab has seen. It then has the program run on fresh boards
//! that are made to refute that pattern. A false finding is worse than none, so a check that runs
//! out of evidence or of time says nothing. `checks.rs` asks them in turn.

mod agreement;
pub mod checks;
pub mod extra_output;
pub mod finding;
mod judge;
pub mod judged;
pub mod lab;
mod length;
pub mod models;
mod no_win;
mod output;
mod pattern;
pub mod probes;
pub mod reading;
pub mod record;
mod runaway;
pub mod verdict;

pub use self::checks::{Check, ENDED, Role, WRONG, ask};
pub use self::extra_output::extra_output;
pub use self::finding::{Breach, Condition, Extra, Finding, Fit, Measure, SourceLine, quote};
pub use self::judged::{JudgedRun, Miscount};
pub use self::lab::{Checked, Lab, Origin, Unproved, require};
pub use self::pattern::{Pattern, narrowest};
pub use self::probes::{PROBES, Probes};
pub use self::reading::Reading;
pub use self::runaway::{heaviest_boards, likely_to_stop};
pub use self::verdict::Verdict;
