//! A program that was written for another judge of the same puzzle.

use super::finding::Finding;
use crate::generate::{Problem, Test};
use crate::runner::End;
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Check, Proved, Role, Unproved, WRONG};
use crate::term::say;

/// With fewer runs, two judges might agree by chance.
const LEAST_RUNS: usize = 8;

impl<J: Problem> Check<J> {
    pub const OTHER_JUDGE: Self = Self(WRONG, Role::Whole, |lab| {
        let other = right_for(lab.problem, lab.every_run()).ok_or(Unproved::Refuted)?;
        Ok(Proved { explains_every_failure: true, ..finding(other, lab.problem).into() })
    });
}

/// Another judge with the same input, which would accept all these runs.
pub fn right_for<J: Problem>(own: J, runs: &[JudgedRun<J>]) -> Option<J> {
    // A known mistake covers a judge that differs only by its limit.
    let asks = |judge: J| (judge.wants_count(), judge.wants_route());
    let ended = || runs.iter().filter(|run| !run.was_given_up());
    let accepts = |other, run: &JudgedRun<J>| {
        run.run.end == End::Finished
            && Test::new(other, run.test.boards().into())
                .is_some_and(|test| test.accepts(&run.answer))
    };
    let mut others = J::all().iter().copied().filter(|&other| asks(other) != asks(own));
    others.find(|&other| ended().count() >= LEAST_RUNS && ended().all(|run| accepts(other, run)))
}

pub fn finding<J: Problem>(other: J, own: J) -> Finding {
    let (id, theirs, ours) = (other.id(), other.task(), own.task());
    let text = say!(
            "Your program solves another problem. Test it with `--judge {id}`, or change its input and output. There {theirs}, and here {ours}.";
            "다른 문제의 풀이입니다. `--judge {id}` 옵션으로 실행하거나, 입출력을 이 문제에 맞게 고치세요. 그 문제는 {theirs}. 이 문제는 {ours}.");
    Finding::new("other-judge", text)
}
