//! A program that was written for another judge of the same puzzle.

use super::finding::Finding;
use crate::generate::{Mix, Problem, Test};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Checked, Lab, Unproved, require};

/// The boards of another judge to try, and how many at a time. The first few refute most.
const BATCHES: [usize; 4] = [2, 6, 24, 48];

pub fn other_judge<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let own = lab.problem;
    // Read in another format, a board gives the right answer only by luck.
    let wrong = lab.every_run().iter().filter(|run| run.failed()).count();
    require(P::SHARES_FORMAT || 2 * wrong >= lab.every_run().len())?;
    // A known mistake covers a judge that differs only by its limit.
    let is_other = |other: &P| match P::SHARES_FORMAT {
        true => {
            (other.wants_count(), other.wants_route()) != (own.wants_count(), own.wants_route())
        }
        false => *other != own,
    };
    for other in P::all().iter().copied().filter(is_other) {
        match right_for(lab, other) {
            Ok(()) => {
                let (id, theirs, ours) = (other.id(), other.task(), own.task());
                return Ok(Finding::OtherJudge { id, theirs, ours }.into());
            }
            Err(Unproved::Refuted) => {}
            Err(Unproved::OutOfTime) => return Err(Unproved::OutOfTime),
        }
    }
    Err(Unproved::Refuted)
}

fn right_for<P: Problem>(lab: &mut Lab<P>, other: P) -> Result<(), Unproved> {
    // The user's board may be one that the other judge allows too, and is the likeliest to refute.
    let same =
        if P::SHARES_FORMAT { Test::new(other, lab.failed.test.boards().into()) } else { None };
    let (mut tests, mut runs) = (same.into_iter().chain(Mix::new(other, 1)), Vec::new());
    for size in BATCHES {
        runs.extend(lab.run_aside(&tests.by_ref().take(size).collect::<Vec<_>>())?);
        let well_formed = runs.iter().filter(|run| run.numbers().is_some()).count();
        require(if P::SHARES_FORMAT {
            runs.iter().all(|run| run.passed())
        } else {
            2 * well_formed >= runs.len()
        })?;
    }
    // It may have a fault of its own as well. If it mostly answers each of several cases, it still knows the format.
    let several: Vec<&JudgedRun<P>> = runs.iter().filter(|run| run.board().is_none()).collect();
    let answers_each = !several.is_empty()
        && 4 * several.iter().filter(|run| run.numbers().is_some()).count() >= 3 * several.len();
    let right = runs.iter().filter(|run| run.passed()).count();
    require(answers_each || 2 * right > runs.len())
}
