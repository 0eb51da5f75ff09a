//! What `stress` needs to know of a puzzle, besides its boards. `snakes.rs` and `marbles.rs` supply it.

use anyhow::Result;

use super::lab::Check;
use crate::generate::{Part, Problem};
use crate::runner::Site;

pub trait Exam: Problem {
    /// The checks of a faulty program, in the order in which they are asked.
    const CHECKS: &[Check<Self>];

    fn site(self) -> Site;

    /// Whether the judge has published its limits on time and memory. If not, ours are assumed.
    fn are_limits_known(self) -> bool;

    /// The right answer in brief, for a report whose first finding is about this part of the program.
    fn right_answer(self, board: &Self::Board, part: Option<Part>) -> Result<String>;

    /// The levels of the right search, to show beside a program's queue.
    fn reached(self, board: &Self::Board) -> Reached;
}

/// The positions that the right search reaches, in words.
pub struct Reached {
    /// Each level after the start: a label such as "after 2 rolls", and its positions.
    pub levels: Vec<(String, Vec<String>)>,
    /// How to read a position.
    pub key: String,
}
