//! What the tilts from a board's start do.

use puzzle_core::marbles::{Board, Judge, Step, Stop, Tilt, step_from};

use crate::generate::{Problem, after};

pub fn marbles_meet(step: &Step) -> bool {
    [step.red.stop, step.blue.stop].contains(&Stop::Marble)
}

pub fn blue_falls(step: &Step) -> bool {
    step.blue.stop == Stop::Hole
}

pub fn both_fall(step: &Step) -> bool {
    step.red.stop == Stop::Hole && blue_falls(step)
}

/// The tilts from the start in which something happens.
pub fn tilts_where(board: &Board, event: impl Fn(&Step) -> bool) -> Vec<Tilt> {
    Tilt::ALL.into_iter().filter(|&tilt| event(&step_from(board, board.start(), tilt))).collect()
}

/// The tilts that begin a shortest route.
pub fn best_tilts(board: &Board) -> Vec<Tilt> {
    let fewest = Judge::fewest(board);
    tilts_where(board, |step| match after(board, step.tilt) {
        Some(next) => Judge::fewest(&next).is_some_and(|left| Some(left + 1) == fewest),
        None => step.red.stop == Stop::Hole && !blue_falls(step),
    })
}
