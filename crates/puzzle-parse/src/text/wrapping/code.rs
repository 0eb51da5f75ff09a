//! The code around the data of a statement.

use super::literals::is_part;
use super::{Dialect, Enclosed};
use crate::text::tokens::{after, gap, is_line_break, lone_number, spaces};

/// Stands for code, which is a remark outside a board.
pub(crate) const CODE: u8 = 0x1E;

/// Stands for code in the midst of one list's data, which is never a remark.
pub(crate) const STRAY: u8 = 0x1F;

pub(super) fn is_punctuation(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || b",;+()[]{}".contains(byte)
}

/// Leaves each piece of data on lines of its own, and fillers for the code between them.
pub(super) fn fill_around(text: &mut [u8], data: &[Enclosed], dialect: Dialect) {
    let (Some(first), Some(last)) = (data.first(), data.last()) else { return };
    fill(&mut text[..first.whole.start], CODE, dialect, true);
    // A bare number after a board is for the reader to judge.
    if lone_number(after(spaces, &text[last.whole.end..])).is_err() {
        fill(&mut text[last.whole.end..], CODE, dialect, false);
    }
    text[first.whole.start..first.inside.start].fill(b'\n');
    text[last.inside.end..last.whole.end].fill(b'\n');
    for [before, next] in data.array_windows() {
        let between = before.whole.end..next.whole.start;
        let share_a_line = [before, next].iter().all(|piece| is_part(&text[piece.inside.clone()]))
            && text[between.clone()].iter().all(|byte| b" \t,;".contains(byte));
        if share_a_line {
            text[before.inside.end..next.inside.start].fill(b' ');
            continue;
        }
        let code = &mut text[between];
        let is_one_list = !code.iter().any(|byte| b";=".contains(byte));
        // A number may be the answer to the board before it.
        let is_number = code.iter().all(|b| is_punctuation(b) || b.is_ascii_digit() || *b == b'-');
        fill(code, if is_one_list && !is_number { STRAY } else { CODE }, dialect, false);
        text[before.inside.end..before.whole.end].fill(b'\n');
        text[next.whole.start..next.inside.start].fill(b'\n');
    }
}

/// Turns the punctuation at each end of a line into line ends, and what is between into `filler`.
fn fill(code: &mut [u8], filler: u8, dialect: Dialect, starts_a_line: bool) {
    for (index, line) in code.split_mut(|&byte| is_line_break(byte)).enumerate() {
        // A size may stand outside the quotes of its rows.
        let is_bare_data = (starts_a_line || index > 0)
            && dialect != Dialect::Matrix
            && dialect.spells(line)
            && (dialect == Dialect::Pairs || lone_number(after(gap, line)).is_err());
        if is_bare_data {
            continue;
        }
        let start = line.iter().position(|byte| !is_punctuation(byte)).unwrap_or(line.len());
        let end =
            line.iter().rposition(|byte| !is_punctuation(byte)).map_or(start, |last| last + 1);
        let filler = if line.contains(&STRAY) { STRAY } else { filler };
        line.fill(b'\n');
        line[start..end].fill(filler);
    }
}
