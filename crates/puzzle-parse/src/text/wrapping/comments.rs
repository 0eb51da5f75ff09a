//! What is a comment, and how it comes off.

use memchr::memmem;

use super::spelling::{plain_digits, spelled_size};
use super::{CODE, Dialect, Enclosed, fill_lines, first_line};
use crate::text::tokens::{after, blank_lines, gap, is_line_break, number};

/// What may begin a comment after numbers.
const AFTER_NUMBERS: [&[u8]; 5] = [b"#", b"--", b"<-", b"(", "←".as_bytes()];

/// More than a size or a pair takes. It bounds how far back a mark looks for the start of its line.
const LONGEST_LEAD: usize = 200;

pub(super) struct Comment {
    pub(super) span: Enclosed,
    /// The mark that its further lines may start with.
    margin: Option<u8>,
    /// What takes its place.
    filler: u8,
    /// Whether more text could make it longer.
    pub(super) is_open: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub(super) dialect: Dialect,
    pub(super) line_start: usize,
    /// Whether a literal or an open bracket shows that this is source code.
    pub(super) is_code: bool,
    /// Whether a `*/` is yet to come.
    pub(super) can_close: bool,
}

pub(super) fn comment_at(text: &[u8], at: usize, around: Surroundings) -> Option<Comment> {
    let (lead, rest) = (&text[around.line_start..at], &text[at..]);
    let comment = |opening: usize, length: usize, closing: usize| Comment {
        span: Enclosed { whole: at..at + length + closing, inside: at + opening..at + length },
        margin: None,
        filler: b' ',
        is_open: closing == 0 && length == rest.len(),
    };
    let to_line_end = |opening| comment(opening, first_line(rest).len(), 0);
    let starts_line = || lead.len() < LONGEST_LEAD && lead.trim_ascii().is_empty();
    match rest {
        [b'/', b'/', ..] if lead.ends_with(b":") => None,
        // Four slashes are a comment in a comment, and three are one of documentation.
        [b'/', b'/', b'/', b'/', ..] => Some(to_line_end(2)),
        [b'/', b'/', b'/' | b'!', ..] => Some(to_line_end(3)),
        [b'/', b'/', ..] => Some(to_line_end(2)),
        [b'/', b'*', inside @ ..] => match around.can_close.then(|| memmem::find(inside, b"*/")) {
            Some(Some(end)) => Some(Comment { margin: Some(b'*'), ..comment(2, 2 + end, 2) }),
            _ => Some(Comment { filler: CODE, is_open: true, ..comment(2, 2, 0) }),
        },
        // A quotation or a bullet is not out of use, so it stays as a remark.
        [mark @ (b'>' | b'*'), ..] if starts_line() => {
            let marks = rest.iter().take_while(|&byte| byte == mark).count();
            Some(Comment { filler: CODE, is_open: false, ..to_line_end(marks) })
        }
        // The preprocessor may put rows out of use, so it must not pass for a comment.
        [b'#', b'i', b'f', ..] | [b'#', b'e', b'l' | b'n', ..] if starts_line() => None,
        [b'#', ..] if around.dialect == Dialect::Grid && starts_line() && !around.is_code => {
            // An empty comment may stand above the size.
            let next = if first_line(rest).trim_ascii() == b"#" {
                after(blank_lines, &rest[1..])
            } else {
                rest
            };
            match commented_grid(next).map(|length| rest.len() - next.len() + length) {
                Some(length) => Some(Comment { margin: Some(b'#'), ..comment(1, length, 0) }),
                // Until more comes, it is a wall.
                None if next.is_empty() => {
                    Some(Comment { filler: b'#', is_open: true, ..comment(0, 1, 0) })
                }
                None => holds_a_literal(first_line(rest)).then(|| to_line_end(1)),
            }
        }
        [b'#', ..] if around.dialect == Dialect::Grid && around.is_code => {
            (!lead.last().is_some_and(is_in_row) && !is_unquoted_row(rest)).then(|| to_line_end(1))
        }
        _ if AFTER_NUMBERS.iter().any(|mark| rest.starts_with(mark)) && is_numbers(lead) => {
            let is_rows = around.dialect == Dialect::Grid
                && (is_unquoted_row(rest) || around.dialect.spells(first_line(rest)));
            (!is_rows).then(|| to_line_end(1))
        }
        // The other puzzle's board, or as in "case #1".
        [b'#', ..] if !around.is_code && is_unquoted_row(rest) => None,
        [b'#', b'0'..=b'9', ..] if !starts_line() => None,
        [b'#', ..] if around.dialect != Dialect::Grid => Some(to_line_end(1)),
        _ => None,
    }
}

/// `#` is a wall too, so rows are commented with it only under a size that is, and only if they
/// then have that size. Above bare rows the size still binds them, and its `#` alone goes.
fn commented_grid(text: &[u8]) -> Option<usize> {
    let size_line = first_line(text);
    let [_, columns] = spelled_size(size_line.strip_prefix(b"#")?)?;
    let mut length = size_line.len();
    loop {
        let next = past_comment_lines(after(blank_lines, &text[length..]));
        let line = first_line(next);
        let cells = line.iter().filter(|byte| is_in_row(byte)).count();
        let is_first = length == size_line.len();
        let shares_mark = line.starts_with(&size_line[..2]) || line.starts_with(b"##");
        match line {
            [] => return Some(text.len()),
            [b'#', ..] if is_first && !(shares_mark && cells > columns as usize) => return Some(1),
            [b'#', mark, ..] if *mark == size_line[1] || !size_line[1].is_ascii_whitespace() => {
                length = text.len() - next.len() + line.len();
            }
            _ => return Some(length),
        }
    }
}

/// A row that is commented out twice must not end the grid, or the rows under it would pass for live.
fn past_comment_lines(mut text: &[u8]) -> &[u8] {
    loop {
        let line = first_line(text);
        let is_block = line.starts_with(b"/*") && line.trim_ascii().ends_with(b"*/");
        if !line.starts_with(b"//") && !is_block {
            return text;
        }
        text = after(blank_lines, &text[line.len()..]);
    }
}

fn is_in_row(byte: &u8) -> bool {
    b"#.RBOrbo0".contains(byte)
}

/// Whether a text starts with a word of cells that has a wall at each end.
fn is_unquoted_row(text: &[u8]) -> bool {
    let cells = text.iter().take_while(|byte| is_in_row(byte)).count();
    cells >= 3 && text[cells - 1] == b'#'
}

fn holds_a_literal(line: &[u8]) -> bool {
    b"\"'".iter().any(|quote| line.iter().filter(|&byte| byte == quote).count() >= 2)
}

fn is_numbers(lead: &[u8]) -> bool {
    if lead.len() > LONGEST_LEAD {
        return lead[lead.len() - LONGEST_LEAD..].iter().all(|b| b"0123456789 \t,;".contains(b));
    }
    let mut lead = lead.to_vec();
    plain_digits(&mut lead);
    super::spelling::plain_size(&mut lead);
    let rest = after(nom::multi::many1_count(number), after(gap, &lead));
    rest.is_empty() && lead.iter().any(u8::is_ascii_digit)
}

impl Comment {
    pub(super) fn take_off(&self, text: &mut [u8]) {
        fill_lines(&mut text[self.span.whole.clone()], self.filler);
    }

    pub(super) fn take_marks_off(&self, text: &mut [u8]) {
        let Enclosed { whole, inside } = &self.span;
        text[whole.start..inside.start].fill(b' ');
        text[inside.end..whole.end].fill(b' ');
        for line in text[inside.clone()].split_mut(|&byte| is_line_break(byte)) {
            if let Some(first) = line.iter_mut().find(|byte| !byte.is_ascii_whitespace())
                && Some(*first) == self.margin
            {
                *first = b' ';
            }
        }
    }
}
