//! What may stand around an input: remarks, comments, and other inputs.

use memchr::memchr;

use crate::error::{ErrorKind, Step};
use crate::format::Format;
use crate::notes::NoteKind;
use crate::source::{Source, Span};
use crate::text::sieve::plain_digits;
use crate::text::tokens::{
    COMMENTED_DATA, board_label, ends_a_word, gap, gap_lines, line_end, lone_number, matched,
    numeral, rest_of_line,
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

/// Where the board that was just read ends. The cursor has also passed any comment after it.
#[inline]
pub(crate) fn end_of_board(source: &Source) -> usize {
    source.text()[..source.at].iter().rposition(|&byte| !ends_a_word(byte)).map_or(0, |at| at + 1)
}

/// Refuses the text between two inputs of a batch, if it could hold a board. It looks at the text as
/// it came, so whatever the sieve took off counts too.
#[inline]
pub(crate) fn refuse_hidden_board(
    source: &Source,
    format: &impl Format,
    between: Span,
) -> Step<()> {
    if source.original()[between.clone()].trim_ascii().is_empty() {
        return Ok(());
    }
    let sifted = &source.text()[between.clone()];
    if let Some(at) = memchr(COMMENTED_DATA, sifted) {
        let length = sifted[at..].iter().take_while(|&&byte| byte == COMMENTED_DATA).count();
        let start = between.start + at;
        return Err(source.error(ErrorKind::CommentedData, start..start + length));
    }
    let mut skipped = source.original()[between.clone()].to_vec();
    plain_digits(&mut skipped);
    let Some(at) = format.hidden_board(&skipped) else { return Ok(()) };
    let start = between.start + at;
    let length = matched(rest_of_line, &skipped[at..]).len();
    Err(source.error(ErrorKind::Unreadable, start..start + length))
}
