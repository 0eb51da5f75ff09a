//! Splits a line into fields at every quote and every `\n` escape, and keeps the fields with data.
//!
//! Quotes are never paired, so an apostrophe in a remark cannot hide the rest of the text.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::text::dialect::Dialect;
use crate::text::tokens::{COMMENTED_DATA, is_separator};
use crate::text::trace::pattern;

static ENDING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r##"  \\ [nr] | \\ $
            | R"\( | \)" | r\#+" | "\#+ [;,)]   # raw strings
            | (^ | [(\[{,=_]) [rb] ["']         # these prefixes would pass for cells
            | \\? ["'`]"##,
    )
});

#[derive(Clone, Copy)]
pub(super) struct Fields {
    dialect: Dialect,
    /// Whether a C++ raw string is open. Elsewhere the `)` of `)"` may be a typo.
    is_in_raw_string: bool,
}

/// What was last kept of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kept {
    Nothing,
    /// One number or one cell. Quoted CSV and lists of cells spread a line over many of these.
    Part,
    /// A whole line of a board, or a remark.
    Line,
}

impl Fields {
    pub(super) fn new(dialect: Dialect) -> Self {
        Self { dialect, is_in_raw_string: false }
    }

    pub(super) fn has_trace(self, line: &[u8]) -> bool {
        self.all(line).any(|field| self.dialect.has_trace(&line[field]))
    }

    /// Leaves each field with data on a line of its own. Code between two of them stays, on its own
    /// line, and a line with no data stays as it is. Those are the remarks.
    pub(super) fn keep_data(&mut self, line: &mut [u8]) {
        let data = self.data(line);
        let is_remark =
            data.is_empty() && !self.all(line).all(|field| self.is_punctuation(&line[field]));
        let (mut opening, mut kept) = (0..0, Kept::Nothing);
        while let Some((field, ending)) = self.next(line, opening.end) {
            if !is_remark {
                let is_escape = line[opening.clone()].starts_with(b"\\");
                line[opening.clone()].fill(b' ');
                let text = &mut line[field.clone()];
                let is_comma = text.iter().all(|&byte| is_separator(byte));
                if data.contains(&field.start) && !self.is_punctuation(text) || !self.discard(text)
                {
                    let this = if is_part(text) { Kept::Part } else { Kept::Line };
                    let goes_on = kept == Kept::Part && this == Kept::Part && !is_escape;
                    if kept != Kept::Nothing && !goes_on {
                        line[opening.start] = b'\n';
                    }
                    kept = this;
                } else if kept == Kept::Part && (is_escape || !is_comma) {
                    kept = Kept::Line;
                }
            }
            opening = ending;
        }
    }

    /// Blanks a field, unless it has a trace of a board. Returns whether it did.
    fn discard(self, field: &mut [u8]) -> bool {
        if self.dialect.has_trace(field) {
            return false;
        }
        field.iter_mut().filter(|byte| **byte != COMMENTED_DATA).for_each(|byte| *byte = b' ');
        true
    }

    /// From the first field with data to the last.
    fn data(self, line: &[u8]) -> Range<usize> {
        let with_data = self.all(line).filter(|field| {
            let text = &line[field.clone()];
            // One number after a quote and a comma is the next column, such as the answer.
            let is_next_column = field.start > 0 && text.starts_with(b",");
            let spells_a_line = !is_next_column && text.iter().all(|&byte| self.dialect.uses(byte));
            !self.is_punctuation(text) && (spells_a_line || self.dialect.has_trace(text))
        });
        with_data.reduce(|first, last| first.start..last.end).unwrap_or_default()
    }

    fn is_punctuation(self, field: &[u8]) -> bool {
        let marks: &[u8] = if self.dialect == Dialect::Matrix { b"+()" } else { b"+()[]{}" };
        field.iter().all(|byte| is_separator(*byte) || marks.contains(byte))
    }

    fn all(mut self, line: &[u8]) -> impl Iterator<Item = Range<usize>> {
        let first = self.next(line, 0);
        std::iter::successors(first, move |(_, ending)| self.next(line, ending.end))
            .map(|(field, _)| field)
    }

    /// The field that starts at `from`, and the quote or escape that ends it. The last field of a
    /// line ends just past the line.
    fn next(&mut self, line: &[u8], from: usize) -> Option<(Range<usize>, Range<usize>)> {
        if from > line.len() {
            return None;
        }
        let Some(found) = ENDING.find_at(line, from) else {
            return Some((from..line.len(), line.len()..line.len() + 1));
        };
        let mut ending = found.range();
        match found.as_bytes() {
            b"R\"(" => self.is_in_raw_string = true,
            b")\"" if self.is_in_raw_string => self.is_in_raw_string = false,
            b")\"" => ending.start += 1,
            _ => {}
        }
        Some((from..ending.start, ending))
    }
}

/// Whether a field is one number or one cell.
fn is_part(field: &[u8]) -> bool {
    let word = field.trim_ascii();
    word.len() == 1 || word.iter().all(u8::is_ascii_digit)
}
