//! From characters to cells.

use puzzle_core::marbles::Cell;

use crate::text::tokens::is_cell;

/// The cell that a byte stands for, if it `is_cell`. A `match` would branch on every wall.
pub(super) fn cell(&byte: &u8) -> Cell {
    const CELLS: [Cell; 256] = {
        let mut cells = [Cell::Floor; 256];
        cells[b'#' as usize] = Cell::Wall;
        (cells[b'R' as usize], cells[b'r' as usize]) = (Cell::Red, Cell::Red);
        (cells[b'B' as usize], cells[b'b' as usize]) = (Cell::Blue, Cell::Blue);
        (cells[b'O' as usize], cells[b'o' as usize]) = (Cell::Hole, Cell::Hole);
        cells[b'0' as usize] = Cell::Hole;
        cells
    };
    CELLS[usize::from(byte)]
}

pub(super) fn count_cells(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte)).count()
}

/// Marbles and holes.
pub(super) fn count_pieces(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte) && !b"#.".contains(&byte)).count()
}

pub(super) fn is_wall(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte == b'#' || !is_cell(byte))
}
