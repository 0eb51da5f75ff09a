//! The grammar of one grid. When a row does not parse, `why.rs` works out the cause.
//!
//! ```text
//! grid   = sized | walled
//! sized  = number "x"? number row{N}   a row on each line, or all on the header's line
//! walled = wall row*                   a row on each line, up to the next grid
//! row    = cell{M}                     spaces may separate the cells
//! ```
//!
//! A row always ends where a word does. That reveals a short row next to a long one, which counting
//! the cells alone would miss.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take, take_while1};
use nom::character::complete::one_of;
use nom::combinator::{not, peek, recognize, value, verify};
use nom::multi::fold_many_m_n;
use nom::sequence::{preceded, terminated};
use puzzle_core::marbles::{Board, BoardError};

use super::cells::{count_cells, count_pieces, is_wall};
use super::why;
use crate::error::{ErrorKind, Role, Step};
use crate::source::{Source, Span};
use crate::text::tokens::{
    Parsed, after, blank_lines, cells_and_spaces, hash_and_size, is_cell, is_one_of, is_space,
    lf_or_crlf, line_end, number, numeral, rest_of_line, size, spaces, two_numbers,
};
use crate::text::trace::looks_like_row;

/// The text of a grid whose rows are all in order.
pub(super) struct Grid {
    /// The size line, or else the first row.
    pub(super) header: Span,
    /// Cells, spaces and line ends, and nothing else.
    pub(super) body: Span,
    pub(super) columns: usize,
    pub(super) layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// As the judge writes it: each row comes straight after a line end of this length.
    Exact {
        line_end: usize,
    },
    RowALine,
    OneLine,
    Walled,
}

/// `grid = sized | walled`
pub(super) fn grid(source: &mut Source, batch: bool) -> Step<Grid> {
    let start = source.at;
    if let Some(size) = source.take(size) {
        let layout = if source.sees(line_end) { Layout::RowALine } else { Layout::OneLine };
        return sized(source, start..source.at, size, layout);
    }
    // A row may start with 0, for the hole.
    if numeral(source.rest()).is_ok_and(|(_, digits)| digits != b"0") {
        source.take(number);
        return Err(source.bad_number(ErrorKind::NotANumber));
    }
    // A size with a `#` before it is a comment, but it still binds the bare rows under it.
    if let Ok(([], size)) = hash_and_size(source.line_above()) {
        let end = source.original()[..start].trim_ascii_end().len();
        return sized(source, end - source.line_above().len()..end, size, Layout::RowALine);
    }
    walled(source, batch)
}

/// `sized = size row{N}`, after its size.
fn sized(source: &mut Source, header: Span, size: (u32, u32), layout: Layout) -> Step<Grid> {
    let (promised, columns, start) = (size.0 as usize, size.1 as usize, source.at);
    if promised.max(columns) > Board::MAX_SIDE {
        return Err(source.error(ErrorKind::MarblesBoard(BoardError::TooLarge), header));
    }
    if promised.min(columns) == 0 {
        return Err(source.error(ErrorKind::MarblesBoard(BoardError::NotRectangular), header));
    }
    if let Some(layout) = source.take(|input| exact_rows(promised, columns, input)) {
        return Ok(Grid { header, body: start..source.at, columns, layout });
    }
    let found = rows(source, promised, columns, layout)?;
    if found == promised {
        return Ok(Grid { header, body: start..source.at, columns, layout });
    }
    let too_few = ErrorKind::TooFewRows { promised, found };
    if source.rest().is_empty() {
        return Err(source.error(too_few, header));
    }
    if why::is_remark(source.rest()) {
        let error = source.error(too_few, source.ahead(rest_of_line));
        return Err(error.beside(Role::Header, source.place(header)));
    }
    let error = why::bad_row(source, columns, layout == Layout::OneLine);
    source.at = start;
    if matches!(error.kind, ErrorKind::RowWidth { .. })
        && rows(source, columns, promised, layout)? == columns
    {
        return Err(
            source.error(ErrorKind::SwappedSize { rows: columns, columns: promised }, header)
        );
    }
    Err(error)
}

/// `row{N}`, or as many of them as there are. It counts them.
fn rows(source: &mut Source, rows: usize, columns: usize, layout: Layout) -> Step<usize> {
    if layout == Layout::OneLine && source.take(|input| one_word(rows * columns, input)).is_some() {
        return Ok(rows);
    }
    let mut found = 0;
    while found < rows && source.skip(blank_lines)? {
        let row = |input| match layout {
            Layout::OneLine => row(columns, input),
            _ if found + 1 == rows => last_row(columns, input),
            _ => terminated(|input| row(columns, input), peek(line_end)).parse(input),
        };
        let Ok((rest, _)) = row(source.rest()) else { break };
        source.at = source.span(rest).start;
        found += 1;
    }
    Ok(found)
}

/// `walled = wall row*`
///
/// Once a grid has its three pieces, two walls in a row may be its bottom and the top of the next
/// grid. They are, if a piece or a row of another width comes after them.
fn walled(source: &mut Source, batch: bool) -> Step<Grid> {
    let header = source.ahead(cells_and_spaces);
    let columns = count_cells(&source.text()[header.clone()]);
    let (mut end, mut next_grid) = (header.start, None);
    let (mut rows, mut pieces, mut is_closed, mut is_spaced_out) = (0, 0, false, false);
    loop {
        let is_whole = is_closed && pieces >= 3;
        if is_whole && is_wall(&source.text()[source.ahead(cells_and_spaces)]) {
            next_grid = Some(end);
        }
        let row = last_row(columns, source.rest()).ok().map(|(_, row)| row);
        if let Some(bottom) = next_grid
            && row.is_none_or(|row| count_pieces(row) > 0)
        {
            end = bottom;
            break;
        }
        let Some(row) = row else { return Err(why::bad_row(source, columns, false)) };
        (rows, pieces, end) = (rows + 1, pieces + count_pieces(row), source.span(row).end);
        if rows.max(columns) > Board::MAX_SIDE {
            return Err(
                source.error(ErrorKind::MarblesBoard(BoardError::TooLarge), source.span(row))
            );
        }
        is_closed = rows > 1 && is_wall(row);
        let has_no_top = rows == 1 && !is_wall(row);
        source.at = end;

        // The writer of a batch may be waiting, so a blank line after a whole grid ends it.
        let is_paused = source.sees(blank_line) && after(blank_lines, source.rest()).is_empty();
        if has_no_top
            || batch && is_closed && pieces >= 3 && is_paused && !is_spaced_out
            || !source.skip(blank_lines)?
        {
            break;
        }
        is_spaced_out |= blank_line(&source.text()[end..]).is_ok();
        if source.sees(two_numbers) || is_closed && !looks_like_row(source.rest()) {
            break;
        }
    }
    source.at = end;
    Ok(Grid { body: header.start..end, header, columns, layout: Layout::Walled })
}

/// All the rows as the judge writes them, each after a line end. Trying this first is quicker.
fn exact_rows(rows: usize, columns: usize, input: &[u8]) -> Parsed<'_, Layout> {
    let (_, line_end) = lf_or_crlf(input)?;
    let is_exact = |body: &[u8]| {
        // A judge's grid is small enough to count in bytes, which can be added many at a time.
        let others = body.iter().map(|&byte| u8::from(!is_one_of(b"#.RBO", byte)));
        let has_rows = body.len() < 256 && usize::from(others.sum::<u8>()) == rows * line_end;
        let starts_a_row = |line| matches!(lf_or_crlf(line), Ok((_, length)) if length == line_end);
        has_rows && body.chunks_exact(line_end + columns).all(starts_a_row)
    };
    let body = verify(take(rows * (line_end + columns)), is_exact);
    value(Layout::Exact { line_end }, (body, peek(lf_or_crlf))).parse(input)
}

/// A whole grid with no space in it.
fn one_word(cells: usize, input: &[u8]) -> Parsed<'_, ()> {
    value((), (plain_cells(cells), end_of_word)).parse(input)
}

/// `row = cell{M}`, and the spaces after it.
fn row(columns: usize, input: &[u8]) -> Parsed<'_, &[u8]> {
    let cell = preceded(spaces, plain_cells(1));
    recognize((fold_many_m_n(columns, columns, cell, || (), |(), _| ()), end_of_word)).parse(input)
}

/// A row that a remark may follow, but no more cells.
fn last_row(columns: usize, input: &[u8]) -> Parsed<'_, &[u8]> {
    let has_wall_or_floor = |cells: &[u8]| cells.iter().any(|byte| b"#.".contains(byte));
    let more_cells = (verify(cells_and_spaces, has_wall_or_floor), line_end);
    terminated(|input| row(columns, input), not(more_cells)).parse(input)
}

/// Just so many cells, with no space between them.
fn plain_cells<'a>(count: usize) -> impl Parser<&'a [u8], Output = &'a [u8], Error = ()> {
    verify(take(count), |run: &[u8]| run.iter().all(|&byte| is_cell(byte)))
}

fn end_of_word(input: &[u8]) -> Parsed<'_, ()> {
    alt((peek(line_end), value((), take_while1(is_space)))).parse(input)
}

/// The end of this line, and then a whole line with nothing on it.
fn blank_line(input: &[u8]) -> Parsed<'_, ()> {
    value((), (line_end, spaces, one_of("\r\n"))).parse(input)
}
