//! A program that is wrong only at, or from, some length of the shortest route.

use super::pattern::Pattern;
use super::{Finding, Lab, Origin, Seen, count};
use crate::hunt::{Problem, board_taking};

/// The fresh boards to try on each side of the length in question.
const AT_THE_EDGE: usize = 8;

/// Nearly every board needs this many moves, so to fail from there on is no pattern.
const SHORT: usize = 2;

pub fn fails_past_length<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let first = first_failing_length(lab)?;
    let at_first = observe_taking(lab, first, AT_THE_EDGE)?;
    observe_taking(lab, first - 1, AT_THE_EDGE)?;
    let (least, last) = failing_lengths(lab).filter(|&(least, _)| least == first)?;
    observe_taking(lab, last + 1, AT_THE_EDGE / 2)?;
    let (_, last) = failing_lengths(lab)?;

    // Most faults show more often on longer routes. A limit shows at once, or only at itself.
    let wrong = at_first.iter().filter(|seen| !seen.is_right).count();
    if least != last && (least <= SHORT || 4 * wrong < 3 * at_first.len().max(1)) {
        return None;
    }
    let is_bounded = lab
        .seen
        .iter()
        .any(|seen| seen.is_right && length(seen).is_some_and(|length| length > last));
    let (range, moves) = match least == last {
        _ if !is_bounded => (least..=usize::MAX, format!("{} or more", count(least, P::MOVE))),
        true => (least..=last, format!("exactly {}", count(least, P::MOVE))),
        false => (least..=last, format!("{least} to {}", count(last, P::MOVE))),
    };
    let advice = match lab.problem.limit() {
        _ if least == 1 => format!("Look at how a win on the very first {} is noticed and counted.", P::MOVE),
        Some(limit) => format!("The limit is {limit}: check that number, what the count starts from, and where the two are compared."),
        None => "Look for a cap on the count, a starting value that is too small, or an array or a queue that is too short.".into(),
    };
    let holds = |board: &P::Board| P::fewest(board).is_some_and(|moves| range.contains(&moves));
    Pattern::of_boards("fails-past-length", format!("boards that need {moves}"), advice, holds)
        .test(lab)
}

/// Halves the gap between the shortest failure and the longest success below it.
fn first_failing_length<P: Problem>(lab: &mut Lab<P>) -> Option<usize> {
    loop {
        let (failing, _) = failing_lengths(lab)?;
        let passing = lab
            .seen
            .iter()
            .filter_map(length)
            .filter(|&length| length < failing)
            .max()
            .unwrap_or(failing);
        if failing - passing <= 1 || observe_taking(lab, passing.midpoint(failing), 1)?.is_empty() {
            return Some(failing);
        }
    }
}

/// The least and the greatest, if every failure has a way.
fn failing_lengths<P: Problem>(lab: &Lab<P>) -> Option<(usize, usize)> {
    let lengths: Vec<usize> = lab.failures().map(length).collect::<Option<_>>()?;
    Some((*lengths.iter().min()?, *lengths.iter().max()?))
}

fn length<P: Problem>(seen: &Seen<P>) -> Option<usize> {
    seen.test.boards().iter().filter_map(P::fewest).max()
}

fn observe_taking<P: Problem>(
    lab: &mut Lab<P>,
    moves: usize,
    count: usize,
) -> Option<Vec<Seen<P>>> {
    let attempts = if lab.problem.may_take(Some(moves)) { 3 * count } else { 0 };
    let boards: Vec<_> = (0..attempts)
        .filter_map(|_| board_taking(lab.problem, Some(moves), &mut lab.rng))
        .take(count)
        .collect();
    lab.observe(&lab.tests_of(boards), Origin::Independent)
}
