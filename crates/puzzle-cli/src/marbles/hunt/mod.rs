//! What the hunt knows of marbles.

mod flaw;
mod generate;
mod mazes;
mod misplay;
pub mod mistakes;
mod orders;
pub mod reshape;
mod shrink;

use std::cell::RefCell;

use puzzle_core::marbles::{Board, Judge, Limits, Outcome, Solver, Tilt, TooManyStates, replay};

use crate::boards::{Judging, Problem};

impl Problem for Judge {
    type Board = Board;
}

impl Judging<Board> for Judge {
    fn all() -> &'static [Self] {
        Self::ALL
    }

    fn limit(self) -> Option<usize> {
        self.max_tilts().map(|tilts| tilts as usize)
    }

    fn wants_count(self) -> bool {
        self != Self::Boj13459
    }

    fn wants_route(self) -> bool {
        self == Self::Boj15644
    }

    fn id(self) -> &'static str {
        self.name()
    }

    fn cases(self) -> usize {
        1
    }

    fn allows(self, board: &Board) -> bool {
        self.check(board).is_ok()
    }

    fn fewest(board: &Board) -> Option<usize> {
        with_solver(|solver| solver.fewest_tilts(board, Limits::tilts(None)))
    }

    fn expect(self, board: &Board, output: &mut String) {
        with_solver(|solver| solver.answer(self, board, Limits::tilts(self.max_tilts()), output));
    }

    fn accepts_instead(self, board: &Board, expected: &[&str], found: &[&str]) -> bool {
        let ([count, shortest], [found_count, letters]) = (expected, found) else { return false };
        count == found_count
            && letters.len() == shortest.len()
            && route_of(letters).is_some_and(|route| replay(board, &route, None).1 == Outcome::Wins)
    }
}

/// The tilts of a word, if it is all their letters.
pub fn route_of(letters: &str) -> Option<Vec<Tilt>> {
    letters
        .chars()
        .map(|letter| Tilt::ALL.into_iter().find(|tilt| tilt.letter() == letter))
        .collect()
}

/// The hunt solves millions of boards, and a new solver costs more than a search.
fn with_solver<T>(solve: impl FnOnce(&mut Solver) -> Result<T, TooManyStates>) -> T {
    thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
    SOLVER.with_borrow_mut(solve).expect("a judge's board has under 10,000 positions")
}
