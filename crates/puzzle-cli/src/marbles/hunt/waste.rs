//! The ways in which a search of marble positions repeats its work.

use puzzle_core::marbles::{Board, Judge, Marbles, Tilt};

use crate::boards::{Excess, Problem, Pushed, Waste, count_pushes};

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
