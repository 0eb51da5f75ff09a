//! LeetCode's grammar.
//!
//! ```text
//! input  = label "[" row* "]"       the label is whatever precedes the bracket on its line
//! row    = "[" cell* "]"            gaps and line ends may stand between any two of these
//! cell   = "-1" | number
//! ```

use std::ops::Range;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till};
use nom::character::complete::{char, multispace0, u32};
use nom::combinator::{opt, peek, recognize, value};
use nom::sequence::terminated;
use puzzle_core::snakes::{Board, Judge, Jump, Rules, RulesError, Square, square_at};

use super::listed::Listed;
use crate::error::Step;
use crate::source::Source;
use crate::tokens::{Parsed, gap, is_line_break, word, word_end};
use crate::{ErrorKind, NoteKind};

const MAX_SIDE: u32 = Rules::MAX_SQUARES.isqrt();

/// What precedes the first `[` of a line.
pub(super) fn label(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(take_till(|byte| byte == b'[' || is_line_break(byte)), peek(char('['))).parse(input)
}

/// The label that LeetCode's own pages use.
fn board_label(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize((multispace0, opt((tag("board"), multispace0, char('='), multispace0)))).parse(input)
}

/// Where the square's jump ends, if it has one.
fn cell(input: &[u8]) -> Parsed<'_, Option<Square>> {
    let end = alt((word_end, value((), peek(char(']')))));
    terminated(alt((value(None, tag("-1")), u32.map(Some))), end).parse(input)
}

/// Moves to the next token, and past it if it is this bracket.
fn bracket(source: &mut Source, bracket: char) -> Step<bool> {
    let before = source.at;
    if !source.skip(gap)? {
        return Err(ErrorKind::Bracket(']').at(before..before));
    }
    Ok(source.take(|text| char(bracket).parse(text)).is_some())
}

/// Reads one matrix. The header that it returns is the opening bracket.
pub(super) fn read(
    source: &mut Source,
    listed: &mut Listed,
    rules: Rules,
    judge: Option<Judge>,
    boards: &mut Vec<Board>,
) -> Step<Range<usize>> {
    let label = source.span(source.at, label);
    if source.span(source.at, board_label).end < label.end {
        source.note(NoteKind::Remark, label.clone());
    }
    source.at = label.end;
    let header = source.at..source.at + 1;
    if !bracket(source, '[')? {
        return Err(ErrorKind::Bracket('[').at(source.line()));
    }

    listed.clear();
    let (mut rows, mut side) = (0, None);
    while !bracket(source, ']')? {
        let start = source.at;
        if !bracket(source, '[')? {
            return Err(ErrorKind::Bracket('[').at(source.span(start, word)));
        }
        let found = read_row(source, listed, rows)?;
        let wanted = *side.get_or_insert(found);
        if found != wanted {
            let kind = ErrorKind::RowWidth { found: found as usize, wanted: wanted as usize };
            return Err(kind.at(start..source.at));
        }
        rows += 1;
        if rows > MAX_SIDE {
            return Err(ErrorKind::SnakesRules(RulesError::TooManySquares).at(start..source.at));
        }
    }
    let side = side.unwrap_or(0);
    if rows != side {
        return Err(ErrorKind::NotSquare { rows: rows as usize, columns: side as usize }.at(header));
    }

    let rules = Rules::new(1, side * side, rules.die().into())
        .map_err(|error| ErrorKind::SnakesRules(error).at(header.clone()))?;
    for jump in &mut listed.jumps {
        jump.from = square_at(side - 1 - jump.from / MAX_SIDE, jump.from % MAX_SIDE, side);
    }
    boards.push(listed.board(source, rules, judge, &header)?);
    Ok(header)
}

/// Reads a row's cells and its `]`, and counts the cells. Until the side is known, a jump's `from`
/// holds its place in a matrix of the largest size.
fn read_row(source: &mut Source, listed: &mut Listed, row: u32) -> Step<u32> {
    let mut column = 0;
    while !bracket(source, ']')? {
        let start = source.at;
        let Some(to) = source.take(cell) else {
            let text = &source.text()[source.span(start, word)];
            return Err(
                match text.iter().position(|byte| b"[]".contains(byte)).unwrap_or(text.len()) {
                    0 => ErrorKind::Bracket(']').at(start..start + 1),
                    length if text.get(length) == Some(&b'[') => {
                        ErrorKind::Bracket(']').at(start + length..start + length + 1)
                    }
                    length => source.bad_number(start..start + length, ErrorKind::NotASquare),
                },
            );
        };
        if column == MAX_SIDE {
            return Err(ErrorKind::SnakesRules(RulesError::TooManySquares).at(start..source.at));
        }
        if let Some(to) = to {
            listed.push(Jump { from: row * MAX_SIDE + column, to }, start..source.at);
        }
        column += 1;
    }
    Ok(column)
}

/// The matrix on one line, with no spaces. A goal that is no square number is rounded up to one.
pub(super) fn write(rules: Rules, jumps: &[Jump]) -> String {
    let side = (rules.goal() - 1).isqrt() + 1;
    let mut ends = vec![-1; (side * side) as usize + 1];
    for jump in jumps {
        ends[jump.from as usize] = i64::from(jump.to);
    }
    let row = |row| {
        let cell = |column| ends[square_at(row, column, side) as usize].to_string();
        format!("[{}]", (0..side).map(cell).collect::<Vec<_>>().join(","))
    };
    format!("[{}]", (0..side).rev().map(row).collect::<Vec<_>>().join(","))
}

/// The exact layout, with the label and the spacing that were `found`, since those are free.
pub(super) fn exact_text(rules: Rules, jumps: &[Jump], found: &[u8]) -> Vec<u8> {
    let label = board_label(found).map_or(0, |(_, label)| label.len());
    // A CR is no spacing: leaving it out makes it the first difference.
    let mut exact: Vec<u8> =
        found[..label].iter().copied().take_while(|&byte| byte != b'\r').collect();
    let copy = |exact: &mut Vec<u8>, spacing: &[u8]| {
        while let Some(&byte) = found.get(exact.len()).filter(|byte| spacing.contains(byte)) {
            exact.push(byte);
        }
    };
    for byte in write(rules, jumps).bytes() {
        copy(&mut exact, b" \t\n");
        exact.push(byte);
    }
    copy(&mut exact, b" \t");
    exact.push(b'\n');
    exact
}
