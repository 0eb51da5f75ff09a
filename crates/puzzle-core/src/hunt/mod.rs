//! Finding the boards that a wrong program fails on.
//!
//! [`Mix`] makes tests, [`shrink`] makes a failing one small, [`diagnose`] names a known mistake,
//! and an [`Investigator`] finds what else is true of a program. None of them runs one: they ask
//! the caller what it printed.
//!
//! ```
//! use puzzle_core::hunt::Mix;
//! use puzzle_core::snakes::Judge;
//!
//! let test = Mix::new(Judge::Boj16928, 7).find(|test| !test.accepts("17\n")).unwrap();
//! assert!(test.accepts(test.expected()));
//! ```
//!
//! One seed gives the same tests on every platform, though a later version may give others.

mod answer;
mod cause;
mod climb;
mod diagnose;
mod findings;
mod levels;
mod marbles;
mod mistake;
mod mix;
mod problem;
mod rng;
mod shrink;
mod snakes;
mod test;
#[cfg(test)]
mod tests;
mod waste;

pub use answer::{GaveUp, with_answer};
pub use cause::Part;
pub use diagnose::diagnose;
pub use findings::{
    Conduct, Ending, Finding, Investigator, Language, Observation, Reading, Study, Subject,
};
pub use mistake::{Caught, Coverage, Mistake};
pub use mix::Mix;
pub use problem::Problem;
pub use shrink::shrink;
pub use test::Test;

use answer::{VARIETY, board_taking};
use climb::{SUMMIT, climb, reach, wander};
use mistake::{Demand, Suspect};
use problem::{Generator, Judging, MistakeModels, Shrinker, Size, in_turn};
use rng::Rng;
