//! What the hunt knows of snakes and ladders.

mod draft;
mod flaw;
mod generate;
mod misplay;
pub mod mistakes;
mod shrink;
pub mod waste;

use puzzle_core::snakes::{Board, Judge, fewest_rolls};

use crate::boards::{Judging, Problem};

impl Problem for Judge {
    type Board = Board;
}

impl Judging<Board> for Judge {
    fn all() -> &'static [Self] {
        Self::ALL
    }

    fn id(self) -> &'static str {
        self.name()
    }

    fn cases(self) -> usize {
        self.max_cases()
    }

    fn allows(self, board: &Board) -> bool {
        self.check(board).is_ok()
    }

    fn fewest(board: &Board) -> Option<usize> {
        fewest_rolls(board)
    }

    fn expect(self, board: &Board, output: &mut String) {
        self.answer(fewest_rolls(board), output);
    }
}
