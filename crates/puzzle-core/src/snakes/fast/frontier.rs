//! The same search with each level held as a bit set, for a board of under 128 squares.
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

use std::ops::{Shl, Shr};

use crate::snakes::{Board, Roll, Rules};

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

/// A board whose squares all fit in one set.
pub(super) struct ShortBoard {
    rules: Rules,
    jump_starts: Squares,
    /// For each square in `jump_starts`, where its jump ends.
    ends: [u8; Squares::BITS as usize],
}

impl ShortBoard {
    /// A longer set would be swept whole for each level, which is quadratic on a long board.
    #[inline]
    pub(super) fn new(board: &Board) -> Option<Self> {
        let rules = board.rules();
        if rules.goal() >= Squares::BITS {
            return None;
        }
        let mut short = Self { rules, jump_starts: 0, ends: [0; Squares::BITS as usize] };
        for jump in board.jumps() {
            short.jump_starts |= ONLY[jump.from as usize];
            short.ends[jump.from as usize] = jump.to as u8;
        }
        Some(short)
    }

    /// Counts the rolls to the goal. `each_level` is told which squares each roll newly lands on.
    #[inline]
    pub(super) fn search(&self, mut each_level: impl FnMut(Squares)) -> Option<usize> {
        let goal: Squares = 1 << self.rules.goal();
        let mut not_landed_on = goal | (goal - 1);
        let mut frontier: Squares = 1 << self.rules.start();
        let mut rolls = 0;
        while frontier & goal == 0 {
            let landings = within_a_roll(frontier, self.rules.die(), Squares::shl) & not_landed_on;
            if landings == 0 {
                return None;
            }
            each_level(landings);
            not_landed_on &= !landings;
            frontier = landings & !self.jump_starts;
            for start in each_square(landings & self.jump_starts) {
                frontier |= ONLY[usize::from(self.ends[start])];
            }
            rolls += 1;
        }
        Some(rolls)
    }

    /// The first shortest route in dictionary order.
    pub(super) fn route(&self) -> Option<Vec<Roll>> {
        let mut levels = Vec::with_capacity(32);
        self.search(|landings| levels.push(landings))?;

        // Go back from the goal, and keep only the landings that a shortest route can use.
        let mut useful: Squares = 1 << self.rules.goal();
        for landings in levels.iter_mut().rev() {
            let jumping = each_square(*landings & self.jump_starts);
            *landings &= useful & !self.jump_starts;
            for start in jumping {
                let helps = useful & ONLY[usize::from(self.ends[start])] != 0;
                *landings |= ONLY[start] * Squares::from(helps);
            }
            useful = within_a_roll(*landings, self.rules.die(), Squares::shr);
        }

        // Then go forward, with the smallest roll that reaches one of them.
        let mut square = self.rules.start() as usize;
        let next_roll = |landings: &Squares| {
            let roll = (landings >> (square + 1)).trailing_zeros() as usize + 1;
            square += roll;
            if self.jump_starts & ONLY[square] != 0 {
                square = self.ends[square].into();
            }
            roll as Roll
        };
        Some(levels.iter().map(next_roll).collect())
    }
}

/// The squares one roll away. `shift` goes left for those ahead, and right for those behind.
#[inline]
fn within_a_roll(squares: Squares, die: Roll, shift: impl Fn(Squares, u32) -> Squares) -> Squares {
    if die == 6 {
        // The usual die needs only four shifts: 1 or 2 squares, and then 0, 2 or 4 more.
        let near = shift(squares, 1) | shift(squares, 2);
        return near | shift(near, 2) | shift(near, 4);
    }
    (0..die).fold(0, |all, _| shift(all | squares, 1))
}

#[inline]
fn each_square(mut squares: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (squares != 0).then(|| squares.trailing_zeros() as usize)?;
        squares &= squares - 1;
        Some(lowest)
    })
}
