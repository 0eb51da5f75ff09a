//! Finding the boards that a wrong program fails on.
//!
//! [`Mix`] makes tests, [`shrink`] makes a failing one small, and [`diagnose`] names the mistake.
//! None of them runs a program: they ask a closure what it printed.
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
mod climb;
mod diagnose;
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

pub use answer::{GaveUp, with_answer};
pub use diagnose::diagnose;
pub use mistake::{Caught, Coverage, Mistake};
pub use mix::Mix;
pub use problem::Problem;
pub use shrink::shrink;
pub use test::Test;

use climb::{SUMMIT, climb, reach};
use mistake::{Known, Suspect};
use problem::{Generator, Judging, MistakeModels, Shrinker, Size, in_turn};
use rng::Rng;
