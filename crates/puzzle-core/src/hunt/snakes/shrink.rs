//! Smaller boards: fewer jumps, or for LeetCode a smaller matrix.

use std::ops::RangeInclusive;

use crate::hunt::Shrinker;
use crate::snakes::{Board, Judge, Jump, Rules, Square};

pub(super) const SMALL_JUMPS: usize = 8;
pub(super) const SMALL_SIDES: RangeInclusive<Square> = 3..=10;

impl Shrinker<Board> for Judge {
    fn smaller(self, board: &Board) -> Vec<Board> {
        let (rules, jumps) = (board.rules(), board.jumps());
        let mut all = Vec::new();
        // Halves, then quarters, and so on down to single jumps.
        let lengths = std::iter::successors(Some(jumps.len()), |length| Some(length / 2));
        for length in lengths.take_while(|&length| length > 0) {
            for start in (0..jumps.len()).step_by(length) {
                let kept = [&jumps[..start], &jumps[jumps.len().min(start + length)..]].concat();
                all.extend(Board::new(rules, &kept));
            }
        }
        if self.sides().is_some() {
            all.extend(narrowed(board));
        }
        // Two jumps that follow one another may do as one.
        for (first, second) in
            jumps.iter().flat_map(|first| jumps.iter().map(move |second| (first, second)))
        {
            if first != second && (first.to..=first.to + 6).contains(&second.from) {
                let others = jumps.iter().copied().filter(|jump| jump != first && jump != second);
                let joined: Vec<Jump> =
                    others.chain([Jump { from: first.from, to: second.to }]).collect();
                all.extend(Board::new(rules, &joined));
            }
        }
        all
    }

    fn is_small(boards: &[Board]) -> bool {
        boards.iter().map(|board| board.jumps().len()).sum::<usize>() <= SMALL_JUMPS
    }
}

/// Smaller matrices, each made by cutting out one stretch of squares and closing the gap.
fn narrowed(board: &Board) -> Vec<Board> {
    let goal = board.rules().goal();
    let side = goal.isqrt();
    let mut used: Vec<Square> =
        board.jumps().iter().flat_map(|jump| [jump.from, jump.to]).chain([1, goal]).collect();
    used.sort_unstable();
    let mut all = Vec::new();
    for rules in [2, side / 2, side - 1]
        .into_iter()
        .filter(|&smaller| smaller < side)
        .filter_map(Rules::matrix)
    {
        let cut = goal - rules.goal();
        for gap in used.windows(2).filter(|gap| gap[1] - gap[0] > cut) {
            let close = |square| if square > gap[0] { square - cut } else { square };
            let moved: Vec<Jump> = board
                .jumps()
                .iter()
                .map(|jump| Jump { from: close(jump.from), to: close(jump.to) })
                .collect();
            all.extend(Board::new(rules, &moved));
        }
    }
    all
}
