//! The account of a game, roll by roll, from which every drawing is made.

use std::ops::RangeInclusive;

use super::{Board, Roll, Square, Step, Track, fewest_rolls, search};

/// How a story ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The steps win, and nothing shorter does.
    Shortest,
    /// The steps lead as far as the token can get. Every roll from there lands on one of these
    /// squares, and each has a snake.
    Barred(RangeInclusive<Square>),
    /// The player's steps end like this.
    Played {
        /// How.
        outcome: Outcome,
        /// The fewest rolls that win.
        shortest: Option<usize>,
    },
}

/// How a player's route ends, after the story's last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// On the goal.
    Wins,
    /// This roll comes next, and it passes the goal or is not on the die.
    Unplayable(Roll),
    /// On the goal, but this many rolls follow.
    GoesOn(usize),
    /// Before the goal.
    StopsShort,
}

/// Steps from the start, and what they show.
///
/// ```
/// use puzzle_core::snakes::{Board, Ending, Jump, Rules, Story};
///
/// let snakes: Vec<Jump> = (94..100).map(|from| Jump { from, to: 2 }).collect();
/// assert_eq!(Story::explain(&Board::new(Rules::CLASSIC, &snakes)?).ending, Ending::Barred(94..=99));
/// # Ok::<(), puzzle_core::snakes::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// In order.
    pub steps: Vec<Step>,
    /// What they show.
    pub ending: Ending,
}

impl Story {
    /// The shortest win, or the reason that there is none.
    pub fn explain(board: &Board) -> Self {
        let rules = board.rules();
        let search = search(board);
        let furthest = search.levels().iter().flatten().copied().max().unwrap_or(rules.start());
        let ending = if furthest == rules.goal() {
            Ending::Shortest
        } else {
            Ending::Barred(furthest + 1..=furthest + Square::from(rules.die()))
        };
        Self { steps: replay(board, &search.route_to(furthest)).0, ending }
    }

    /// A player's route, as far as it can be played.
    pub fn play(board: &Board, route: &[Roll]) -> Self {
        let (steps, outcome) = replay(board, route);
        Self { steps, ending: Ending::Played { outcome, shortest: fewest_rolls(board) } }
    }
}

fn replay(board: &Board, route: &[Roll]) -> (Vec<Step>, Outcome) {
    let (rules, track) = (board.rules(), Track::new(board));
    let (mut steps, mut from) = (Vec::new(), rules.start());
    for (index, &roll) in route.iter().enumerate() {
        if from == rules.goal() {
            return (steps, Outcome::GoesOn(route.len() - index));
        }
        let Some(step) = track.roll(from, roll) else { return (steps, Outcome::Unplayable(roll)) };
        steps.push(step);
        from = step.to;
    }
    (steps, if from == rules.goal() { Outcome::Wins } else { Outcome::StopsShort })
}
