//! A cursor over a stream, which reads only when it has run out of whole lines.
//!
//! ```text
//! text    | earlier boards | this board        | lines ahead |
//!                          ^ start             ^ at
//! ```
//!
//! Parsers see only whole lines, so it never matters how the stream is cut into reads. Offsets do not
//! move while a board is being read.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memrchr2};
use nom::Offset;

use crate::error::{Error, ErrorKind, MAX_TEXT_MIB, Step};
use crate::notes::{Note, NoteKind, tally};
use crate::text::dialect::Dialect;
use crate::text::place::{Origin, Place, shortened};
use crate::text::sieve::{Sieve, only_comments};
use crate::text::tokens::{Parsed, is_line_break, matched, number, numeral, word};

/// A stretch of the text that is held.
pub type Span = Range<usize>;

const MAX_TEXT: usize = MAX_TEXT_MIB * 1024 * 1024;

const CHUNK: usize = 64 * 1024;

/// Old text is dropped only once there is this much, because the rest has to be moved.
const WORTH_DROPPING: usize = 32 * 1024;

pub struct Source<'a> {
    input: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    pub(crate) dialect: Dialect,
    sieve: Sieve,
    /// The text as it came.
    original: Vec<u8>,
    /// Its whole lines, after the sieve.
    text: Vec<u8>,
    /// The comments that are being read in place of the original.
    comments: Option<Vec<u8>>,
    /// Where the text begins in the stream.
    origin: Origin,
    pub(crate) start: usize,
    pub(crate) at: usize,
    /// The last remark that was skipped before the current board.
    pub(crate) remark: Option<Span>,
    pub(crate) notes: Vec<Note>,
    ended: bool,
    /// Whether bytes are taken as they are. A last CR then waits to see if it is half of a CRLF.
    is_exact: bool,
}

impl<'a> Source<'a> {
    pub(crate) fn new(input: impl Read + 'a, dialect: Dialect, is_exact: bool) -> Self {
        // Text with no byte-order mark passes through, because a remark may be in any encoding.
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding.utf8_passthru(true).strip_bom(true);
        Self {
            input: if is_exact { Box::new(input) } else { Box::new(decoding.build(input)) },
            chunk: vec![0; CHUNK],
            dialect,
            sieve: Sieve::new(dialect),
            original: Vec::new(),
            text: Vec::new(),
            comments: None,
            origin: Origin::default(),
            start: 0,
            at: 0,
            remark: None,
            notes: Vec::new(),
            ended: false,
            is_exact,
        }
    }

    /// All the text that is still held, after the sieve.
    pub(crate) fn text(&self) -> &[u8] {
        &self.text
    }

    /// The same text as it came.
    pub(crate) fn original(&self) -> &[u8] {
        &self.original
    }

    /// Starts again with the insides of the comments as the text, if the stream has ended with no
    /// live data. Returns whether it did.
    pub(crate) fn turn_to_comments(&mut self) -> bool {
        if !self.ended || self.dialect.has_trace(&self.text) {
            return false;
        }
        let before = self.comments.as_ref().unwrap_or(&self.original);
        let comments = only_comments(before, self.dialect);
        if comments == *before {
            return false;
        }
        self.text.clone_from(&comments);
        Sieve::new(self.dialect).sift(&mut self.text);
        (self.comments, self.at, self.notes) = (Some(comments), 0, Vec::new());
        true
    }

    /// The whole lines after the cursor.
    pub(crate) fn rest(&self) -> &[u8] {
        &self.text[self.at..]
    }

    /// The line above the cursor that is not blank, as it was before the sieve.
    pub(crate) fn line_above(&self) -> &[u8] {
        let before = &self.comments.as_ref().unwrap_or(&self.original)[self.start..self.at];
        before.trim_ascii_end().rsplit(|&byte| is_line_break(byte)).next().unwrap_or_default()
    }

    /// Whether a parser matches at the cursor.
    pub(crate) fn sees<T>(&self, parser: impl Fn(&[u8]) -> Parsed<'_, T>) -> bool {
        parser(self.rest()).is_ok()
    }

    /// What a parser matches at the cursor. The span is empty if it does not match.
    pub(crate) fn ahead<'s, T>(&'s self, parser: impl Fn(&'s [u8]) -> Parsed<'s, T>) -> Span {
        self.span(matched(parser, self.rest()))
    }

    /// Runs a parser at the cursor, and moves past what it matched.
    pub(crate) fn take<T>(&mut self, parser: impl FnOnce(&[u8]) -> Parsed<'_, T>) -> Option<T> {
        let (rest, found) = parser(self.rest()).ok()?;
        self.at = self.text.len() - rest.len();
        Some(found)
    }

    /// Takes a number, which must come.
    pub(crate) fn number(&mut self) -> Step<u32> {
        self.take(number).ok_or_else(|| self.bad_number(ErrorKind::NotANumber))
    }

    /// Moves past what `blank` matches, and reads on if it has to. Returns whether anything follows.
    #[inline]
    pub(crate) fn skip(&mut self, blank: impl Fn(&[u8]) -> Parsed<'_, ()>) -> Step<bool> {
        loop {
            self.take(&blank);
            if !self.rest().is_empty() || self.ended {
                return Ok(!self.rest().is_empty());
            }
            if self.original.len() - self.start > MAX_TEXT {
                return Err(ErrorKind::TextTooLong.into());
            }
            self.read()?;
        }
    }

    #[cold]
    fn read(&mut self) -> Step<()> {
        // Reading stops at a NUL, but the lines before it are still served.
        if let [before @ .., 0] = &self.original[..] {
            return Err(self.error(ErrorKind::NotText, before.len()..before.len() + 1));
        }
        let count = match self.input.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(ErrorKind::Io)?,
        };
        let nul = memchr(0, &self.chunk[..count]);
        let unsearched = self.original.len().saturating_sub(1).max(self.text.len());
        self.original.extend_from_slice(&self.chunk[..nul.map_or(count, |at| at + 1)]);
        self.ended = count == 0;

        let mut fresh = &self.original[unsearched..];
        if self.is_exact {
            fresh = fresh.strip_suffix(b"\r").unwrap_or(fresh);
        }
        let lines_end = match memrchr2(b'\n', b'\r', fresh) {
            _ if self.ended => self.original.len(),
            Some(last) => unsearched + last + 1,
            None => return Ok(()),
        };
        let lines_start = self.text.len();
        self.text.extend_from_slice(&self.original[lines_start..lines_end]);
        self.sieve.sift(&mut self.text[lines_start..]);
        Ok(())
    }

    /// Reads on until `length` bytes are held, or the stream ends or fails.
    pub(crate) fn read_ahead(&mut self, length: usize) {
        while !self.ended && self.original.len() < length && self.read().is_ok() {}
    }

    /// Begins a board's text at the cursor. Text before `needed` may be dropped. Returns how far
    /// that moved every offset.
    pub(crate) fn begin_board(&mut self, needed: usize) -> usize {
        self.start = self.at;
        if needed < WORTH_DROPPING.max(self.original.len() / 2) {
            return 0;
        }
        self.origin = self.origin.advance(&self.original, needed);
        self.original.drain(..needed);
        self.text.drain(..needed);
        (self.start, self.at) = (self.start - needed, self.at - needed);
        needed
    }

    /// The original text of the board so far, which must be within the limit.
    pub(crate) fn board_text(&self) -> Step<&[u8]> {
        let text = &self.original[self.start..self.at];
        if text.len() > MAX_TEXT { Err(ErrorKind::TextTooLong.into()) } else { Ok(text) }
    }

    /// The span of a slice of the text.
    pub(crate) fn span(&self, part: &[u8]) -> Span {
        let start = self.text.offset(part);
        start..start + part.len()
    }

    /// Whatever is missing at the end of the input is placed after its last word.
    pub(crate) fn place(&self, span: Span) -> Place {
        let end = self.text.trim_ascii_end().len();
        let span = if span == (self.text.len()..self.text.len()) { end..end } else { span };
        self.origin.place(&self.original, span)
    }

    pub(crate) fn note(&mut self, kind: NoteKind, span: Span) {
        tally(&mut self.notes, kind, || self.origin.place(&self.original, span));
    }

    #[cold]
    pub(crate) fn error(&self, kind: ErrorKind, span: Span) -> Box<Error> {
        kind.at(self.place(span))
    }

    /// Says why the word at the cursor is not a number. `negative` is the error for one below zero.
    #[cold]
    pub(crate) fn bad_number(&self, negative: fn(String) -> ErrorKind) -> Box<Error> {
        let word = matched(word, self.rest());
        let word = word.split(|&byte| byte == b']').next().unwrap_or(word);
        let kind = match numeral(word) {
            Ok(([], [b'-', ..])) => negative,
            Ok(([], [b'0'..=b'9', ..])) => ErrorKind::NumberTooLarge,
            _ => ErrorKind::NotANumber,
        };
        self.error(kind(shortened(word)), self.span(word))
    }
}
