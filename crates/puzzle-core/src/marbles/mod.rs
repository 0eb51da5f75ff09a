//! The two-marble tilt escape: drop the red marble in the hole, and keep the blue one out.
//!
//! A tilt rolls both marbles until neither can move. They never share a cell, and the grid's edge
//! stops them like a wall. A marble that reaches the hole is gone, so the other may follow it in.
//! Blue falling loses, even in the tilt that drops red.

mod board;
mod fast;
mod judge;
mod rules;
mod solve;
mod story;
mod tilt;

pub use board::{Board, BoardError, Cell, Marbles, Pos};
pub use fast::{Limits, Solver, TooManyStates};
pub use judge::{Judge, Violation};
pub use solve::{search, solve};
pub use story::{Ending, Motion, Outcome, Step, Stop, Story};
pub use tilt::Tilt;

pub use judge::{MAX_TILTS, SIDES};
pub use story::{replay, step_from};
