//! String literals. What is in quotes stays, and the code around them goes.

use super::Dialect;
use crate::text::tokens::{after, gap, two_numbers};

/// The longest first, so that three quotes are not taken for one.
const QUOTES: [&[u8]; 6] = [b"\"\"\"", b"'''", b"```", b"\"", b"'", b"`"];

#[derive(Default)]
pub(super) struct Literals {
    /// The quote of a literal that an earlier line began.
    open: Option<&'static [u8]>,
}

impl Literals {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn unwrap(&mut self, line: &mut [u8], dialect: Dialect) {
        // The code that is not yet blanked begins at `code`, once a literal has shown that it is code.
        let (mut at, mut code) = (0, None);
        if let Some(quote) = self.open {
            let Some(end) = find(line, quote) else { return };
            // C++ closes a raw string with a parenthesis too.
            let raw = usize::from(line[..end].ends_with(b")"));
            line[end - raw..end + quote.len()].fill(b' ');
            line[end] = b'\n';
            (self.open, at, code) = (None, end + quote.len(), Some(end + quote.len()));
        }
        while let Some((start, quote)) = next_quote(line, at) {
            let is_raw = line[..start].ends_with(b"R") && line[start..].starts_with(b"\"(");
            let inside = start + quote.len() + usize::from(is_raw);
            let end = find(&line[inside..], quote).map(|length| inside + length);
            let last = end.map_or(line.len(), |end| end - usize::from(is_raw && end > inside));
            let is_board = dialect.could_begin(&line[inside..last]);
            if is_board {
                let from = code.unwrap_or(if is_bare_size(&line[..start]) { start } else { 0 });
                blank_code(&mut line[from..inside], dialect);
            }
            let Some(end) = end else {
                // A lone `'` is an apostrophe, and a lone quote before prose is prose too.
                let opens = quote.len() > 1
                    || quote != b"'" && (is_board || line[inside..].trim_ascii().is_empty());
                self.open = opens.then_some(quote);
                if is_board {
                    return;
                }
                break;
            };
            at = end + quote.len();
            if is_board {
                // A lone number or cell is a part of a line, as in quoted CSV; anything longer is a whole one.
                let text = line[inside..last].trim_ascii();
                let is_part = text.len() == 1 || text.iter().all(u8::is_ascii_digit);
                line[last..at].fill(b' ');
                line[end] = if is_part { b' ' } else { b'\n' };
                code = Some(at);
            }
        }
        if let Some(code) = code {
            blank_code(&mut line[code..], dialect);
        }
    }
}

/// A size that stands outside the quotes of its rows.
fn is_bare_size(text: &[u8]) -> bool {
    two_numbers(after(gap, text)).is_ok()
        && text.iter().all(|byte| byte.is_ascii_digit() || b" \t,;".contains(byte))
}

/// A bracket that closes a list of cells ends their row.
fn blank_code(code: &mut [u8], dialect: Dialect) {
    for byte in code {
        *byte = if dialect == Dialect::Grid && b"]}".contains(byte) { b'\n' } else { b' ' };
    }
}

fn next_quote(line: &[u8], from: usize) -> Option<(usize, &'static [u8])> {
    (from..line.len())
        .find_map(|at| Some((at, QUOTES.into_iter().find(|quote| line[at..].starts_with(quote))?)))
}

fn find(text: &[u8], quote: &[u8]) -> Option<usize> {
    memchr::memmem::find(text, quote)
}
