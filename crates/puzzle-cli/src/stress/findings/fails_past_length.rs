//! A program that is wrong only at, or from, some length of the shortest route.

use super::pattern::{Condition, Pattern};
use crate::generate::{Problem, Test, board_taking};
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::{Check, Checked, ENDED, Lab, Origin, Role, Runs, Unproved, require};

impl<J: Problem> Check<J> {
    pub const PAST_A_LENGTH: Self = Self(ENDED, Role::Whole, fails_past_length);
}

/// The fresh boards to try on each side of the length in question.
const AT_THE_EDGE: usize = 8;

/// Nearly every board needs this many moves, so to fail from there on is no pattern.
const SHORT: usize = 2;

pub fn fails_past_length<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let first = first_failing_length(lab)?;
    let at_first = observe_taking(lab, first, AT_THE_EDGE)?;
    observe_taking(lab, first - 1, AT_THE_EDGE)?;
    let (least, last) = failing_lengths(lab)?;
    require(least == first)?;
    observe_taking(lab, last + 1, AT_THE_EDGE / 2)?;
    let (_, last) = failing_lengths(lab)?;

    // Most faults show more often on longer routes. A limit shows at once, or only at itself.
    let wrong = at_first.iter().filter(|run| lab.is_alike(run)).count();
    let is_sharp = least > SHORT && 4 * wrong >= 3 * at_first.len().max(1);
    require(least == last || is_sharp)?;
    let is_bounded = lab
        .evidence()
        .any(|run| !lab.is_alike(run) && length(run).is_some_and(|length| length > last));
    let last = is_bounded.then_some(last);

    // Past a limit a program gives one answer to all, and short of it the true count.
    let is_as_at_a_limit = |run: &JudgedRun<J>| {
        run.board().is_none() || run.answer == lab.failed.answer || run.is_true_length()
    };
    let is_a_limit = is_sharp
        && lab.failed.verdict == Verdict::WrongAnswer
        && lab.failures().all(is_as_at_a_limit);
    let range = least..=last.unwrap_or(usize::MAX);
    let holds = |test: &Test<J>| {
        test.boards().iter().filter_map(J::fewest).any(|moves| range.contains(&moves))
    };
    Pattern::new(Condition::Length { least, last, is_a_limit }, holds).test(lab)
}

/// Halves the gap between the shortest failure and the longest success below it.
fn first_failing_length<J: Problem>(lab: &mut Lab<J>) -> Result<usize, Unproved> {
    loop {
        let (failing, _) = failing_lengths(lab)?;
        let passing = lab
            .evidence()
            .filter_map(length)
            .filter(|&length| length < failing)
            .max()
            .unwrap_or(failing);
        if failing - passing <= 1 || observe_taking(lab, passing.midpoint(failing), 1)?.is_empty() {
            return Ok(failing);
        }
    }
}

/// The least and the greatest, if every failure has a way.
fn failing_lengths<J: Problem>(lab: &Lab<J>) -> Result<(usize, usize), Unproved> {
    let lengths: Vec<usize> =
        lab.failures().map(length).collect::<Option<_>>().ok_or(Unproved::Refuted)?;
    lengths.iter().copied().min().zip(lengths.iter().copied().max()).ok_or(Unproved::Refuted)
}

fn length<J: Problem>(run: &JudgedRun<J>) -> Option<usize> {
    run.test.boards().iter().filter_map(J::fewest).max()
}

fn observe_taking<J: Problem>(lab: &mut Lab<J>, moves: usize, count: usize) -> Runs<J> {
    let attempts = if lab.problem.may_take(Some(moves)) { 3 * count } else { 0 };
    let boards: Vec<_> = (0..attempts)
        .filter_map(|_| board_taking(lab.problem, Some(moves), &mut lab.rng))
        .take(count)
        .collect();
    lab.observe(&Test::of_each(lab.problem, boards), Origin::Independent)
}
