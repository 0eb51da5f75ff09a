//! Random boards, and boards of the shapes that programs trip on.

use super::draft::Draft;
use super::judge::{COUNTS, SIDES};
use super::shrink::SMALL_JUMPS;
use super::{Board, Judge, Jump};
use crate::hunt::{Judging, Making, Rng, Size, reach};

/// A board whose shortest route is likely to take this many snakes: each ladder ends just past the
/// next one's foot, and a snake leads back to it.
pub(super) fn staircase(judge: Judge, snakes: u32, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::empty(judge, 10, rng);
    let mut foot = draft.rng.within(2..=7);
    for _ in 0..snakes {
        let next_foot = foot + 90 / (snakes + 1) - 2 + draft.rng.within(0..=4);
        let top = next_foot + draft.rng.within(1..=5);
        let (head, tail) = (top + draft.rng.within(1..=6), next_foot - draft.rng.within(1..=6));
        draft.add(foot, top);
        draft.add(head, tail);
        foot = next_foot;
    }
    let top = draft.rng.within(94..=99);
    draft.add(foot, top);
    draft.finish()
}

/// A board with six snakes in a row, which is likely to have no way.
pub(super) fn barred(judge: Judge, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::empty(judge, rng.within(3..=10), rng);
    let first = draft.rng.within(3..=draft.rules.goal() - 6);
    draft.run(first, 6, false);
    draft.scatter(1, true);
    draft.finish()
}

/// One of the largest boards, with the jumps that decide its answer listed last, where an array
/// that is too short loses them. It tries for one on which a snake decides.
fn full(judge: Judge, rng: &mut Rng) -> Board {
    let decides = |board: &Board, jump: &Jump| {
        let others: Vec<Jump> =
            board.jumps().iter().copied().filter(|other| other != jump).collect();
        Board::new(board.rules(), &others)
            .is_ok_and(|without| Judge::fewest(&without) != Judge::fewest(board))
    };
    if judge == Judge::LeetCode {
        // A matrix has no order to choose.
        return judge.random(Size::Largest, rng);
    }
    let snake_decides =
        |board: &Board| board.jumps().iter().any(|jump| !jump.is_ladder() && decides(board, jump));
    let found = (0..30).map(|_| judge.random(Size::Largest, rng)).find(snake_decides);
    let board = found.unwrap_or_else(|| judge.random(Size::Largest, rng));
    let mut jumps = board.jumps().to_vec();
    jumps.sort_by_key(|jump| decides(&board, jump));
    Board::new(board.rules(), &jumps).unwrap_or(board)
}

impl Making<Board> for Judge {
    fn random(self, size: Size, rng: &mut Rng) -> Board {
        loop {
            let side = match size {
                Size::Small => rng.within(3..=10),
                Size::Any => rng.within(SIDES),
                Size::Largest => *SIDES.end(),
            };
            let most = match (size, self) {
                (Size::Small, _) => SMALL_JUMPS / 2,
                (_, Self::LeetCode) => rng.pick(&[side, side * side / 4]) as usize,
                _ => *COUNTS.end(),
            };
            let mut draft = Draft::empty(self, side, rng);
            for ladder in [true, false] {
                let count = if size == Size::Largest && self != Self::LeetCode {
                    most
                } else {
                    1 + draft.rng.below(most)
                };
                draft.scatter(count, ladder);
            }
            if let Some(board) = draft.finish() {
                return board;
            }
        }
    }

    fn edit(self, board: &Board, size: Size, rng: &mut Rng) -> Option<Board> {
        let mut draft = Draft::of(self, board, rng);
        draft.change();
        if size == Size::Small && draft.jumps.len() > SMALL_JUMPS { None } else { draft.finish() }
    }

    fn extreme(self, index: usize, rng: &mut Rng) -> Option<Board> {
        let (kind, turn) = (index % 10, index / 10);
        let side = [*SIDES.end(), 3, rng.within(4..=19), 2, rng.within(4..=9)][(turn + index) % 5];
        let mut draft = Draft::empty(self, side, rng);
        let goal = draft.rules.goal();
        // The last square that a jump may end on, and the first.
        let (top, bottom) = if self == Self::Boj16928 { (goal - 1, 2) } else { (goal, 1) };
        let (early, late) = (draft.rng.within(2..=7), goal.saturating_sub(draft.rng.within(1..=6)));
        let (anywhere, length) = (draft.square(), draft.rng.within(5..=6));
        let mut rolls = None;
        match kind {
            0 | 7 => return Some(full(self, rng)),
            1 => _ = draft.add([early, anywhere][turn % 2], top),
            2 => draft.run(goal.saturating_sub(length), length, false),
            3 => rolls = Some((goal as usize).div_ceil(6) + turn % 4),
            4 => draft.run([2, anywhere, anywhere][turn % 3], length, turn % 3 < 2),
            5 => _ = draft.add([late, early][turn % 2], bottom),
            6 => rolls = Some(2 + turn * 7 % 16),
            8 => return staircase(self, 1 + turn as u32 % 2, rng),
            // As few jumps as the judge allows.
            _ => {}
        }
        for ladder in [true, false] {
            let has_one = draft.jumps.iter().any(|jump| jump.is_ladder() == ladder);
            let more = if kind == 9 { 0 } else { draft.rng.below(3) };
            draft.scatter(more.max(usize::from(!has_one && self != Self::LeetCode)), ladder);
        }
        let board = draft.finish()?;
        Some(if rolls.is_some() { reach(self, board, rolls, Size::Any, 2000, rng) } else { board })
    }

    fn may_take(self, rolls: Option<usize>) -> bool {
        // A shortest route never repeats a square. Baekjoon's goal is in reach, but by no ladder.
        match self {
            Self::Boj16928 => rolls.is_some_and(|rolls| (2..100).contains(&rolls)),
            Self::HackerRank => rolls.is_none_or(|rolls| (1..100).contains(&rolls)),
            Self::LeetCode => rolls.is_none_or(|rolls| (1..400).contains(&rolls)),
        }
    }
}
