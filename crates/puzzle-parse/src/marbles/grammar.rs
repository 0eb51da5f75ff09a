//! The grammar of one grid. It says only how far it got; `why.rs` works out the cause.
//!
//! ```text
//! grid   = sized | walled
//! sized  = number number row{N}     a row a line, or all on the header's line
//! walled = wall row*                a row a line, up to the next grid
//! row    = cell{M}                  spaces may part the cells
//! ```
//!
//! A row always ends where a word does. That is what shows a short row next to a long one, which
//! counting cells alone would miss.

use nom::branch::alt;
use nom::bytes::complete::{take, take_while1};
use nom::character::complete::newline;
use nom::combinator::{not, opt, peek, recognize, value, verify};
use nom::multi::{fold_many_m_n, many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Err::Failure, IResult, Parser};
use puzzle_core::marbles::Board;

use super::cells::{count_cells, count_pieces, is_cell, is_wall, looks_like_row};
use crate::text::tokens::{
    Parsed, Token, after, blank_lines, expect, line_end, number, numeral, spaces, two_numbers,
    up_to,
};
use crate::text::wrapping::{CODE, STRAY};

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

/// The text of a grid whose rows are all in order.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    /// The size line, or else the first row.
    pub(super) header: &'a [u8],
    /// Cells, spaces and line ends, and nothing else.
    pub(super) body: &'a [u8],
    pub(super) size: Size,
    pub(super) layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    RowALine,
    OneLine,
    Walled,
}

/// What the grammar wanted, and the text that it found there.
pub(super) enum Stuck<'a> {
    Number(&'a [u8]),
    /// A size that a board may have.
    UsableSize(&'a [u8], Size),
    /// The next row of this unfinished grid, whose body runs to the end of the text.
    Row {
        at: &'a [u8],
        found: usize,
        of: Grid<'a>,
    },
    TopWall(&'a [u8]),
    WalledRow {
        at: &'a [u8],
        columns: usize,
    },
}

type Attempt<'a, T> = IResult<&'a [u8], T, Stuck<'a>>;

/// `grid = sized | walled`
pub(super) fn grid(input: &[u8]) -> Attempt<'_, Grid<'_>> {
    // A row may start with 0, for the hole.
    let nonzero = verify(numeral, |digits: &[u8]| digits != b"0");
    let starts_with_size = alt((value((), nonzero), two_numbers)).parse(input).is_ok();
    if starts_with_size { sized(input) } else { walled(input) }
}

/// `sized = number number row{N}`
fn sized(input: &[u8]) -> Attempt<'_, Grid<'_>> {
    let (rest, rows) = expect(number, Stuck::Number)(input)?;
    let (body, columns) = expect(number, Stuck::Number)(rest)?;
    let (header, size) =
        (up_to(input, body), Size { rows: rows as usize, columns: columns as usize });
    if ![size.rows, size.columns].iter().all(|side| (1..=Board::MAX_SIDE).contains(side)) {
        return Err(Failure(Stuck::UsableSize(header, size)));
    }
    let layout = if line_end(body).is_ok() { Layout::RowALine } else { Layout::OneLine };
    let grid = Grid { header, body, size, layout };
    match rows_of(size, layout, body) {
        (rest, found) if found == size.rows => Ok((rest, Grid { body: up_to(body, rest), ..grid })),
        (at, found) => Err(Failure(Stuck::Row { at, found, of: grid })),
    }
}

/// `row{N}`, or as many of them as there are. It counts them.
pub(super) fn rows_of(size: Size, layout: Layout, input: &[u8]) -> (&[u8], usize) {
    let Size { rows, columns } = size;
    let counted: Parsed<'_, usize> = if layout == Layout::OneLine {
        let one_word = terminated(plain_cells(rows * columns), end_of_word);
        let words = at_most(rows, preceded(blank_lines, row(columns)));
        alt((value(rows, one_word), words)).parse(input)
    } else {
        // The judge's own layout is tried first, which is quicker.
        let exact = delimited(newline, plain_cells(columns), peek(newline));
        let line = alt((exact, delimited(blank_lines, row(columns), peek(line_end))));
        let mut last_line = preceded(blank_lines, last_row(columns));
        at_most(rows, line).parse(input).map(|(rest, found)| match found + 1 == rows {
            true => last_line.parse(rest).map_or((rest, found), |(rest, _)| (rest, rows)),
            false => (rest, found),
        })
    };
    counted.unwrap_or((input, 0))
}

/// `walled = wall row*`
fn walled(input: &[u8]) -> Attempt<'_, Grid<'_>> {
    let top_wall = terminated(verify(any_row, is_wall), peek(line_end));
    let (mut rest, header) = expect(top_wall, Stuck::TopWall)(input)?;
    let columns = count_cells(header);
    let (mut size, mut pieces, mut above) = (Size { rows: 1, columns }, 0, header);
    while let Ok((line, ())) = next_line(rest) {
        let is_whole = pieces >= 3 && is_wall(above);
        if is_whole && next_grid(columns).parse(line).is_ok() {
            break;
        }
        (rest, above) = expect(last_row(columns), |at| Stuck::WalledRow { at, columns })(line)?;
        pieces += count_pieces(above);
        size.rows += 1;
        if size.rows.max(columns) > Board::MAX_SIDE {
            return Err(Failure(Stuck::UsableSize(above, size)));
        }
    }
    // Code where a row is still needed says more than the pieces or the wall that are missing.
    let is_closed = size.rows > 1 && is_wall(above);
    match after(blank_lines, rest) {
        at @ [CODE, ..] if !is_closed => Err(Failure(Stuck::WalledRow { at, columns })),
        at @ [STRAY, ..] if !is_closed || pieces < 3 => {
            Err(Failure(Stuck::WalledRow { at, columns }))
        }
        _ => Ok((rest, Grid { header, body: up_to(input, rest), size, layout: Layout::Walled })),
    }
}

/// What shows, under a whole grid, that a second wall is the top of another: it has another
/// width, or a piece or another width comes before two walls meet again.
fn next_grid<'a>(columns: usize) -> impl Token<'a, ()> {
    let row_that = move |holds: fn(&[u8]) -> bool| verify(last_row(columns), holds);
    let wall = move || row_that(is_wall);
    let bare = move || row_that(|row| count_pieces(row) == 0);
    let floor = preceded(not(wall()), bare());
    let other_wall = move || (not(last_row(columns)), verify(recognize(opt(any_row)), is_wall));

    let floors = many0_count((next_line, floor, opt((next_line, wall()))));
    let foreign = (next_line, not(bare()), not(other_wall()));
    alt((value((), other_wall()), value((), (wall(), floors, foreign))))
}

/// From a line's end to the next line that is not blank, if that looks like a row.
fn next_line(input: &[u8]) -> Parsed<'_, ()> {
    value((), (line_end, blank_lines, not(two_numbers), row_ahead)).parse(input)
}

/// `row = cell{M}`, and the spaces after it.
fn row<'a>(columns: usize) -> impl Token<'a, &'a [u8]> {
    let cell = preceded(spaces, plain_cells(1));
    recognize((fold_many_m_n(columns, columns, cell, || (), |(), _| ()), end_of_word))
}

/// A row that a remark may follow.
fn last_row<'a>(columns: usize) -> impl Token<'a, &'a [u8]> {
    terminated(row(columns), not(row_ahead))
}

/// Words of cells, however many.
fn any_row(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize(many1_count(word_of_cells)).parse(input)
}

/// Cells with no space between them, and the spaces after them.
pub(super) fn word_of_cells(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(take_while1(is_cell), spaces).parse(input)
}

/// Just so many cells, with no space between them.
fn plain_cells<'a>(count: usize) -> impl Token<'a, &'a [u8]> {
    // Looking at every byte is quicker than a branch on each.
    verify(take(count), |run: &[u8]| run.iter().fold(true, |all, &byte| all & is_cell(byte)))
}

fn end_of_word(input: &[u8]) -> Parsed<'_, ()> {
    let some_spaces = verify(recognize(spaces), |spaces: &[u8]| !spaces.is_empty());
    alt((peek(line_end), value((), some_spaces))).parse(input)
}

/// Succeeds where the rest of the line looks like a row, and consumes nothing.
fn row_ahead(input: &[u8]) -> Parsed<'_, ()> {
    if looks_like_row(input) { Ok((input, ())) } else { Err(nom::Err::Error(())) }
}

/// Counts up to `most` matches.
fn at_most<'a, T>(most: usize, item: impl Token<'a, T>) -> impl Token<'a, usize> {
    fold_many_m_n(0, most, item, || 0, |found, _| found + 1)
}
