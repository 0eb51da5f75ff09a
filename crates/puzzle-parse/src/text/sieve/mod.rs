//! Takes the wrapping off a board that was pasted from source code, a chat or a spreadsheet.
//!
//! There are endless wrappings but few kinds of board, so the sieve looks for the board and never
//! parses the wrapping. Each line goes through the same steps, once:
//!
//! 1. Other spellings become plain ones (`spelling.rs`).
//! 2. Comments come off (`comments.rs`).
//! 3. The line is split at its quotes, and the code around the data goes (`fields.rs`).
//!
//! The result has the same length as the text, so an error in it points into the original.
//!
//! ```text
//! rows = ["3 5", "#####", WALL, "#ROB#"]  // a test
//!          3 5   ⏎#####⏎, WALL, ⏎#ROB#
//! ```

mod comments;
mod fields;
mod spelling;

use self::comments::Comments;
use self::fields::Fields;
pub(crate) use self::spelling::plain_digits;
use super::dialect::Dialect;
use super::tokens::{COMMENTED_DATA, is_line_break};

pub(crate) struct Sieve {
    dialect: Dialect,
    comments: Comments,
    fields: Fields,
}

impl Sieve {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self { dialect, comments: Comments::new(dialect), fields: Fields::new(dialect) }
    }

    /// Turns whole lines into what the grammar should see.
    pub(crate) fn sift(&mut self, lines: &mut [u8]) {
        let dialect = self.dialect;
        if !self.comments.is_open() && dialect.is_plain(lines) {
            return;
        }
        for line in lines.split_mut(|&byte| is_line_break(byte)) {
            spelling::make_plain(line, dialect);
            self.comments.take_off(line, |_, inside| {
                if has_data(inside, dialect) { COMMENTED_DATA } else { b' ' }
            });
            self.fields.keep_data(line);
        }
    }
}

/// Whether the inside of a comment has a trace of a board, perhaps behind further marks.
fn has_data(inside: &[u8], dialect: Dialect) -> bool {
    let is_mark = |byte: u8| b"/*>! ".contains(&byte) || byte == b'#' && dialect != Dialect::Grid;
    let marks = inside.iter().take_while(|&&byte| is_mark(byte)).count();
    Fields::new(dialect).has_trace(&inside[marks..])
}

/// The text of a board that is commented out. Each line with a comment becomes the inside of that
/// comment, and the other lines stay as remarks.
pub(crate) fn only_comments(text: &[u8], dialect: Dialect) -> Vec<u8> {
    let (mut result, mut comments) = (text.to_vec(), Comments::new(dialect));
    for line in result.split_mut(|&byte| is_line_break(byte)) {
        spelling::make_plain(line, dialect);
        let mut insides = vec![b' '; line.len()];
        comments.take_off(line, |at, inside| {
            insides[at..][..inside.len()].copy_from_slice(inside);
            b' '
        });
        if !insides.trim_ascii().is_empty() {
            line.copy_from_slice(&insides);
        }
    }
    result
}
