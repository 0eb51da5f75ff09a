//! A cursor over a stream, which reads only when it has run out of whole lines.
//!
//! ```text
//! text    | earlier boards | this board        | lines ahead | part of a line |
//!                          ^ start             ^ at          ^ whole
//! ```
//!
//! Parsers see `at..whole`, so the way the stream is cut into reads never shows. Offsets hold still
//! within a board, so the grammar may keep them, and go back to them.

use std::io::Read;
use std::ops::Range;

use memchr::memrchr2;

use crate::decode::{Decoder, Mark};
use crate::error::{Fault, Step};
use crate::notes::tally;
use crate::place::{Origin, shortened};
use crate::tokens::{Parsed, line_end, number, numeral, rest_of_line, word};
use crate::{ErrorKind, Note, NoteKind, Place};

const MAX_TEXT: usize = 32 * 1024 * 1024;

/// Less old text than this is not worth moving the rest for.
const WORTH_DROPPING: usize = 32 * 1024;

pub struct Source<'a> {
    decoder: Decoder<'a>,
    text: Vec<u8>,
    /// Where `text` begins in the stream.
    origin: Origin,
    pub(crate) start: usize,
    pub(crate) at: usize,
    whole: usize,
    ended: bool,
    pub(crate) notes: Vec<Note>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(input: impl Read + 'a) -> Self {
        Self {
            decoder: Decoder::new(input),
            text: Vec::new(),
            origin: Origin::default(),
            start: 0,
            at: 0,
            whole: 0,
            ended: false,
            notes: Vec::new(),
        }
    }

    pub(crate) fn mark(&self) -> Option<Mark> {
        self.decoder.mark
    }

    /// All that is still held.
    pub(crate) fn text(&self) -> &[u8] {
        &self.text
    }

    /// The whole lines after the cursor.
    #[inline(always)]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.text[self.at..self.whole]
    }

    /// Whether a parser matches at the cursor.
    #[inline(always)]
    pub(crate) fn sees<T>(&self, parser: impl Fn(&[u8]) -> Parsed<'_, T>) -> bool {
        parser(self.rest()).is_ok()
    }

    /// Runs a parser at the cursor, and moves past what it matched.
    #[inline(always)]
    pub(crate) fn take<T>(&mut self, parser: impl FnOnce(&[u8]) -> Parsed<'_, T>) -> Option<T> {
        let (rest, found) = parser(self.rest()).ok()?;
        self.at = self.whole - rest.len();
        Some(found)
    }

    /// Moves past what `blank` matches, and past line ends. Returns whether anything follows.
    #[inline(always)]
    pub(crate) fn skip(&mut self, blank: impl Fn(&[u8]) -> Parsed<'_, ()>) -> Step<bool> {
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
    fn read_line(&mut self) -> Step<bool> {
        while self.at == self.whole && !self.ended {
            if self.text.len() - self.start > MAX_TEXT {
                return Err(ErrorKind::TextTooLong.anywhere());
            }
            self.read()?;
        }
        Ok(self.at < self.whole)
    }

    fn read(&mut self) -> Step<()> {
        let unsearched = self.text.len().saturating_sub(1);
        let more = self.decoder.read_into(&mut self.text);
        self.ended = !more.map_err(|error| ErrorKind::Io(error).anywhere())?;
        // A last CR may be the first half of a CRLF.
        let fresh = &self.text[unsearched..];
        let fresh = fresh.strip_suffix(b"\r").unwrap_or(fresh);
        if self.ended {
            self.whole = self.text.len();
        } else if let Some(last) = memrchr2(b'\n', b'\r', fresh) {
            self.whole = unsearched + last + 1;
        }
        Ok(())
    }

    /// Reads on until `length` bytes are held, or the stream ends or fails.
    pub(crate) fn read_ahead(&mut self, length: usize) {
        while !self.ended && self.text.len() < length && self.read().is_ok() {}
    }

    /// Begins a board's text at the cursor. Text before `needed` may be dropped; the result is how
    /// far that moved every offset.
    #[inline]
    pub(crate) fn begin_board(&mut self, needed: usize) -> usize {
        self.start = self.at;
        if needed < WORTH_DROPPING.max(self.text.len() / 2) {
            return 0;
        }
        self.origin = self.origin.advance(&self.text, needed);
        self.text.drain(..needed);
        for offset in [&mut self.start, &mut self.at, &mut self.whole] {
            *offset -= needed;
        }
        needed
    }

    /// The text of the board so far, which must be within the limit.
    pub(crate) fn board_text(&self) -> Step<&[u8]> {
        let text = &self.text[self.start..self.at];
        if text.len() > MAX_TEXT { Err(ErrorKind::TextTooLong.anywhere()) } else { Ok(text) }
    }

    /// The span of what a parser matches at an offset; empty if it does not.
    pub(crate) fn span<'s, T>(
        &'s self,
        at: usize,
        parser: impl Fn(&'s [u8]) -> Parsed<'s, T>,
    ) -> Range<usize> {
        at..parser(&self.text[at..self.whole]).map_or(at, |(rest, _)| self.whole - rest.len())
    }

    /// From the cursor to the end of its line.
    pub(crate) fn line(&self) -> Range<usize> {
        self.span(self.at, rest_of_line)
    }

    pub(crate) fn place(&self, span: Range<usize>) -> Place {
        self.origin.place(&self.text, span)
    }

    pub(crate) fn note(&mut self, kind: NoteKind, span: Range<usize>) {
        tally(&mut self.notes, kind, || self.origin.place(&self.text, span));
    }

    /// One number of a header.
    #[inline(always)]
    pub(crate) fn header_number(&mut self) -> Step<u32> {
        self.take(number)
            .ok_or_else(|| self.bad_number(self.span(self.at, word), ErrorKind::NotANumber))
    }

    /// Says why a word is no number. `negative` words the case of a well-formed one below zero.
    #[cold]
    pub(crate) fn bad_number(
        &self,
        span: Range<usize>,
        negative: fn(String) -> ErrorKind,
    ) -> Box<Fault> {
        let kind = match numeral(&self.text[span.clone()]) {
            Ok(([], [b'-', ..])) => negative,
            Ok(([], [b'0'..=b'9', ..])) => ErrorKind::NumberTooLarge,
            _ => ErrorKind::NotANumber,
        };
        kind(shortened(&self.text[span.clone()])).at(span)
    }
}
