//! The rule for one tilt, with every roll worked out in advance.
//!
//! Walls never move, so where a lone marble stops depends only on its cell and the direction. It
//! stops where it would from the next cell, so one sweep against each direction finds that for all.
//!
//! ```text
//! cell   0 1 2 3 4 5 6 7
//!        # . . O . # . .
//! left     1 1 3 3   6 6
//! ```
//!
//! Each marble rolls as if it were alone. If both end on one cell, the one that was behind takes a
//! step back, which is where the other would have stopped it.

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
        let (rows, columns) = (usize::from(board.rows()), usize::from(board.columns()));
        self.ends.iter_mut().for_each(|ends| ends.resize(rows * columns, 0));
        let [up, down, left, right] = &mut self.ends;
        for first in 0..columns {
            let lane = (0..rows).map(|row| first + row * columns);
            sweep(board.cells(), lane.clone(), up);
            sweep(board.cells(), lane.rev(), down);
        }
        for first in (0..rows).map(|row| row * columns) {
            sweep(board.cells(), first..first + columns, left);
            sweep(board.cells(), (first..first + columns).rev(), right);
        }
        Pair {
            red: board.index(board.start().red) as u32,
            blue: board.index(board.start().blue) as u32,
        }
    }

    /// Where the marbles end.
    #[inline]
    pub(super) fn tilt(&self, from: Pair, tilt: Tilt) -> Pair {
        let [mut red, mut blue] =
            [from.red, from.blue].map(|at| self.ends[tilt as usize][at as usize]);
        if red == blue && red != self.hole {
            let step = self.steps[tilt as usize];
            let red_leads = (from.red > from.blue) == (step > 0);
            let behind = if red_leads { &mut blue } else { &mut red };
            *behind = behind.wrapping_add_signed(-step);
        }
        Pair { red, blue }
    }
}

/// Fills in one row or column, whose cells are listed from the end that the marbles roll to.
fn sweep(cells: &[Cell], lane: impl Iterator<Item = usize>, ends: &mut [u32]) {
    let (mut stop, mut is_after_wall) = (0, true);
    for at in lane {
        let stops_here = is_after_wall | (cells[at] == Cell::Hole);
        stop = if stops_here { at as u32 } else { stop };
        ends[at] = stop;
        is_after_wall = cells[at] == Cell::Wall;
    }
}
