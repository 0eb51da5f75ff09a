//! Hill climbing: make small edits, and keep those that do little harm.
//!
//! Rare boards are out of reach of random sampling, but a board that takes 10 tilts is only a few
//! edits from one that takes 11. Keeping edits that change nothing lets the walk cross flat ground,
//! and now and then keeping a slightly worse one lets it leave a low peak.

use super::problem::{Problem, Size};
use super::rng::Rng;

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
