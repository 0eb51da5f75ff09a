//! A right count with a route that does not win, for the judge that wants one.

use puzzle_core::marbles::{Judge, Outcome, Tilt, replay};

use super::finding::{Finding, quote};
use super::tilt_events::best_tilts;
use crate::generate::{Problem, after, orders, route_of};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Checked, Lab, Unproved, require};

/// Fewer routes might all come right by chance, under one of so many spellings.
const LEAST_ROUTES: usize = 8;

/// What follows the count, in a failure whose count is right.
fn printed_route(run: &JudgedRun<Judge>) -> Option<&str> {
    let [(expected, printed)] = run.numbers()?[..] else { return None };
    (run.test.problem().wants_route() && expected == printed && expected > 0)
        .then(|| run.answer.split_ascii_whitespace().nth(1).unwrap_or_default())
}

/// Every false route wins once it is read backwards, or with other letters.
pub fn is_misspelt(lab: &mut Lab<Judge>) -> Checked<Judge> {
    require(printed_route(&lab.failed).is_some())?;
    let with_right_counts = lab.failures().filter_map(|run| run.board().zip(printed_route(run)));
    let routes: Option<Vec<_>> =
        with_right_counts.map(|(board, printed)| Some((board, route_of(printed)?))).collect();
    let routes = routes.filter(|routes| routes.len() >= LEAST_ROUTES).ok_or(Unproved::Refuted)?;
    let mut respellings = [false, true]
        .into_iter()
        .flat_map(|is_backwards| orders().map(move |meant| (is_backwards, meant)));
    let wins_all = |&(is_backwards, meant): &(bool, [Tilt; 4])| {
        routes.iter().all(|(board, route)| {
            let mut route: Vec<Tilt> = route.iter().map(|&tilt| meant[tilt as usize]).collect();
            if is_backwards {
                route.reverse();
            }
            replay(board, &route, None).1 == Outcome::Wins
        })
    };
    let (is_backwards, meant) = respellings.find(wins_all).ok_or(Unproved::Refuted)?;
    let has_other_letters = meant != Tilt::ALL;
    require(is_backwards || has_other_letters)?;
    Ok(Finding::MisspeltRoute { is_backwards, has_other_letters }.into())
}

/// The first tilt of its route that is on no shortest one.
pub fn goes_astray(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let (printed, start) =
        printed_route(&lab.failed).zip(lab.failed.board()).ok_or(Unproved::Refuted)?;
    let Some(route) = route_of(printed).filter(|route| !route.is_empty()) else {
        return Ok(Finding::NoRoute(quote(printed)).into());
    };
    if Some(route.len()) != Judge::fewest(start) {
        return Ok(Finding::RouteLength(route.len()).into());
    }
    // With a fault in its tilts, a right count beside a false route would be luck.
    require(lab.failures().all(|run| printed_route(run).is_some()))?;
    let mut board = start.clone();
    for (&tilt, number) in route.iter().zip(1..) {
        if !best_tilts(&board).contains(&tilt) {
            return Ok(Finding::RouteAstray(number, tilt).into());
        }
        board = after(&board, tilt).ok_or(Unproved::Refuted)?;
    }
    Err(Unproved::Refuted)
}
