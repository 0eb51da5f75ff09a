//! What the findings need to know of snakes and ladders: the shapes and the events that programs trip on.

use super::waste::WASTES;
use super::{order, step};
use crate::bfs;
use crate::hunt::findings::{Check, Condition, Finding, Lab, Measure};
use crate::hunt::waste::Waste;
use crate::hunt::{Judging, Symptoms};
use crate::snakes::{Board, Judge, Jump, Step, Track};

const TURNING: &str =
    "Look at which rows it reads backwards: that goes by a row's distance from the bottom.";

impl Symptoms<Board> for Judge {
    const SHARES_FORMAT: bool = false;
    const MOVE: &str = "roll";
    const NEVER_WINS: &str = "Check that the jumps are read and used, that the search can reach the last square, and that its result is what is printed.";

    fn task(self) -> &'static str {
        match self {
            Self::Boj16928 => "the input is one board that starts with N and M",
            Self::HackerRank => "the input starts with a count of cases",
            Self::LeetCode => "the input is a matrix",
        }
    }

    fn shapes(self) -> Vec<Condition<Self, Board>> {
        let by_side = [
            Condition {
                boards: "matrices of odd n",
                advice: TURNING,
                holds: |_, board: &Board| board.rules().goal() % 2 == 1,
            },
            Condition {
                boards: "matrices of even n",
                advice: TURNING,
                holds: |_, board| board.rules().goal() % 2 == 0,
            },
        ];
        let by_counts = Condition {
            boards: "boards with unequal counts of ladders and snakes",
            advice: "Look for N and M swapped in the loops that read them.",
            holds: |_, board| 2 * ladders(board) != board.jumps().len(),
        };
        if self.sides().is_some() { by_side.into() } else { vec![by_counts] }
    }

    fn measures(self) -> Vec<Measure<Board>> {
        if self.sides().is_some() {
            return vec![Measure {
                boards: |side| format!("matrices with n of {side} or more"),
                of: |board| board.rules().goal().isqrt() as usize,
                least: 10,
            }];
        }
        vec![
            Measure {
                boards: |size| format!("boards with {size} jumps or more"),
                of: |board| board.jumps().len(),
                least: 10,
            },
            Measure {
                boards: |size| format!("boards with {size} ladders or more"),
                of: ladders,
                least: 8,
            },
            Measure {
                boards: |size| format!("boards with {size} snakes or more"),
                of: |board| board.jumps().len() - ladders(board),
                least: 8,
            },
        ]
    }

    fn events(self) -> Vec<Condition<Self, Board>> {
        vec![
            Condition {
                boards: "boards whose shortest route needs a snake",
                advice: "A snake can lead to a better ladder: check that it is followed like any other move.",
                holds: |_, board| {
                    fewest_avoiding(board, |jump| !jump.is_ladder()) != Self::fewest(board)
                },
            },
            Condition {
                boards: "boards whose shortest route needs a ladder",
                advice: "Look at how a ladder is stored and taken, and at the count given to its top.",
                holds: |_, board| fewest_avoiding(board, Jump::is_ladder) != Self::fewest(board),
            },
            Condition {
                boards: "boards where the snakes change the answer",
                advice: "Look at how snakes are read and stored, and at what a roll onto one does.",
                holds: |_, board| {
                    let ladders: Vec<Jump> =
                        board.jumps().iter().copied().filter(|jump| jump.is_ladder()).collect();
                    Board::new(board.rules(), &ladders)
                        .is_ok_and(|bare| Self::fewest(&bare) != Self::fewest(board))
                },
            },
            Condition {
                boards: "boards where a jump ends on another's start",
                advice: "One roll takes one jump at most: the token then rests there, and that square counts as any other.",
                holds: |_, board| {
                    board
                        .jumps()
                        .iter()
                        .any(|jump| board.jumps().iter().any(|other| other.from == jump.to))
                },
            },
            Condition {
                boards: "boards with a ladder to the last square",
                advice: "Check that it tests for the goal after the jump, not before.",
                holds: |_, board| board.jumps().iter().any(|jump| jump.to == board.rules().goal()),
            },
            Condition {
                boards: "boards with a snake to square 1",
                advice: "Check that square 1 is marked at the start, and that a count of 0 does not pass for unvisited.",
                holds: |_, board| board.jumps().iter().any(|jump| jump.to == board.rules().start()),
            },
        ]
    }

    fn reshaped(self, board: &Board) -> Vec<Board> {
        step::bare(self, board).into_iter().collect()
    }

    fn wastes() -> &'static [Waste<Self, Board>] {
        WASTES
    }

    fn first_wrong_step(lab: &mut Lab<Self>) -> Option<Finding<Board>> {
        step::first_wrong_step(lab)
    }

    fn own_stories() -> Vec<Check<Self>> {
        Vec::new()
    }

    fn own_clues() -> Vec<Check<Self>> {
        vec![order::depends_on_order]
    }
}

fn ladders(board: &Board) -> usize {
    board.jumps().iter().filter(|jump| jump.is_ladder()).count()
}

/// The fewest rolls that never land on such a jump.
pub(super) fn fewest_avoiding(board: &Board, is_avoided: impl Fn(Jump) -> bool) -> Option<usize> {
    let (rules, track) = (board.rules(), &Track::new(board));
    let is_allowed = |step: &Step| !step.jump().is_some_and(&is_avoided);
    let moves = |from| {
        (1..=rules.die())
            .filter_map(move |roll| track.roll(from, roll))
            .filter(is_allowed)
            .map(|step| ((), step.to))
    };
    bfs::search(rules.start(), moves, |square| square == rules.goal(), None)
        .route()
        .map(|route| route.len())
}
