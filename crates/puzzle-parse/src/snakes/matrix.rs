//! LeetCode's grammar.
//!
//! ```text
//! matrix = "["* entry{n} "]" row{n-1} "]"
//! row    = "[" entry{n} "]"         gaps and line ends may stand between any two of these
//! entry  = "-1" | number
//! ```
//!
//! Brackets before the first entry are not counted. They may belong to a list of matrices, or stand
//! on earlier lines that were skipped as remarks. A matrix must be square, so no lost row goes unseen.

use std::sync::LazyLock;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, u32};
use nom::combinator::{peek, value};
use nom::sequence::terminated;
use puzzle_core::snakes::{Rules, RulesError, Square};
use regex::bytes::Regex;

use crate::error::{ErrorKind, Step};
use crate::source::{Source, Span};
use crate::text::tokens::{Parsed, gap_lines, rest_of_line, word, word_end};
use crate::text::trace::pattern;

const MAX_SIDE: u32 = Rules::MAX_SQUARES.isqrt();

/// Rows of one width.
pub(super) struct Matrix {
    /// Its first character, which is usually a bracket.
    pub(super) header: Span,
    pub(super) rows: u32,
    pub(super) columns: u32,
    /// The entries that are not -1.
    pub(super) entries: Vec<Entry>,
}

/// An entry that holds a jump. Rows count from the top, as they are written.
pub(super) struct Entry {
    pub(super) row: u32,
    pub(super) column: u32,
    pub(super) to: Square,
    pub(super) place: Span,
}

/// Where a matrix begins on the first line of a text, after a label such as `int[][] board =`.
pub(super) fn start(text: &[u8]) -> Option<usize> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\A (?: () -?\d+ (?: _* , _* $ | [,;_]+ -?\d )     # its brackets are on earlier lines
                   | .*? (\[ [\[_]*) (?: -?\d+ [,;_] .*? -1 | -1 _* , | [^\[\]\r\n]* , _* -1 _* [,\]] )
                   | .*? (\[ _* \[) _* -?\d+ (?: [,;_] | \]\] ) )",
        )
    });
    if text.starts_with(b"[[") {
        return Some(0);
    }
    Some(START.captures(text)?.iter().skip(1).flatten().next()?.start())
}

/// `matrix = "["* entry{n} "]" row{n-1} "]"`
pub(super) fn matrix(source: &mut Source) -> Step<Matrix> {
    let (first_line, mut row_start) = (source.ahead(word), source.at);
    let mut matrix =
        Matrix { header: row_start..row_start + 1, rows: 0, columns: 0, entries: Vec::new() };
    let mut brackets = 0;
    while bracket(source, '[')? {
        brackets += 1;
    }
    loop {
        let width = match row(source, matrix.rows, &mut matrix.entries) {
            Err(_) if brackets + matrix.rows == 0 => {
                return Err(source.error(ErrorKind::Bracket('['), first_line));
            }
            width => width?,
        };
        if matrix.rows > 0 && width != matrix.columns {
            let kind =
                ErrorKind::RowWidth { found: width as usize, wanted: matrix.columns as usize };
            return Err(source.error(kind, row_start..source.at));
        }
        (matrix.rows, matrix.columns) = (matrix.rows + 1, width);
        if bracket(source, ']')? {
            return Ok(matrix);
        }
        row_start = source.at;
        if !bracket(source, '[')? {
            let is_flat = brackets + matrix.rows <= 2;
            return Err(match is_flat {
                true => source.error(ErrorKind::Bracket('['), first_line),
                false => source.error(ErrorKind::Bracket(']'), source.ahead(rest_of_line)),
            });
        }
    }
}

/// `entry{n} "]"`. It counts the entries, and keeps those that hold a jump.
fn row(source: &mut Source, row: u32, entries: &mut Vec<Entry>) -> Step<u32> {
    let mut column = 0;
    while !bracket(source, ']')? {
        let start = source.at;
        let Some(to) = source.take(entry) else {
            return Err(match source.rest() {
                [] | [b'[', ..] => source.error(ErrorKind::Bracket(']'), source.ahead(word)),
                _ => source.bad_number(ErrorKind::NotASquare),
            });
        };
        if row.max(column) == MAX_SIDE {
            return Err(
                source.error(ErrorKind::SnakesRules(RulesError::TooManySquares), start..source.at)
            );
        }
        if let Some(to) = to {
            entries.push(Entry { row, column, to, place: start..source.at });
        }
        column += 1;
    }
    Ok(column)
}

/// `entry = "-1" | number`: where the square's jump ends, if it has one.
fn entry(input: &[u8]) -> Parsed<'_, Option<Square>> {
    let end = alt((word_end, value((), peek(alt((char(']'), char('[')))))));
    terminated(alt((value(None, tag("-1")), u32.map(Some))), end).parse(input)
}

/// Moves to the next token, and past it if it is this bracket.
fn bracket(source: &mut Source, bracket: char) -> Step<bool> {
    source.skip(gap_lines)?;
    Ok(source.take(|input| char(bracket).parse(input)).is_some())
}
