//! String literals: where one ends, and whether it holds data.

use memchr::memmem;

use super::code::{STRAY, is_punctuation};
use super::statement::statements;
use super::{Dialect, Enclosed, fill_lines, first_line, spelling, without_comments};
use crate::marbles::looks_like_row;
use crate::text::tokens::{after, gap, is_line_break, two_numbers};

/// The letters that languages allow before a quote, and none.
const PREFIXES: [&[u8]; 8] = [b"", b"r", b"b", b"f", b"u", b"L", b"R", b"@"];

pub(super) fn literal_at(text: &[u8], at: usize, dialect: Dialect) -> Option<Enclosed> {
    let rest = &text[at..];
    // After a letter a quote is an apostrophe, and after a backtick it is part of a fence.
    let is_in_word =
        text[..at].last().is_some_and(|b| b.is_ascii_alphabetic() || b"`\\".contains(b));
    if is_in_word || !rest.iter().take(2).any(|byte| b"\"'`#".contains(byte)) {
        return None;
    }
    let (opening, closing) = quotes(rest)?;
    let (inside, line) = (&rest[opening..], || first_line(&rest[opening..]));
    let closed =
        |text: &[u8]| memmem::find_iter(text, &closing).find(|&end| !text[..end].ends_with(b"\\"));
    let length = match &closing[..] {
        [quote] => match inside.iter().position(|b| b == quote || is_line_break(*b)) {
            Some(end) if inside[end] == *quote => Some(end),
            // A lone quote before prose is prose too.
            _ if *quote == b'\''
                || !(line().trim_ascii().is_empty() || starts_data(line(), dialect)) =>
            {
                return None;
            }
            _ => closed(inside),
        },
        _ => closed(inside),
    };
    let (start, end) = (at + opening, length.map_or(text.len(), |length| at + opening + length));
    Some(Enclosed { whole: at..text.len().min(end + closing.len()), inside: start..end })
}

/// The length of the opening that a text starts with, and what closes it.
fn quotes(text: &[u8]) -> Option<(usize, Vec<u8>)> {
    if let [b'r', raw @ ..] = text {
        let hashes = raw.iter().take_while(|&&byte| byte == b'#').count();
        if hashes > 0 && raw.get(hashes) == Some(&b'"') {
            return Some((hashes + 2, [b"\"", &raw[..hashes]].concat()));
        }
    }
    if text.starts_with(b"R\"(") {
        return Some((3, b")\"".into()));
    }
    PREFIXES.iter().find_map(|prefix| {
        let quote = match text.strip_prefix(*prefix)? {
            [b'`', b'`', ..] => return None,
            rest @ ([b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => &rest[..3],
            rest @ [b'"' | b'\'' | b'`', ..] => &rest[..1],
            _ => return None,
        };
        Some((prefix.len() + quote.len(), quote.into()))
    })
}

fn starts_data(line: &[u8], dialect: Dialect) -> bool {
    let mut line = line.to_vec();
    spelling::unescape(&mut line);
    holds_data(&line, dialect)
}

/// Whether any line is a board's, or one that must be refused as a damaged one.
fn holds_data(text: &[u8], dialect: Dialect) -> bool {
    text.split(|&byte| is_line_break(byte)).map(|line| after(gap, line)).any(|line| {
        dialect.spells(line)
            || two_numbers(line).is_ok()
            || match dialect {
                Dialect::Grid => looks_like_row(line),
                Dialect::Matrix => memmem::find(line, b"-1,").is_some(),
                Dialect::Pairs => false,
            }
    })
}

/// Whether it is a lone number or cell, which is a part of a line, as in quoted CSV.
pub(super) fn is_part(text: &[u8]) -> bool {
    let text = text.trim_ascii();
    text.len() == 1 || text.iter().all(u8::is_ascii_digit)
}

/// The literals of a statement that hold data, made ready to be read. If there are any, the
/// others come to stand for names.
pub(super) fn open(text: &mut [u8], literals: &[Enclosed], dialect: Dialect) -> Vec<Enclosed> {
    let is_listed = |index: usize| {
        let neighbours =
            literals[index.saturating_sub(1)..literals.len().min(index + 2)].windows(2);
        let mut gaps = neighbours.map(|pair| &text[pair[0].whole.end..pair[1].whole.start]);
        gaps.any(|gap| gap.iter().all(is_punctuation))
    };
    let is_data = |&(index, literal): &(usize, &Enclosed)| {
        let inside = &text[literal.inside.clone()];
        holds_data(inside, dialect) && (!is_part(inside) || is_listed(index))
    };
    let (data, others): (Vec<_>, Vec<_>) = literals.iter().enumerate().partition(is_data);
    for (_, literal) in others.into_iter().filter(|_| !data.is_empty()) {
        let filler = stand_in(&text[literal.inside.clone()]);
        fill_lines(&mut text[literal.whole.clone()], filler);
    }
    for (_, literal) in &data {
        take_comments_off(&mut text[literal.inside.clone()], dialect);
    }
    data.into_iter().map(|(_, literal)| literal.clone()).collect()
}

fn stand_in(inside: &[u8]) -> u8 {
    let words = inside.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let (all, numbers) = (words.clone().count(), words.filter(|word| is_part(word)).count());
    match all {
        0 => b' ',
        // A list of jumps whose first word is damaged.
        4.. if 2 * numbers > all => STRAY,
        _ => b'_',
    }
}

/// A literal of several lines may have comments after them, as a bare board may.
fn take_comments_off(inside: &mut [u8], dialect: Dialect) {
    if first_line(inside).len() < inside.len() {
        let plain: Vec<u8> =
            statements(inside, dialect).flat_map(|s| without_comments(&s)).collect();
        inside.copy_from_slice(&plain);
    }
}
