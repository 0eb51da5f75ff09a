//! Why a row does not parse.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::sequence::terminated;

use super::cells::count_cells;
use crate::error::{Error, ErrorKind};
use crate::source::Source;
use crate::text::tokens::{after, gap, is_cell, line_end, matched, rest_of_line, spaces, word};

/// Whether a text starts with a word that is not even a damaged row.
pub(super) fn is_remark(text: &[u8]) -> bool {
    let word = matched(word, text);
    let length = String::from_utf8_lossy(word).chars().count();
    let starts_as_a_row = matches!(word, [b'#', ..] | [b'.' | b'R' | b'B', b'.' | b'R' | b'B', ..]);
    length > 1 && 2 * count_cells(word) <= length && !starts_as_a_row
        || !matched(rest_of_line, text).iter().any(|&byte| is_cell(byte))
}

/// The row at the cursor has a character that is not a cell, or is not `wanted` cells wide.
#[cold]
pub(super) fn bad_row(source: &Source, wanted: usize, shares_its_line: bool) -> Box<Error> {
    let text = source.rest();
    // Where rows share a line, a row is one word, unless its cells are spaced out.
    let enough = match text.get(1) {
        Some(&byte) if shares_its_line && is_cell(byte) => 1,
        _ => wanted,
    };
    let (mut rest, mut found) = (text, 0);
    while (found < enough || !shares_its_line && !is_remark(rest))
        && let Ok((next, cells)) = terminated(take_while1(is_cell), spaces).parse(rest)
    {
        (rest, found) = (next, found + cells.len());
    }
    let row = &text[..text.len() - rest.len()];
    let is_in_a_word = row.last().is_some_and(|&byte| is_cell(byte));
    let (kind, place) =
        if line_end(rest).is_ok() || !is_in_a_word && found >= enough && found != wanted {
            (ErrorKind::RowWidth { found, wanted }, row)
        } else if is_remark(text) {
            (ErrorKind::RemarkInBoard, matched(rest_of_line, after(gap, text)))
        } else if !is_in_a_word && found == wanted {
            (ErrorKind::RemarkInBoard, matched(rest_of_line, rest))
        } else {
            let first = rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            let character = &rest[..first.map_or(1, char::len_utf8)];
            (ErrorKind::UnknownCell(first.unwrap_or(char::REPLACEMENT_CHARACTER)), character)
        };
    source.error(kind, source.span(place))
}
