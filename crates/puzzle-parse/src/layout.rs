//! The judges' exact layout. Text has it if it equals its own board written back, so the only work
//! is to name the first difference.

use memchr::{memchr, memrchr};

use crate::ErrorKind;
use crate::decode::Mark;
use crate::error::Step;
use crate::place::shortened;
use crate::source::Source;
use crate::tokens::{line_end, rest_of_line, spaces};

/// How a text first departs from the judge's layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum LayoutFault {
    #[error("a byte-order mark; the file must be plain ASCII")]
    ByteOrderMark,
    #[error("UTF-16; the file must be plain ASCII")]
    Utf16,
    #[error("a CRLF line ending; lines must end in LF")]
    Crlf,
    #[error("a CR line ending; lines must end in LF")]
    Cr,
    #[error("a trailing space")]
    TrailingSpace,
    #[error("the final newline is missing")]
    NoFinalNewline,
    #[error("a blank line")]
    BlankLine,
    #[error("text after the board")]
    ExtraText,
    #[error("wrong spacing; the line must read `{0}`")]
    Spacing(String),
    #[error("the judge's layout has `{0}` here")]
    Differs(String),
}

/// Compares the text of the board just read with what it should be.
pub(crate) fn check(source: &Source, exact: &[u8]) -> Step<()> {
    if let Some(mark) = source.mark() {
        let fault =
            if mark == Mark::Utf8 { LayoutFault::ByteOrderMark } else { LayoutFault::Utf16 };
        return Err(ErrorKind::Layout(fault).at(0..0));
    }
    let found = source.board_text()?;
    if found == exact {
        return Ok(());
    }
    let same = found.iter().zip(exact).take_while(|(a, b)| a == b).count();
    let line_start = memrchr(b'\n', &exact[..same]).map_or(0, |at| at + 1);
    let line_length = memchr(b'\n', &exact[line_start..]).unwrap_or_default();
    let exact_line = shortened(&exact[line_start..][..line_length]);

    let rest = &found[same..];
    let after_spaces = spaces(rest).map_or(rest, |(after, ())| after);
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
    Err(ErrorKind::Layout(fault).at(source.span(source.start + same, rest_of_line)))
}
