//! The ways in which a search of marble positions repeats its work.

use puzzle_core::marbles::{Board, Cell, Judge, Marbles, SIDES, Tilt};

use crate::generate::problem::Problem;
use crate::generate::waste::{Excess, Pushed, Waste, count_pushes};

/// The mildest first.
pub const WASTES: &[Waste<Judge, Board>] = &[
    Waste {
        excess: Excess::MarksLate,
        pushes: |judge, board| pushes(judge, board, Pushed::UntilPopped),
    },
    Waste {
        excess: Excess::NeverMarks,
        pushes: |judge, board| pushes(judge, board, Pushed::Always),
    },
];

/// The largest grid, with no inner wall, so that every roll is long. The marbles stay near the outer
/// wall, and never reach the hole in the middle.
pub fn open_grid() -> Option<Board> {
    let side = usize::from(*SIDES.end());
    let is_outer = |at| at == 0 || at == side - 1;
    let cell = |index| match (index / side, index % side) {
        (row, column) if is_outer(row) || is_outer(column) => Cell::Wall,
        (1, 1) => Cell::Red,
        (1, 2) => Cell::Blue,
        (4, 4) => Cell::Hole,
        _ => Cell::Floor,
    };
    Board::new(side, &Vec::from_iter((0..side * side).map(cell))).ok()
}

fn pushes(judge: Judge, board: &Board, pushed: Pushed) -> u64 {
    let goes_on = |to: &Marbles| to.red != board.hole() && to.blue != board.hole();
    let moves = |from| {
        Tilt::ALL
            .map(|tilt| board.tilt(from, tilt))
            .into_iter()
            .filter(goes_on)
            .map(|to| (to, pushed))
    };
    count_pushes(
        board.start(),
        moves,
        judge.moves_to_win(board).map(|tilts| tilts - 1).or(judge.limit()),
    )
}
