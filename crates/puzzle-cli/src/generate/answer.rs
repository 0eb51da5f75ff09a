//! Boards with a chosen answer.

use rustc_hash::FxHashSet;

use super::climb::{reach, wander};
use super::problem::{Problem, Size};
use super::rng::Rng;
use super::test::Test;

/// The edits to spend on one board before giving up: a second or two's worth.
const EFFORT: usize = 300_000;

/// The edits that make a built board differ from the last.
pub const VARIETY: usize = 100;

/// Why no board with the chosen answer came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GaveUp {
    /// None can exist.
    #[error("no board that this judge allows has that answer")]
    Impossible,
    /// One may exist, but a bounded search did not find it.
    #[error("gave up after {EFFORT} edits; such a board is very rare, or there is none")]
    NotFound,
}

/// Distinct tests in which every board's fewest moves are `moves`, whatever the judge's limit.
/// `None` asks for boards with no way at all. The items never end, but an error is likely to repeat.
pub fn with_answer<J: Problem>(
    problem: J,
    moves: Option<usize>,
    seed: u64,
) -> impl Iterator<Item = Result<Test<J>, GaveUp>> {
    let (mut rng, mut seen) = (Rng::new(seed), FxHashSet::default());
    std::iter::repeat_with(move || {
        if !problem.may_take(moves) {
            return Err(GaveUp::Impossible);
        }
        let board = search(problem, moves, &mut rng, |board| seen.insert(board.clone()))?;
        Ok(Test::allowed(problem, vec![board]))
    })
}

fn search<J: Problem>(
    problem: J,
    moves: Option<usize>,
    rng: &mut Rng,
    mut is_new: impl FnMut(&J::Board) -> bool,
) -> Result<J::Board, GaveUp> {
    // Longer answers need longer climbs, and more room.
    let length = moves.unwrap_or(0).min(100);
    let steps = (300 + 30 * length * length).min(EFFORT / 10);
    let mut effort = EFFORT;
    for attempt in 0.. {
        let size = if length > 20 || attempt % 3 == 2 { Size::Largest } else { Size::Any };
        let board = attempt_at(problem, moves, size, steps, rng);
        let is_reached = J::fewest(&board) == moves;
        if is_reached && is_new(&board) {
            return Ok(board);
        }
        // A climb that arrives has mostly done so early.
        let Some(left) = effort.checked_sub(if is_reached { steps / 20 } else { steps }) else {
            break;
        };
        effort = left;
    }
    Err(GaveUp::NotFound)
}

/// One quick try at a board that takes so many moves.
pub fn board_taking<J: Problem>(
    problem: J,
    moves: Option<usize>,
    rng: &mut Rng,
) -> Option<J::Board> {
    Some(attempt_at(problem, moves, Size::Any, 3000, rng)).filter(|board| J::fewest(board) == moves)
}

fn attempt_at<J: Problem>(
    problem: J,
    moves: Option<usize>,
    size: Size,
    steps: usize,
    rng: &mut Rng,
) -> J::Board {
    let start = match moves.and_then(|moves| problem.built_to_take(moves, rng)) {
        Some(built) => {
            let takes = J::fewest(&built);
            wander(problem, built, VARIETY, rng, |board| J::fewest(board) == takes)
        }
        None => problem.random(size, rng),
    };
    reach(problem, start, moves, size, steps, rng)
}
