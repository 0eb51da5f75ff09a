//! Boards that would take seconds to climb to, and so are kept. Turned, edited or played part of
//! the way, each stands for many.

use puzzle_core::marbles::{Board, Cell, Judge, MAX_TILTS, search};

use super::reshape::{Symmetry, starting_at};
use crate::generate::climb::{VARIETY, wander};
use crate::generate::problem::Problem;
use crate::generate::rng::Rng;

/// What each of the mazes takes.
pub const LONGEST_ROUTE: usize = 70;

const MAZES: [&str; 2] = [
    "########## #.#..##RB# #....#...# ##...#...# #.#.#O.### ##..##..## #..####..# #.#....#.# #...##...# ##########",
    "########## #...##...# #.#.#..#.# #.#...#..# #R.####.## ##....#..# ###.##.#.# #O..#..#.# ##B..#...# ##########",
];

/// Each takes one tilt too many, and has one position in each level of its search. So its winning
/// tilt is made from the head of the queue, whatever the order of trying.
const CORRIDORS: [&str; 3] = [
    "######## #.#RB.## #..##..# #.....O# ########",
    "###### ##...# #R#..# #B##.# #....# ###.O# ######",
    "######### #.#.R#.B# #..#.#..# #......O# #########",
];

pub fn taking(tilts: usize, rng: &mut Rng) -> Option<Board> {
    played_down_to(tilts, &any_of(&MAZES, rng)?)
}

pub fn corridor(judge: Judge, rng: &mut Rng) -> Option<Board> {
    let is_corridor = |board: &Board| {
        Judge::fewest(board) == Some(MAX_TILTS as usize + 1)
            && search(board, None).levels().iter().all(|level| level.len() == 1)
    };
    Some(wander(judge, any_of(&CORRIDORS, rng)?, VARIETY, rng, is_corridor))
}

/// The board once so much of its route is played that this many tilts are left.
pub fn played_down_to(tilts: usize, board: &Board) -> Option<Board> {
    let route = search(board, None).route()?;
    let played = &route[..route.len().checked_sub(tilts)?];
    starting_at(
        board,
        played.iter().fold(board.start(), |marbles, &tilt| board.tilt(marbles, tilt)),
    )
}

fn any_of(texts: &[&str], rng: &mut Rng) -> Option<Board> {
    const CELLS: [Cell; 5] = [Cell::Floor, Cell::Wall, Cell::Red, Cell::Blue, Cell::Hole];
    let rows = rng.pick(texts).split(' ');
    let cell = |symbol| CELLS.into_iter().find(|cell| cell.symbol() == symbol);
    let cells: Vec<Cell> = rows.clone().flat_map(str::chars).filter_map(cell).collect();
    Some(rng.pick(&Symmetry::all()).of_board(&Board::new(cells.len() / rows.count(), &cells).ok()?))
}
