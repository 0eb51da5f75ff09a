//! How to reach the boards that expose the rarer mistakes.

use puzzle_core::marbles::{Board, Judge, MAX_TILTS};

use super::flaw::Flaw;
use super::mazes;
use super::misplay::Model;
use crate::generate::climb::{VARIETY, wander};
use crate::generate::problem::{Problem, Size};
use crate::generate::rng::Rng;

pub fn head_start(judge: Judge, model: Model, size: Size, rng: &mut Rng) -> Option<Board> {
    match model.flaw {
        Flaw::Leaks { marks_late: true, .. } => mazes::corridor(judge, rng),
        Flaw::Leaks { .. } if size == Size::Small => mazes::corridor(judge, rng),
        Flaw::Leaks { .. } => mazes::taking(MAX_TILTS as usize + 1, rng),
        Flaw::Limit(own) => {
            let tilts = own.unwrap_or(MAX_TILTS).min(MAX_TILTS) as usize + 1;
            let start = match size {
                Size::Small => mazes::played_down_to(tilts, &mazes::corridor(judge, rng)?)?,
                Size::Any | Size::Largest => mazes::taking(tilts, rng)?,
            };
            Some(wander(judge, start, VARIETY, rng, |board| Judge::fewest(board) == Some(tilts)))
        }
        _ => None,
    }
}

pub fn closeness(model: Model, board: &Board) -> i64 {
    let tilts = Judge::fewest(board).unwrap_or(0) as i64;
    let limit = i64::from(MAX_TILTS);
    match model.flaw {
        Flaw::Limit(Some(own)) if own < MAX_TILTS => -(tilts - limit).abs(),
        Flaw::Limit(_) | Flaw::Leaks { .. } => -(tilts - limit - 1).abs(),
        Flaw::MarksWrongStart(_) if (1..=limit).contains(&tilts) => {
            -model.distance_from_route(board)
        }
        Flaw::MarksWrongStart(_) => -limit,
        // The rest need a route long enough to go wrong on, and short enough to count.
        _ if tilts > limit => 0,
        _ => tilts.min(5),
    }
}
