//! Which characters are cells, and which lines are rows.

use nom::Parser;
use nom::bytes::complete::{take, take_while1};
use nom::character::complete::newline;
use nom::combinator::{peek, verify};
use puzzle_core::marbles::Cell;

use crate::tokens::{Parsed, is_wide_space, rest_of_line};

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

#[inline(always)]
pub(super) fn is_cell(byte: u8) -> bool {
    TABLES.0[usize::from(byte)]
}

#[inline(always)]
fn append(run: &[u8], cells: &mut Vec<Cell>) {
    cells.extend(run.iter().map(|&byte| TABLES.1[usize::from(byte)]));
}

/// One or more cells with no space between them, which it appends to `cells`.
pub(super) fn run<'a>(input: &'a [u8], cells: &mut Vec<Cell>) -> Parsed<'a, ()> {
    take_while1(is_cell).map(|run| append(run, cells)).parse(input)
}

/// The usual case, tried first: a line end, then a row as the judge writes it.
#[inline(always)]
pub(super) fn plain_row<'a>(
    input: &'a [u8],
    columns: usize,
    cells: &mut Vec<Cell>,
) -> Parsed<'a, ()> {
    let all_cells = |row: &[u8]| row.iter().fold(true, |all, &byte| all & is_cell(byte));
    let (rest, row) = verify(take(columns), all_cells).parse(newline(input)?.0)?;
    peek(newline).map(|_| append(row, cells)).parse(rest)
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
