//! The same search with each level held as a bit set, for when only the count is wanted.
//!
//! One shift moves every token of a level at once:
//!
//! ```text
//! square     1 2 3 4 5 6 7 8 9      a three-sided die, and a ladder from 3 to 9
//! frontier   x . . . . . . . .
//! landings   . x x x . . . . .      shifted by 1, by 2 and by 3
//! frontier   . x . x . . . . x      the bit on 3 takes its ladder
//! ```
//!
//! Each square is landed on once only. That is sound because a landing always leads to the same
//! place, so the earliest is the best; and it ends the search, because the squares run out.

use super::shortest_route;
use crate::snakes::{Board, Roll};

type Squares = u128;

/// Each square alone. Looking it up is quicker than a 128-bit shift.
const ONLY: [Squares; 128] = {
    let (mut only, mut square) = ([0; 128], 0);
    while square < only.len() {
        only[square] = 1 << square;
        square += 1;
    }
    only
};

/// The length of a shortest route, or `None` if the goal is out of reach.
///
/// ```
/// use puzzle_core::snakes::{Board, Rules, fewest_rolls};
///
/// assert_eq!(fewest_rolls(&Board::new(Rules::CLASSIC, &[])?), Some(17));
/// # Ok::<(), puzzle_core::snakes::BoardError>(())
/// ```
pub fn fewest_rolls(board: &Board) -> Option<usize> {
    let rules = board.rules();
    if rules.goal() >= Squares::BITS {
        // A longer set would be swept whole for each level, which is quadratic on a long board.
        return shortest_route(board).map(|route| route.len());
    }
    let mut jump_starts: Squares = 0;
    let mut ends = [0u8; Squares::BITS as usize];
    for jump in board.jumps() {
        jump_starts |= ONLY[jump.from as usize];
        ends[jump.from as usize] = jump.to as u8;
    }

    let goal: Squares = 1 << rules.goal();
    let mut not_landed_on = goal | (goal - 1);
    let mut frontier: Squares = 1 << rules.start();
    let mut rolls = 0;
    while frontier & goal == 0 {
        let landings = landings(frontier, rules.die()) & not_landed_on;
        if landings == 0 {
            return None;
        }
        not_landed_on &= !landings;
        frontier = landings & !jump_starts;
        let mut jumping = landings & jump_starts;
        while jumping != 0 {
            frontier |= ONLY[usize::from(ends[jumping.trailing_zeros() as usize])];
            jumping &= jumping - 1;
        }
        rolls += 1;
    }
    Some(rolls)
}

/// The squares one roll ahead.
#[inline]
fn landings(frontier: Squares, die: Roll) -> Squares {
    if die == 6 {
        // The usual die needs only four shifts: 1 or 2 squares, and then 0, 2 or 4 more.
        let near = frontier << 1 | frontier << 2;
        return near | near << 2 | near << 4;
    }
    (0..die).fold(0, |all, _| (all | frontier) << 1)
}
