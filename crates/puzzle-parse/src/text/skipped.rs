//! Whether the text between two boards of a batch could hold another board.
//!
//! These tests only count. What stands between the numbers or the cells never matters, so they
//! also see a board in a wrapping that we have never met. Each returns where the board may start.

use std::sync::LazyLock;

use puzzle_core::snakes::Square;
use regex::bytes::{Match, Regex};

use super::trace::pattern;

/// Two jumps have this many numbers. So do a header and one jump, and the smallest matrix.
const LEAST_NUMBERS: usize = 4;

/// The smallest grid that a judge allows has this many.
const LEAST_WALLS: usize = 12;

/// The numbers of a text, apart from those in a date and those that are called an answer.
fn numbers(text: &[u8]) -> impl Iterator<Item = Match<'_>> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        let date = r"(?: 19 | 20 ) \d\d (?: [-./_] \d\d? ){2} (?: _ \d\d? (?: : \d\d )+ )?";
        let answer =
            r"(?: (?i: answer | output | expected | got ) | (?u: 출력 | 답 )) :? _* -? \d+";
        pattern(&format!(r"{date} | {answer} | (\d+)"))
    });
    NUMBER.captures_iter(text).filter_map(|found| found.get(1))
}

pub(crate) fn pairs(text: &[u8], goal: Square) -> Option<usize> {
    let square = |number: Match| {
        let value: Square = str::from_utf8(number.as_bytes()).ok()?.parse().ok()?;
        (value <= goal).then_some((number.start(), value))
    };
    let squares: Vec<_> = numbers(text).filter_map(square).take(LEAST_NUMBERS).collect();
    // A board with no jumps is shorter, but both of its counts are 0.
    let zeros = squares.iter().filter(|&&(_, value)| value == 0).count();
    (squares.len() == LEAST_NUMBERS || zeros >= 2).then(|| squares[0].0)
}

/// No jump starts on the first square or on the last, so a matrix has at least two entries of -1.
pub(crate) fn matrix(text: &[u8]) -> Option<usize> {
    let is_no_jump = |number: &Match| text[..number.end()].ends_with(b"-1");
    let mut plain_squares = numbers(text).filter(is_no_jump);
    let (first, _second) = plain_squares.next().zip(plain_squares.next())?;
    (numbers(text).count() >= LEAST_NUMBERS).then(|| first.start() - 1)
}

pub(crate) fn grid(text: &[u8]) -> Option<usize> {
    let mut walls = memchr::memchr_iter(b'#', text);
    let first = walls.next()?;
    let has_pieces = b"RBO".iter().all(|piece| text.contains(piece));
    (has_pieces && 1 + walls.count() >= LEAST_WALLS).then_some(first)
}
