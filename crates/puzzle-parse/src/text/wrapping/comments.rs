//! Comment and quote marks before a board's lines, and comments after them.

use memchr::memmem;

use super::{Dialect, indent, spelling};
use crate::text::tokens::{after, gap, number, two_numbers};

/// What may begin a comment after numbers.
const AFTER_NUMBERS: [&[u8]; 5] = [b"#", b"--", b"<-", b"(", "←".as_bytes()];

#[derive(Default)]
pub(super) struct Comments {
    is_in_block: bool,
    /// Whether the line before was a board's, and had no mark.
    is_in_bare_board: bool,
    /// How the size line of this grid began, if with a `#`, which is otherwise a wall.
    hash: Option<&'static [u8]>,
}

impl Comments {
    pub(super) fn is_in_block(&self) -> bool {
        self.is_in_block
    }

    pub(super) fn unwrap(&mut self, line: &mut [u8], dialect: Dialect) {
        if line.trim_ascii().is_empty() {
            return;
        }
        let (start, has_line_mark) = self.marks(line, dialect);
        // A mark that the lines before do not share has put this one out of use.
        if has_line_mark && self.is_in_bare_board {
            return;
        }
        line[..start].fill(b' ');
        if let Some(end) = memmem::find(line, b"*/") {
            self.is_in_block = false;
            line[end..end + 2].fill(b' ');
        }
        if let Some(comment) = trailing_comment(line, dialect) {
            line[comment..].fill(b' ');
        }
        self.is_in_bare_board = !has_line_mark && dialect.could_begin(line);
    }

    /// Where the marks at the start of a line end, and whether one is of the kind that each line needs.
    fn marks(&mut self, line: &[u8], dialect: Dialect) -> (usize, bool) {
        let (mut at, mut has_line_mark, mut has_hash) = (0, false, false);
        loop {
            at += indent(&line[at..]);
            let run_of = |byte| line[at..].iter().take_while(|&&other| other == byte).count();
            let (length, is_line_mark) = match &line[at..] {
                [b'/', b'*', ..] => {
                    self.is_in_block = true;
                    (2, false)
                }
                [b'*', b'/', ..] => break,
                [b'*', ..] => (1, false),
                [b'/', b'/', ..] => (run_of(b'/'), true),
                [b'>', ..] => (1, true),
                [b'#', ..] if dialect != Dialect::Grid => (1, true),
                rest @ [b'#', ..] if !has_hash && self.is_hash_mark(rest) => {
                    has_hash = true;
                    (1, true)
                }
                _ => break,
            };
            (at, has_line_mark) = (at + length, has_line_mark || is_line_mark);
        }
        self.hash = self.hash.filter(|_| has_hash);
        (at, has_line_mark)
    }

    fn is_hash_mark(&mut self, rest: &[u8]) -> bool {
        let text = rest[1..].trim_ascii_start();
        let mut plain = text[..text.len().min(spelling::LONGEST_SIZE)].to_vec();
        spelling::plain_size(&mut plain);
        if !text.starts_with(b"0") && two_numbers(&plain).is_ok() {
            self.hash = [&b"# "[..], b"#\t", b"#"].into_iter().find(|hash| rest.starts_with(hash));
        }
        self.hash.is_some_and(|hash| rest.starts_with(hash))
            || text.is_empty() && !self.is_in_bare_board
    }
}

/// Where a comment begins that follows something on its line.
fn trailing_comment(line: &[u8], dialect: Dialect) -> Option<usize> {
    let slashes = [b"//", b"/*"].into_iter().filter_map(|mark| memmem::find(line, mark)).min();
    let mut rest = after(gap, line);
    let has_number = number(rest).is_ok();
    while let Ok((next, _)) = number(rest) {
        rest = next;
    }
    // The rows of a grid may follow its size.
    let is_row = dialect == Dialect::Grid
        && dialect.could_begin(rest.split(|byte| b"\"'`\\/".contains(byte)).next()?);
    let is_comment =
        has_number && !is_row && AFTER_NUMBERS.iter().any(|mark| rest.starts_with(mark));
    let hash = line.iter().position(|&byte| byte == b'#').filter(|_| dialect != Dialect::Grid);
    [slashes, hash, is_comment.then_some(line.len() - rest.len())].into_iter().flatten().min()
}
