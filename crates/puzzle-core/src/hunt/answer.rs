//! Boards with a chosen answer.

use rustc_hash::FxHashSet;

use super::{Problem, Rng, Size, Test, reach};

/// The edits to spend on one board before giving up: several seconds' worth.
const EFFORT: usize = 2_000_000;

/// Why no board with the chosen answer came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// None can exist.
    #[error("no board that this judge allows has that answer")]
    Impossible,
    /// One may exist, but a bounded search did not find it.
    #[error("gave up after 2,000,000 edits; such a board is very rare, or there is none")]
    NotFound,
}

/// Distinct tests in which every board's fewest moves are `moves`, whatever the judge's limit.
/// `None` asks for boards with no way at all. The items never end, but an error is likely to repeat.
///
/// ```
/// use puzzle_core::{hunt::with_answer, marbles::Judge};
///
/// let test = with_answer(Judge::Boj13460, Some(11), 7).next().unwrap()?;
/// assert_eq!(test.expected(), "-1\n");
/// # Ok::<(), puzzle_core::hunt::GaveUp>(())
/// ```
pub fn with_answer<P: Problem>(
    problem: P,
    moves: Option<usize>,
    seed: u64,
) -> impl Iterator<Item = Result<Test<P>, GaveUp>> {
    let (mut rng, mut seen) = (Rng::new(seed), FxHashSet::default());
    std::iter::repeat_with(move || {
        if !problem.may_take(moves) {
            return Err(GaveUp::Impossible);
        }
        let board = search(problem, moves, &mut rng, |board| seen.insert(board.clone()))?;
        Ok(Test::allowed(problem, vec![board]))
    })
}

fn search<P: Problem>(
    problem: P,
    moves: Option<usize>,
    rng: &mut Rng,
    mut is_new: impl FnMut(&P::Board) -> bool,
) -> Result<P::Board, GaveUp> {
    // Longer answers need longer climbs, and more room.
    let length = moves.unwrap_or(0).min(100);
    let steps = 300 + 30 * length * length;
    for attempt in 0..EFFORT / steps {
        let size = if length > 20 || attempt % 3 == 2 { Size::Largest } else { Size::Any };
        let board = reach(problem, problem.random(size, rng), moves, size, steps, rng);
        if P::fewest(&board) == moves && is_new(&board) {
            return Ok(board);
        }
    }
    Err(GaveUp::NotFound)
}
