//! A program that was written for another judge of the same puzzle.

use super::finding::Finding;
use crate::generate::{Mix, Problem, Test};
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::{Check, Checked, Lab, Role, Unproved, require};
use crate::term::say;

impl<J: Problem> Check<J> {
    pub const OTHER_JUDGE: Self = Self(
        &[Verdict::WrongAnswer, Verdict::RuntimeError, Verdict::TimeLimit],
        Role::Whole,
        other_judge,
    );
}

/// The boards of another judge to try, and how many at a time. The first few refute most.
const BATCHES: [usize; 4] = [2, 6, 24, 48];

pub fn other_judge<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let own = lab.problem;
    // Read in another format, a board gives the right answer only by luck.
    let wrong = lab.every_run().iter().filter(|run| run.failed()).count();
    require(J::SHARES_FORMAT || 2 * wrong >= lab.every_run().len())?;
    // A known mistake covers a judge that differs only by its limit.
    let is_other = |other: &J| match J::SHARES_FORMAT {
        true => {
            (other.wants_count(), other.wants_route()) != (own.wants_count(), own.wants_route())
        }
        false => *other != own,
    };
    for other in J::all().iter().copied().filter(is_other) {
        match right_for(lab, other) {
            Ok(()) => return Ok(finding(other, own).into()),
            Err(Unproved::Refuted) => {}
            Err(Unproved::OutOfTime) => return Err(Unproved::OutOfTime),
        }
    }
    Err(Unproved::Refuted)
}

fn right_for<J: Problem>(lab: &mut Lab<J>, other: J) -> Result<(), Unproved> {
    // The user's board may be one that the other judge allows too, and is the likeliest to refute.
    let same =
        if J::SHARES_FORMAT { Test::new(other, lab.failed.test.boards().into()) } else { None };
    let (mut tests, mut runs) = (same.into_iter().chain(Mix::new(other, 1)), Vec::new());
    for size in BATCHES {
        runs.extend(lab.run_aside(&tests.by_ref().take(size).collect::<Vec<_>>())?);
        let well_formed = runs.iter().filter(|run| run.numbers().is_some()).count();
        require(if J::SHARES_FORMAT {
            runs.iter().all(|run| run.passed())
        } else {
            2 * well_formed >= runs.len()
        })?;
    }
    // It may have a fault of its own as well. If it mostly answers each of several cases, it still knows the format.
    let several: Vec<&JudgedRun<J>> = runs.iter().filter(|run| run.board().is_none()).collect();
    let answers_each = !several.is_empty()
        && 4 * several.iter().filter(|run| run.numbers().is_some()).count() >= 3 * several.len();
    let right = runs.iter().filter(|run| run.passed()).count();
    require(answers_each || 2 * right > runs.len())
}

pub fn finding<J: Problem>(other: J, own: J) -> Finding {
    let (id, theirs, ours) = (other.id(), other.task(), own.task());
    let text = say!(
            "Your program solves another problem. Test it with `--judge {id}`, or change its input and output. There {theirs}, and here {ours}.";
            "다른 문제의 풀이입니다. `--judge {id}` 옵션으로 실행하거나, 입출력을 이 문제에 맞게 고치세요. 그 문제는 {theirs}. 이 문제는 {ours}.");
    Finding::new("other-judge", text)
}
