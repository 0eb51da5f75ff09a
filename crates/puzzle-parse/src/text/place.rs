//! Places in the text, with an excerpt that is safe to print.

use std::ops::Range;

use memchr::{memchr_iter, memchr2, memrchr2};

use super::tokens::is_wide_space;

/// Characters that an excerpt keeps before the place, of it, and after it.
const KEPT: usize = 22;

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The line around the place: cut to a readable width, and [`printable`].
    pub excerpt: String,
    /// The bytes of `excerpt` to point at. Empty where something is missing.
    pub span: Range<usize>,
}

/// The lines and the characters that come before some point.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    lines: usize,
    columns: usize,
}

impl Origin {
    /// The point that lies `offset` bytes into a text that begins at this one.
    pub(crate) fn advance(self, text: &[u8], offset: usize) -> Self {
        let before = &text[..offset];
        // A CRLF is one break, and it comes at the LF.
        let lone_returns = match memchr_iter(b'\r', before).count() {
            0 => 0,
            returns => returns - crlfs(&text[..text.len().min(offset + 1)]),
        };
        let breaks = memchr_iter(b'\n', before).count() + lone_returns;
        let columns = characters(&before[line_start(before)..]).count();
        Self {
            lines: self.lines + breaks,
            columns: if breaks == 0 { self.columns + columns } else { columns },
        }
    }

    /// The place of `span` in a text that begins at this point.
    pub(crate) fn place(self, text: &[u8], span: Range<usize>) -> Place {
        let Self { lines, columns } = self.advance(text, span.start);
        let (before, rest) = text.split_at(span.start);
        let line = &rest[..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
        let marked = &line[..span.len().min(line.len())];
        // Spans often take in the space after a word. One that is all space stays whole.
        let (marked, after) = match marked.trim_ascii_end().len() {
            0 => line.split_at(marked.len()),
            length => line.split_at(length),
        };

        let before = &before[line_start(before)..];
        let hidden = characters(before).count().saturating_sub(KEPT);
        let mut excerpt = String::from(if columns > KEPT { "…" } else { "" });
        excerpt.extend(characters(before).skip(hidden));
        let start = excerpt.len();
        excerpt += &shortened(marked);
        let span = start..excerpt.len();
        if characters(marked).nth(KEPT).is_none() {
            excerpt += &shortened(after);
        }
        Place { line: lines + 1, column: columns + 1, excerpt, span }
    }
}

/// Counts in bytes, a stretch at a time, because bytes can be added many at once.
fn crlfs(text: &[u8]) -> usize {
    const STRETCH: usize = 256;
    let following = text.get(1..).unwrap_or_default();
    let in_stretch = |(bytes, next): (&[u8], &[u8])| {
        let pairs = bytes.iter().zip(next);
        pairs.map(|(&byte, &next)| u8::from((byte == b'\r') & (next == b'\n'))).sum::<u8>()
    };
    text.chunks(STRETCH).zip(following.chunks(STRETCH)).map(in_stretch).map(usize::from).sum()
}

fn line_start(before: &[u8]) -> usize {
    memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1)
}

/// The start of some text, made printable.
pub(crate) fn shortened(text: &[u8]) -> String {
    characters(text).take(KEPT).chain(characters(text).nth(KEPT).map(|_| '…')).collect()
}

/// One line of untrusted bytes as text that cannot move a terminal's cursor or reorder its output.
///
/// ```
/// assert_eq!(puzzle_parse::printable(b"a\x1B[2J\xFF\n"), "a␛[2J\u{FFFD}␊");
/// ```
pub fn printable(text: &[u8]) -> String {
    characters(text).collect()
}

fn characters(text: &[u8]) -> impl Iterator<Item = char> {
    text.utf8_chunks().flat_map(|chunk| {
        let broken = (!chunk.invalid().is_empty()).then_some(char::REPLACEMENT_CHARACTER);
        chunk.valid().chars().map(harmless).chain(broken)
    })
}

fn harmless(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        _ if character == '\t' || is_wide_space(character) => ' ',
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or(' '),
        // The other controls, and the marks that break a line or change its direction.
        '\x7F'..'\u{A0}' | '\u{61C}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => character,
    }
}
