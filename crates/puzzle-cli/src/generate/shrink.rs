//! Making a failing test small: try smaller ones, move to the first that still fails, and repeat.
//!
//! That can stick on a large board from which nothing may be taken, like a maze that needs all its
//! turns. Fresh small boards are then tried instead, since any board that fails will do.

use rustc_hash::FxHashSet;

use super::climb::{SUMMIT, climb};
use super::mix::Mix;
use super::problem::{Problem, Size};
use super::rng::Rng;
use super::test::Test;

/// The most tests to ask about while cutting one board down, and among fresh small boards.
const CUTS: usize = 400;
const FRESH: usize = 300;

/// The smaller scales to try afresh, and at each the random boards and those aimed at a mistake.
const SCALES: usize = 5;
const RANDOM_AT_A_SCALE: usize = 8;
const AIMED_AT_A_SCALE: usize = 8;
const AIMS: usize = 6;

/// Shrinks a failing test, keeping it one that the judge allows.
///
/// `first_failing` gets some tests and returns the index of the first that fails in the same way as
/// the original. It needs to try at most 1,100 of them in all, and may answer `None` to stop early.
pub fn shrink<J: Problem, E>(
    test: Test<J>,
    mut first_failing: impl FnMut(&[Test<J>]) -> Result<Option<usize>, E>,
) -> Result<Test<J>, E> {
    let cut = cut_down(test, &mut first_failing)?;
    let small = (!J::is_small(cut.boards()))
        .then(|| Mix::small(cut.problem(), 0).filter(|test| adds_no_loop(test, &cut)).take(FRESH));
    let mut listed = FxHashSet::default();
    let mut fresh: Vec<_> = (scaled_down(&cut).into_iter().chain(small.into_iter().flatten()))
        .filter(|test| is_better(test, &cut) && listed.insert(test.clone()))
        .take(FRESH)
        .collect();
    match first_failing(&fresh)? {
        Some(index) => cut_down(fresh.swap_remove(index), &mut first_failing),
        None => Ok(cut),
    }
}

pub fn cut_down<J: Problem, E>(
    mut test: Test<J>,
    first_failing: &mut impl FnMut(&[Test<J>]) -> Result<Option<usize>, E>,
) -> Result<Test<J>, E> {
    let mut tried = FxHashSet::default();
    loop {
        let mut listed = FxHashSet::default();
        let mut candidates: Vec<Test<J>> = (smaller(&test).into_iter())
            .filter_map(|boards| Test::new(test.problem(), boards))
            .filter(|other| {
                is_better(other, &test) && !tried.contains(other) && listed.insert(other.clone())
            })
            .take(CUTS - tried.len())
            .collect();
        let Some(index) = first_failing(&candidates)? else { return Ok(test) };
        test = candidates[index].clone();
        tried.extend(candidates.drain(..=index));
    }
}

/// Boards on each smaller scale, the smallest first. Some are aimed at the mistakes that this test exposes.
fn scaled_down<J: Problem>(test: &Test<J>) -> Vec<Test<J>> {
    let (problem, rng) = (test.problem(), &mut Rng::new(0));
    let alone = |board: &J::Board| Test::allowed(problem, vec![board.clone()]);
    let mut models: Vec<_> =
        problem.known_mistakes().into_iter().flat_map(|mistake| mistake.models).collect();
    models.retain(|&model| test.exposes(model));
    let exposed = |board: &J::Board, aims: &[J::Model]| {
        aims.iter().filter(|&&model| alone(board).exposes(model)).count()
    };

    let mut all = Vec::new();
    for step in 0..SCALES {
        for turn in 0..AIMED_AT_A_SCALE + RANDOM_AT_A_SCALE {
            let Some(start) = problem.scaled_down(&test.boards()[0], step, rng) else { continue };
            // Each aim is at a few of them together, since nothing says yet which is the program's.
            rng.shuffle(&mut models);
            let aims = &models[..if turn < AIMED_AT_A_SCALE { models.len().min(AIMS) } else { 0 }];
            let score = |board: &_| match exposed(board, aims) {
                count if count == aims.len() => SUMMIT,
                count => count as i64,
            };
            if let (board, 1..) = climb(problem, start, Size::Small, 1000, rng, score) {
                all.push(alone(&board));
            }
        }
    }
    all
}

fn is_better<J: Problem>(candidate: &Test<J>, test: &Test<J>) -> bool {
    bulk(candidate) < bulk(test) && adds_no_loop(candidate, test)
}

/// Fewer cases come before smaller boards.
pub fn bulk<J: Problem>(test: &Test<J>) -> (usize, Vec<[usize; 3]>) {
    (test.boards().len(), test.boards().iter().map(J::bulk).collect())
}

/// Whether a candidate adds no new risk of an endless loop, each of which costs a whole timeout.
fn adds_no_loop<J: Problem>(candidate: &Test<J>, test: &Test<J>) -> bool {
    candidate.is_predictable() || !test.is_predictable()
}

/// One case alone, then one case fewer, then one case made smaller.
fn smaller<J: Problem>(test: &Test<J>) -> Vec<Vec<J::Board>> {
    let boards = test.boards();
    let with = |index: usize, instead: &[J::Board]| {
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
