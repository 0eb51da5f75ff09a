//! A cursor over a stream, which reads only when it has run out of whole lines.
//!
//! ```text
//! text    | earlier boards | this board        | lines ahead | part of a line |
//!                          ^ start             ^ at          ^ whole
//! ```
//!
//! Parsers see `at..whole`, so the way the stream is cut into reads never shows. Offsets hold still
//! within a board.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memrchr2;
use nom::Offset;

use super::place::{Origin, Place};
use super::tokens::{Parsed, line_end, matched, rest_of_line};
use super::wrapping::{self, Dialect};

pub(crate) const MAX_TEXT_MIB: usize = 32;
const MAX_TEXT: usize = MAX_TEXT_MIB * 1024 * 1024;

const CHUNK: usize = 64 * 1024;
const CHEAP_TO_REREAD: usize = 64 * 1024;

/// Less old text than this is not worth moving the rest for.
const WORTH_DROPPING: usize = 32 * 1024;

/// Why no more can be read.
pub(crate) enum Halt {
    Io(io::Error),
    TooLong,
}

pub(crate) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    /// The text as it came.
    original: Vec<u8>,
    /// Once it is asked for, this is what parsers see in its place.
    unwrapped: Option<Unwrapped>,
    /// Where the text begins in the stream.
    origin: Origin,
    pub(crate) start: usize,
    pub(crate) at: usize,
    whole: usize,
    /// Where the last whole line of the original ends.
    lines_end: usize,
    ended: bool,
    /// Whether bytes are taken as they are. A last CR then waits to show if it is half of a CRLF.
    is_exact: bool,
}

struct Unwrapped {
    /// As far as the original's statements are finished.
    text: Vec<u8>,
    dialect: Dialect,
    /// How long the statement after those was, when it was last found unfinished.
    unfinished: usize,
}

impl<'a> Source<'a> {
    pub(crate) fn new(input: impl Read + 'a, is_exact: bool) -> Self {
        // Text with no byte-order mark passes through, because a remark may be in any encoding.
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding.utf8_passthru(true).strip_bom(true);
        Self {
            input: if is_exact { Box::new(input) } else { Box::new(decoding.build(input)) },
            chunk: vec![0; CHUNK],
            original: Vec::new(),
            unwrapped: None,
            origin: Origin::default(),
            start: 0,
            at: 0,
            whole: 0,
            lines_end: 0,
            ended: false,
            is_exact,
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    /// All that is still held.
    #[inline]
    pub(crate) fn text(&self) -> &[u8] {
        self.unwrapped.as_ref().map_or(&self.original, |unwrapped| &unwrapped.text)
    }

    /// The same with its wrapping on.
    pub(crate) fn original(&self) -> &[u8] {
        &self.original
    }

    pub(crate) fn is_unwrapped(&self) -> bool {
        self.unwrapped.is_some()
    }

    /// From the start of the board on, shows the text unwrapped.
    pub(crate) fn unwrap(&mut self, dialect: Dialect) {
        let text = self.original[..self.start].to_vec();
        self.unwrapped = Some(Unwrapped { text, dialect, unfinished: 0 });
        self.show_new_lines();
    }

    /// The same for a stream that has ended, with `bare` in place of the whole original.
    pub(crate) fn unwrap_instead(&mut self, bare: &[u8], dialect: Dialect) {
        let text = wrapping::unwrap(bare, dialect);
        self.unwrapped = Some(Unwrapped { text, dialect, unfinished: 0 });
    }

    /// Moves `whole` up to all that no further text can change.
    fn show_new_lines(&mut self) {
        let Some(Unwrapped { text, dialect, unfinished }) = &mut self.unwrapped else {
            self.whole = self.lines_end;
            return;
        };
        let lines = &self.original[text.len()..self.lines_end];
        // A long statement is looked at again only when it has doubled.
        if self.ended || lines.len() < CHEAP_TO_REREAD || lines.len() >= 2 * *unfinished {
            let finished =
                if self.ended { lines.len() } else { wrapping::finished_length(lines, *dialect) };
            text.extend(wrapping::unwrap(&lines[..finished], *dialect));
            *unfinished = lines.len() - finished;
        }
        self.whole = text.len();
    }

    /// The whole lines after the cursor.
    pub(crate) fn rest(&self) -> &[u8] {
        &self.text()[self.at..self.whole]
    }

    /// Whether a parser matches at the cursor.
    pub(crate) fn sees<T>(&self, parser: impl Fn(&[u8]) -> Parsed<'_, T>) -> bool {
        parser(self.rest()).is_ok()
    }

    /// Runs a parser at the cursor, and moves past what it matched.
    pub(crate) fn take<T>(&mut self, parser: impl FnOnce(&[u8]) -> Parsed<'_, T>) -> Option<T> {
        let (rest, found) = parser(self.rest()).ok()?;
        self.at = self.whole - rest.len();
        Some(found)
    }

    /// Moves past what `blank` matches, and past line ends. Returns whether anything follows.
    #[inline]
    pub(crate) fn skip(&mut self, blank: impl Fn(&[u8]) -> Parsed<'_, ()>) -> Result<bool, Halt> {
        loop {
            if self.at == self.whole && !self.read_line()? {
                return Ok(false);
            }
            self.take(&blank);
            if self.take(line_end).is_none() {
                return Ok(true);
            }
        }
    }

    /// Reads until there is a new whole line. Returns false at the end of the stream.
    #[cold]
    fn read_line(&mut self) -> Result<bool, Halt> {
        let known = self.whole;
        while self.whole == known && !self.ended {
            if self.original.len() - self.start > MAX_TEXT {
                return Err(Halt::TooLong);
            }
            self.read()?;
        }
        Ok(known < self.whole)
    }

    /// Reads on for a grammar that ran out of text, and will start again.
    ///
    /// Once starting again is costly, it waits for the words that are surely `missing`.
    #[cold]
    pub(crate) fn read_more(&mut self, mut missing: usize) -> Result<(), Halt> {
        let is_cheap = self.rest().len() < CHEAP_TO_REREAD;
        let mut counted = self.whole;
        while missing > 0 && self.read_line()? && !is_cheap {
            let is_gap = |byte: &u8| !byte.is_ascii_graphic() || b",;".contains(byte);
            let words =
                self.text()[counted..self.whole].split(is_gap).filter(|word| !word.is_empty());
            missing -= words.take(missing).count();
            counted = self.whole;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), Halt> {
        let count = match self.input.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(Halt::Io)?,
        };
        let unsearched = self.original.len().saturating_sub(1).max(self.lines_end);
        self.original.extend_from_slice(&self.chunk[..count]);
        self.ended = count == 0;
        let mut fresh = &self.original[unsearched..];
        if self.is_exact {
            fresh = fresh.strip_suffix(b"\r").unwrap_or(fresh);
        }
        if self.ended {
            self.lines_end = self.original.len();
        } else if let Some(last) = memrchr2(b'\n', b'\r', fresh) {
            self.lines_end = unsearched + last + 1;
        } else {
            return Ok(());
        }
        self.show_new_lines();
        Ok(())
    }

    /// Reads on until `length` bytes are held, or the stream ends or fails.
    pub(crate) fn read_ahead(&mut self, length: usize) {
        while !self.ended && self.original.len() < length && self.read().is_ok() {}
    }

    /// Begins a board's text at the cursor. Text before `needed` may be dropped; the result is how
    /// far that moved every offset.
    pub(crate) fn begin_board(&mut self, needed: usize) -> usize {
        self.start = self.at;
        if needed < WORTH_DROPPING.max(self.original.len() / 2) {
            return 0;
        }
        self.origin = self.origin.advance(self.original(), needed);
        self.original.drain(..needed);
        if let Some(unwrapped) = &mut self.unwrapped {
            unwrapped.text.drain(..needed);
        }
        for offset in [&mut self.start, &mut self.at, &mut self.whole, &mut self.lines_end] {
            *offset -= needed;
        }
        needed
    }

    /// The text of the board so far, which must be within the limit.
    pub(crate) fn board_text(&self) -> Result<&[u8], Halt> {
        let text = &self.text()[self.start..self.at];
        if text.len() > MAX_TEXT { Err(Halt::TooLong) } else { Ok(text) }
    }

    /// The span of a slice of the text.
    pub(crate) fn span(&self, part: &[u8]) -> Range<usize> {
        let start = self.text().offset(part);
        start..start + part.len()
    }

    /// From the cursor to the end of its line.
    pub(crate) fn line(&self) -> Range<usize> {
        self.span(matched(rest_of_line, self.rest()))
    }

    pub(crate) fn place(&self, span: Range<usize>) -> Place {
        self.origin.place(self.original(), span)
    }
}
