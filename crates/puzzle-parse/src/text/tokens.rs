//! The nom parsers that every format shares. Only those with "line" in their name cross a line end.
//!
//! They only say yes or no. The cause of a failure is worked out later, on the slow path.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::character::complete::{char, digit1, multispace0, one_of, u32};
use nom::combinator::{not, opt, peek, recognize, value};
use nom::sequence::{delimited, separated_pair, terminated};
use nom::{IResult, Parser};

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// What the sieve leaves in place of a comment that has a trace of a board. It is a form feed, which
/// counts as a space. A form feed in the input becomes a plain space first.
pub(crate) const COMMENTED_DATA: u8 = 0x0C;

/// What follows a token, or all of the input if the token does not match.
pub(crate) fn after<'a>(mut token: impl Parser<&'a [u8], Error = ()>, input: &'a [u8]) -> &'a [u8] {
    token.parse(input).map_or(input, |(rest, _)| rest)
}

/// A token's text, which is empty if the token does not match.
pub(crate) fn matched<'a>(token: impl Parser<&'a [u8], Error = ()>, input: &'a [u8]) -> &'a [u8] {
    &input[..input.len() - after(token, input).len()]
}

/// The Unicode spaces, visible or not, that web pages and word processors leave in a paste.
pub(crate) fn is_wide_space(character: char) -> bool {
    matches!(
        character,
        '\u{A0}' | '\u{2000}'
            ..='\u{200F}' | '\u{202F}' | '\u{205F}' | '\u{2060}' | '\u{3000}' | '\u{FEFF}'
    )
}

/// This has no branch, so a loop over it can look at many bytes at once.
pub(crate) fn is_one_of<const N: usize>(set: &[u8; N], byte: u8) -> bool {
    set.iter().fold(false, |any, &other| any | (byte == other))
}

pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | COMMENTED_DATA)
}

pub(crate) fn is_separator(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b',' | b';')
}

pub(crate) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub(crate) fn is_cell(byte: u8) -> bool {
    is_one_of(b"#.RBOrbo0", byte)
}

pub(crate) fn cells_and_spaces(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_while(|byte| is_cell(byte) || is_space(byte)).parse(input)
}

/// Zero or more spaces.
pub(crate) fn spaces(input: &[u8]) -> Parsed<'_, ()> {
    value((), take_while(is_space)).parse(input)
}

/// Zero or more spaces, commas and semicolons, which may stand between numbers.
pub(crate) fn gap(input: &[u8]) -> Parsed<'_, ()> {
    value((), take_while(is_separator)).parse(input)
}

/// Spaces and line ends.
pub(crate) fn blank_lines(input: &[u8]) -> Parsed<'_, ()> {
    value((), take_while(|byte| is_space(byte) || is_line_break(byte))).parse(input)
}

/// Gaps and line ends.
pub(crate) fn gap_lines(input: &[u8]) -> Parsed<'_, ()> {
    value((), take_while(ends_a_word)).parse(input)
}

/// LF, CRLF, CR or the end of the input.
pub(crate) fn line_end(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] | rest @ [] => {
            Ok((rest, ()))
        }
        _ => Err(nom::Err::Error(())),
    }
}

pub(crate) fn rest_of_line(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_till(is_line_break).parse(input)
}

pub(crate) fn ends_a_word(byte: u8) -> bool {
    is_separator(byte) || is_line_break(byte)
}

/// Succeeds where a word ends, and consumes nothing.
pub(crate) fn word_end(input: &[u8]) -> Parsed<'_, ()> {
    match input.first() {
        Some(&byte) if !ends_a_word(byte) => Err(nom::Err::Error(())),
        _ => Ok((input, ())),
    }
}

/// Everything up to the next separator or line end.
pub(crate) fn word(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_till(ends_a_word).parse(input)
}

/// A word that is a whole number, and the gap after it.
pub(crate) fn number(input: &[u8]) -> Parsed<'_, u32> {
    terminated(u32, (word_end, gap)).parse(input)
}

/// Digits with any sign, of any size.
pub(crate) fn numeral(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize((opt(alt((char('-'), char('+')))), digit1)).parse(input)
}

/// A number with nothing after it on its line.
pub(crate) fn lone_number(input: &[u8]) -> Parsed<'_, ()> {
    value((), (numeral, gap, line_end)).parse(input)
}

/// A number, a separator and a digit.
pub(crate) fn two_numbers(input: &[u8]) -> Parsed<'_, ()> {
    value((), (numeral, word_end, gap, digit1)).parse(input)
}

/// A jump such as `12 -> 98`. With a second arrow it would be a route, which is only a remark.
pub(crate) fn arrow_pair(input: &[u8]) -> Parsed<'_, (u32, u32)> {
    let arrow = || (spaces, alt((tag("->"), tag("→"))), spaces);
    terminated(separated_pair(u32, arrow(), number), not(arrow())).parse(input)
}

/// A size such as `5x6`. Only rows may follow it, so that `10x10 board` stays a remark.
pub(crate) fn times_size(input: &[u8]) -> Parsed<'_, (u32, u32)> {
    let times = (spaces, alt((tag("x"), tag("X"), tag("*"), tag("×"))), spaces);
    let rows_or_end = peek(alt((line_end, value((), one_of("#.")))));
    terminated(separated_pair(u32, times, number), rows_or_end).parse(input)
}

/// The rows and columns of a grid.
pub(crate) fn size(input: &[u8]) -> Parsed<'_, (u32, u32)> {
    alt(((number, number), times_size)).parse(input)
}

/// A size that is commented out, such as `# 5 6`.
pub(crate) fn hash_and_size(input: &[u8]) -> Parsed<'_, (u32, u32)> {
    delimited((spaces, char('#'), spaces), size, spaces).parse(input)
}

/// The label that LeetCode's own pages put before a matrix.
pub(crate) fn board_label(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize((multispace0, opt((tag("board"), multispace0, char('='), multispace0)))).parse(input)
}

/// The line end of a clean file, and its length. This is much quicker than nom's `line_ending`.
#[inline]
pub fn lf_or_crlf(input: &[u8]) -> Parsed<'_, usize> {
    match input {
        [b'\n', rest @ ..] => Ok((rest, 1)),
        [b'\r', b'\n', rest @ ..] => Ok((rest, 2)),
        _ => Err(nom::Err::Error(())),
    }
}
