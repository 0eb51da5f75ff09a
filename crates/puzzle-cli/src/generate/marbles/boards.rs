//! Random walled grids, small edits to them, and extreme ones.

use puzzle_core::marbles::{Board, Cell, Judge, Limits, MAX_TILTS, SIDES, Solver, Tilt};

use super::cuts::SMALL_CELLS;
use super::flaw::Flaw;
use super::mazes::{self, LONGEST_ROUTE};
use super::misplay::Model;
use crate::generate::climb::{SUMMIT, board_taking, climb, reach};
use crate::generate::problem::{Problem, Size, in_turn};
use crate::generate::rng::Rng;

const SHORTEST: usize = *SIDES.start() as usize;
const LONGEST: usize = *SIDES.end() as usize;
const LARGEST: (usize, usize) = (LONGEST, LONGEST);
const LIMIT: usize = MAX_TILTS as usize;

/// The indices of the cells inside the outer wall.
fn inner(rows: usize, columns: usize) -> impl Iterator<Item = usize> {
    (1..rows - 1).flat_map(move |row| (1..columns - 1).map(move |column| row * columns + column))
}

/// A grid in which about this share of the inner cells, in hundredths, are walls.
fn grid((rows, columns): (usize, usize), walls: usize, rng: &mut Rng) -> Board {
    let mut inner: Vec<usize> = inner(rows, columns).collect();
    rng.shuffle(&mut inner);
    let mut cells = vec![Cell::Wall; rows * columns];
    let mut pieces = [Cell::Red, Cell::Blue, Cell::Hole].into_iter();
    for index in inner {
        cells[index] =
            pieces.next().unwrap_or(if rng.below(100) < walls { Cell::Wall } else { Cell::Floor });
    }
    Board::new(columns, &cells).expect("every size asked for has room for three pieces")
}

fn sides(size: Size, rng: &mut Rng) -> (usize, usize) {
    let mut any_side = || SHORTEST + rng.below(SIDES.len());
    loop {
        let (rows, columns) = (any_side(), any_side());
        let room = (rows - 2) * (columns - 2);
        match size {
            Size::Largest => return LARGEST,
            Size::Small if rows * columns <= SMALL_CELLS && room >= 9 => return (rows, columns),
            Size::Any if room >= 3 => return (rows, columns),
            _ => {}
        }
    }
}

/// Climbs towards a board with no win, on which blue follows red in after so many tilts.
fn both_fall_in(judge: Judge, tilts: usize, rng: &mut Rng) -> Option<Board> {
    let hasty =
        Model { flaw: Flaw::BothFallWins { if_red_is_first: true }, order: Tilt::ALL, offset: 0 };
    let nearness = |board: &Board| match hasty.solve(board, None).map(|route| route.len()) {
        Some(found) if found == tilts && Judge::fewest(board).is_none() => SUMMIT,
        Some(found) if Judge::fewest(board).is_none() => -(found.abs_diff(tilts) as i64),
        _ => i64::MIN,
    };
    let mut climbs = (0..10)
        .map(|_| climb(judge, judge.random(Size::Small, rng), Size::Small, 1000, rng, nearness));
    climbs.find(|&(_, score)| score == SUMMIT).map(|(board, _)| board)
}

/// Climbs towards a board that is won only after a search of many positions, which strains a
/// program's queue and the keys of its visited set.
fn busy(judge: Judge, sides: (usize, usize), rng: &mut Rng) -> Board {
    let mut solver = Solver::default();
    let positions = |board: &Board| match solver.explore(board, Limits::tilts(judge.max_tilts())) {
        Ok(Some(_)) => solver.reached(board).len() as i64,
        _ => 0,
    };
    climb(judge, grid(sides, 15, rng), Size::Any, 1000, rng, positions).0
}

/// The kinds of extreme board, in the order in which they come round.
#[derive(Clone, Copy)]
enum Extreme {
    /// Every count of tilts in turn, on either side of the limit.
    EachDistance,
    Largest,
    Wide,
    Tall,
    /// The extreme sizes, with no walls inside.
    Bare,
    BothFall,
    Busy,
    NoWay,
    PastTheLimit,
    /// Past any cap that a program may have on its depth or its queue.
    Longest,
    /// One tilt too many, by a route so narrow that even a slight leak lets it through.
    JustPastTheLimit,
}

const EXTREMES: [Extreme; 12] = [
    Extreme::EachDistance,
    Extreme::Largest,
    Extreme::Longest,
    Extreme::Wide,
    Extreme::Tall,
    Extreme::Bare,
    Extreme::EachDistance,
    Extreme::BothFall,
    Extreme::Busy,
    Extreme::NoWay,
    Extreme::PastTheLimit,
    Extreme::JustPastTheLimit,
];

/// In an order that spreads short and long routes over a few turns.
const DISTANCES: [usize; 14] = [1, 6, 11, 2, 7, 12, 3, 8, 13, 4, 9, 14, 5, 10];

const BARE_SIDES: [(usize, usize); 6] =
    [(SHORTEST, 5), (LONGEST, SHORTEST), (4, 4), (SHORTEST, LONGEST), (5, SHORTEST), LARGEST];

pub fn random(size: Size, rng: &mut Rng) -> Board {
    grid(sides(size, rng), 5 + rng.below(30), rng)
}

pub fn edit(board: &Board, rng: &mut Rng) -> Option<Board> {
    let (rows, columns) = (usize::from(board.rows()), usize::from(board.columns()));
    let mut cells = board.cells().to_vec();
    let mut anywhere = || (1 + rng.below(rows - 2)) * columns + 1 + rng.below(columns - 2);
    let (at, other) = (anywhere(), anywhere());
    let piece = rng.pick(&[board.start().red, board.start().blue, board.hole()]);
    match cells[at] {
        _ if rng.one_in(5) => cells.swap(at, board.index(piece)),
        Cell::Wall => cells[at] = Cell::Floor,
        Cell::Floor if rng.one_in(2) => cells[at] = Cell::Wall,
        _ => cells.swap(at, other),
    }
    Board::new(columns, &cells).ok()
}

pub fn extreme(judge: Judge, index: usize, rng: &mut Rng) -> Option<Board> {
    let turn = index / EXTREMES.len();
    let (side, middling) = (4 + rng.below(5), Some(4 + rng.below(7)));
    let (wide, tall) = ((side, LONGEST), (LONGEST, side));
    let (sides, walls, tilts) = match in_turn(&EXTREMES, index) {
        Extreme::EachDistance => {
            // It comes twice in a round.
            let turn = 2 * index / EXTREMES.len();
            (sides(Size::Any, rng), 20, Some(in_turn(&DISTANCES, turn)))
        }
        Extreme::Largest => (LARGEST, 15, middling),
        Extreme::Wide => (wide, 15, middling),
        Extreme::Tall => (tall, 15, middling),
        Extreme::Bare => return Some(grid(in_turn(&BARE_SIDES, turn), 0, rng)),
        Extreme::BothFall => {
            return both_fall_in(judge, in_turn(&[LIMIT, 5, LIMIT, 8], turn), rng);
        }
        Extreme::Busy => {
            return Some(busy(judge, in_turn(&[LARGEST, wide, LARGEST, tall], turn), rng));
        }
        Extreme::Longest => {
            let tilts = in_turn(&[LONGEST_ROUTE, 45, 30, 55], turn);
            return board_taking(judge, Some(tilts), rng);
        }
        Extreme::JustPastTheLimit => return mazes::corridor(judge, rng),
        Extreme::NoWay => (sides(in_turn(&[Size::Largest, Size::Any], turn), rng), 12, None),
        Extreme::PastTheLimit => {
            let spread = if judge.max_tilts().is_some() { 8 } else { 30 };
            (LARGEST, 25, Some(LIMIT + 2 + rng.below(spread)))
        }
    };
    let start = grid(sides, walls, rng);
    Some(reach(judge, start, tilts, Size::Any, 2000, rng))
}

pub fn built_to_take(tilts: usize, rng: &mut Rng) -> Option<Board> {
    if tilts > 2 * LIMIT { mazes::taking(tilts.min(LONGEST_ROUTE), rng) } else { None }
}

pub fn may_take(tilts: Option<usize>) -> bool {
    // A shortest route never repeats a position, and each marble rests on a cell that is not the hole.
    let cells = inner(LONGEST, LONGEST).count() - 1;
    tilts.is_none_or(|tilts| (1..=cells * (cells - 1)).contains(&tilts))
}
