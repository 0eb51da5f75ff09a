//! The ways in which a search of squares repeats its work.

use crate::hunt::waste::{self, Pushed, Waste};
use crate::snakes::{Board, Judge, Step, Track, fewest_rolls};

/// The mildest first.
pub(super) const WASTES: &[Waste<Judge, Board>] = &[
    Waste {
        search: "queues a jump's end at every landing",
        advice: "Test and mark the same square: the one where the token rests, after the jump.",
        pushes: |_, board| requeued(board),
    },
    Waste {
        search: "marks a square only as it leaves the queue",
        advice: "Mark a square as it joins the queue, or it joins many times.",
        pushes: |_, board| marked_late(board),
    },
    Waste {
        search: "queues a square again and again",
        advice: "Check that a visited set is there, and is marked as a square joins the queue.",
        pushes: |_, board| pushes(board, |_| Pushed::Always),
    },
];

/// For a search that tests the square landed on, but marks only where the token rests.
pub(super) fn requeued(board: &Board) -> u64 {
    pushes(board, |step| if step.jump().is_some() { Pushed::Always } else { Pushed::Once })
}

/// One for each shortest route to each square, which is the least that such a search pushes.
pub(super) fn marked_late(board: &Board) -> u64 {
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
    waste::pushes(rules.start(), moves, fewest_rolls(board).map(|rolls| rolls - 1))
}
