//! Random boards, and boards of the shapes that programs trip on.

use std::ops::RangeInclusive;

use super::draft::Draft;
use super::shrink::{SMALL_JUMPS, SMALL_SIDES};
use crate::hunt::{Generator, Judging, Rng, Size, in_turn, reach};
use crate::snakes::{Board, Judge, Jump, Rules, Square};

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
    let mut draft = Draft::empty(judge, rng.within(SMALL_SIDES), rng);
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
    if judge.sides().is_some() {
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

/// The sides that the judge's boards may have.
fn sides(judge: Judge) -> RangeInclusive<Square> {
    let classic = Rules::CLASSIC.goal().isqrt();
    judge.sides().unwrap_or(classic..=classic)
}

/// The kinds of extreme board, in the order in which they come round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extreme {
    Full,
    LadderToTheTop,
    SnakesBeforeTheGoal,
    /// At least as many rolls as a board with no jumps.
    SlowerThanBare,
    AdjacentJumps,
    SnakeToTheBottom,
    /// Every count of rolls in turn.
    EachDistance,
    Staircase,
    FewestJumps,
}

const EXTREMES: [Extreme; 10] = [
    Extreme::Full,
    Extreme::LadderToTheTop,
    Extreme::SnakesBeforeTheGoal,
    Extreme::SlowerThanBare,
    Extreme::AdjacentJumps,
    Extreme::SnakeToTheBottom,
    Extreme::EachDistance,
    Extreme::Full,
    Extreme::Staircase,
    Extreme::FewestJumps,
];

/// In an order that spreads short and long routes over a few turns.
const DISTANCES: [usize; 16] = [2, 9, 16, 7, 14, 5, 12, 3, 10, 17, 8, 15, 6, 13, 4, 11];

impl Generator<Board> for Judge {
    fn random(self, size: Size, rng: &mut Rng) -> Board {
        loop {
            let side = match size {
                Size::Small => rng.within(SMALL_SIDES),
                Size::Any => rng.within(sides(self)),
                Size::Largest => *sides(self).end(),
            };
            let most = match (size, self.counts()) {
                (Size::Small, _) => SMALL_JUMPS / 2,
                (_, Some(counts)) => *counts.end(),
                (_, None) => rng.pick(&[side, side * side / 4]) as usize,
            };
            let is_full = size == Size::Largest && self.counts().is_some();
            let mut draft = Draft::empty(self, side, rng);
            for ladder in [true, false] {
                let count = if is_full { most } else { 1 + draft.rng.below(most) };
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
        let (kind, turn) = (in_turn(&EXTREMES, index), index / EXTREMES.len());
        let (smallest, largest) = sides(self).into_inner();
        let choices = [largest, smallest + 1, rng.within(4..=19), smallest, rng.within(4..=9)];
        let mut draft = Draft::empty(self, in_turn(&choices, turn + index), rng);
        let goal = draft.rules.goal();
        let (bottom, top) = self.ends(draft.rules).into_inner();
        let (early, late) = (draft.rng.within(2..=7), goal.saturating_sub(draft.rng.within(1..=6)));
        let (anywhere, length) = (draft.square(), draft.rng.within(5..=6));
        let mut rolls = None;
        match kind {
            Extreme::Full => return Some(full(self, rng)),
            Extreme::LadderToTheTop => _ = draft.add(in_turn(&[early, anywhere], turn), top),
            Extreme::SnakesBeforeTheGoal => draft.run(goal.saturating_sub(length), length, false),
            Extreme::SlowerThanBare => {
                rolls = Some((goal as usize).div_ceil(6) + in_turn(&[0, 1, 2, 3], turn))
            }
            Extreme::AdjacentJumps => {
                let (first, ladder) =
                    in_turn(&[(2, true), (anywhere, true), (anywhere, false)], turn);
                draft.run(first, length, ladder);
            }
            Extreme::SnakeToTheBottom => _ = draft.add(in_turn(&[late, early], turn), bottom),
            Extreme::EachDistance => rolls = Some(in_turn(&DISTANCES, turn)),
            Extreme::Staircase => return staircase(self, in_turn(&[1, 2], turn), rng),
            Extreme::FewestJumps => {}
        }
        for ladder in [true, false] {
            let needs_one = self.counts().is_some()
                && !draft.jumps.iter().any(|jump| jump.is_ladder() == ladder);
            let more = if kind == Extreme::FewestJumps { 0 } else { draft.rng.below(3) };
            draft.scatter(more.max(usize::from(needs_one)), ladder);
        }
        let board = draft.finish()?;
        Some(if rolls.is_some() { reach(self, board, rolls, Size::Any, 2000, rng) } else { board })
    }

    fn may_take(self, rolls: Option<usize>) -> bool {
        let Some(rolls) = rolls else { return !self.wants_a_way() };
        let rules = Rules::matrix(*sides(self).end()).unwrap_or(Rules::CLASSIC);
        // One roll wins only by a ladder to the goal, and a shortest route never repeats a square.
        let fewest = if self.ends(rules).contains(&rules.goal()) { 1 } else { 2 };
        (fewest..rules.goal() as usize).contains(&rolls)
    }
}
