//! Hill climbing: make small edits, and keep those that do little harm.
//!
//! Rare boards are out of reach of random sampling, but a board that takes 10 tilts is only a few
//! edits from one that takes 11. Keeping edits that change nothing lets the walk cross flat ground,
//! and now and then keeping a slightly worse one lets it leave a low peak.

use rustc_hash::FxHashSet;

use super::problem::{Problem, Size};
use super::rng::Rng;
use super::test::Test;

/// The score of a board that ends the climb.
pub const SUMMIT: i64 = i64::MAX;

/// Edits a board up to `steps` times, and returns the best one seen with its score.
pub fn climb<J: Problem>(
    problem: J,
    start: J::Board,
    size: Size,
    steps: usize,
    rng: &mut Rng,
    mut score: impl FnMut(&J::Board) -> i64,
) -> (J::Board, i64) {
    let mut best = (score(&start), start);
    let mut current = best.clone();
    for _ in 0..steps {
        if best.0 == SUMMIT {
            break;
        }
        let mut edited = problem.edit(&current.1, size, rng);
        // Some gains need two changes at once.
        if rng.one_in(3) {
            edited = edited.and_then(|board| problem.edit(&board, size, rng));
        }
        let Some(board) = edited else { continue };
        // Each further point of loss is five times less likely to be forgiven.
        let forgiven = (0..).take_while(|_| rng.one_in(5)).count() as i64;
        let score = score(&board);
        if score > best.0 {
            best = (score, board.clone());
        }
        if score >= current.0.saturating_sub(forgiven) {
            current = (score, board);
        }
    }
    (best.1, best.0)
}

/// Climbs towards a board that takes exactly so many moves, or has no way. It may fall short.
pub fn reach<J: Problem>(
    problem: J,
    start: J::Board,
    moves: Option<usize>,
    size: Size,
    steps: usize,
    rng: &mut Rng,
) -> J::Board {
    let nearness = |board: &J::Board| match (J::fewest(board), moves) {
        (found, wanted) if found == wanted => SUMMIT,
        (Some(found), Some(wanted)) => -(found.abs_diff(wanted) as i64),
        _ => i64::MIN,
    };
    climb(problem, start, size, steps, rng, nearness).0
}

/// Makes `steps` random edits, and keeps each after which the board is still `wanted`.
pub fn wander<J: Problem>(
    problem: J,
    start: J::Board,
    steps: usize,
    rng: &mut Rng,
    wanted: impl Fn(&J::Board) -> bool,
) -> J::Board {
    (0..steps).fold(start, |board, _| {
        problem.edit(&board, Size::Any, rng).filter(&wanted).unwrap_or(board)
    })
}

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
