//! The first wrong tilt. Any position of a game is itself an input, so the program can be handed
//! one after another, up to the last that it gets wrong.

use puzzle_core::marbles::{Board, Judge, Tilt};

use super::tilt_events::{best_tilts, blue_falls, both_fall, marbles_meet, tilts_where};
use crate::generate::{Problem, Test, after};
use crate::stress::judged::{JudgedRun, Miscount};
use crate::stress::lab::{Lab, Origin, Unproved, require};

/// A position that the program gets wrong, although it is right on those that come next.
pub struct WrongStep {
    pub board: Board,
    pub miscount: Miscount,
    /// If it misses a route, every tilt that begins a shortest one. Otherwise those in which most can go wrong.
    pub in_doubt: Vec<Tilt>,
}

/// Follows a failure from position to position, to the last one that the program gets wrong.
pub fn follow(lab: &mut Lab<Judge>, mut board: Board) -> Result<WrongStep, Unproved> {
    let (judge, mut visited) = (lab.problem, vec![board.clone()]);
    loop {
        let here = lab
            .observe(&Test::of_each(judge, [board.clone()]), Origin::Derived)?
            .pop()
            .ok_or(Unproved::Refuted)?;
        let (miscount, printed) = here.miscount().zip(number(&here)).ok_or(Unproved::Refuted)?;
        // A route that is only too long has no wrong step.
        let is_true = |tilts: usize| tilts as i64 == printed || !judge.wants_count();
        require(miscount == Miscount::TooHigh || !Judge::fewest(&board).is_some_and(is_true))?;

        let tilts =
            if miscount == Miscount::TooHigh { best_tilts(&board) } else { Tilt::ALL.into() };
        let onward = Test::of_each(judge, tilts.iter().filter_map(|&tilt| after(&board, tilt)));
        let mut wrong = lab.observe(&onward, Origin::Derived)?;
        require(wrong.len() == onward.len())?;
        wrong.retain(|run| run.failed());

        // A position that only leads back to this one is wrong too, but for a higher count.
        let is_nearer = |run: &JudgedRun<Judge>| {
            miscount == Miscount::TooHigh
                || !judge.wants_count()
                || number(run).is_some_and(|count| count < printed)
        };
        let mut next = wrong
            .iter()
            .filter(|run| run.miscount() == Some(miscount) && is_nearer(run))
            .filter_map(JudgedRun::board);
        if let Some(next) = next.find(|next| !visited.contains(next)) {
            board = next.clone();
            visited.push(board.clone());
            continue;
        }
        let is_beside_the_point = |run: &JudgedRun<Judge>| {
            miscount == Miscount::TooLow
                && run.miscount().is_some()
                && (!is_nearer(run) || run.says_no_win())
        };
        require(wrong.iter().all(is_beside_the_point))?;
        let in_doubt =
            if miscount == Miscount::TooHigh { tilts } else { eventful_tilts(&board, printed) };
        return Ok(WrongStep { board, miscount, in_doubt });
    }
}

fn number(run: &JudgedRun<Judge>) -> Option<i64> {
    Some(run.numbers()?.first()?.1)
}

/// The tilts in which blue falls or the marbles meet. A win in one tilt needs red at the hole.
fn eventful_tilts(board: &Board, printed: i64) -> Vec<Tilt> {
    match tilts_where(board, both_fall) {
        tilts if printed == 1 && !tilts.is_empty() => tilts,
        _ => tilts_where(board, |step| {
            blue_falls(step) || marbles_meet(step) && step.red.distance() + step.blue.distance() > 0
        }),
    }
}
