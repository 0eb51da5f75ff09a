//! The judges' exact layout. Text has it if it equals its own board written back, so the only work
//! is to name the first difference.

use memchr::{memchr, memrchr};

use crate::error::{ErrorKind, LayoutFault, Step};
use crate::source::Source;
use crate::text::place::shortened;
use crate::text::tokens::{after, line_end, matched, rest_of_line, spaces};

/// Refuses a text that starts with a byte-order mark.
pub(crate) fn check_unmarked(source: &Source) -> Step<()> {
    let fault = match source.original() {
        [0xEF, 0xBB, 0xBF, ..] => LayoutFault::ByteOrderMark,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => LayoutFault::Utf16,
        _ => return Ok(()),
    };
    Err(source.error(ErrorKind::Layout(fault), 0..0))
}

/// Compares the text of the board just read with what it should be.
pub(crate) fn check(source: &Source, exact: &[u8]) -> Step<()> {
    let found = source.board_text()?;
    if found == exact {
        return Ok(());
    }
    let same = found.iter().zip(exact).take_while(|(a, b)| a == b).count();
    let line_start = memrchr(b'\n', &exact[..same]).map_or(0, |at| at + 1);
    let line_length = memchr(b'\n', &exact[line_start..]).unwrap_or_default();
    let exact_line = shortened(&exact[line_start..][..line_length]);

    let rest = &found[same..];
    let after_spaces = after(spaces, rest);
    let ends_line = line_end(after_spaces).is_ok();
    let spaced = after_spaces.len() < rest.len();
    let fault = match rest {
        [] => LayoutFault::NoFinalNewline,
        [b'\r', b'\n', ..] => LayoutFault::Crlf,
        [b'\r', ..] => LayoutFault::Cr,
        _ if ends_line && same == line_start => LayoutFault::BlankLine,
        _ if ends_line && spaced => LayoutFault::TrailingSpace,
        _ if same == exact.len() || exact[same..] == *b"\n" => LayoutFault::ExtraText,
        _ if spaced => LayoutFault::Spacing(exact_line),
        _ => LayoutFault::Differs(exact_line),
    };
    let start = source.start + same;
    let length = matched(rest_of_line, &source.original()[start..]).len();
    Err(source.error(ErrorKind::Layout(fault), start..start + length))
}
