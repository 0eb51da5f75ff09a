//! What may stand around an input: remarks, comments, and other inputs.

use memchr::memchr;

use crate::error::{ErrorKind, Step};
use crate::format::Format;
use crate::notes::NoteKind;
use crate::source::{Source, Span};
use crate::text::tokens::{
    COMMENTED_DATA, board_label, ends_a_word, gap, gap_lines, line_end, lone_number, numeral,
    rest_of_line,
};

/// Moves to the next data. Returns false if the text ends first.
#[inline]
pub(crate) fn skip_remarks(
    source: &mut Source,
    format: &impl Format,
    may_begin: bool,
) -> Step<bool> {
    source.remark = None;
    while source.skip(gap_lines)? {
        match format.data_start(source.rest(), may_begin) {
            Some(0) => return Ok(true),
            Some(label) => return skip_remark(source, source.at..source.at + label).map(|()| true),
            None => skip_remark(source, source.ahead(rest_of_line))?,
        }
    }
    Ok(false)
}

/// This is the cursor's only way past text that is not a board, and it refuses any trace of one.
#[cold]
fn skip_remark(source: &mut Source, remark: Span) -> Step<()> {
    // Include the remark above, since two lines together can be a trace.
    let from = source.remark.take().map_or(remark.start, |above| above.start);
    if source.dialect.has_trace(&source.text()[from..remark.end]) {
        return Err(source.error(ErrorKind::Unreadable, remark));
    }
    if source.ahead(board_label) != remark {
        source.note(NoteKind::Remark, remark.clone());
    }
    (source.at, source.remark) = (remark.end, Some(remark));
    Ok(())
}

/// Checks what follows a board on its last line.
#[inline]
pub(crate) fn finish_line(source: &mut Source, format: &impl Format) -> Step<()> {
    source.remark = None;
    source.take(gap);
    if source.take(line_end).is_some() || format.data_start(source.rest(), false).is_some() {
        return Ok(());
    }
    if source.sees(lone_number) {
        return Err(source.error(ErrorKind::StrayNumber, source.ahead(numeral)));
    }
    skip_remark(source, source.ahead(rest_of_line))?;
    source.take(line_end);
    Ok(())
}

/// Refuses a comment with a trace of a board between the input before and `end`. In a batch, it may
/// be a pasted test.
#[inline]
pub(crate) fn refuse_commented_data(source: &Source, end: usize) -> Step<()> {
    let text = &source.text()[..end];
    // The cursor has already passed any comment on the last line of the board before.
    let passed = text[..source.start].iter().rev().take_while(|&&byte| ends_a_word(byte));
    let from = source.start - passed.count();
    let Some(start) = memchr(COMMENTED_DATA, &text[from..]).map(|at| from + at) else {
        return Ok(());
    };
    let length = text[start..].iter().take_while(|&&byte| byte == COMMENTED_DATA).count();
    Err(source.error(ErrorKind::CommentedData, start..start + length))
}
