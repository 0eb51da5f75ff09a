//! Which characters are cells, and which lines are rows.

use puzzle_core::marbles::Cell;

use crate::text::tokens::{is_wide_space, rest_of_line};

const fn cell(byte: u8) -> Option<Cell> {
    match byte.to_ascii_uppercase() {
        b'.' => Some(Cell::Floor),
        b'#' => Some(Cell::Wall),
        b'R' => Some(Cell::Red),
        b'B' => Some(Cell::Blue),
        b'O' | b'0' => Some(Cell::Hole),
        _ => None,
    }
}

/// For each byte, whether it is a cell and which. The `match` would branch on every wall.
const TABLES: ([bool; 256], [Cell; 256]) = {
    let (mut known, mut cells, mut byte) = ([false; 256], [Cell::Floor; 256], 0);
    while byte < 256 {
        if let Some(cell) = cell(byte as u8) {
            (known[byte], cells[byte]) = (true, cell);
        }
        byte += 1;
    }
    (known, cells)
};

pub(super) fn is_cell(byte: u8) -> bool {
    TABLES.0[usize::from(byte)]
}

/// Replaces `cells` with those of a text.
pub(super) fn collect(text: &[u8], cells: &mut Vec<Cell>) {
    cells.clear();
    cells.extend(
        text.iter().filter(|&&byte| is_cell(byte)).map(|&byte| TABLES.1[usize::from(byte)]),
    );
}

/// The same but quicker, for rows that each have one byte before them and only cells.
pub(super) fn collect_rows(text: &[u8], columns: usize, cells: &mut Vec<Cell>) {
    cells.clear();
    for line in text.chunks_exact(1 + columns) {
        cells.extend(line[1..].iter().map(|&byte| TABLES.1[usize::from(byte)]));
    }
}

pub(super) fn count_cells(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte)).count()
}

/// Marbles and holes.
pub(super) fn count_pieces(text: &[u8]) -> usize {
    text.iter()
        .filter(|&&byte| !matches!(cell(byte), None | Some(Cell::Floor | Cell::Wall)))
        .count()
}

pub(super) fn is_wall(text: &[u8]) -> bool {
    text.iter().all(|&byte| matches!(cell(byte), None | Some(Cell::Wall)))
}

/// Whether a line has a `#` or `.`, is over half cells (spaces aside), and has no non-ASCII letter.
/// Bytes that are not UTF-8 count as letters of some other encoding.
pub(crate) fn looks_like_row(text: &[u8]) -> bool {
    let Ok((_, line)) = rest_of_line(text) else { return false };
    let Ok(line) = str::from_utf8(line) else { return false };
    let characters = || line.chars().filter(|&c| !c.is_whitespace() && !is_wide_space(c));
    line.contains(['#', '.'])
        && 2 * line.bytes().filter(|&byte| is_cell(byte)).count() > characters().count()
        && characters().all(|c| c.is_ascii() || !c.is_alphabetic())
}
