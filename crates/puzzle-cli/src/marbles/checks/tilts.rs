//! What the tilts from a board's start do.

use puzzle_core::marbles::{Board, Judge, Step, Stop, Tilt, step_from};

use crate::boards::Judging;
use crate::diagnosis::Effect;
use crate::marbles::hunt::reshape::after;

pub fn marbles_meet(step: &Step) -> bool {
    [step.red.stop, step.blue.stop].contains(&Stop::Marble)
}

pub fn blue_falls(step: &Step) -> bool {
    step.blue.stop == Stop::Hole
}

/// `None` if nothing moves.
pub fn effect(board: &Board, tilt: Tilt) -> Option<Effect> {
    let step = step_from(board, board.start(), tilt);
    Some(match (step.red.distance(), step.blue.distance(), step.red.stop) {
        (0, 0, _) => return None,
        (.., Stop::Hole) if blue_falls(&step) => Effect::DropsBoth,
        (.., Stop::Hole) => Effect::Wins,
        _ if blue_falls(&step) => Effect::DropsBlue,
        _ if marbles_meet(&step) => Effect::MarblesMeet,
        (0, ..) => Effect::MovesOnlyBlue,
        (_, 0, _) => Effect::MovesOnlyRed,
        _ => Effect::MovesBoth,
    })
}

/// The tilts that begin a shortest route.
pub fn best_tilts(board: &Board) -> Vec<Tilt> {
    let fewest = Judge::fewest(board);
    let is_best = |&tilt: &Tilt| match after(board, tilt) {
        Some(next) => Judge::fewest(&next).is_some_and(|left| Some(left + 1) == fewest),
        None => effect(board, tilt) == Some(Effect::Wins),
    };
    Tilt::ALL.into_iter().filter(is_best).collect()
}
