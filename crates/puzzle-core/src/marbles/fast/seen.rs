//! The set of positions that a search has reached.
//!
//! A small grid gets a bit for every pair of cells, which beats hashing. A large one has far more
//! pairs than a search ever reaches, so it gets a hash set.

use rustc_hash::FxHashSet;

use super::stops::Pair;

/// Enough for a judge's grid, and few enough that wiping the bits costs little.
const DENSE_CELLS: usize = 128;
const WORDS_PER_CELL: usize = DENSE_CELLS / 64;

#[derive(Debug)]
pub(super) struct Seen {
    is_dense: bool,
    /// For each cell of red, a bit for each cell of blue.
    dense: Box<[[u64; WORDS_PER_CELL]; DENSE_CELLS]>,
    sparse: FxHashSet<u64>,
}

impl Default for Seen {
    fn default() -> Self {
        Self { is_dense: true, dense: Box::new([[0; _]; _]), sparse: FxHashSet::default() }
    }
}

impl Seen {
    pub(super) fn reset(&mut self, cells: usize) {
        self.is_dense = cells <= DENSE_CELLS;
        if self.is_dense {
            self.dense[..cells].fill([0; _]);
        } else {
            // Clearing would make every later board pay for the largest search so far.
            self.sparse = FxHashSet::default();
        }
    }

    /// Marks a position, and tells whether it is new.
    #[inline(always)]
    pub(super) fn insert(&mut self, Pair { red, blue }: Pair) -> bool {
        if !self.is_dense {
            return self.sparse.insert(u64::from(red) << 32 | u64::from(blue));
        }
        let word = &mut self.dense[red as usize % DENSE_CELLS][blue as usize % DENSE_CELLS / 64];
        let before = *word;
        *word |= 1 << (blue % 64);
        *word != before
    }
}
