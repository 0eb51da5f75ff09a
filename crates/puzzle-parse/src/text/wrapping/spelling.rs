//! Other ways to write a digit, a line end or a size.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::digit1;
use nom::combinator::recognize;
use puzzle_core::marbles::Board;

use crate::text::tokens::{Parsed, after, gap, line_end, number, spaces, word_end};

/// Turns full-width digits and commas into ASCII. A word shrinks towards its start.
pub(super) fn plain_digits(text: &mut [u8]) {
    let ends_word = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
    for word in text.split_mut(ends_word).filter(|word| !word.is_ascii()) {
        let (mut read, mut written) = (0, 0);
        while read < word.len() {
            let (byte, length) = match word[read..] {
                [0xEF, 0xBC, last @ 0x90..=0x99, ..] => (b'0' + (last - 0x90), 3),
                [0xEF, 0xBC, 0x8C, ..] => (b',', 3),
                _ => (word[read], 1),
            };
            word[written] = byte;
            (read, written) = (read + length, written + 1);
        }
        word[written..].fill(b' ');
    }
}

/// Turns `\n` into a line end, and drops `\r`, `\t` and a backslash that continues the line.
pub(super) fn unescape(text: &mut [u8]) {
    for at in 0..text.len() {
        match &mut text[at..] {
            [slash @ b'\\', letter @ b'n', ..] => (*slash, *letter) = (b' ', b'\n'),
            [slash @ b'\\', letter @ (b'r' | b't'), ..] => (*slash, *letter) = (b' ', b' '),
            [slash @ b'\\'] | [slash @ b'\\', b'\n' | b'\r', ..] => *slash = b' ',
            _ => {}
        }
    }
}

/// Turns `5x6` at the start of a line into `5 6`, unless words follow it.
pub(super) fn plain_size(line: &mut [u8]) {
    fn size(input: &[u8]) -> Parsed<'_, (usize, usize)> {
        let times = alt((tag("x"), tag("X"), tag("*"), tag("×")));
        let (rest, (before, times, ..)) =
            (recognize((spaces, digit1, spaces)), times, spaces, digit1, word_end, spaces)
                .parse(input)?;
        Ok((rest, (before.len(), times.len())))
    }
    if let Ok(([] | [b'#' | b'.', ..], (at, length))) = size(line) {
        line[at..at + length].fill(b' ');
    }
}

/// The rows and columns of a grid, if a line gives them in any spelling and holds nothing else.
pub(crate) fn spelled_size(line: &[u8]) -> Option<[u32; 2]> {
    /// A grid is walled all round, so a smaller number is no side of it.
    const LEAST_SIDE: u32 = 3;
    let mut line = line.to_vec();
    plain_digits(&mut line);
    plain_size(&mut line);
    let (_, (rows, columns, ())) = (number, number, line_end).parse(after(gap, &line)).ok()?;
    let is_side = |side| (LEAST_SIDE..=Board::MAX_SIDE as u32).contains(&side);
    (is_side(rows) && is_side(columns)).then_some([rows, columns])
}
