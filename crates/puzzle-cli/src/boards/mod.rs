//! Finding the boards that a wrong program fails on.
//!
//! [`Mix`] makes tests, [`shrink`] makes a failing one small, [`diagnose`] names a known mistake,
//! and an [`Investigator`] finds what else is true of a program. None of them runs one: they ask
//! the caller what it printed.
//!
//! One seed gives the same tests on every platform, though a later version may give others.

mod answer;
mod cause;
pub mod climb;
mod levels;
mod mistake;
pub mod mix;
mod problem;
mod rng;
pub mod shrink;
mod test;
pub mod waste;

pub use self::answer::{GaveUp, VARIETY, board_taking, with_answer};
pub use self::cause::{AsIf, Cause, Known, Part, Tilts};
pub use self::climb::{SUMMIT, climb, reach, wander};
pub use self::levels::{WinTest, drifting_count};
pub use self::mistake::{Caught, Coverage, Demand, Mistake, Suspect};
pub use self::mix::{Mix, aimed};
pub use self::problem::{Generator, Judging, MistakeModels, Problem, Shrinker, Size, in_turn};
pub use self::rng::Rng;
pub use self::shrink::{bulk, cut_down, shrink};
pub use self::test::Test;
pub use self::waste::{Excess, Pushed, TOO_MANY_PUSHES, Waste};
