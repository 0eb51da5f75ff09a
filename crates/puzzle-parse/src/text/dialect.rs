//! The three ways in which boards are written.

use super::tokens::{is_cell, is_one_of, is_separator};
use super::trace;

/// What the lines of a board are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Rows of cells.
    Grid,
    /// Pairs of numbers.
    Pairs,
    /// Rows of numbers in brackets.
    Matrix,
}

impl Dialect {
    /// Whether a text may hold part of a board. Text that does is never thrown away.
    pub(crate) fn has_trace(self, text: &[u8]) -> bool {
        match self {
            Self::Grid => trace::of_grid(text),
            Self::Pairs => trace::of_pairs(text),
            Self::Matrix => trace::of_matrix(text),
        }
    }

    /// Whether a line of a board may have this character.
    pub(super) fn uses(self, byte: u8) -> bool {
        let is_its_own = match self {
            Self::Grid => is_cell(byte),
            Self::Pairs => false,
            Self::Matrix => b"[]-".contains(&byte),
        };
        is_its_own || byte.is_ascii_digit() || is_separator(byte)
    }

    /// Whether these lines have only the characters of the judge's own layout, and no comment.
    ///
    /// Every byte of a clean batch comes through here. The tests use `|` and `fold` because code
    /// with no branches can look at many bytes at once.
    pub(super) fn is_plain(self, lines: &[u8]) -> bool {
        fn all(lines: &[u8], is_its_own: impl Fn(u8) -> bool) -> bool {
            lines.iter().fold(true, |all, &byte| {
                let is_blank = (byte == b' ') | (byte == b'\n') | (byte == b'\r');
                all & (is_its_own(byte) | byte.is_ascii_digit() | is_blank)
            })
        }
        let may_have_a_hash_comment = || {
            lines.iter().zip(lines.iter().skip(1)).fold(false, |any, (&byte, &next)| {
                any | (byte == b'#') & ((next == b' ') | next.is_ascii_digit())
            })
        };
        match self {
            Self::Grid => {
                all(lines, |byte| is_one_of(b"#.RBO", byte)) && !may_have_a_hash_comment()
            }
            Self::Pairs => all(lines, |_| false),
            Self::Matrix => all(lines, |byte| is_one_of(b"[]-,", byte)),
        }
    }
}
