//! Checks of a program that had to be stopped. Each such run costs a wait, so they make few.

use std::cmp::Reverse;
use std::convert::Infallible;

use super::finding::Finding;
use crate::generate::{Problem, TOO_MANY_PUSHES, Test, TestBoards, Waste, bulk, cut_down};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Checked, Lab, Origin, Unproved, require};

/// No language is slow for fewer pushes than this.
const HEAVY: u64 = 50_000;
/// This many pushes take no time that could be noticed.
const LIGHT: u64 = 2_000;

/// Runs are given up long before the limit, so a board that is this many times lighter is stopped too.
const SOMEWHAT_LIGHTER: u64 = 10;

const HEAVY_BOARDS: usize = 4;
const LIGHT_BOARDS: usize = 24;
const SMALLEST_BOARDS: usize = 4;

fn pushes<P: Problem>(waste: &Waste<P, P::Board>, test: &Test<P>) -> u64 {
    test.boards().iter().map(|board| (waste.pushes)(test.problem(), board)).sum()
}

/// Whether even the worst waste of work would not show.
fn is_light<P: Problem>(test: &Test<P>) -> bool {
    P::wastes().iter().all(|waste| pushes(waste, test) <= LIGHT)
}

/// The test boards that a waste makes most of, and of equal ones the smallest. They have a win, or a
/// search that only lacks an end would be slow on them too.
fn heaviest<P: Problem>(test_boards: &TestBoards<P>, waste: &Waste<P, P::Board>) -> Vec<Test<P>> {
    let mut tests: Vec<_> =
        test_boards.tests.iter().filter(|test| !test.is_lost()).cloned().collect();
    tests
        .sort_by_cached_key(|test| (Reverse(pushes(waste, test).min(TOO_MANY_PUSHES)), bulk(test)));
    tests.truncate(HEAVY_BOARDS);
    tests
}

/// The costliest board, and for each way to waste work the test board that it makes most of. Of equal ones it
/// takes the largest.
pub fn heaviest_boards<P: Problem>(test_boards: &TestBoards<P>) -> Vec<Test<P>> {
    let heaviest =
        |waste| test_boards.tests.iter().max_by_key(|test| (pushes(waste, test), bulk(test)));
    let mut tests = Test::of_each(test_boards.tests[0].problem(), P::costliest_board());
    tests.extend(P::wastes().iter().rev().filter_map(heaviest).cloned());
    tests.dedup();
    tests
}

/// The smallest light test boards, each with another answer.
fn smallest<P: Problem>(test_boards: &TestBoards<P>) -> Vec<Test<P>> {
    let mut tests: Vec<&Test<P>> = test_boards.tests.iter().collect();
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
pub fn likely_to_stop<P: Problem>(test_boards: &TestBoards<P>, test: &Test<P>) -> Vec<Test<P>> {
    let telltale = |waste: &Waste<P, P::Board>| {
        let heavy = heaviest(test_boards, waste)
            .into_iter()
            .find(|heavy| pushes(waste, heavy) >= TOO_MANY_PUSHES)?;
        let is_heavy = |test: &Test<P>| !test.is_lost() && pushes(waste, test) >= TOO_MANY_PUSHES;
        let Ok(small) = cut_down(heavy, &mut |tests: &[Test<P>]| {
            Ok::<_, Infallible>(tests.iter().position(is_heavy))
        });
        Some(small)
    };
    let suspected = P::wastes().iter().rev().filter(|waste| pushes(waste, test) > LIGHT);
    let likely = smallest(test_boards).into_iter().chain(suspected.filter_map(telltale));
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
        lab.test_boards.tests.iter().filter(|test| pushes(waste, test) <= LIGHT).cloned().collect();
    // The longest routes first: they are what a worse waste would be slow on.
    light.sort_by_cached_key(|test| Reverse(P::fewest(&test.boards()[0])));
    light.truncate(LIGHT_BOARDS);
    let light = lab.observe_until(&light, Origin::Independent, JudgedRun::was_stopped)?.len();

    let as_heavy = here.min(TOO_MANY_PUSHES);
    let is_heavy = |test: &Test<P>| pushes(waste, test) >= as_heavy / SOMEWHAT_LIGHTER;
    let mut heavy = heaviest(lab.test_boards, waste);
    heavy.retain(|test| is_heavy(test) && *test != lab.failed.test);
    let start = heavy.first().unwrap_or(&lab.failed.test).boards()[0].clone();
    for _ in heavy.len()..HEAVY_BOARDS {
        let known: Vec<_> = heavy.iter().chain([&lab.failed.test]).cloned().collect();
        heavy
            .extend(lab.edited(start.clone(), 200, |test| !known.contains(test) && is_heavy(test)));
    }
    // A quick run refutes nothing if its board is lighter than the user's.
    let refutes = |run: &JudgedRun<P>| !run.was_stopped() && pushes(waste, &run.test) >= as_heavy;
    let runs = lab.observe_until(&heavy, Origin::Independent, refutes)?;
    let stopped = runs.iter().filter(|run| run.was_stopped()).count();
    require(stopped >= HEAVY_BOARDS / 2 && light >= SMALLEST_BOARDS)?;
    Ok(Finding::RepeatsWork(waste.excess).into())
}

/// It is stopped on boards too small for any search to be slow on.
pub fn never_ends<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let mut tests = smallest(lab.test_boards);
    let is_here = is_light(&lab.failed.test);
    if is_here {
        tests.insert(0, lab.failed.test.clone());
    }
    let runs = lab.observe(&tests, Origin::Independent)?;
    require(is_here || runs.iter().filter(|run| run.was_stopped()).count() > 1)?;
    Ok(Finding::NeverEnds.into())
}

#[cfg(test)]
mod tests {
    use puzzle_core::marbles::{Cell, Judge};

    use super::*;

    #[test]
    fn the_heaviest_boards_start_with_an_open_grid_that_has_no_win() {
        let first = heaviest_boards(&TestBoards::new(Judge::Boj13460)).remove(0);
        let walls = first.boards()[0].cells().iter().filter(|&&cell| cell == Cell::Wall).count();
        assert_eq!((first.boards()[0].cells().len(), walls, first.expected()), (100, 36, "-1\n"));
    }
}
