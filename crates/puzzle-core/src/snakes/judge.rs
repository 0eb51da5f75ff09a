//! What each of the three snakes-and-ladders problems allows and asks for.

use std::ops::RangeInclusive;

use super::{Board, Jump, Rules, Square, fewest_rolls};
use crate::hunt::{Judging, Problem};

/// The ladders, and the snakes, that Baekjoon and HackerRank allow.
pub(super) const COUNTS: RangeInclusive<usize> = 1..=15;

/// The sides of LeetCode's matrix.
pub(super) const SIDES: RangeInclusive<Square> = 2..=20;

/// A problem that sets this puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judge {
    /// Baekjoon 16928: one board of 100 squares, whose goal can be reached.
    Boj16928,
    /// HackerRank's "The Quickest Way Up": up to ten boards of 100 squares.
    HackerRank,
    /// LeetCode 909: an n x n matrix, in which jumps may chain.
    LeetCode,
}

/// A judge's constraint that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The start, the goal or the die is not the judge's.
    #[error("the start, the goal and the die must be the judge's own")]
    Rules,
    /// The matrix is too small or too large.
    #[error("n must be from 2 to 20")]
    Side,
    /// There are too few or too many jumps of a kind.
    #[error("N and M must be from 1 to 15")]
    Count,
    /// This jump ends on the start or the goal.
    #[error("all ends must be from 2 to 99")]
    EndOutOfRange(Jump),
    /// This jump uses this square, which is already an end.
    #[error("all ends must be distinct, but {1} is used twice")]
    SharedEnd(Jump, Square),
    /// No route wins.
    #[error("the goal must be reachable")]
    Unreachable,
}

impl Judge {
    /// Every judge, the usual one first.
    pub const ALL: &[Self] = &[Self::Boj16928, Self::HackerRank, Self::LeetCode];

    /// The problem's number or its site, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Boj16928 => "16928",
            Self::HackerRank => "hackerrank",
            Self::LeetCode => "leetcode",
        }
    }

    /// The most boards that one input may hold.
    pub fn max_cases(self) -> usize {
        if self == Self::HackerRank { 10 } else { 1 }
    }

    /// Checks a board against the problem's constraints.
    pub fn check(self, board: &Board) -> Result<(), Violation> {
        if self == Self::LeetCode {
            let side = board.rules().goal().isqrt();
            if Rules::matrix(side) != Some(board.rules()) {
                return Err(Violation::Rules);
            }
            return if SIDES.contains(&side) { Ok(()) } else { Err(Violation::Side) };
        }
        if board.rules() != Rules::CLASSIC {
            return Err(Violation::Rules);
        }
        let mut used: u128 = 0;
        for &jump in board.jumps() {
            if self == Self::Boj16928 && !(2..=99).contains(&jump.to) {
                return Err(Violation::EndOutOfRange(jump));
            }
            for square in [jump.from, jump.to] {
                if used >> square & 1 == 1 {
                    return Err(Violation::SharedEnd(jump, square));
                }
                used |= 1 << square;
            }
        }
        let ladders = board.jumps().iter().filter(|jump| jump.is_ladder()).count();
        if !COUNTS.contains(&ladders) || !COUNTS.contains(&(board.jumps().len() - ladders)) {
            return Err(Violation::Count);
        }
        if self == Self::Boj16928 && fewest_rolls(board).is_none() {
            return Err(Violation::Unreachable);
        }
        Ok(())
    }

    /// Appends the output that the problem expects for one board, given its fewest rolls or none.
    pub fn answer(self, rolls: Option<usize>, output: &mut String) {
        crate::push_count(rolls, output);
    }
}

impl Problem for Judge {
    type Board = Board;
}

impl Judging<Board> for Judge {
    fn cases(self) -> usize {
        self.max_cases()
    }

    fn allows(self, board: &Board) -> bool {
        self.check(board).is_ok()
    }

    fn fewest(board: &Board) -> Option<usize> {
        fewest_rolls(board)
    }

    fn expect(self, board: &Board, output: &mut String) {
        self.answer(fewest_rolls(board), output);
    }
}

impl Rules {
    /// LeetCode's rules for a matrix with this side.
    pub(super) fn matrix(side: Square) -> Option<Self> {
        Self::new(1, side * side, Self::CLASSIC.die().into()).ok()
    }
}
