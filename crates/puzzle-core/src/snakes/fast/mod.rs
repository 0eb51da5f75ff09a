//! The tuned solvers, which the commands use. Tests hold them equal to [`solve`](super::solve()).

mod frontier;
mod table;

use frontier::ShortBoard;

use super::{Board, Roll};

/// The length of a shortest route, or `None` if the goal is out of reach.
///
/// ```
/// use puzzle_core::snakes::{Board, Rules, fewest_rolls};
///
/// assert_eq!(fewest_rolls(&Board::new(Rules::CLASSIC, &[])?), Some(17));
/// # Ok::<(), puzzle_core::snakes::BoardError>(())
/// ```
pub fn fewest_rolls(board: &Board) -> Option<usize> {
    match ShortBoard::new(board) {
        Some(short) => short.search(|_| {}),
        None => table::route(board).map(|route| route.len()),
    }
}

/// What [`solve`](super::solve()) gives, in less time and memory.
pub fn shortest_route(board: &Board) -> Option<Vec<Roll>> {
    ShortBoard::new(board).map_or_else(|| table::route(board), |short| short.route())
}
