//! How much work a board makes for a search that repeats itself. It is counted, with no run.

use std::cmp::Reverse;
use std::convert::Infallible;

use crate::generate::{Problem, TOO_MANY_PUSHES, Test, TestBoards, Waste, bulk, cut_down};

/// No language is slow for fewer pushes than this.
pub const HEAVY: u64 = 50_000;
/// This many pushes take no time that could be noticed.
pub const LIGHT: u64 = 2_000;

pub const HEAVY_BOARDS: usize = 4;

pub const SMALLEST_BOARDS: usize = 4;

pub fn pushes<J: Problem>(waste: &Waste<J, J::Board>, test: &Test<J>) -> u64 {
    test.boards().iter().map(|board| (waste.pushes)(test.problem(), board)).sum()
}

/// Whether even the worst waste of work would not show.
pub fn is_light<J: Problem>(test: &Test<J>) -> bool {
    J::wastes().iter().all(|waste| pushes(waste, test) <= LIGHT)
}

/// The test boards that a waste makes most of, and of equal ones the smallest. They have a win, or a
/// search that only lacks an end would be slow on them too.
pub fn heaviest<J: Problem>(
    test_boards: &TestBoards<J>,
    waste: &Waste<J, J::Board>,
) -> Vec<Test<J>> {
    let mut tests: Vec<_> =
        test_boards.tests.iter().filter(|test| !test.is_lost()).cloned().collect();
    tests
        .sort_by_cached_key(|test| (Reverse(pushes(waste, test).min(TOO_MANY_PUSHES)), bulk(test)));
    tests.truncate(HEAVY_BOARDS);
    tests
}

/// The costliest board, and for each way to waste work the test board that it makes most of. Of equal ones it
/// takes the largest.
pub fn heaviest_boards<J: Problem>(test_boards: &TestBoards<J>) -> Vec<Test<J>> {
    let heaviest =
        |waste| test_boards.tests.iter().max_by_key(|test| (pushes(waste, test), bulk(test)));
    let mut tests = Test::of_each(test_boards.tests[0].problem(), J::costliest_board());
    tests.extend(J::wastes().iter().rev().filter_map(heaviest).cloned());
    tests.dedup();
    tests
}

/// The smallest light test boards, each with another answer.
pub fn smallest<J: Problem>(test_boards: &TestBoards<J>) -> Vec<Test<J>> {
    let mut tests: Vec<&Test<J>> = test_boards.tests.iter().collect();
    tests.sort_by_cached_key(|test| bulk(test));
    let mut chosen: Vec<Test<J>> = Vec::new();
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
pub fn likely_to_stop<J: Problem>(
    test_boards: &TestBoards<J>,
    test: &Test<J>,
) -> impl Iterator<Item = Test<J>> {
    let telltale = move |waste: &Waste<J, J::Board>| {
        let heavy = heaviest(test_boards, waste)
            .into_iter()
            .find(|heavy| pushes(waste, heavy) >= TOO_MANY_PUSHES)?;
        let is_heavy = |test: &Test<J>| !test.is_lost() && pushes(waste, test) >= TOO_MANY_PUSHES;
        let Ok(small) = cut_down(heavy, &mut |tests: &[Test<J>]| {
            Ok::<_, Infallible>(tests.iter().position(is_heavy))
        });
        Some(small)
    };
    let suspected = J::wastes().iter().rev().filter(move |waste| pushes(waste, test) > LIGHT);
    let likely = smallest(test_boards).into_iter().chain(suspected.filter_map(telltale));
    likely.filter(move |other| bulk(other) < bulk(test))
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
