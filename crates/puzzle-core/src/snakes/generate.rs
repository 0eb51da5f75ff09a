//! Random jumps, small edits to them, and extreme boards.

use super::judge::{COUNTS, SIDES};
use super::shrink::SMALL_JUMPS;
use super::{Board, Judge, Jump, Rules, Square};
use crate::hunt::{Judging, Making, Rng, Size, reach};

/// Jumps on their way to being a board.
struct Draft<'r> {
    judge: Judge,
    rules: Rules,
    jumps: Vec<Jump>,
    rng: &'r mut Rng,
}

impl<'r> Draft<'r> {
    fn of(judge: Judge, board: &Board, rng: &'r mut Rng) -> Self {
        Self { judge, rules: board.rules(), jumps: board.jumps().to_vec(), rng }
    }

    /// No jumps yet. Only LeetCode has a choice of side.
    fn empty(judge: Judge, side: Square, rng: &'r mut Rng) -> Self {
        let rules =
            Rules::matrix(side).filter(|_| judge == Judge::LeetCode).unwrap_or(Rules::CLASSIC);
        Self { judge, rules, jumps: Vec::new(), rng }
    }

    fn finish(self) -> Option<Board> {
        Board::new(self.rules, &self.jumps).ok().filter(|board| self.judge.allows(board))
    }

    /// Adds a jump, unless it is off the board or takes a square that it may not.
    fn add(&mut self, from: Square, to: Square) -> bool {
        let (goal, margin) = (self.rules.goal(), Square::from(self.judge == Judge::Boj16928));
        let clashes = |other: &Jump| match self.judge {
            Judge::LeetCode => other.from == from,
            _ => [from, to].iter().any(|square| [other.from, other.to].contains(square)),
        };
        let fits = from != to
            && (2..goal).contains(&from)
            && (1 + margin..=goal - margin).contains(&to)
            && !self.jumps.iter().any(clashes);
        self.jumps.extend(fits.then_some(Jump { from, to }));
        fits
    }

    /// Adds a ladder or a snake from a square, to wherever it fits.
    fn add_from(&mut self, from: Square, ladder: bool) -> bool {
        let room =
            if ladder { self.rules.goal().saturating_sub(from) } else { from.saturating_sub(1) };
        let room = if self.rng.one_in(4) { room.min(8) } else { room };
        (0..4).any(|_| {
            let length = self.rng.within(1..=room.max(1));
            self.add(from, if ladder { from + length } else { from.saturating_sub(length) })
        })
    }

    fn square(&mut self) -> Square {
        self.rng.within(2..=self.rules.goal() - 1)
    }

    /// Adds so many jumps of a kind, or as many as readily fit.
    fn scatter(&mut self, count: usize, ladder: bool) {
        for _ in 0..count {
            (0..20).any(|_| {
                let from = self.square();
                self.add_from(from, ladder)
            });
        }
    }

    /// Adds jumps of a kind on adjacent squares.
    fn run(&mut self, first: Square, length: u32, ladder: bool) {
        for from in first..first + length {
            self.add_from(from, ladder);
        }
    }

    /// A square within a roll of this one.
    fn near(&mut self, square: Square) -> Square {
        (square + self.rng.within(0..=12)).saturating_sub(6)
    }

    fn change(&mut self) {
        let (ladder, anywhere) = (self.rng.one_in(2), self.square());
        if self.jumps.is_empty() {
            self.add_from(anywhere, ladder);
            return;
        }
        let index = self.rng.below(self.jumps.len());
        let Jump { from, to } = self.jumps[index];
        let (near_from, near_to) = (self.near(from), self.near(to));
        let kind = self.rng.below(12);
        if kind < 7 {
            self.jumps.remove(index);
        }
        let length = self.rng.within(2..=6);
        match kind {
            0..3 => {}
            3 => _ = self.add(near_from, to),
            4 => _ = self.add(from, near_to),
            5 => _ = self.add(from, anywhere),
            6 | 7 => _ = self.add_from(anywhere, ladder),
            8 => _ = self.add_from(near_from, from < to),
            9 => _ = self.add_from(near_to, ladder),
            // A chain, where the judge allows one, or else nearly one.
            10 => _ = self.add(anywhere, from) || self.add(anywhere, near_from),
            _ => self.run(anywhere, length, ladder),
        }
    }
}

/// A board whose shortest route is likely to take this many snakes: each ladder ends just past the
/// next one's foot, and a snake leads back to it.
pub(super) fn staircase(judge: Judge, snakes: u32, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::empty(judge, 10, rng);
    let mut foot = draft.rng.within(2..=7);
    for _ in 0..snakes {
        let next_foot = foot + draft.rng.within(24..=32);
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
        let turn = index / 8;
        let side = [*SIDES.end(), 3, rng.within(4..=19), 2, rng.within(4..=9)][(turn + index) % 5];
        let mut draft = Draft::empty(self, side, rng);
        let goal = draft.rules.goal();
        // The last square that a jump may end on, and the first.
        let (top, bottom) = if self == Self::Boj16928 { (goal - 1, 2) } else { (goal, 1) };
        let (early, late) = (draft.rng.within(2..=7), goal.saturating_sub(draft.rng.within(1..=6)));
        let (anywhere, length) = (draft.square(), draft.rng.within(5..=6));
        let mut rolls = None;
        match index % 8 {
            0 => return Some(self.random(Size::Largest, rng)),
            1 => _ = draft.add([early, anywhere][turn % 2], top),
            2 => draft.run(goal.saturating_sub(length), length, false),
            3 => rolls = Some((goal as usize).div_ceil(6) + turn % 4),
            4 => draft.run([2, anywhere, anywhere][turn % 3], length, turn % 3 < 2),
            5 => _ = draft.add([late, early][turn % 2], bottom),
            6 => rolls = Some(2 + turn * 7 % 16),
            // As few jumps as the judge allows.
            _ => {}
        }
        for ladder in [true, false] {
            let has_one = draft.jumps.iter().any(|jump| jump.is_ladder() == ladder);
            let more = if index % 8 == 7 { 0 } else { draft.rng.below(3) };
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
