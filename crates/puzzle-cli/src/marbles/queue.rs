//! The style in which a right search queues marble positions.

use puzzle_core::marbles::{Board, Cell, Judge, Marbles, Pos, Tilt};

use crate::boards::Problem;
use crate::diagnosis::{Position, Style};

/// A search may queue a position in which a marble has fallen, and the other may then be anywhere.
const WON: Position = [-1; 4];
const LOST: Position = [-2; 4];

/// An open grid whose start has four coordinates that differ from each other, and from any count
/// that a search starts with.
pub fn sample() -> Option<(Board, Vec<i64>)> {
    let start = Marbles { red: Pos { row: 2, column: 4 }, blue: Pos { row: 6, column: 8 } };
    let cell = |index: u16| match (Pos { row: index / 10, column: index % 10 }) {
        at if at == start.red => Cell::Red,
        at if at == start.blue => Cell::Blue,
        Pos { row: 8, column: 1 } => Cell::Hole,
        Pos { row: 0 | 9, .. } | Pos { column: 0 | 9, .. } => Cell::Wall,
        _ => Cell::Floor,
    };
    Some((Board::new(10, &Vec::from_iter((0..100).map(cell))).ok()?, numbers(start).into()))
}

pub fn styles(judge: Judge, board: &Board) -> Vec<Style<'_>> {
    let hole = [board.hole().row, board.hole().column].map(i64::from);
    let meaning = move |position: Position| match position {
        [.., row, column] if [row, column] == hole => LOST,
        [row, column, ..] if [row, column] == hole => WON,
        _ => position,
    };
    let moves = move |from: Position| {
        let cell = |row, column| {
            board.positions().find(|at| [row, column] == [at.row, at.column].map(i64::from))
        };
        let Some((red, blue)) = cell(from[0], from[1]).zip(cell(from[2], from[3])) else {
            return Vec::new();
        };
        let results =
            Tilt::ALL.map(|tilt| meaning(numbers(board.tilt(Marbles { red, blue }, tilt))));
        results.map(|to| (to, ![WON, LOST].contains(&to))).into()
    };
    let last_level = judge.moves_to_win(board).or(judge.limit());
    let optional_from = last_level.map_or(usize::MAX, |tilts| tilts - 1);
    vec![Style {
        start: numbers(board.start()),
        goal: WON,
        moves: Box::new(moves),
        meaning: Box::new(meaning),
        optional_from,
    }]
}

fn numbers(Marbles { red, blue }: Marbles) -> Position {
    [red.row, red.column, blue.row, blue.column].map(i64::from)
}
