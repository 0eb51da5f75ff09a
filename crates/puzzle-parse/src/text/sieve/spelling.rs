//! Other ways to write a space, a digit or a bracket. Each becomes the plain one, in place.

use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::text::dialect::Dialect;
use crate::text::trace::pattern;

/// What means no more than a space.
static BLANK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"  (?u: [\u00A0\u2000-\u200F\u202F\u205F\u2060\u3000\uFEFF] ) | \f | \\t
          | ^ [>_]* \* (_ | $) | ^ [>_]* >      # the margin of a block comment, or a quotation
          | new _* (int)? _* (\[\])+ | vec!     # what languages put before the rows of a matrix",
    )
});

pub(super) fn make_plain(line: &mut [u8], dialect: Dialect) {
    let mut from = 0;
    while let Some(blank) = BLANK.find_at(line, from).map(|found| found.range()) {
        from = blank.end;
        line[blank].fill(b' ');
    }
    plain_digits(line);
    if dialect == Dialect::Matrix {
        line.iter_mut().filter(|byte| **byte == b'{').for_each(|byte| *byte = b'[');
        line.iter_mut().filter(|byte| **byte == b'}').for_each(|byte| *byte = b']');
    }
}

/// Turns full-width digits and commas into ASCII. A word shrinks towards its start.
pub(crate) fn plain_digits(line: &mut [u8]) {
    let ends_word = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
    for word in line.split_mut(ends_word).filter(|word| !word.is_ascii()) {
        let (mut read, mut written) = (0, 0);
        while read < word.len() {
            let (byte, length) = match word[read..] {
                [0xEF, 0xBC, last @ 0x90..=0x99, ..] => (b'0' + (last - 0x90), 3),
                [0xEF, 0xBC, 0x8C, ..] => (b',', 3),
                _ => (word[read], 1),
            };
            word[written] = byte;
            (read, written) = (read + length, written + 1);
        }
        word[written..].fill(b' ');
    }
}
