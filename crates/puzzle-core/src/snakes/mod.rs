//! Snakes and ladders with a loaded die: reach the last square in the fewest rolls.
//!
//! A roll past the goal cannot be played. Landing on the start of a jump (a ladder or a snake)
//! forces that jump. One roll takes one jump at most: a jump that ends on another's start stops
//! there.

mod board;
mod fast;
mod judge;
mod rules;
mod solve;
mod story;

pub use board::{Board, BoardError, Jump, Roll, Rules, RulesError, Square, square_at};
pub use fast::{fewest_rolls, shortest_route};
pub use judge::{Judge, Violation};
pub use rules::{Step, Track};
pub use solve::{search, solve};
pub use story::{Ending, Outcome, Story};
