//! The textbook solution: breadth-first search over the squares where the token can rest.

use super::{Board, Roll, Square, Track};
use crate::bfs::{self, Search};

/// The first shortest route in dictionary order, or `None` if the goal is out of reach.
///
/// ```
/// use puzzle_core::snakes::{Board, Jump, Rules, solve};
///
/// let board = Board::new(Rules::CLASSIC, &[Jump { from: 12, to: 98 }])?;
/// assert_eq!(solve(&board), Some(vec![5, 6, 2]));
/// # Ok::<(), puzzle_core::snakes::BoardError>(())
/// ```
pub fn solve(board: &Board) -> Option<Vec<Roll>> {
    search(board).route()
}

/// The search behind [`solve`]. Its level `n` holds the squares that take `n` rolls.
pub fn search(board: &Board) -> Search<Square, Roll> {
    let (rules, track) = (board.rules(), &Track::new(board));

    let moves = |from: Square| {
        let steps = (1..=rules.die()).filter_map(move |roll| track.roll(from, roll));
        // What is queued, and marked as visited, is where the token rests. The square that it
        // jumped from stays unmarked, because another jump may yet end there.
        steps.map(|step| (step.roll, step.to))
    };

    let is_goal = |square: Square| square == rules.goal();

    bfs::search(rules.start(), moves, is_goal, None)
}
