//! An error on its way out. Its places are slices of the text, then spans, and only at the very
//! end lines and columns, which are costly to work out.

use std::ops::Range;

use crate::text::place::shortened;
use crate::text::source::Halt;
use crate::text::tokens::numeral;
use crate::{Error, ErrorKind, Place, Role};

/// A grammar's fault, which points into the text that it was handed.
pub(crate) type Refusal<'a> = Box<Fault<&'a [u8]>>;
pub(crate) type Checked<'a, T> = Result<T, Refusal<'a>>;

/// What the reader gives: its fault points into a buffer that may yet grow.
pub(crate) type Step<T> = Result<T, Box<Fault<Range<usize>>>>;

pub struct Fault<At> {
    pub(crate) kind: ErrorKind,
    pub(crate) at: Option<At>,
    related: Vec<(Role, At)>,
    /// If the text ran out, the fewest words that could complete it; else 0.
    pub(crate) missing: usize,
}

impl ErrorKind {
    #[cold]
    pub(crate) fn at<At>(self, at: At) -> Box<Fault<At>> {
        Box::new(Fault { kind: self, at: Some(at), related: Vec::new(), missing: 0 })
    }

    #[cold]
    pub(crate) fn anywhere<At>(self) -> Box<Fault<At>> {
        Box::new(Fault { kind: self, at: None, related: Vec::new(), missing: 0 })
    }
}

impl<At> Fault<At> {
    pub(crate) fn see(mut self: Box<Self>, role: Role, at: At) -> Box<Self> {
        self.related.push((role, at));
        self
    }

    /// Marks a fault that more text may mend.
    pub(crate) fn lacking(mut self: Box<Self>, words: usize) -> Box<Self> {
        self.missing = words;
        self
    }

    pub(crate) fn map<To>(self, convert: impl Fn(At) -> To) -> Box<Fault<To>> {
        Box::new(Fault {
            kind: self.kind,
            at: self.at.map(&convert),
            related: self.related.into_iter().map(|(role, at)| (role, convert(at))).collect(),
            missing: self.missing,
        })
    }

    pub(crate) fn locate(self, place: impl Fn(At) -> Place) -> Box<Error> {
        let Fault { kind, at, related, .. } = *self.map(place);
        Box::new(Error { kind, place: at, related, board: None, lookalike: None })
    }
}

impl<At> From<Halt> for Box<Fault<At>> {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Io(error) => ErrorKind::Io(error).anywhere(),
            Halt::TooLong => ErrorKind::TextTooLong.anywhere(),
        }
    }
}

/// Says why a word is no number. `negative` words the case of a well-formed one below zero.
pub(crate) fn bad_number(word: &[u8], negative: fn(String) -> ErrorKind) -> Refusal<'_> {
    let kind = match numeral(word) {
        Ok(([], [b'-', ..])) => negative,
        Ok(([], [b'0'..=b'9', ..])) => ErrorKind::NumberTooLarge,
        _ => ErrorKind::NotANumber,
    };
    kind(shortened(word)).at(word)
}
