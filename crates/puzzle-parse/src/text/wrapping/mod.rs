//! Takes off what source code wraps a board in: comments, quotes, escapes and declarations.
//!
//! The result has the length of the text, so an error found in it points into the original. Only
//! comments and punctuation become blank. Other code stays as a filler, which the grammars skip
//! outside a board, like any remark, and stop at inside one.
//!
//! ```text
//! rows = ["3 5", "#####", WALL, "#ROB#"]  // a test
//! ░░░░░░⏎⏎⏎3 5⏎⏎⏎⏎#####⏎⏎⏎▓▓▓▓⏎⏎⏎#ROB#⏎⏎            ░ CODE  ▓ STRAY
//! ```

mod code;
mod comments;
mod literals;
mod matrix;
mod spelling;
mod statement;

use std::ops::Range;

pub(crate) use self::code::{CODE, STRAY};
pub(crate) use self::spelling::spelled_size;
use self::statement::{Open, Statement, statements};
use super::tokens::is_line_break;

/// What a board is made of, which decides what cannot be part of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Grid,
    Pairs,
    Matrix,
}

/// A comment, a literal or a matrix: what it holds, and the same with its marks.
#[derive(Clone)]
struct Enclosed {
    whole: Range<usize>,
    inside: Range<usize>,
}

/// The live data of a text, with a line for each of its literals.
pub(crate) fn unwrap(text: &[u8], dialect: Dialect) -> Vec<u8> {
    let mut unwrapped = Vec::with_capacity(text.len());
    for statement in statements(text, dialect) {
        let mut plain = without_comments(&statement);
        spelling::unescape(&mut plain);
        spelling::plain_digits(&mut plain);
        let data = literals::open(&mut plain, &statement.literals, dialect);
        code::fill_around(&mut plain, &data, dialect);
        match dialect {
            Dialect::Grid => plain.split_mut(|&b| is_line_break(b)).for_each(spelling::plain_size),
            Dialect::Matrix => matrix::unwrap(&mut plain),
            Dialect::Pairs => {}
        }
        unwrapped.append(&mut plain);
    }
    unwrapped
}

fn without_comments(statement: &Statement) -> Vec<u8> {
    let mut plain = statement.text.to_vec();
    statement.comments.iter().for_each(|comment| comment.take_off(&mut plain));
    plain
}

/// The text less one layer of comment marks, for a board that is commented out as a whole; `None`
/// if it has none.
pub(crate) fn uncomment(text: &[u8], dialect: Dialect) -> Option<Vec<u8>> {
    let bare = |statement: Statement| {
        let mut bare = statement.text.to_vec();
        statement.comments.iter().for_each(|comment| comment.take_marks_off(&mut bare));
        bare
    };
    Some(statements(text, dialect).flat_map(bare).collect()).filter(|bare| bare != text)
}

/// How much of a text unwraps the same whatever follows it.
pub(crate) fn finished_length(text: &[u8], dialect: Dialect) -> usize {
    let finished = statements(text, dialect).take_while(|statement| statement.open.is_none());
    finished.map(|statement| statement.text.len()).sum()
}

/// Whether what follows these remarks is commented out, or may be only a part of what a literal or
/// a list of literals holds.
pub(crate) fn encloses_what_follows(remarks: &[u8], dialect: Dialect) -> bool {
    statements(remarks, dialect).any(|statement| match statement.open {
        Some(Open::Comment) => true,
        Some(Open::Literal { is_in_list }) => {
            let last = statement.literals.last().map(|last| last.inside.clone());
            let so_far = &statement.text[last.unwrap_or_default()];
            is_in_list
                || dialect.spells(first_line(so_far))
                || statements(so_far, dialect).any(|inner| inner.open == Some(Open::Comment))
        }
        Some(Open::List) | None => false,
    })
}

impl Dialect {
    /// Whether a line has something of a board, and nothing else.
    fn spells(self, line: &[u8]) -> bool {
        let (marks, others): (&[u8], &[u8]) = match self {
            Self::Grid => (b"#.RBOrbo", b" \t,;xX*"),
            Self::Pairs => (b"", b" \t,;"),
            Self::Matrix => (b"[]{}", b" \t,;-"),
        };
        let is_mark = |byte: &u8| byte.is_ascii_digit() || marks.contains(byte);
        line.iter().any(is_mark)
            && line.iter().all(|byte| is_mark(byte) || others.contains(byte) || !byte.is_ascii())
    }
}

fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}

/// Fills all but the line ends.
fn fill_lines(text: &mut [u8], filler: u8) {
    text.iter_mut().filter(|byte| !is_line_break(**byte)).for_each(|byte| *byte = filler);
}
