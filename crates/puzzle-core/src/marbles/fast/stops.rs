//! The rule for one tilt, with every roll worked out in advance.
//!
//! Walls never move, so where a lone marble stops depends only on its cell and the direction. One
//! sweep against each direction finds that for all cells: a marble stops at the last wall passed.
//! The cells that lead to the hole are then corrected.
//!
//! ```text
//! cell              0 1 2 3 4 5 6 7
//!                   # . . O . # . .
//! left, by walls      1 1 1 1   6 6
//! left, corrected     1 1 3 3   6 6
//! ```
//!
//! Each marble rolls as if it were alone. If both end on one cell, the one that was behind takes a
//! step back, which is where the other would have stopped it.

use std::hint::select_unpredictable;

use super::scan;
use crate::marbles::{Board, Cell, Tilt};

/// Both marbles, as indices of cells in reading order. One that has fallen has the hole's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) red: u32,
    pub(super) blue: u32,
}

#[derive(Debug, Default)]
pub(super) struct Stops {
    /// For each tilt and cell, where a lone marble ends.
    ends: [Vec<u32>; 4],
    /// For each tilt, what one step adds to an index.
    steps: [i32; 4],
    pub(super) hole: u32,
}

impl Stops {
    /// Fills the table for a board, and returns the marbles' start.
    pub(super) fn load(&mut self, board: &Board) -> Pair {
        let columns = i32::from(board.columns());
        self.steps = [-columns, columns, -1, 1];
        self.hole = board.index(board.hole()) as u32;
        if !scan::fill(board, &mut self.ends) {
            self.sweep(board);
        }
        Pair {
            red: board.index(board.start().red) as u32,
            blue: board.index(board.start().blue) as u32,
        }
    }

    /// Fills the table for a grid of any size.
    fn sweep(&mut self, board: &Board) {
        let (cells, columns) = (board.cells(), usize::from(board.columns()));
        self.ends.iter_mut().for_each(|ends| ends.resize(cells.len(), 0));

        let [up, down, left, right] = &mut self.ends;
        let (width, count) = (columns as i32, cells.len() as i32);
        let rows = left.chunks_exact_mut(columns).zip(right.chunks_exact_mut(columns));
        let mut first = 0;
        for (cells, (left, right)) in cells.chunks_exact(columns).zip(rows) {
            sweep_row(cells.iter().zip(left), first, 1);
            first += width;
            sweep_row(cells.iter().zip(right).rev(), first - 1, -1);
        }
        sweep_columns(cells.chunks_exact(columns).zip(up.chunks_exact_mut(columns)), 0, width);
        let upwards = cells.rchunks_exact(columns).zip(down.rchunks_exact_mut(columns));
        sweep_columns(upwards, count - width, -width);

        for (ends, step) in self.ends.iter_mut().zip(self.steps) {
            let (mut at, past_hole) = (self.hole as usize, ends[self.hole as usize]);
            while ends.get(at) == Some(&past_hole) && cells[at] != Cell::Wall {
                ends[at] = self.hole;
                at = at.wrapping_add_signed(-step as isize);
            }
        }
    }

    /// Where the marbles end. It does not branch, because no predictor can guess where they meet.
    #[inline]
    pub(super) fn tilt(&self, from: Pair, tilt: Tilt) -> Pair {
        let [red, blue] = [from.red, from.blue].map(|at| self.ends[tilt as usize][at as usize]);
        let step = self.steps[tilt as usize];
        let back = select_unpredictable((red == blue) & (red != self.hole), -step, 0);
        let red_leads = (from.red > from.blue) == (step > 0);
        Pair {
            red: red.wrapping_add_signed(select_unpredictable(red_leads, 0, back)),
            blue: blue.wrapping_add_signed(select_unpredictable(red_leads, back, 0)),
        }
    }
}

/// Sweeps one row, whose first cell has the index `at`, and each next one `step` more.
#[inline(always)]
fn sweep_row<'a>(row: impl Iterator<Item = (&'a Cell, &'a mut u32)>, mut at: i32, step: i32) {
    let mut stop = at;
    for (&cell, end) in row {
        at += step;
        stop = select_unpredictable(cell == Cell::Wall, at, stop);
        *end = stop as u32;
    }
}

/// Sweeps all columns side by side, a row at a time. `at` and `step` are for the first column.
#[inline(always)]
fn sweep_columns<'a>(
    mut rows: impl Iterator<Item = (&'a [Cell], &'a mut [u32])>,
    mut at: i32,
    step: i32,
) {
    let Some((cells, mut stops)) = rows.next() else { return };
    for ((&cell, end), at) in cells.iter().zip(stops.iter_mut()).zip(at..) {
        *end = select_unpredictable(cell == Cell::Wall, at + step, at) as u32;
    }
    for (cells, ends) in rows {
        at += step;
        for (column, ((&cell, end), &stop)) in
            cells.iter().zip(ends.iter_mut()).zip(&*stops).enumerate()
        {
            *end =
                select_unpredictable(cell == Cell::Wall, (at + step + column as i32) as u32, stop);
        }
        stops = ends;
    }
}
