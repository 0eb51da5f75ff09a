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

use memchr::memrchr2;
use nom::Offset;

use super::decode::{Decoder, Mark};
use super::place::{Origin, Place};
use super::tokens::{Parsed, line_end, matched, rest_of_line};
use super::wrapping::{Dialect, Unwrapper};

pub(crate) const MAX_TEXT_MIB: usize = 32;
const MAX_TEXT: usize = MAX_TEXT_MIB * 1024 * 1024;

const CHEAP_TO_REREAD: usize = 64 * 1024;

/// Less old text than this is not worth moving the rest for.
const WORTH_DROPPING: usize = 32 * 1024;

/// Why no more can be read.
pub(crate) enum Halt {
    Io(io::Error),
    TooLong,
}

pub(crate) struct Source<'a> {
    decoder: Decoder<'a>,
    text: Vec<u8>,
    /// Where `text` begins in the stream.
    origin: Origin,
    pub(crate) start: usize,
    pub(crate) at: usize,
    whole: usize,
    ended: bool,
    /// Once `text` is being unwrapped: the text as it came, and what unwraps its next lines.
    unwrapping: Option<(Vec<u8>, Unwrapper)>,
    /// Whether a last CR waits to show if it is the first half of a CRLF.
    tells_cr_from_crlf: bool,
}

impl<'a> Source<'a> {
    pub(crate) fn new(input: impl Read + 'a, tells_cr_from_crlf: bool) -> Self {
        Self {
            decoder: Decoder::new(input),
            text: Vec::new(),
            origin: Origin::default(),
            start: 0,
            at: 0,
            whole: 0,
            ended: false,
            unwrapping: None,
            tells_cr_from_crlf,
        }
    }

    pub(crate) fn mark(&self) -> Option<Mark> {
        self.decoder.mark
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    /// All that is still held.
    pub(crate) fn text(&self) -> &[u8] {
        &self.text
    }

    /// The same with its wrapping on.
    pub(crate) fn original(&self) -> &[u8] {
        self.unwrapping.as_ref().map_or(&self.text, |(original, _)| original)
    }

    pub(crate) fn is_unwrapping(&self) -> bool {
        self.unwrapping.is_some()
    }

    /// Goes back to the start of the board, and unwraps all from there on.
    pub(crate) fn unwrap(&mut self, dialect: Dialect) {
        let (_, unwrapper) = self.unwrapping.insert((self.text.clone(), Unwrapper::new(dialect)));
        unwrapper.unwrap(&mut self.text[self.start..self.whole]);
        self.at = self.start;
    }

    pub(crate) fn wrap_again(&mut self) {
        if let Some((original, _)) = self.unwrapping.take() {
            self.text = original;
        }
    }

    /// Whether unwrapping changed the line that this offset is in.
    pub(crate) fn is_line_unwrapped(&self, at: usize) -> bool {
        let original = self.original();
        let start = memrchr2(b'\n', b'\r', &original[..at]).map_or(0, |end| end + 1);
        let line = start..at + matched(rest_of_line, &original[at..]).len();
        original[line.clone()] != self.text[line]
    }

    /// The whole lines after the cursor.
    pub(crate) fn rest(&self) -> &[u8] {
        &self.text[self.at..self.whole]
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
            if self.text.len() - self.start > MAX_TEXT {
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
                self.text[counted..self.whole].split(is_gap).filter(|word| !word.is_empty());
            missing -= words.take(missing).count();
            counted = self.whole;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), Halt> {
        let (held, known) = (self.text.len(), self.whole);
        let unsearched = held.saturating_sub(1).max(known);
        self.ended = !self.decoder.read_into(&mut self.text).map_err(Halt::Io)?;
        let fresh = &self.text[unsearched..];
        let fresh = fresh.strip_suffix(b"\r").filter(|_| self.tells_cr_from_crlf).unwrap_or(fresh);
        if self.ended {
            self.whole = self.text.len();
        } else if let Some(last) = memrchr2(b'\n', b'\r', fresh) {
            self.whole = unsearched + last + 1;
        }
        if let Some((original, unwrapper)) = &mut self.unwrapping {
            original.extend_from_slice(&self.text[held..]);
            unwrapper.unwrap(&mut self.text[known..self.whole]);
        }
        Ok(())
    }

    /// Reads on until `length` bytes are held, or the stream ends or fails.
    pub(crate) fn read_ahead(&mut self, length: usize) {
        while !self.ended && self.text.len() < length && self.read().is_ok() {}
    }

    /// Begins a board's text at the cursor. Text before `needed` may be dropped; the result is how
    /// far that moved every offset.
    pub(crate) fn begin_board(&mut self, needed: usize) -> usize {
        self.start = self.at;
        if needed < WORTH_DROPPING.max(self.text.len() / 2) {
            return 0;
        }
        self.origin = self.origin.advance(self.original(), needed);
        self.unwrapping.iter_mut().for_each(|(original, _)| drop(original.drain(..needed)));
        self.text.drain(..needed);
        for offset in [&mut self.start, &mut self.at, &mut self.whole] {
            *offset -= needed;
        }
        needed
    }

    /// The text of the board so far, which must be within the limit.
    pub(crate) fn board_text(&self) -> Result<&[u8], Halt> {
        let text = &self.text[self.start..self.at];
        if text.len() > MAX_TEXT { Err(Halt::TooLong) } else { Ok(text) }
    }

    /// The span of a slice of the text.
    pub(crate) fn span(&self, part: &[u8]) -> Range<usize> {
        let start = self.text.offset(part);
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
