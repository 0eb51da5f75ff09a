//! The textbook solution: breadth-first search over the positions of both marbles.

use super::{Board, MAX_TILTS, Marbles, Tilt};
use crate::bfs::{self, Search};

/// The first shortest route in dictionary order, or `None` if there is no win within 10 tilts.
pub fn solve(board: &Board) -> Option<Vec<Tilt>> {
    search(board, Some(MAX_TILTS)).route()
}

/// Searches a board for a win in at most `max_tilts`. [`Solver`](super::Solver) finds the same
/// route faster, and bounds its memory.
///
/// ```
/// use puzzle_core::marbles::{Board, Cell::*, Tilt, search};
///
/// let board = Board::new(3, &[
///     Floor, Floor, Hole,
///     Floor, Wall,  Floor,
///     Red,   Blue,  Floor,
/// ])?;
/// assert_eq!(search(&board, Some(10)).route(), Some(vec![Tilt::Up, Tilt::Right]));
/// assert_eq!(search(&board, Some(1)).route(), None);
/// # Ok::<(), puzzle_core::marbles::BoardError>(())
/// ```
pub fn search(board: &Board, max_tilts: Option<u32>) -> Search<Marbles, Tilt> {
    // What is queued, and marked as visited, is the pair: red may need a cell again with blue elsewhere.
    let start: Marbles = board.start();

    let moves = |from: Marbles| {
        let tilts = Tilt::ALL.into_iter().map(move |tilt| (tilt, board.tilt(from, tilt)));
        // Blue falling loses, even with red. Only that tilt is dropped; the search goes on.
        tilts.filter(|(_, to)| to.blue != board.hole())
    };

    let is_goal = |marbles: Marbles| marbles.red == board.hole();

    // A position that took `max_tilts` may be a win, but is not tilted again.
    bfs::search(start, moves, is_goal, max_tilts)
}
