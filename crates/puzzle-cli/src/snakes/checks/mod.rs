//! What the checks need to know of snakes and ladders, and the checks that only it has.

mod jump;
mod order;
mod plain;

use puzzle_core::bfs;
use puzzle_core::snakes::{Board, Judge, Jump, Step, Track};

use super::hunt::waste::WASTES;
use crate::boards::{Judging, Rng, Waste};
use crate::diagnosis::{Checked, Event, Gauge, Holds, Lab, Measure, Plain, Shape, Symptoms, Task};

impl Symptoms<Board> for Judge {
    const SHARES_FORMAT: bool = false;

    fn task(self) -> Task {
        Task::Snakes(self)
    }

    fn shapes(self) -> Vec<(Shape, Holds<Self, Board>)> {
        match self.sides() {
            Some(_) => vec![
                (Shape::OddSide, |_, board| board.rules().goal() % 2 == 1),
                (Shape::EvenSide, |_, board| board.rules().goal() % 2 == 0),
            ],
            None => {
                vec![(Shape::UnequalCounts, |_, board| 2 * ladders(board) != board.jumps().len())]
            }
        }
    }

    fn gauges(self) -> Vec<Gauge<Board>> {
        let gauge = |measure, of, least| Gauge::<Board> { measure, of, least };
        match self.sides() {
            Some(_) => {
                vec![gauge(Measure::Side, |board| board.rules().goal().isqrt() as usize, 10)]
            }
            None => vec![
                gauge(Measure::Jumps, |board| board.jumps().len(), 10),
                gauge(Measure::Ladders, ladders, 8),
                gauge(Measure::Snakes, |board| board.jumps().len() - ladders(board), 8),
            ],
        }
    }

    fn events(self) -> Vec<(Event, Holds<Self, Board>)> {
        vec![
            (Event::NeedsSnake, |_, board| {
                fewest_avoiding(board, |jump| !jump.is_ladder()) != Self::fewest(board)
            }),
            (Event::NeedsLadder, |_, board| {
                fewest_avoiding(board, Jump::is_ladder) != Self::fewest(board)
            }),
            (Event::SnakesMatter, |_, board| {
                let ladders: Vec<Jump> =
                    board.jumps().iter().copied().filter(|jump| jump.is_ladder()).collect();
                Board::new(board.rules(), &ladders)
                    .is_ok_and(|bare| Self::fewest(&bare) != Self::fewest(board))
            }),
            (Event::Chain, |_, board| {
                board
                    .jumps()
                    .iter()
                    .any(|jump| board.jumps().iter().any(|other| other.from == jump.to))
            }),
            (Event::LadderToGoal, |_, board| {
                board.jumps().iter().any(|jump| jump.to == board.rules().goal())
            }),
            (Event::SnakeToStart, |_, board| {
                board.jumps().iter().any(|jump| jump.to == board.rules().start())
            }),
        ]
    }

    fn reshaped(self, board: &Board) -> Vec<Board> {
        plain::legal_with(self, board.rules(), &[]).into_iter().collect()
    }

    fn wastes() -> &'static [Waste<Self, Board>] {
        WASTES
    }

    fn plain_boards(self, rng: &mut Rng) -> Vec<(Plain, Board)> {
        plain::boards(self, rng)
    }

    fn wrong_step(lab: &mut Lab<Self>) -> Checked<Self> {
        jump::wrong_jump(lab)
    }

    fn depends_on_order(lab: &mut Lab<Self>) -> Checked<Self> {
        order::depends_on_order(lab)
    }
}

fn ladders(board: &Board) -> usize {
    board.jumps().iter().filter(|jump| jump.is_ladder()).count()
}

/// The fewest rolls that never land on such a jump.
fn fewest_avoiding(board: &Board, is_avoided: impl Fn(Jump) -> bool) -> Option<usize> {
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
