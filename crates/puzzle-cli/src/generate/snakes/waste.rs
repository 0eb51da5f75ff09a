//! The ways in which a search of squares repeats its work.

use puzzle_core::snakes::{Board, Judge, Step, Track, fewest_rolls};

use crate::generate::waste::{Excess, Pushed, Waste, count_pushes};

/// The mildest first.
pub const WASTES: &[Waste<Judge, Board>] = &[
    Waste { excess: Excess::RequeuesJumps, pushes: |_, board| requeued(board) },
    Waste { excess: Excess::MarksLate, pushes: |_, board| marked_late(board) },
    Waste { excess: Excess::NeverMarks, pushes: |_, board| pushes(board, |_| Pushed::Always) },
];

/// For a search that tests the square landed on, but marks only where the token rests.
pub fn requeued(board: &Board) -> u64 {
    pushes(board, |step| if step.jump().is_some() { Pushed::Always } else { Pushed::Once })
}

/// One for each shortest route to each square, which is the least that such a search pushes.
pub fn marked_late(board: &Board) -> u64 {
    pushes(board, |_| Pushed::UntilPopped)
}

/// Up to the last level but one, since a program may stop as soon as it pushes the goal.
fn pushes(board: &Board, pushed: fn(Step) -> Pushed) -> u64 {
    let (rules, track) = (board.rules(), &Track::new(board));
    let moves = |from| {
        (1..=rules.die())
            .filter_map(move |roll| track.roll(from, roll))
            .map(|step| (step.to, pushed(step)))
    };
    count_pushes(rules.start(), moves, fewest_rolls(board).map(|rolls| rolls - 1))
}
