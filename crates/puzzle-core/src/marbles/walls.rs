//! Walls as a bit mask for each row and each column, so that a roll needs no loop over cells.
//!
//! ```text
//! row      # . R . . # . #
//! mask     1 0 0 0 0 1 0 1
//!              ^-----^        the next set bit after the marble is the wall that stops it
//! ```

use super::{Cell, Pos};

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Walls {
    pub(super) rows: u16,
    pub(super) columns: u16,
    /// Words in one mask: a single one up to 64 x 64.
    stride: usize,
    /// The rows' masks, then the columns'.
    masks: Vec<u64>,
}

impl Walls {
    pub(super) fn new(rows: u16, columns: u16, cells: &[Cell]) -> Self {
        let (height, width) = (usize::from(rows), usize::from(columns));
        let stride = height.max(width).div_ceil(WORD);
        let mut masks = vec![0; (height + width) * stride];
        let (by_row, by_column) = masks.split_at_mut(height * stride);
        for (row, line) in cells.chunks_exact(width).enumerate() {
            for (column, &cell) in line.iter().enumerate() {
                let wall = u64::from(cell == Cell::Wall);
                by_row[row * stride + column / WORD] |= wall << (column % WORD);
                by_column[column * stride + row / WORD] |= wall << (row % WORD);
            }
        }
        Self { rows, columns, stride, masks }
    }

    pub(super) fn contains(&self, at: Pos) -> bool {
        let column = usize::from(at.column);
        self.row(at.row).mask[column / WORD] >> (column % WORD) & 1 == 1
    }

    #[inline]
    pub(super) fn row(&self, row: u16) -> Lane<'_> {
        self.lane(row, self.columns)
    }

    #[inline]
    pub(super) fn column(&self, column: u16) -> Lane<'_> {
        self.lane(self.rows + column, self.rows)
    }

    #[inline]
    fn lane(&self, index: u16, length: u16) -> Lane<'_> {
        let mask = &self.masks[usize::from(index) * self.stride..][..self.stride];
        Lane { mask, length }
    }
}

/// One row or one column.
#[derive(Clone, Copy)]
pub(super) struct Lane<'a> {
    mask: &'a [u64],
    length: u16,
}

impl Lane<'_> {
    /// The first cell of the open stretch around `at`.
    #[inline]
    pub(super) fn first_open(self, at: u16) -> u16 {
        let mut word = usize::from(at) / WORD;
        let mut walls = self.mask[word] & !(u64::MAX << (usize::from(at) % WORD));
        while walls == 0 {
            if word == 0 {
                return 0;
            }
            word -= 1;
            walls = self.mask[word];
        }
        (word * WORD) as u16 + walls.ilog2() as u16 + 1
    }

    /// The last cell of the open stretch around `at`.
    #[inline]
    pub(super) fn last_open(self, at: u16) -> u16 {
        let mut word = usize::from(at) / WORD;
        let mut walls = self.mask[word] & u64::MAX << (usize::from(at) % WORD);
        while walls == 0 {
            word += 1;
            if word == self.mask.len() {
                return self.length - 1;
            }
            walls = self.mask[word];
        }
        (word * WORD) as u16 + walls.trailing_zeros() as u16 - 1
    }
}
