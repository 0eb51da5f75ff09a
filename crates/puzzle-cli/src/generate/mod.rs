//! `puzzle gen`: the boards that a wrong program fails on. `command.rs` has the whole run.
//!
//! `mix.rs` makes tests, and `shrink.rs` makes a failing one small. Nothing here runs a program.
//! One seed gives the same tests on every platform, though a later version may give others.

pub mod case_folder;
pub mod cases;
pub mod climb;
pub mod command;
pub mod coverage;
pub mod levels;
pub mod marbles;
pub mod mistake;
pub mod mix;
pub mod package;
pub mod problem;
pub mod rng;
pub mod shrink;
pub mod snakes;
pub mod test;
pub mod test_boards;
pub mod waste;

pub use self::case_folder::CaseFolder;
pub use self::climb::{SUMMIT, wander};
pub use self::marbles::mistakes::orders;
pub use self::marbles::reshape::{Symmetry, after};
pub use self::marbles::tilts::{Tilts, route_of};
pub use self::mistake::{Cause, Demand, Mistake, Part};
pub use self::mix::{Mix, aimed};
pub use self::problem::{Problem, Size};
pub use self::rng::{Rng, choose_seed};
pub use self::shrink::{bulk, cut_down};
pub use self::test::Test;
pub use self::test_boards::{TEST_BOARDS, TestBoards};
pub use self::waste::{Excess, TOO_MANY_PUSHES, Waste};
