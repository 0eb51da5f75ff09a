//! When to read an input again with its wrapping taken off, and which of the two readings counts.
//!
//! Text that reads well as it stands keeps that meaning: a board in comments, beside one that is
//! not, is only a remark.

use std::ops::Range;

use nom::Parser;

use crate::ErrorKind;
use crate::fault::Fault;
use crate::text::tokens::{after, gap, line_end, number};
use crate::text::wrapping::{Dialect, Unwrapper};

/// A grid is walled all round, so a smaller number is no side of it.
const LEAST_SIDE: u32 = 3;
const MOST_SIDE: u32 = puzzle_core::marbles::Board::MAX_SIDE as u32;

/// What the last remark before an input says against the reading of that input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It opens a string or a comment, and the input may begin in it.
    OpensTheInput,
    /// It is a size, and not that of the grid below it.
    OtherSize,
    /// It is a lone number above a grid with no size.
    HalfASize,
}

/// `size` is the input's, if it is a grid that gave none.
pub(crate) fn doubt(remark: &[u8], dialect: Dialect, size: Option<[u32; 2]>) -> Option<Doubt> {
    let (mut line, mut unwrapper) = (remark.to_vec(), Unwrapper::new(dialect));
    unwrapper.unwrap(&mut line);
    let line = after(gap, &line);
    let is_side = |side: &u32| (LEAST_SIDE..=MOST_SIDE).contains(side);
    if let Some(size) = size {
        if let Ok((_, (rows, columns, ()))) = (number, number, line_end).parse(line) {
            return ([rows, columns] != size && [rows, columns].iter().all(is_side))
                .then_some(Doubt::OtherSize);
        }
        if (number, line_end).parse(remark).is_ok_and(|(_, (side, ()))| is_side(&side)) {
            return Some(Doubt::HalfASize);
        }
    }
    let begins_data = line.first().is_some_and(|byte| byte.is_ascii_digit() || *byte == b'#');
    (begins_data && unwrapper.is_inside_a_block()).then_some(Doubt::OpensTheInput)
}

/// Whether it tells of data after a whole board, which unwrapping makes of any old board in comments.
pub(crate) fn is_surplus(fault: &Fault<Range<usize>>) -> bool {
    use ErrorKind::*;
    matches!(
        fault.kind,
        SecondBoard | StrayData | TooManyRows { .. } | TooManyJumps { .. } | TooManyCases
    )
}

/// Whether a text has numbers listed in brackets, such as `{5, 58}` or `(4: 14)`.
pub(crate) fn has_an_array(text: &[u8]) -> bool {
    let is_list = |inside: &[u8]| {
        let inside = inside.trim_ascii_start();
        let inside = inside.strip_prefix(b"-").unwrap_or(inside);
        let digits = inside.iter().take_while(|byte| byte.is_ascii_digit()).count();
        digits > 0
            && matches!(inside[digits..].trim_ascii_start(), [b',' | b':', next @ ..] if matches!(next.trim_ascii_start(), [b'-' | b'0'..=b'9', ..]))
    };
    text.split(|byte| b"[{(=".contains(byte)).skip(1).any(is_list)
}
