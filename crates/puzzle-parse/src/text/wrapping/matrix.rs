//! A matrix in braces, after a declaration, or followed by prose with brackets of its own.

use memchr::memmem;

use super::indent;

/// What languages put before the rows of a matrix.
const CONSTRUCTORS: [&[u8]; 5] = [b"new int[]", b"new int []", b"new[]", b"vec!", b"intArrayOf"];

#[derive(Default)]
pub(super) struct Matrix {
    /// How many of its brackets are open.
    depth: usize,
    /// Whether its first bracket is the last that was seen.
    has_just_opened: bool,
}

impl Matrix {
    pub(super) fn unwrap(&mut self, line: &mut [u8]) {
        for word in CONSTRUCTORS {
            let mut from = 0;
            while let Some(at) = memmem::find(&line[from..], word) {
                from += at + word.len();
                line[from - word.len()..from].fill(b' ');
            }
        }
        let mut at = 0;
        while at < line.len() {
            if self.depth == 0 {
                let Some(start) = (at..line.len()).find(|&start| begins_matrix(line, start)) else {
                    return hide_brackets(&mut line[at..], at > 0);
                };
                line[at..start].fill(b' ');
                at = start;
            }
            // A list of strings that spell a matrix has lent it its own bracket.
            if self.has_just_opened
                && line[at + 1..].starts_with(b"[")
                && line[at] == b'['
                && at == indent(line)
            {
                line[at] = b' ';
            }
            if !line[at].is_ascii_whitespace() {
                self.has_just_opened = self.depth == 0;
            }
            match line[at] {
                b'[' | b'{' => (line[at], self.depth) = (b'[', self.depth + 1),
                b']' | b'}' => (line[at], self.depth) = (b']', self.depth - 1),
                _ => {}
            }
            at += 1;
        }
    }
}

/// Two opening brackets and then an entry, as far as this line goes.
fn begins_matrix(line: &[u8], at: usize) -> bool {
    if !b"[{".contains(&line[at]) {
        return false;
    }
    match line[at + 1..].trim_ascii_start() {
        // Not the body of a function or a class.
        [] => line[..at].trim_ascii_end().last().is_none_or(|before| b"=](".contains(before)),
        [b'[' | b'{', row @ ..] => matches!(row.trim_ascii_start(), [] | [b'-' | b'0'..=b'9', ..]),
        _ => false,
    }
}

/// A flat array keeps its brackets, so that it is refused and not skipped.
fn hide_brackets(text: &mut [u8], follows_matrix: bool) {
    let Some(first) = text.iter().position(|&byte| byte == b'[') else { return };
    let is_assigned = text[..first].trim_ascii().last().is_none_or(|&before| before == b'=');
    let holds_entries =
        matches!(text[first + 1..].trim_ascii_start(), [b'-', ..] | [b'[' | b']', ..] | []);
    if follows_matrix || !(is_assigned && holds_entries) {
        text.iter_mut().filter(|byte| **byte == b'[').for_each(|byte| *byte = b'(');
    }
}
