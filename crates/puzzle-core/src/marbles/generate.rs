//! Random walled grids, small edits to them, and extreme ones.

use super::misplay::{Flaw, Model};
use super::shrink::SMALL_CELLS;
use super::{Board, Cell, Judge, Limits, Solver, Tilt};
use crate::hunt::{Judging, Making, Rng, SUMMIT, Size, climb, reach};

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
    loop {
        let (rows, columns) = (3 + rng.below(8), 3 + rng.below(8));
        let room = (rows - 2) * (columns - 2);
        match size {
            Size::Largest => return (10, 10),
            Size::Small if rows * columns <= SMALL_CELLS && room >= 9 => return (rows, columns),
            Size::Any if room >= 3 => return (rows, columns),
            _ => {}
        }
    }
}

/// Climbs towards a board with no win, on which blue follows red in after so many tilts.
fn both_fall_in(judge: Judge, tilts: usize, rng: &mut Rng) -> Option<Board> {
    let hasty = Model { flaw: Flaw::BothFallWins { if_red_is_first: true }, order: Tilt::ALL };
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
    let positions = |board: &Board| match solver.solve(board, Limits::tilts(judge.max_tilts())) {
        Ok(Some(_)) => solver.reached(board).len() as i64,
        _ => 0,
    };
    climb(judge, grid(sides, 15, rng), Size::Any, 1000, rng, positions).0
}

impl Making<Board> for Judge {
    fn random(self, size: Size, rng: &mut Rng) -> Board {
        grid(sides(size, rng), 5 + rng.below(30), rng)
    }

    fn edit(self, board: &Board, _size: Size, rng: &mut Rng) -> Option<Board> {
        let (rows, columns) = (usize::from(board.rows()), usize::from(board.columns()));
        let mut cells = board.cells().to_vec();
        let mut anywhere = || (1 + rng.below(rows - 2)) * columns + 1 + rng.below(columns - 2);
        let (at, other) = (anywhere(), anywhere());
        let piece = rng.pick(&[board.start().red, board.start().blue, board.hole()]);
        match (rng.below(5), cells[at]) {
            (0, _) => cells.swap(at, board.index(piece)),
            (_, Cell::Wall) => cells[at] = Cell::Floor,
            (1.., Cell::Floor) if rng.one_in(2) => cells[at] = Cell::Wall,
            _ => cells.swap(at, other),
        }
        Board::new(columns, &cells).ok()
    }

    fn extreme(self, index: usize, rng: &mut Rng) -> Option<Board> {
        let (kind, turn) = (index % 10, index / 10);
        let (side, middling) = (4 + rng.below(5), Some(4 + rng.below(7)));
        let (sides, walls, tilts) = match kind {
            // Every distance in turn, on either side of the limit.
            0 | 5 => (sides(Size::Any, rng), 20, Some(1 + index / 5 * 5 % 14)),
            1 => ((10, 10), 15, middling),
            2 => ((side, 10), 15, middling),
            3 => ((10, side), 15, middling),
            4 => {
                let bare = [(3, 5), (10, 3), (4, 4), (3, 10), (5, 3), (10, 10)][turn % 6];
                return Some(grid(bare, 0, rng));
            }
            6 => return both_fall_in(self, [10, 5, 10, 8][turn % 4], rng),
            7 => {
                return Some(busy(
                    self,
                    [(10, 10), (side, 10), (10, 10), (10, side)][turn % 4],
                    rng,
                ));
            }
            8 => (sides([Size::Largest, Size::Any][turn % 2], rng), 12, None),
            _ => (
                (10, 10),
                25,
                Some(12 + rng.below(if self.max_tilts().is_some() { 8 } else { 30 })),
            ),
        };
        let start = grid(sides, walls, rng);
        Some(reach(self, start, tilts, Size::Any, 2000, rng))
    }

    fn may_take(self, tilts: Option<usize>) -> bool {
        // A shortest route never repeats a position, and 63 open cells hold only so many.
        tilts.is_none_or(|tilts| (1..=63 * 62).contains(&tilts))
    }
}
