//! Checks of a program that had to be stopped. Each such run costs a wait, so they make few.

use std::cmp::Reverse;
use std::convert::Infallible;

use super::claim::{Checked, Claim, Condition, Share, Unproved, require};
use super::lab::{Lab, Stock};
use super::run::{Ending, Origin, Run};
use crate::boards::{Problem, TOO_MANY_PUSHES, Test, Waste, bulk, cut_down};

/// No language is slow for fewer pushes than this.
const HEAVY: u64 = 50_000;
/// This many pushes take no time that could be noticed.
const LIGHT: u64 = 2_000;

const HEAVY_BOARDS: usize = 4;
const LIGHT_BOARDS: usize = 24;
const SMALLEST_BOARDS: usize = 4;

fn is_slow<P: Problem>(run: &Run<P>) -> bool {
    run.ending == Ending::Runaway
}

fn pushes<P: Problem>(waste: &Waste<P, P::Board>, test: &Test<P>) -> u64 {
    test.boards().iter().map(|board| (waste.pushes)(test.problem(), board)).sum()
}

/// Whether even the worst waste of work would not show.
fn is_light<P: Problem>(test: &Test<P>) -> bool {
    P::wastes().iter().all(|waste| pushes(waste, test) <= LIGHT)
}

/// The probes that a waste makes most of, and of equal ones the smallest. They have a win, or a
/// search that only lacks an end would be slow on them too.
fn heaviest<P: Problem>(stock: &Stock<P>, waste: &Waste<P, P::Board>) -> Vec<Test<P>> {
    let mut tests: Vec<_> = stock.probes.iter().filter(|test| !test.is_lost()).cloned().collect();
    tests
        .sort_by_cached_key(|test| (Reverse(pushes(waste, test).min(TOO_MANY_PUSHES)), bulk(test)));
    tests.truncate(HEAVY_BOARDS);
    tests
}

/// The smallest light probes, each with another answer.
fn smallest<P: Problem>(stock: &Stock<P>) -> Vec<Test<P>> {
    let mut tests: Vec<&Test<P>> = stock.probes.iter().collect();
    tests.sort_by_cached_key(|test| bulk(test));
    let mut chosen: Vec<Test<P>> = Vec::new();
    for test in tests {
        if chosen.len() < SMALLEST_BOARDS
            && chosen.iter().all(|other| other.expected() != test.expected())
            && is_light(test)
        {
            chosen.push(test.clone());
        }
    }
    chosen
}

/// Tests smaller than this one: the smallest of all, and then for each waste a small one on which
/// it is surely too slow. Those are cut down by counting, with no run.
pub fn likely_to_stop<P: Problem>(stock: &Stock<P>, test: &Test<P>) -> Vec<Test<P>> {
    let telltale = |waste: &Waste<P, P::Board>| {
        let heavy = heaviest(stock, waste)
            .into_iter()
            .find(|heavy| pushes(waste, heavy) >= TOO_MANY_PUSHES)?;
        let is_heavy = |test: &Test<P>| !test.is_lost() && pushes(waste, test) >= TOO_MANY_PUSHES;
        let Ok(small) = cut_down(heavy, &mut |tests: &[Test<P>]| {
            Ok::<_, Infallible>(tests.iter().position(is_heavy))
        });
        Some(small)
    };
    let suspected = P::wastes().iter().rev().filter(|waste| pushes(waste, test) > LIGHT);
    let likely = smallest(stock).into_iter().chain(suspected.filter_map(telltale));
    likely.filter(|other| bulk(other) < bulk(test)).collect()
}

/// It is slow just where a search without a proper visited set is.
pub fn repeats_work<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    for waste in P::wastes() {
        match wastes(lab, waste) {
            Err(Unproved::Refuted) => {}
            checked => return checked,
        }
    }
    Err(Unproved::Refuted)
}

fn wastes<P: Problem>(lab: &mut Lab<P>, waste: &Waste<P, P::Board>) -> Checked<P> {
    let here = pushes(waste, &lab.failed.test);
    require(here >= HEAVY)?;
    let mut light: Vec<_> =
        lab.stock.probes.iter().filter(|test| pushes(waste, test) <= LIGHT).cloned().collect();
    // The longest routes first: they are what a worse waste would be slow on.
    light.sort_by_cached_key(|test| Reverse(P::fewest(&test.boards()[0])));
    light.truncate(LIGHT_BOARDS);
    let light = lab.observe_until(&light, Origin::Independent, is_slow)?.len();

    // A board that is lighter than the user's may be quick and refute nothing.
    let least = here.min(TOO_MANY_PUSHES);
    let is_heavy = |test: &Test<P>| pushes(waste, test) >= least;
    let mut heavy = heaviest(lab.stock, waste);
    heavy.retain(|test| is_heavy(test) && *test != lab.failed.test);
    let start = heavy.first().unwrap_or(&lab.failed.test).boards()[0].clone();
    for _ in heavy.len()..HEAVY_BOARDS {
        let known: Vec<_> = heavy.iter().chain([&lab.failed.test]).cloned().collect();
        heavy
            .extend(lab.edited(start.clone(), 200, |test| !known.contains(test) && is_heavy(test)));
    }
    let heavy = lab.observe_until(&heavy, Origin::Independent, |run| !is_slow(run))?.len();
    require(heavy >= HEAVY_BOARDS / 2 && light >= SMALLEST_BOARDS)?;
    Claim::RepeatsWork { excess: waste.excess, heavy, light, pushes: least }.held()
}

pub fn stuck_with_no_win<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    require(lab.failures().all(Run::is_lost))?;
    let probes =
        |is_lost| lab.stock.probes.iter().filter(move |test| test.is_lost() == is_lost).cloned();
    let (won, lost): (Vec<_>, Vec<_>) =
        (probes(false).take(LIGHT_BOARDS).collect(), probes(true).take(HEAVY_BOARDS).collect());
    let others = lab.observe_until(&won, Origin::Independent, is_slow)?.len();
    let lost = lab.observe(&lost, Origin::Independent)?;
    let inside = Share { some: lost.iter().filter(|run| is_slow(run)).count(), of: lost.len() };
    require(2 * inside.some > inside.of && inside.some > 1)?;
    Claim::Only { condition: Condition::NoWin, symptom: lab.symptom, inside, others }.held()
}

/// It is stopped on boards too small for any search to be slow on.
pub fn never_ends<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let mut tests = smallest(lab.stock);
    let is_here = is_light(&lab.failed.test);
    if is_here {
        tests.insert(0, lab.failed.test.clone());
    }
    let runs = lab.observe(&tests, Origin::Independent)?;
    let slow = Share { some: runs.iter().filter(|run| is_slow(run)).count(), of: runs.len() };
    require(is_here || slow.some > 1)?;
    Claim::NeverEnds { slow }.held()
}
