//! Whether the text between two boards of a batch could hold another board.
//!
//! These tests only count. What stands between the numbers or the cells never matters, so they
//! also see a board in a wrapping that we have never met. Each returns where the board may start.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use memchr::memmem;
use puzzle_core::snakes::Square;
use regex::bytes::{Match, Regex};

use super::trace::pattern;

/// Two jumps have this many numbers. So do a header and one jump, and the smallest matrix.
const LEAST_NUMBERS: usize = 4;

/// The smallest grid that a judge allows has this many.
const LEAST_WALLS: usize = 12;

/// The whole numbers of a text, apart from those in a date and those that are called an answer.
fn numbers(text: &[u8]) -> impl Iterator<Item = Match<'_>> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        let date = r"(?: 19 | 20 ) \d\d (?: [-./_] \d\d? ){2} (?: _ \d\d? (?: : \d\d )+ )?";
        let answer =
            r"(?: (?i: answer | output | expected | got ) | (?u: 출력 | 답 )) :? _* -? \d+";
        pattern(&format!(r"{date} | {answer} | (\d+)"))
    });
    let all = NUMBER.captures_iter(text).filter_map(|found| found.get(1));
    all.filter(|number| !has_a_decimal_point(text, number))
}

/// Whether these digits are one half of a number such as `0.25`. In `1.12.98` the dots only separate.
fn has_a_decimal_point(text: &[u8], digits: &Match) -> bool {
    /// More than this on one side is not a number that anyone writes.
    const LONGEST: usize = 40;
    let is_in_a_number = |byte: &&u8| byte.is_ascii_digit() || **byte == b'.';
    let before = text[..digits.start()].iter().rev().take(LONGEST).take_while(is_in_a_number);
    let after = text[digits.end()..].iter().take(LONGEST).take_while(is_in_a_number);
    let whole = &text[digits.start() - before.count()..digits.end() + after.count()];
    let pieces = Vec::from_iter(whole.split(|&byte| byte == b'.').map(<[u8]>::is_empty));
    // A full stop may follow it.
    matches!(pieces[..], [false, false] | [false, false, true])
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
    grid_with_the_judges_walls(text).or_else(|| grid_with_any_walls(text))
}

/// Prose has few `#`, so these count even among letters.
fn grid_with_the_judges_walls(text: &[u8]) -> Option<usize> {
    let mut walls = memchr::memchr_iter(b'#', text);
    let first = walls.next()?;
    let has_pieces = b"RBO".iter().all(|piece| text.contains(piece));
    (has_pieces && 1 + walls.count() >= LEAST_WALLS).then_some(first)
}

/// Any character could be the wall, even a letter. So words are left out first, or a long sentence
/// would pass for a grid. Letters in a row are a word unless they are pieces and one other letter.
fn grid_with_any_walls(text: &[u8]) -> Option<usize> {
    let prose = String::from_utf8_lossy(text).replace("\\n", " ");
    let characters = Vec::from_iter(prose.chars().map(plain_letter));
    let is_piece = |character: &char| "RBO".contains(*character);
    let mut counts = HashMap::<char, usize>::new();
    // Each piece that was seen, and the letter that must be the wall for it to count.
    let mut pieces = HashSet::<(char, Option<char>)>::new();
    for run in characters.chunk_by(|one, next| one.is_alphabetic() && next.is_alphabetic()) {
        let mut others = run.iter().copied().filter(|character| !is_piece(character));
        let other = others.clone().next();
        if others.all(|character| Some(character) == other && !character.is_whitespace()) {
            run.iter().for_each(|&character| *counts.entry(character).or_default() += 1);
            pieces.extend(run.iter().copied().filter(is_piece).map(|piece| (piece, other)));
        }
    }
    // People also write the hole as a zero.
    if counts.contains_key(&'0') {
        pieces.insert(('O', None));
    }
    let is_a_wall = |&(&wall, &count): &(&char, &usize)| {
        let is_seen = |piece| [None, Some(wall)].iter().any(|&by| pieces.contains(&(piece, by)));
        count >= LEAST_WALLS && "RBO".chars().all(is_seen)
    };
    let first_place = |(wall, _): (&char, _)| memmem::find(text, wall.to_string().as_bytes());
    counts.iter().filter(is_a_wall).map(|wall| first_place(wall).unwrap_or(0)).min()
}

/// The usual form of a full-width capital.
fn plain_letter(character: char) -> char {
    match character {
        'Ｒ' => 'R',
        'Ｂ' => 'B',
        'Ｏ' => 'O',
        other => other,
    }
}
