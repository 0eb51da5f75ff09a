//! The nom parsers that every format shares. Only those named for lines cross one.
//!
//! They only say yes or no. Working out why is left to the slow path, after a no.

use nom::branch::alt;
use nom::bytes::complete::{take, take_till, take_while};
use nom::character::complete::{char, digit1, u32};
use nom::combinator::{not, opt, peek, recognize, value, verify};
use nom::multi::many0_count;
use nom::sequence::preceded;
use nom::{IResult, Parser};

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// A parser that gives a `T`, or just says no.
pub(crate) trait Token<'a, T>: Parser<&'a [u8], Output = T, Error = ()> {}
impl<'a, T, P: Parser<&'a [u8], Output = T, Error = ()>> Token<'a, T> for P {}

/// A token that must come. If it does not, `stuck` records what was wanted there.
pub(crate) fn expect<'a, T, Stuck>(
    mut token: impl Token<'a, T>,
    stuck: impl Fn(&'a [u8]) -> Stuck,
) -> impl FnMut(&'a [u8]) -> IResult<&'a [u8], T, Stuck> {
    move |input| token.parse(input).map_err(|_| nom::Err::Failure(stuck(input)))
}

/// What follows a token; all of the input if it does not match.
pub(crate) fn after<'a, T>(mut token: impl Token<'a, T>, input: &'a [u8]) -> &'a [u8] {
    token.parse(input).map_or(input, |(rest, _)| rest)
}

/// A token's text; empty if it does not match.
pub(crate) fn matched<'a, T>(token: impl Token<'a, T>, input: &'a [u8]) -> &'a [u8] {
    up_to(input, after(token, input))
}

/// The part of `input` that was read to leave `rest`.
pub(crate) fn up_to<'a>(input: &'a [u8], rest: &[u8]) -> &'a [u8] {
    &input[..input.len() - rest.len()]
}

/// The Unicode spaces, visible or not, that pages and word processors leave in a paste.
pub(crate) fn is_wide_space(character: char) -> bool {
    matches!(
        character,
        '\u{A0}' | '\u{2000}'
            ..='\u{200F}' | '\u{202F}' | '\u{205F}' | '\u{2060}' | '\u{3000}' | '\u{FEFF}'
    )
}

#[cold]
fn wide_space(input: &[u8]) -> Parsed<'_, ()> {
    let is_space =
        |bytes: &[u8]| str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_wide_space));
    value((), alt((verify(take(2usize), is_space), verify(take(3usize), is_space)))).parse(input)
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

pub(crate) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Any run of wide spaces and of the ASCII bytes that `skipped` picks.
fn run_of(input: &[u8], skipped: impl Fn(u8) -> bool + Copy) -> Parsed<'_, ()> {
    let (rest, _) = take_while(skipped).parse(input)?;
    if rest.first().is_none_or(u8::is_ascii) {
        return Ok((rest, ()));
    }
    value((), many0_count((wide_space, take_while(skipped)))).parse(rest)
}

/// Zero or more spaces of any kind.
pub(crate) fn spaces(input: &[u8]) -> Parsed<'_, ()> {
    run_of(input, is_space)
}

/// Zero or more spaces, commas and semicolons: what may stand between numbers.
pub(crate) fn gap(input: &[u8]) -> Parsed<'_, ()> {
    run_of(input, is_separator)
}

/// Spaces and line ends.
pub(crate) fn blank_lines(input: &[u8]) -> Parsed<'_, ()> {
    run_of(input, |byte| is_space(byte) || is_line_break(byte))
}

/// Gaps and line ends.
pub(crate) fn gap_lines(input: &[u8]) -> Parsed<'_, ()> {
    run_of(input, |byte| is_separator(byte) || is_line_break(byte))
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

/// Succeeds where a word ends, and consumes nothing.
pub(crate) fn word_end(input: &[u8]) -> Parsed<'_, ()> {
    match input.first() {
        Some(&byte) if !is_separator(byte) && !is_line_break(byte) => peek(wide_space).parse(input),
        _ => Ok((input, ())),
    }
}

/// Everything up to the next separator or line end.
pub(crate) fn word(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize(many0_count(preceded(not(word_end), take(1usize)))).parse(input)
}

/// A word that is a whole number, and the gap after it.
pub(crate) fn number(input: &[u8]) -> Parsed<'_, u32> {
    let (rest, number) = u32(input)?;
    let (rest, ()) = word_end(rest)?;
    Ok((gap(rest)?.0, number))
}

/// Digits with any sign, of any size.
pub(crate) fn numeral(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize((opt(alt((char('-'), char('+')))), digit1)).parse(input)
}

/// A number with nothing after it on its line.
pub(crate) fn lone_number(input: &[u8]) -> Parsed<'_, ()> {
    value((), (numeral, gap, line_end)).parse(input)
}

/// A number, a separator and a digit: the start of data in every format.
pub(crate) fn two_numbers(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        // The judges' own layout is tried first, which is quicker.
        [b'0'..=b'9', b' ', b'0'..=b'9', rest @ ..]
        | [b'0'..=b'9', b'0'..=b'9', b' ', b'0'..=b'9', rest @ ..] => Ok((rest, ())),
        _ => value((), (numeral, word_end, gap, digit1)).parse(input),
    }
}
