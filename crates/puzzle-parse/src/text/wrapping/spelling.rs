//! Other ways to write a digit, a line end or a size.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::digit1;
use nom::combinator::recognize;

use crate::text::tokens::{Parsed, spaces, word_end};

/// Enough of a line to hold a size.
pub(super) const LONGEST_SIZE: usize = 32;

/// Turns full-width digits and commas into ASCII. A word shrinks towards its start.
pub(super) fn plain_digits(line: &mut [u8]) {
    for word in line.split_mut(u8::is_ascii_whitespace).filter(|word| !word.is_ascii()) {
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
pub(super) fn unescape(line: &mut [u8]) {
    for at in 0..line.len() {
        match &mut line[at..] {
            [slash @ b'\\', letter @ b'n', ..] => (*slash, *letter) = (b' ', b'\n'),
            [slash @ b'\\', letter @ (b'r' | b't'), ..] => (*slash, *letter) = (b' ', b' '),
            [slash @ b'\\'] => *slash = b' ',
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
