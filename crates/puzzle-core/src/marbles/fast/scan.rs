//! The table of stops for a small walled grid, sixteen cells at a time.
//!
//! Each wall names the cell after it, and the hole names itself. A marble that rolls towards the
//! start of the grid stops at the highest name before it: a running maximum. That takes only four
//! passes over bytes, each looking twice as far back, and the compiler turns them into vector code.
//!
//! ```text
//! cell            0 1 2 3 4 5 6 7
//!                 # . . O . # . .
//! name            1 0 0 3 0 6 0 0
//! running maximum 1 1 1 3 3 6 6 6
//! ```
//!
//! Towards the end it is the same with every name inverted. The outer wall keeps rows from running into each other.

use crate::marbles::{Board, Cell};

/// Room for a judge's 100 cells, in whole vectors.
const CELLS: usize = 112;

/// Four passes look 15 cells back, and the last of them 8 rows of this many cells.
const SIDE: usize = 10;
const MARGIN: usize = 8 * SIDE;

/// Fills the tables for up, down, left and right. Returns false if the grid is not for this method.
pub(super) fn fill(board: &Board, ends: &mut [Vec<u32>; 4]) -> bool {
    let (cells, columns) = (board.cells(), usize::from(board.columns()));
    if columns.max(board.rows().into()) > SIDE || !is_walled(cells, columns) {
        return false;
    }
    let mut masks = Masks { walls: [0; CELLS], stops: [0; CELLS] };
    for ((wall, stop), &cell) in masks.walls.iter_mut().zip(&mut masks.stops).zip(cells) {
        *wall = u8::from(cell == Cell::Wall).wrapping_neg();
        *stop = *wall | u8::from(cell == Cell::Hole).wrapping_neg();
    }
    let [up, down, left, right] = ends;
    scan::<false>(&masks, columns, up);
    scan::<true>(&masks, columns, down);
    scan::<false>(&masks, 1, left);
    scan::<true>(&masks, 1, right);
    true
}

/// For each cell, all bits or none.
struct Masks {
    walls: [u8; CELLS],
    /// The walls and the hole.
    stops: [u8; CELLS],
}

fn is_walled(cells: &[Cell], columns: usize) -> bool {
    let all_wall = |all: bool, cell: &Cell| all & (*cell == Cell::Wall);
    let (top, bottom) = (&cells[..columns], &cells[cells.len() - columns..]);
    let sides = cells
        .chunks_exact(columns)
        .fold(true, |all, row| all_wall(all_wall(all, &row[0]), &row[columns - 1]));
    bottom.iter().fold(top.iter().fold(sides, all_wall), all_wall)
}

/// `step` is from one cell to the next along the roll, which goes to the grid's end if `FORWARDS`.
fn scan<const FORWARDS: bool>(masks: &Masks, step: usize, ends: &mut Vec<u32>) {
    let invert = |name: u8| if FORWARDS { !name } else { name };
    let mut names = [0; CELLS];
    for (index, name) in names.iter_mut().enumerate() {
        let (own, aside) = (index as u8, step as u8 & masks.walls[index]);
        // A wall in the first row has no cell before it, and no marble ever meets it from there.
        *name = invert(if FORWARDS { own.saturating_sub(aside) } else { own + aside })
            & masks.stops[index];
    }
    let mut shifted = [0; MARGIN + CELLS + MARGIN];
    for distance in [step, 2 * step, 4 * step, 8 * step] {
        shifted[MARGIN..][..CELLS].copy_from_slice(&names);
        let from = if FORWARDS { MARGIN + distance } else { MARGIN - distance };
        for (name, &other) in names.iter_mut().zip(&shifted[from..][..CELLS]) {
            *name = other.max(*name);
        }
    }
    ends.resize(CELLS, 0);
    for (end, name) in ends[..CELLS].iter_mut().zip(names) {
        *end = invert(name).into();
    }
}
