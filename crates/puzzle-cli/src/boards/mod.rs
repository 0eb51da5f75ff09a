//! Finding the boards that a wrong program fails on.
//!
//! [`Mix`] makes tests, and [`shrink()`] makes a failing one small. Nothing here runs a program.
//!
//! One seed gives the same tests on every platform, though a later version may give others.

pub mod answer;
pub mod climb;
pub mod coverage;
mod levels;
pub mod mistake;
pub mod mix;
pub mod problem;
pub mod rng;
pub mod shared;
pub mod shrink;
pub mod test;
pub mod waste;

pub use self::answer::{GaveUp, VARIETY, board_taking, with_answer};
pub use self::climb::{SUMMIT, climb, reach, wander};
pub use self::coverage::{Caught, Coverage};
pub use self::levels::{WinTest, drifting_count};
pub use self::mistake::{Cause, Demand, Mistake, Part};
pub use self::mix::{Mix, aimed};
pub use self::problem::{Problem, Size, in_turn};
pub use self::rng::Rng;
pub use self::shrink::{bulk, cut_down, shrink};
pub use self::test::Test;
pub use self::waste::{Excess, Pushed, TOO_MANY_PUSHES, Waste, count_pushes};
