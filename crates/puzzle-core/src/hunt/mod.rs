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
mod mistake;
mod mix;
mod problem;
mod rng;
mod shrink;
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

pub(crate) use climb::{SUMMIT, climb, reach};
pub(crate) use mistake::{Known, Suspect};
pub(crate) use problem::{Erring, Judging, Making, Shrinking, Size};
pub(crate) use rng::Rng;
