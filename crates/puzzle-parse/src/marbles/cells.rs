//! Which characters are cells, and which lines are rows.

use nom::Parser;
use nom::bytes::complete::take_while1;
use puzzle_core::marbles::Cell;

use crate::tokens::{Parsed, is_wide_space, rest_of_line};

/// A table, because a `match` would branch on each wall, and nothing can predict those.
const CELLS: [Option<Cell>; 256] = {
    let mut cells = [None; 256];
    let mut byte = 0;
    while byte < cells.len() {
        cells[byte] = match (byte as u8).to_ascii_uppercase() {
            b'.' => Some(Cell::Floor),
            b'#' => Some(Cell::Wall),
            b'R' => Some(Cell::Red),
            b'B' => Some(Cell::Blue),
            b'O' | b'0' => Some(Cell::Hole),
            _ => None,
        };
        byte += 1;
    }
    cells
};

pub(super) fn is_cell(byte: u8) -> bool {
    CELLS[usize::from(byte)].is_some()
}

/// One or more cells with no space between them, which it appends to `cells`.
#[inline(always)]
pub(super) fn run<'a>(input: &'a [u8], cells: &mut Vec<Cell>) -> Parsed<'a, ()> {
    let cell = |&byte: &u8| CELLS[usize::from(byte)].unwrap_or(Cell::Floor);
    take_while1(is_cell).map(|run: &[u8]| cells.extend(run.iter().map(cell))).parse(input)
}

/// Whether a line has a `#` or `.`, is over half cells (spaces aside), and has no non-ASCII letter.
/// Bytes that are not UTF-8 count as letters of some other encoding.
pub(super) fn looks_like_row(text: &[u8]) -> bool {
    let Ok((_, line)) = rest_of_line(text) else { return false };
    let Ok(line) = str::from_utf8(line) else { return false };
    let characters = || line.chars().filter(|&c| !c.is_whitespace() && !is_wide_space(c));
    line.contains(['#', '.'])
        && 2 * line.bytes().filter(|&byte| is_cell(byte)).count() > characters().count()
        && characters().all(|c| c.is_ascii() || !c.is_alphabetic())
}
