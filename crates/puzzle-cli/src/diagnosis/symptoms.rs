//! What the checks need from a puzzle. `marbles/` and `snakes/` each supply it.

use super::claim::Unproved::Refuted;
use super::claim::{Checked, Event, Measure, Plain, Shape, Task};
use super::lab::Lab;
use crate::boards::{Problem, Rng, Waste};

/// Tells whether something is so of a board.
pub type Holds<Judge, Board> = fn(Judge, &Board) -> bool;

/// A size that a program may fail from.
pub struct Gauge<Board> {
    pub measure: Measure,
    pub of: fn(&Board) -> usize,
    /// Any fault needs some room to show, so a size below this says nothing.
    pub least: usize,
}

pub trait Symptoms<Board>: Sized {
    /// Whether all its judges give their input alike.
    const SHARES_FORMAT: bool;

    fn task(self) -> Task;

    fn shapes(self) -> Vec<(Shape, Holds<Self, Board>)>;

    fn gauges(self) -> Vec<Gauge<Board>>;

    fn events(self) -> Vec<(Event, Holds<Self, Board>)>;

    /// Boards on which a program that fails on this one may well fail, though they look otherwise.
    fn reshaped(self, board: &Board) -> Vec<Board>;

    /// The mildest first.
    fn wastes() -> &'static [Waste<Self, Board>];

    /// Boards with a part of the game left out, the plainest first.
    fn plain_boards(self, rng: &mut Rng) -> Vec<(Plain, Board)>;

    /// The one move or jump at which the user's board goes wrong.
    fn wrong_step(lab: &mut Lab<Self>) -> Checked<Self>
    where
        Self: Problem;

    // The checks that only one of the puzzles has.

    fn misspelt_route(_lab: &mut Lab<Self>) -> Checked<Self>
    where
        Self: Problem,
    {
        Err(Refuted)
    }

    fn false_route(_lab: &mut Lab<Self>) -> Checked<Self>
    where
        Self: Problem,
    {
        Err(Refuted)
    }

    fn misses_directions(_lab: &mut Lab<Self>) -> Checked<Self>
    where
        Self: Problem,
    {
        Err(Refuted)
    }

    fn one_axis(_lab: &mut Lab<Self>) -> Checked<Self>
    where
        Self: Problem,
    {
        Err(Refuted)
    }

    fn depends_on_order(_lab: &mut Lab<Self>) -> Checked<Self>
    where
        Self: Problem,
    {
        Err(Refuted)
    }
}
