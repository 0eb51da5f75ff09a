//! LeetCode's grammar. It says only how far it got; `why.rs` works out the cause.
//!
//! ```text
//! matrix = label "[" row{n} "]"     the label is whatever precedes the bracket on its line
//! row    = "[" entry{n} "]"         gaps and line ends may stand between any two of these
//! entry  = "-1" | number
//! ```

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till};
use nom::character::complete::{char, multispace0, u32};
use nom::combinator::{consumed, opt, peek, recognize, value};
use nom::sequence::{preceded, terminated};
use nom::{Err::Failure, IResult, Parser};
use puzzle_core::snakes::{Rules, Square};

use crate::text::tokens::{
    Parsed, Token, after, expect, gap_lines, is_line_break, up_to, word_end,
};

const MAX_SIDE: u32 = Rules::MAX_SQUARES.isqrt();

/// Rows of one width.
pub(super) struct Matrix<'a> {
    /// The one that opens it.
    pub(super) bracket: &'a [u8],
    pub(super) rows: u32,
    pub(super) columns: u32,
    /// Those that are not -1.
    pub(super) entries: Vec<Entry<'a>>,
}

/// An entry that holds a jump. Rows count from the top, as they are written.
pub(super) struct Entry<'a> {
    pub(super) row: u32,
    pub(super) column: u32,
    pub(super) to: Square,
    pub(super) text: &'a [u8],
}

/// What the grammar wanted, and the text that it found there.
pub(super) enum Stuck<'a> {
    Matrix(&'a [u8]),
    Row(&'a [u8]),
    Entry(&'a [u8]),
    Width {
        row: &'a [u8],
        found: usize,
        wanted: usize,
    },
    /// An end, since the limit on squares is reached.
    Room(&'a [u8]),
}

type Attempt<'a, T> = IResult<&'a [u8], T, Stuck<'a>>;

/// `matrix = "[" row{n} "]"`, after its label.
pub(super) fn matrix(input: &[u8]) -> Attempt<'_, Matrix<'_>> {
    let (mut rest, opening) = expect(bracket('['), Stuck::Matrix)(input)?;
    let mut matrix = Matrix { bracket: opening, rows: 0, columns: 0, entries: Vec::new() };
    loop {
        if let Ok((rest, _)) = bracket(']').parse(rest) {
            return Ok((rest, matrix));
        }
        let (next, width) = row(rest, matrix.rows, &mut matrix.entries)?;
        let row = up_to(after(gap_lines, rest), next);
        if matrix.rows > 0 && width != matrix.columns {
            let (found, wanted) = (width as usize, matrix.columns as usize);
            return Err(Failure(Stuck::Width { row, found, wanted }));
        }
        if matrix.rows == MAX_SIDE {
            return Err(Failure(Stuck::Room(row)));
        }
        (rest, matrix.rows, matrix.columns) = (next, matrix.rows + 1, width);
    }
}

/// `row = "[" entry{n} "]"`. It counts the entries, and keeps those that hold a jump.
fn row<'a>(input: &'a [u8], row: u32, entries: &mut Vec<Entry<'a>>) -> Attempt<'a, u32> {
    let (mut rest, _) = expect(bracket('['), Stuck::Row)(input)?;
    let mut column = 0;
    loop {
        if let Ok((rest, _)) = bracket(']').parse(rest) {
            return Ok((rest, column));
        }
        let (next, (text, to)) = expect(preceded(gap_lines, consumed(entry)), Stuck::Entry)(rest)?;
        if column == MAX_SIDE {
            return Err(Failure(Stuck::Room(text)));
        }
        entries.extend(to.map(|to| Entry { row, column, to, text }));
        (rest, column) = (next, column + 1);
    }
}

/// `entry = "-1" | number`: where the square's jump ends, if it has one.
fn entry(input: &[u8]) -> Parsed<'_, Option<Square>> {
    let end = alt((word_end, value((), peek(char(']')))));
    terminated(alt((value(None, tag("-1")), u32.map(Some))), end).parse(input)
}

fn bracket<'a>(bracket: char) -> impl Token<'a, &'a [u8]> {
    preceded(gap_lines, recognize(char(bracket)))
}

/// What precedes the first `[` of a line.
pub(super) fn label(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(take_till(|byte| byte == b'[' || is_line_break(byte)), peek(char('['))).parse(input)
}

/// The label that LeetCode's own pages use.
pub(super) fn board_label(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize((multispace0, opt((tag("board"), multispace0, char('='), multispace0)))).parse(input)
}
