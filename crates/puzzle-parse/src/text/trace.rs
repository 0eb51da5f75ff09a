//! What counts as a trace of a board.
//!
//! The sieve keeps a line that has a trace, and the reader may not skip it. Ordinary remarks have none,
//! such as `BOJ 16928 2nd try` and `got 3, 4 expected`. A batch also has the tests in `skipped.rs`.

use std::sync::LazyLock;

use nom::Parser;
use regex::bytes::{Regex, RegexBuilder};

use super::tokens::{
    after, arrow_pair, gap, is_cell, is_line_break, number, times_size, two_numbers,
};

/// A pattern over bytes, laid out with spaces and comments. `_` stands for a space within a line.
pub(crate) fn pattern(text: &str) -> Regex {
    let mut builder = RegexBuilder::new(&text.replace('_', r"[\x20\t\f]"));
    builder.unicode(false).ignore_whitespace(true).multi_line(true).crlf(true);
    builder.build().expect("the patterns are valid")
}

/// A size, a row, or a piece of a row such as `#.R#`.
pub(super) fn of_grid(text: &[u8]) -> bool {
    static BETWEEN_WALLS: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\# _* [.RBOrbo0] [.RBOrbo0_]* \#"));
    lines(text).any(starts_a_grid) || BETWEEN_WALLS.is_match(text)
}

pub(super) fn of_pairs(text: &[u8]) -> bool {
    static PAIRS: LazyLock<Regex> = LazyLock::new(|| {
        // A pair that no word follows.
        let pair = r"\d [,;_]+ \d+ _* ($ | [[:punct:]])";
        let typo = r"[[:graph:]--\d]";
        // A remark such as `= 3` or `: 3` gives an answer.
        let bad_first = format!(r"( \d{typo} | [{typo}--[=:]] ) \d?");
        pattern(&format!(
            r"  \d ([,;_]+ \d+){{3}}        # four numbers together
              | : _* \d+ _+ \d+ _* $        # a pair after a label
              | {pair} .* \s+ ^ .* {pair}   # a pair on each of two lines
              # A pair with a typo. If it were skipped, the next pair would take its place.
              | ^ _* ({bad_first} _+ \d+ | \d\d? _+ \d?\d?{typo}\d?\d? | \d\d?{typo}\d+)
                (_+ \d+)* _* $"
        ))
    });
    lines(text).any(starts_a_pair) || PAIRS.is_match(text)
}

pub(super) fn of_matrix(text: &[u8]) -> bool {
    static ENTRIES: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"  \[ _* \[ _* -?\d+ ([,;_] | \]\])   # the first entry
              | -1 [,;_]+ -?\d | \[ _* -1 _* , | , _* -1 _* \]   # a -1 in a list",
        )
    });
    lines(text).any(starts_with_two_numbers) || ENTRIES.is_match(text)
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_line_break(byte)).map(|line| after(gap, line))
}

/// Whether a text starts as a header or a jump does, even a damaged one such as `45 9e`.
#[inline]
pub(crate) fn starts_a_pair(text: &[u8]) -> bool {
    starts_with_two_numbers(text) || arrow_pair(text).is_ok()
}

#[inline]
fn starts_with_two_numbers(text: &[u8]) -> bool {
    // Most lines are too short for a date, which is quick to see.
    let is_short = text.iter().take("1 1 2000".len()).any(|&byte| is_line_break(byte));
    two_numbers(text).is_ok() && (is_short || !starts_with_a_date(text))
}

/// As in `2021 03 15`. Exactly three numbers are never a line of a board, so a date hides nothing.
#[inline]
fn starts_with_a_date(text: &[u8]) -> bool {
    let is_year = |number| (1900..2100).contains(&number);
    let is_day = |number| (1..=31).contains(&number);
    let Ok((rest, (first, month, last))) = (number, number, number).parse(text) else {
        return false;
    };
    let has_year_and_day = is_year(first) && is_day(last) || is_day(first) && is_year(last);
    has_year_and_day && is_day(month) && number(rest).is_err()
}

/// Whether a text starts with a size or a row.
#[inline]
pub(crate) fn starts_a_grid(text: &[u8]) -> bool {
    starts_with_two_numbers(text) || times_size(text).is_ok() || looks_like_row(text)
}

/// Whether the first line of a text is a row, perhaps with a typo.
pub(crate) fn looks_like_row(text: &[u8]) -> bool {
    /// A grid with an outer wall is at least this wide. One without it has a size line.
    const NARROWEST: usize = 3;
    let line = lines(text).next().unwrap_or_default().trim_ascii_end();
    let marks = || line.iter().copied().filter(|byte| !byte.is_ascii_whitespace());
    let walls_and_floors = marks().filter(|byte| b"#.".contains(byte)).count();
    // A heading such as `#### 답` ends with a letter.
    let is_mostly_cells =
        2 * walls_and_floors > marks().count() && line.last().is_some_and(u8::is_ascii);
    walls_and_floors >= 2
        && marks().count() >= NARROWEST
        && (marks().all(is_cell) || is_mostly_cells)
}
