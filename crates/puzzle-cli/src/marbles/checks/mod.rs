//! What the checks need to know of marbles, and the checks that only marbles have.

mod axis;
mod plain;
mod route;
mod step;
mod tilts;

use puzzle_core::bfs;
use puzzle_core::marbles::{Board, Judge, Marbles, SIDES, Step, Stop, Tilt, search, step_from};

use self::tilts::{blue_falls, marbles_meet};
use super::hunt::reshape::{Symmetry, padded};
use crate::boards::{Excess, Judging, Pushed, Rng, Waste, waste};
use crate::diagnosis::{Checked, Event, Gauge, Holds, Lab, Measure, Plain, Shape, Symptoms, Task};

const WASTES: &[Waste<Judge, Board>] = &[
    Waste {
        excess: Excess::MarksLate,
        pushes: |judge, board| pushes(judge, board, Pushed::UntilPopped),
    },
    Waste {
        excess: Excess::NeverMarks,
        pushes: |judge, board| pushes(judge, board, Pushed::Always),
    },
];

impl Symptoms<Board> for Judge {
    const SHARES_FORMAT: bool = true;

    fn task(self) -> Task {
        Task::Marbles(self)
    }

    fn shapes(self) -> Vec<(Shape, Holds<Self, Board>)> {
        vec![
            (Shape::NotSquare, |_, board| board.rows() != board.columns()),
            (Shape::MoreRows, |_, board| board.rows() > board.columns()),
            (Shape::MoreColumns, |_, board| board.rows() < board.columns()),
        ]
    }

    fn gauges(self) -> Vec<Gauge<Board>> {
        let gauge = |measure, of| Gauge::<Board> { measure, of, least: 8 };
        vec![
            gauge(Measure::Rows, |board| board.rows().into()),
            gauge(Measure::Columns, |board| board.columns().into()),
            gauge(Measure::Side, |board| board.rows().max(board.columns()).into()),
        ]
    }

    fn events(self) -> Vec<(Event, Holds<Self, Board>)> {
        vec![
            (Event::MarblesMeet, |judge, board| can_happen(judge, board, marbles_meet)),
            (Event::BothFall, |judge, board| {
                can_happen(judge, board, |step| step.red.stop == Stop::Hole && blue_falls(step))
            }),
            (Event::BlueFalls, |judge, board| can_happen(judge, board, blue_falls)),
            (Event::RedStays, |_, board| must_happen(board, |step| step.red.distance() == 0)),
            (Event::BlueStays, |_, board| must_happen(board, |step| step.blue.distance() == 0)),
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

    fn plain_boards(self, rng: &mut Rng) -> Vec<(Plain, Board)> {
        plain::boards(self, rng).into_iter().map(|board| (Plain::BlueWalledIn, board)).collect()
    }

    fn wrong_step(lab: &mut Lab<Self>) -> Checked<Self> {
        step::wrong_tilt(lab)
    }

    fn misspelt_route(lab: &mut Lab<Self>) -> Checked<Self> {
        route::is_misspelt(lab)
    }

    fn false_route(lab: &mut Lab<Self>) -> Checked<Self> {
        route::goes_astray(lab)
    }

    fn misses_directions(lab: &mut Lab<Self>) -> Checked<Self> {
        plain::misses_directions(lab)
    }

    fn one_axis(lab: &mut Lab<Self>) -> Checked<Self> {
        axis::fails_on_axis(lab)
    }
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
