//! The search of a judge's grid, for when only the count is wanted.
//!
//! Inside its wall such a grid has at most 8 x 8 cells, which is one `u64`. Set a bit on each cell
//! where a marble that rolls to the right would stop, and a roll is one count of zeros:
//!
//! ```text
//! cell     0 1 2 3 4 5 6 7
//!          R . . # . O . .
//! stops    . . x . . x . x      red rolls 2, the zeros up to the next bit
//! ```
//!
//! Leftwards it is the same with the bits reversed, and up and down with the grid transposed. Since
//! the same axis never helps twice running, each tilt hands its result to the other axis.

use std::hint::select_unpredictable;

use crate::marbles::{Board, Cell, Pos};

const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;
const LAST_CELL: u32 = CELLS as u32 - 1;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);

/// No grid of this size has as many positions, so a level's list never fills.
pub(super) const POSITIONS: usize = CELLS * CELLS;

/// The grid, laid down so that one axis runs along its rows.
struct Axis {
    /// The cells where a marble stops, going towards the higher cells.
    forwards: u64,
    /// The same going back, with the bits reversed.
    backwards: u64,
    hole: u32,
}

impl Axis {
    fn new(walls: u64, hole: u32) -> Self {
        let forwards = walls >> 1 | LAST_COLUMN | 1 << hole;
        let backwards = walls << 1 | FIRST_COLUMN | 1 << hole;
        Self { forwards, backwards: backwards.reverse_bits(), hole }
    }

    /// Where red and blue end after each of the two tilts. Nothing here branches, because no
    /// predictor can guess where they meet.
    #[inline]
    fn tilts(&self, red: u32, blue: u32) -> [[u32; 2]; 2] {
        let ahead = |at: u32| at + (self.forwards >> at).trailing_zeros();
        let back = |at: u32| at - (self.backwards >> (LAST_CELL - at)).trailing_zeros();
        let parted = |red_end: u32, blue_end: u32, red_leads: bool, step_back: i32| {
            let meet = (red_end == blue_end) & (red_end != self.hole);
            let step = |is_behind| select_unpredictable(meet & is_behind, step_back, 0);
            [
                red_end.wrapping_add_signed(step(!red_leads)),
                blue_end.wrapping_add_signed(step(red_leads)),
            ]
        };
        [
            parted(ahead(red), ahead(blue), red > blue, -1),
            parted(back(red), back(blue), red < blue, 1),
        ]
    }
}

/// A grid that fits.
pub(super) struct Bitboard {
    /// Along the rows, then along the columns.
    axes: [Axis; 2],
    start: [u32; 2],
}

/// Two levels of positions, each with a list for each axis. It is only room to work in.
#[derive(Debug, Default)]
pub(super) struct Levels(Vec<[[u8; 2]; POSITIONS]>);

impl Bitboard {
    /// `None` unless the grid is walled all round, and of a judge's size.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let (rows, columns) = (usize::from(board.rows()), usize::from(board.columns()));
        if rows.max(columns) > SIDE + 2 || rows.min(columns) < 3 {
            return None;
        }
        let open = open_cells(board.cells());
        let row = |index: usize| (open >> (index * columns)) as u64 & ((1 << columns) - 1);
        let (mut floor, mut gaps) = (0, row(0) | row(rows - 1));
        for index in 1..rows - 1 {
            gaps |= row(index) & (1 | 1 << (columns - 1));
            floor |= row(index) >> 1 << (SIDE * (index - 1));
        }
        if gaps != 0 {
            return None;
        }
        let cell = |at: Pos| u32::from(at.row - 1) * SIDE as u32 + u32::from(at.column - 1);
        let hole = cell(board.hole());
        Some(Self {
            axes: [Axis::new(!floor, hole), Axis::new(transposed(!floor), across(hole))],
            start: [cell(board.start().red), cell(board.start().blue)],
        })
    }

    /// The length of a shortest route, or `None` if there is no win within the limit.
    pub(super) fn fewest_tilts(&self, max_tilts: Option<u32>, room: &mut Levels) -> Option<usize> {
        room.0.resize(4, [[0; 2]; POSITIONS]);
        let (mut level, mut next) = room.0.split_at_mut(2);
        // For each axis and each cell of red, a bit for each cell of blue.
        let mut seen = [[0u64; CELLS]; 2];
        level[0][0] = self.start.map(|at| at as u8);
        level[1][0] = self.start.map(|at| across(at) as u8);

        let (mut lengths, mut tilts) = ([1, 1], 0);
        while lengths != [0, 0] && max_tilts != Some(tilts) {
            tilts += 1;
            let mut found = [0, 0];
            for (index, axis) in self.axes.iter().enumerate() {
                let (seen, list, found) =
                    (&mut seen[index], &mut next[1 - index], &mut found[1 - index]);
                for &[red, blue] in &level[index][..lengths[index]] {
                    for [red, blue] in axis.tilts(red.into(), blue.into()) {
                        let is_lost = blue == axis.hole;
                        if (red == axis.hole) & !is_lost {
                            return Some(tilts as usize);
                        }
                        // Every result is written down, and only a new one is kept.
                        let blues = &mut seen[red as usize % CELLS];
                        list[*found % POSITIONS] = [across(red) as u8, across(blue) as u8];
                        *found += usize::from((*blues >> blue & 1 == 0) & !is_lost);
                        *blues |= 1 << blue;
                    }
                }
            }
            (level, next, lengths) = (next, level, found);
        }
        None
    }
}

/// A bit for each cell that is no wall, in reading order.
fn open_cells(cells: &[Cell]) -> u128 {
    /// Multiplying by this gathers the lowest bits of eight bytes into the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut bytes = [[0; 8]; 16];
    for (byte, &cell) in bytes.as_flattened_mut().iter_mut().zip(cells) {
        *byte = u8::from(cell != Cell::Wall);
    }
    u128::from_le_bytes(
        bytes.map(|eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8),
    )
}

/// The same cell in the transposed grid.
fn across(cell: u32) -> u32 {
    (cell % 8) * 8 + cell / 8
}

/// Swaps cells across the diagonal within blocks of two, then those blocks, then blocks of four.
fn transposed(mut cells: u64) -> u64 {
    for (distance, moved) in
        [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)]
    {
        let differing = (cells ^ cells >> distance) & moved;
        cells ^= differing | differing << distance;
    }
    cells
}
