//! A right count with a route that does not win, for the judge that wants one.

use super::mistakes::orders;
use super::reshape::after;
use super::step::{best_tilts, name};
use crate::hunt::Judging;
use crate::hunt::findings::{FIRST_WRONG_STEP, Finding, Lab, Seen, count, quoted};
use crate::marbles::{Board, Judge, Outcome, Tilt, replay};

/// What follows the count, in a failure whose count is right.
fn printed_route(seen: &Seen<Judge>) -> Option<&str> {
    let [(expected, printed)] = seen.numbers()?[..] else { return None };
    (seen.test.problem().wants_route() && expected == printed && expected > 0)
        .then(|| seen.output.split_ascii_whitespace().nth(1).unwrap_or_default())
}

/// Its tilts, if it is all their letters.
fn false_route(seen: &Seen<Judge>) -> Option<Vec<Tilt>> {
    let tilt = |letter| Tilt::ALL.into_iter().find(|tilt| tilt.letter() == letter);
    printed_route(seen)?.chars().map(tilt).collect()
}

/// Every false route wins once it is read backwards, or with other letters.
pub(super) fn is_misspelt(lab: &mut Lab<Judge>) -> Option<Finding<Board>> {
    let routes: Vec<_> = lab
        .failures()
        .map(|seen| Some((seen.board()?, false_route(seen)?)))
        .collect::<Option<_>>()?;
    let mut respellings = [false, true]
        .into_iter()
        .flat_map(|is_backwards| orders().map(move |meant| (is_backwards, meant)));
    let (is_backwards, meant) = respellings.find(|&(is_backwards, meant)| {
        routes.iter().all(|(board, route)| {
            let mut route: Vec<Tilt> = route.iter().map(|&tilt| meant[tilt as usize]).collect();
            if is_backwards {
                route.reverse();
            }
            replay(board, &route, None).1 == Outcome::Wins
        })
    })?;
    let swapped = Tilt::ALL.into_iter().zip(meant).filter(|(printed, meant)| printed != meant);
    let mut changes: Vec<String> =
        swapped.map(|(printed, meant)| format!("{printed} is read as {meant}")).collect();
    let advice = if changes.is_empty() {
        "Reverse a route that is traced back from the goal."
    } else {
        "Check its letters against the order of its steps."
    };
    changes.extend(is_backwards.then(|| "they are read backwards".into()));
    let text = format!(
        "Its counts are right, and all {} routes that lose would win if {}. {advice}",
        routes.len(),
        changes.join(" and ")
    );
    (routes.len() >= 8 && !changes.is_empty()).then(|| Finding::new(FIRST_WRONG_STEP, text))
}

/// The first tilt of its route that is on no shortest one.
pub(super) fn goes_astray(lab: &mut Lab<Judge>) -> Option<Finding<Board>> {
    let (printed, mut board) = (printed_route(&lab.failed)?, lab.failed.board()?.clone());
    let Some(route) = false_route(&lab.failed) else {
        let text = format!(
            "Its count is right, but {} is no route. That is one word of the capitals U, D, L and R.",
            quoted(printed)
        );
        return Some(Finding::new(FIRST_WRONG_STEP, text));
    };
    let advice = "Look at how the route is kept: each entry of the queue needs its own.";
    for (index, &tilt) in route.iter().enumerate() {
        if !best_tilts(&board).contains(&tilt) {
            let text = format!(
                "Its count is right, but tilt {} of its route, {}, is on no shortest one. {advice}",
                index + 1,
                name(tilt)
            );
            return Some(Finding {
                step: Some((board, tilt.to_string())),
                ..Finding::new(FIRST_WRONG_STEP, text)
            });
        }
        let Some(next) = after(&board, tilt) else { break };
        board = next;
    }
    let text = format!(
        "Its count is right, but its route has {}. Check that each tilt is added once, the winning one too.",
        count(route.len(), "tilt")
    );
    (Some(route.len()) != Judge::fewest(lab.failed.board()?))
        .then(|| Finding::new(FIRST_WRONG_STEP, text))
}
