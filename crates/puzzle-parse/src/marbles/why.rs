//! Why the grammar of a grid got stuck.

use puzzle_core::marbles::{Board, BoardError};

use super::cells::{count_cells, is_cell, looks_like_row};
use super::grammar::{Grid, Layout, Size, Stuck, rows_of, word_of_cells};
use crate::fault::{Refusal, bad_number};
use crate::text::tokens::{after, blank_lines, line_end, matched, rest_of_line, up_to, word};
use crate::{ErrorKind, Role};

#[cold]
pub(super) fn explain(stuck: Stuck<'_>) -> Refusal<'_> {
    match stuck {
        Stuck::Number(at) => bad_number(matched(word, at), ErrorKind::NotANumber),
        Stuck::UsableSize(at, Size { rows, columns }) => {
            let too_large = rows.max(columns) > Board::MAX_SIDE;
            let error = if too_large { BoardError::TooLarge } else { BoardError::NotRectangular };
            ErrorKind::MarblesBoard(error).at(at)
        }
        Stuck::Row { at, found, of } => missing_row(after(blank_lines, at), found, of),
        Stuck::TopWall(at) => bad_top_wall(at),
        Stuck::WalledRow { at, columns } => bad_row(at, columns, Layout::Walled),
    }
}

fn missing_row<'a>(at: &'a [u8], found: usize, grid: Grid<'a>) -> Refusal<'a> {
    let Size { rows, columns } = grid.size;
    let too_few = ErrorKind::TooFewRows { promised: rows, found };
    if at.is_empty() {
        return too_few.at(grid.header).lacking(rows - found);
    }
    if word_of_cells(at).is_err() && !looks_like_row(at) {
        return too_few.at(matched(rest_of_line, at)).see(Role::Header, grid.header);
    }
    let fault = bad_row(at, columns, grid.layout);
    if !matches!(fault.kind, ErrorKind::RowWidth { .. }) {
        return fault;
    }
    match rows_of(Size { rows: columns, columns: rows }, grid.layout, grid.body) {
        (_, found) if found == columns => swapped(grid),
        (rest, _) => fault.lacking(after(blank_lines, rest).is_empty().into()),
    }
}

pub(super) fn swapped(grid: Grid<'_>) -> Refusal<'_> {
    ErrorKind::SwappedSize { rows: grid.size.columns, columns: grid.size.rows }.at(grid.header)
}

fn bad_top_wall(at: &[u8]) -> Refusal<'_> {
    let rest = after_words(at, usize::MAX);
    match up_to(at, rest).iter().position(|&byte| is_cell(byte) && byte != b'#') {
        Some(gap) if line_end(rest).is_ok() => ErrorKind::NoSizeNoWall.at(&at[gap..=gap]),
        _ => unknown_cell(rest),
    }
}

/// The row at `at` has a character that is no cell, or is not `wanted` cells wide.
fn bad_row(at: &[u8], wanted: usize, layout: Layout) -> Refusal<'_> {
    // On one line a row is one word, unless its cells are spaced out.
    let enough = match layout {
        Layout::RowALine | Layout::Walled => usize::MAX,
        Layout::OneLine if at.get(1).is_some_and(|&byte| is_cell(byte)) => 1,
        Layout::OneLine => wanted,
    };
    let rest = after_words(at, enough);
    let (row, found) = (up_to(at, rest), count_cells(up_to(at, rest)));
    let is_cut_short = found < enough || row.last().is_some_and(|&byte| is_cell(byte));
    if is_cut_short && line_end(rest).is_err() {
        return unknown_cell(rest);
    }
    ErrorKind::RowWidth { found, wanted }.at(row)
}

/// What follows the first words that hold `enough` cells, or all the words there are.
fn after_words(mut at: &[u8], enough: usize) -> &[u8] {
    let mut found = 0;
    while found < enough
        && let Ok((rest, cells)) = word_of_cells(at)
    {
        (at, found) = (rest, found + cells.len());
    }
    at
}

fn unknown_cell(at: &[u8]) -> Refusal<'_> {
    let first = at.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    let length = first.map_or(at.len().min(1), char::len_utf8);
    ErrorKind::UnknownCell(first.unwrap_or(char::REPLACEMENT_CHARACTER)).at(&at[..length])
}
