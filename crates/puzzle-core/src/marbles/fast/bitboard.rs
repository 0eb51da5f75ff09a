//! The search of a judge's grid, in a few machine words.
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

use crate::marbles::{Board, Cell, Pos, Tilt};

const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;
const LAST_CELL: u32 = CELLS as u32 - 1;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);

/// Every grid of this size has fewer positions than this.
pub(super) const POSITIONS: usize = CELLS * CELLS;

/// A position joins the queue at most once for each axis, so a queue of this length never fills.
const QUEUE_LENGTH: usize = 2 * POSITIONS;

/// The two tilts of each axis, in dictionary order.
const TILTS: [[Tilt; 2]; 2] = [[Tilt::Up, Tilt::Down], [Tilt::Left, Tilt::Right]];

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

    /// Where red and blue end after the tilt back, and after the tilt forwards. Nothing here
    /// branches, because the processor cannot guess where they meet.
    #[inline]
    fn tilts(&self, red: u32, blue: u32) -> [[u32; 2]; 2] {
        let ahead = |at: u32| at + (self.forwards >> at).trailing_zeros();
        let back = |at: u32| at - (self.backwards >> (LAST_CELL - at)).trailing_zeros();
        let separated = |red_end: u32, blue_end: u32, red_leads: bool, step_back: i32| {
            let meet = (red_end == blue_end) & (red_end != self.hole);
            let step = |is_behind| select_unpredictable(meet & is_behind, step_back, 0);
            [
                red_end.wrapping_add_signed(step(!red_leads)),
                blue_end.wrapping_add_signed(step(red_leads)),
            ]
        };
        [
            separated(back(red), back(blue), red < blue, 1),
            separated(ahead(red), ahead(blue), red > blue, -1),
        ]
    }
}

/// A grid that fits.
pub(super) struct Bitboard {
    /// Along the columns, then along the rows.
    axes: [Axis; 2],
    start: [u32; 2],
}

/// A position in the queue, laid down for the axis that it will be tilted along.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    marbles: [u8; 2],
    /// Twice the index of the entry before, plus 1 if the tilt from there was forwards.
    came_by: u16,
}

/// The last tilt of a shortest route.
pub(super) struct Win {
    /// The length of the route.
    pub(super) tilts: usize,
    axis: usize,
    came_by: usize,
}

impl Win {
    /// The whole route, from the queue that the search left behind.
    pub(super) fn route(&self, queue: &[Entry]) -> Vec<Tilt> {
        let mut route = Vec::with_capacity(self.tilts);
        let (mut axis, mut came_by) = (self.axis, self.came_by);
        for _ in 0..self.tilts {
            route.push(TILTS[axis][came_by % 2]);
            (axis, came_by) = (1 - axis, queue[came_by / 2].came_by.into());
        }
        route.reverse();
        route
    }
}

impl Bitboard {
    /// `None` unless the grid is walled all round, and of a judge's size.
    #[inline]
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
            axes: [Axis::new(transposed(!floor), across(hole)), Axis::new(!floor, hole)],
            start: [cell(board.start().red), cell(board.start().blue)],
        })
    }

    /// The first shortest win in dictionary order, or `None` if there is none within the limit.
    ///
    /// Each level of the queue has two halves: the routes that began up or down, and then those
    /// that began left or right. All the entries of one half are tilted along the same axis.
    pub(super) fn search(&self, max_tilts: Option<u32>, queue: &mut Vec<Entry>) -> Option<Win> {
        queue.resize(QUEUE_LENGTH, Entry::default());
        let queue = &mut queue[..QUEUE_LENGTH];
        queue[0].marbles = self.start.map(|at| across(at) as u8);
        queue[1].marbles = self.start.map(|at| at as u8);
        // For each axis and each cell of red, a bit for each cell of blue.
        let mut seen = [[0u64; CELLS]; 2];

        let (mut halves, mut end, mut tilts) = ([0..1, 1..2], 2, 0);
        while halves[0].start < end && max_tilts != Some(tilts as u32) {
            for (first_axis, half) in halves.iter_mut().enumerate() {
                let axis_index = (first_axis + tilts) % 2;
                let (axis, seen, next_start) = (&self.axes[axis_index], &mut seen[axis_index], end);
                for index in half.clone() {
                    let [red, blue] = queue[index % QUEUE_LENGTH].marbles;
                    let results = axis.tilts(red.into(), blue.into());
                    for (came_by, [red, blue]) in (2 * index..).zip(results) {
                        let is_lost = blue == axis.hole;
                        if (red == axis.hole) & !is_lost {
                            return Some(Win { tilts: tilts + 1, axis: axis_index, came_by });
                        }
                        // Every result is written down, and only a new one is kept.
                        let marbles = [across(red) as u8, across(blue) as u8];
                        queue[end % QUEUE_LENGTH] = Entry { marbles, came_by: came_by as u16 };
                        let blues = &mut seen[red as usize % CELLS];
                        end += usize::from((*blues >> blue & 1 == 0) & !is_lost);
                        *blues |= 1 << blue;
                    }
                }
                *half = next_start..end;
            }
            tilts += 1;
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
