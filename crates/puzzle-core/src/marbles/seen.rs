//! The set of positions that a search has reached.
//!
//! A small grid gets a bit for every pair of cells, which beats hashing. A large one has far more
//! pairs than a search ever reaches, so it gets a hash set.

use rustc_hash::FxHashSet;

use super::{Board, Marbles, Pos};

/// Up to here, wiping the bits (8 KiB at most) costs less than hashing would.
const DENSE_CELLS: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Seen {
    columns: usize,
    cells: usize,
    dense: Vec<u64>,
    sparse: FxHashSet<u64>,
}

impl Seen {
    pub(super) fn reset(&mut self, board: &Board) {
        self.columns = board.columns().into();
        self.cells = self.columns * usize::from(board.rows());
        if self.cells <= DENSE_CELLS {
            self.dense.clear();
            self.dense.resize(self.cells.pow(2).div_ceil(64), 0);
        } else {
            // Clearing would make every later board pay for the largest search so far.
            self.sparse = FxHashSet::default();
        }
    }

    /// Marks a position, and tells whether it is new.
    #[inline(always)]
    pub(super) fn insert(&mut self, marbles: Marbles) -> bool {
        let index = |at: Pos| usize::from(at.row) * self.columns + usize::from(at.column);
        let pair = index(marbles.red) as u64 * self.cells as u64 + index(marbles.blue) as u64;
        if self.cells > DENSE_CELLS {
            return self.sparse.insert(pair);
        }
        let (word, bit) = (&mut self.dense[pair as usize / 64], 1 << (pair % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }
}
