//! The styles in which a right search may queue squares.

use puzzle_core::snakes::{Board, Judge, Rules, Square, fewest_rolls};

use super::hunt::simple::legal_with;
use crate::diagnosis::{Position, Style};

/// A board with no jump that matters, and its start.
pub fn sample(judge: Judge) -> Option<(Board, Vec<i64>)> {
    Some((legal_with(judge, Rules::CLASSIC, &[])?, vec![1]))
}

/// A program may queue the square where the token ends up, or the one that it lands on.
pub fn styles(board: &Board) -> Vec<Style<'_>> {
    let goal = i64::from(board.rules().goal());
    let end = move |square: i64| {
        let jump = board.jumps().iter().find(|jump| Square::try_from(square) == Ok(jump.from));
        jump.map_or(square, |jump| jump.to.into())
    };
    let moves = move |[from, ..]: Position| {
        // Of the plain squares only the furthest is needed, since it reaches all that the others do.
        let furthest = (from + 1..=from + 6).rfind(|&landed| end(landed) == landed);
        let is_required =
            |landed| end(landed) < goal && (end(landed) != landed || Some(landed) == furthest);
        let landings = (from + 1..=from + 6).filter(|_| from < goal);
        landings.map(|landed| ([end(landed), 0, 0, 0], is_required(landed))).collect()
    };
    let style = |jumps_later: bool| Style {
        start: [1, 0, 0, 0],
        goal: [goal, 0, 0, 0],
        moves: Box::new(moves),
        meaning: Box::new(move |[square, ..]| {
            [if jumps_later { end(square) } else { square }, 0, 0, 0]
        }),
        optional_from: fewest_rolls(board).map_or(usize::MAX, |rolls| rolls - 1),
    };
    vec![style(false), style(true)]
}
