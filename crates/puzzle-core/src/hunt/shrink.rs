//! Generator a failing test small: try smaller ones, move to the first that still fails, and repeat.
//!
//! That can stick on a large board from which nothing may be taken, like a maze that needs all its
//! turns. Fresh small boards are then tried instead, since any board that fails will do.

use rustc_hash::FxHashSet;

use super::{Mix, Problem, Test};

/// The most tests to ask about while cutting one board down, and among fresh small boards.
const CUTS: usize = 400;
const FRESH: usize = 300;

/// Shrinks a failing test, keeping it one that the judge allows.
///
/// `first_failing` gets some tests and returns the index of the first that fails in the same way as
/// the original. It needs to try at most 1,100 of them in all, and may answer `None` to stop early.
pub fn shrink<P: Problem, E>(
    test: Test<P>,
    mut first_failing: impl FnMut(&[Test<P>]) -> Result<Option<usize>, E>,
) -> Result<Test<P>, E> {
    let cut = cut_down(test, &mut first_failing)?;
    if P::is_small(cut.boards()) {
        return Ok(cut);
    }
    let mut fresh: Vec<_> =
        Mix::small(cut.problem(), 0).filter(|test| adds_no_loop(test, &cut)).take(FRESH).collect();
    match first_failing(&fresh)? {
        Some(index) => cut_down(fresh.swap_remove(index), &mut first_failing),
        None => Ok(cut),
    }
}

fn cut_down<P: Problem, E>(
    mut test: Test<P>,
    first_failing: &mut impl FnMut(&[Test<P>]) -> Result<Option<usize>, E>,
) -> Result<Test<P>, E> {
    let mut tried = FxHashSet::default();
    loop {
        let mut listed = FxHashSet::default();
        let mut candidates: Vec<Test<P>> = (smaller(&test).into_iter())
            .filter_map(|boards| Test::new(test.problem(), boards))
            .filter(|other| {
                adds_no_loop(other, &test) && !tried.contains(other) && listed.insert(other.clone())
            })
            .take(CUTS - tried.len())
            .collect();
        let Some(index) = first_failing(&candidates)? else { return Ok(test) };
        test = candidates[index].clone();
        tried.extend(candidates.drain(..=index));
    }
}

/// Whether a candidate adds no new risk of an endless loop, each of which costs a whole timeout.
fn adds_no_loop<P: Problem>(candidate: &Test<P>, test: &Test<P>) -> bool {
    candidate.is_predictable() || !test.is_predictable()
}

/// One case alone, then one case fewer, then one case made smaller.
fn smaller<P: Problem>(test: &Test<P>) -> Vec<Vec<P::Board>> {
    let boards = test.boards();
    let with = |index: usize, instead: &[P::Board]| {
        [&boards[..index], instead, &boards[index + 1..]].concat()
    };
    let mut all = Vec::new();
    if boards.len() > 1 {
        all.extend(boards.iter().map(|board| vec![board.clone()]));
        all.extend((0..boards.len()).map(|index| with(index, &[])));
    }
    for (index, board) in boards.iter().enumerate() {
        all.extend(test.problem().smaller(board).into_iter().map(|board| with(index, &[board])));
    }
    all
}
