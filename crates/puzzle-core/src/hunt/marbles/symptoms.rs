//! What the findings need to know of marbles: the shapes and the events that programs trip on.

use super::reshape::{Symmetry, padded};
use super::{axis, route, step};
use crate::bfs;
use crate::hunt::findings::{Check, Condition, Finding, Lab, Measure};
use crate::hunt::waste::{self, Pushed, Waste};
use crate::hunt::{Judging, Symptoms};
use crate::marbles::{Board, Judge, Marbles, SIDES, Step, Stop, Tilt, search, step_from};

const SWAPPED_SIDES: &str =
    "Look for N and M, or rows and columns, swapped in a loop or in the size of an array.";

const WASTES: &[Waste<Judge, Board>] = &[
    Waste {
        search: "marks a position only as it leaves the queue",
        advice: "Mark a position as it joins the queue, or it joins many times.",
        pushes: |judge, board| pushes(judge, board, Pushed::UntilPopped),
    },
    Waste {
        search: "has no visited set",
        advice: "Keep a set of the pairs of cells seen, and mark a pair as it joins the queue.",
        pushes: |judge, board| pushes(judge, board, Pushed::Always),
    },
];

impl Symptoms<Board> for Judge {
    const SHARES_FORMAT: bool = true;
    const MOVE: &str = "tilt";
    const NEVER_WINS: &str = "Check its test for the hole, which is the letter `O` and not the digit `0`; then that the search runs, and that its result is what is printed.";

    fn task(self) -> &'static str {
        match self {
            Self::Boj13460 => "the answer is the fewest tilts, or -1 past 10",
            Self::Boj13459 => "the answer is 1 if 10 tilts suffice, else 0",
            Self::Boj15644 => "the route must follow the count",
            Self::Boj15653 => "the answer is the fewest tilts, with no limit",
        }
    }

    fn shapes(self) -> Vec<Condition<Self, Board>> {
        vec![
            Condition {
                boards: "grids that are not square",
                advice: SWAPPED_SIDES,
                holds: |_, board| board.rows() != board.columns(),
            },
            Condition {
                boards: "grids with more rows than columns",
                advice: SWAPPED_SIDES,
                holds: |_, board| board.rows() > board.columns(),
            },
            Condition {
                boards: "grids with more columns than rows",
                advice: SWAPPED_SIDES,
                holds: |_, board| board.rows() < board.columns(),
            },
        ]
    }

    fn measures(self) -> Vec<Measure<Board>> {
        let least = 8;
        vec![
            Measure {
                boards: |size| format!("grids with {size} rows or more"),
                of: |board| board.rows().into(),
                least,
            },
            Measure {
                boards: |size| format!("grids with {size} columns or more"),
                of: |board| board.columns().into(),
                least,
            },
            Measure {
                boards: |size| format!("grids with a side of {size} or more"),
                of: |board| board.rows().max(board.columns()).into(),
                least,
            },
        ]
    }

    fn events(self) -> Vec<Condition<Self, Board>> {
        vec![
            Condition {
                boards: "boards where the marbles can meet",
                advice: "Look at how it parts them: the one that was behind stops one cell short.",
                holds: |judge, board| can_happen(judge, board, marbles_meet),
            },
            Condition {
                boards: "boards where both marbles can fall in one tilt",
                advice: "That tilt loses, whichever falls first: look at what it does with two marbles at the hole.",
                holds: |judge, board| {
                    can_happen(judge, board, |step| step.red.stop == Stop::Hole && blue_falls(step))
                },
            },
            Condition {
                boards: "boards where blue can fall",
                advice: "Look at what it does then: that one tilt is dropped, and the search goes on.",
                holds: |judge, board| can_happen(judge, board, blue_falls),
            },
            Condition {
                boards: "boards whose shortest route needs a tilt in which red stays still",
                advice: "Moving blue alone can be the key: look for a test that skips such a tilt, or a visited set that leaves blue out.",
                holds: |_, board| must_happen(board, |step| step.red.distance() == 0),
            },
            Condition {
                boards: "boards whose shortest route needs a tilt in which blue stays still",
                advice: "Red may move alone: look for a test that skips such a tilt.",
                holds: |_, board| must_happen(board, |step| step.blue.distance() == 0),
            },
        ]
    }

    fn reshaped(self, board: &Board) -> Vec<Board> {
        let (rows, columns, longest) = (board.rows(), board.columns(), *SIDES.end());
        let sides = [(rows.max(columns), rows.max(columns)), (rows, longest), (longest, columns)];
        Symmetry::all()
            .map(|symmetry| symmetry.of_board(board))
            .into_iter()
            .chain(sides.map(|sides| padded(board, sides)))
            .collect()
    }

    fn wastes() -> &'static [Waste<Self, Board>] {
        WASTES
    }

    fn first_wrong_step(lab: &mut Lab<Self>) -> Option<Finding<Board>> {
        route::goes_astray(lab).or_else(|| step::first_wrong_step(lab))
    }

    fn own_stories() -> Vec<Check<Self>> {
        vec![route::is_misspelt]
    }

    fn own_clues() -> Vec<Check<Self>> {
        vec![axis::fails_on_axis]
    }
}

pub(super) fn marbles_meet(step: &Step) -> bool {
    [step.red.stop, step.blue.stop].contains(&Stop::Marble)
}

pub(super) fn blue_falls(step: &Step) -> bool {
    step.blue.stop == Stop::Hole
}

/// Whether it happens in any tilt that a search tries before it ends.
fn can_happen(judge: Judge, board: &Board, event: fn(&Step) -> bool) -> bool {
    let search = search(board, judge.max_tilts());
    let expanded = search.levels().iter().rev().skip(1).flatten();
    expanded
        .flat_map(|&from| Tilt::ALL.map(|tilt| step_from(board, from, tilt)))
        .any(|step| event(&step))
}

/// Whether every shortest route has such a tilt.
fn must_happen(board: &Board, event: fn(&Step) -> bool) -> bool {
    let moves = |from| {
        let steps = Tilt::ALL.map(|tilt| step_from(board, from, tilt)).into_iter();
        steps
            .filter(|step| !blue_falls(step) && !event(step))
            .map(|step| ((), Marbles { red: step.red.to, blue: step.blue.to }))
    };
    let without = bfs::search(board.start(), moves, |marbles| marbles.red == board.hole(), None);
    without.route().map(|route| route.len()) != Judge::fewest(board)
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
    waste::pushes(
        board.start(),
        moves,
        judge.moves_to_win(board).map(|tilts| tilts - 1).or(judge.limit()),
    )
}
