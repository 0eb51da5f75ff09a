//! A program that fails at, or from, some length of the shortest route.

use std::collections::BTreeMap;

use super::contrast::Kind;
use crate::generate::{Part, Problem};
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::Lab;
use crate::term::say;

const NAME: &str = "fails-past-length";

/// Nearly every board needs this many moves, so to fail from there on says nothing.
const SHORT: usize = 2;

/// The run of lengths around the one that is shown, at each of which the program fails on most boards.
///
/// Most faults show more often on longer routes, but a limit shows at once.
pub fn kind<J: Problem>(lab: &Lab<J>) -> Option<Kind<J>> {
    let length = |run: &JudgedRun<J>| run.board().and_then(J::fewest);
    let mut by_length = BTreeMap::<usize, Vec<&JudgedRun<J>>>::new();
    for run in lab.on_test_boards().chain([&lab.failed]) {
        if let Some(length) = length(run) {
            by_length.entry(length).or_default().push(run);
        }
    }
    let mostly_fails = |(_, runs): &(&usize, &Vec<&JudgedRun<J>>)| {
        4 * runs.iter().filter(|run| run.failed()).count() >= 3 * runs.len()
    };
    let shown = length(&lab.failed)?;
    let (&least, _) = by_length.range(..=shown).rev().take_while(mostly_fails).last()?;
    let (&last, _) = by_length.range(shown..).take_while(mostly_fails).last()?;
    let is_bounded = by_length.range(last + 1..).next().is_some();
    let kind = between(least, is_bounded.then_some(last));

    // Past a limit a program gives one answer to all, and short of it the true count.
    let is_as_at_a_limit = |run: &&JudgedRun<J>| {
        run.passed() || run.answer == lab.failed.answer || run.is_true_length()
    };
    let is_a_limit = lab.failed.verdict == Verdict::WrongAnswer
        && by_length.range(least..=last).all(|(_, runs)| runs.iter().all(is_as_at_a_limit));
    (least > SHORT || least == last)
        .then(|| if is_a_limit && least > SHORT { at_a_limit(kind) } else { kind })
}

pub fn between<J: Problem>(least: usize, last: Option<usize>) -> Kind<J> {
    let clause = match last {
        None => say!("the fewest moves are {least} or more"; "최소 횟수가 {least} 이상일"),
        Some(last) if last == least => {
            say!("the fewest moves are exactly {least}"; "최소 횟수가 정확히 {least}일")
        }
        Some(last) => {
            say!("the fewest moves are {least} to {last}"; "최소 횟수가 {least} 이상 {last} 이하일")
        }
    };
    let range = least..=last.unwrap_or(usize::MAX);
    Kind::new(NAME, clause, move |board| {
        J::fewest(board).is_some_and(|moves| range.contains(&moves))
    })
}

pub fn at_a_limit<J: Problem>(kind: Kind<J>) -> Kind<J> {
    let hint = say!(
        "Look for a count at which its search gives up, and compare that with the problem's limit, if there is one.";
        "탐색을 포기하는 기준값을 찾아, 문제에 그런 제한이 있는지와 그 값을 확인하세요.");
    kind.hinting(Part::Limit, hint)
}
