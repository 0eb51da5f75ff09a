//! Takes off what source code wraps a board in: comment marks, quotes, escapes and declarations.
//!
//! It works a line at a time, and in place. What goes is overwritten with spaces, so every byte keeps
//! its offset, and an error found in the unwrapped text points into the original.
//!
//! ```text
//! rows = ["3 5", "#####", "#ROB#"]  // a test
//!          3 5⏎   #####⏎   #ROB#⏎
//! ```

mod comments;
mod literals;
mod matrix;
mod spelling;

use self::comments::Comments;
use self::literals::Literals;
use self::matrix::Matrix;
use super::tokens::is_line_break;

/// What a board is made of, which decides what cannot be part of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Grid,
    Pairs,
    Matrix,
}

pub(crate) struct Unwrapper {
    dialect: Dialect,
    comments: Comments,
    literals: Literals,
    matrix: Matrix,
}

impl Unwrapper {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            comments: Comments::default(),
            literals: Literals::default(),
            matrix: Matrix::default(),
        }
    }

    /// Unwraps the next whole lines of a text.
    pub(crate) fn unwrap(&mut self, text: &mut [u8]) {
        for line in text.split_mut(|&byte| is_line_break(byte)) {
            spelling::plain_digits(line);
            self.comments.unwrap(line, self.dialect);
            spelling::unescape(line);
            self.literals.unwrap(line, self.dialect);
            match self.dialect {
                Dialect::Grid => {
                    line.split_mut(|&byte| byte == b'\n').for_each(spelling::plain_size)
                }
                Dialect::Matrix => self.matrix.unwrap(line),
                Dialect::Pairs => {}
            }
        }
    }

    /// Whether a string or a block comment has begun and not ended.
    pub(crate) fn is_inside_a_block(&self) -> bool {
        self.literals.is_open() || self.comments.is_in_block()
    }
}

impl Dialect {
    /// Whether the first line of a text that is not blank could be a line of a board.
    fn could_begin(self, text: &[u8]) -> bool {
        let line = text.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default();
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

fn indent(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}
