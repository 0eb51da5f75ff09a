//! Reads input after input, and chooses between the readings of each.
//!
//! Text that reads well as it stands keeps that meaning. Other text is read with its wrapping off.
//! Only where that leaves no live data at all is a board looked for in the comments.

use std::io::Read;
use std::mem;
use std::ops::Range;

use nom::Parser;
use puzzle_core::snakes::{Judge, Rules};

use crate::fault::{Fault, Step};
use crate::notes::tally;
use crate::reading::{Attempt, Found, Reading};
use crate::text::source::Source;
use crate::text::tokens::{after, is_line_break, line_end, number, numeral};
use crate::text::wrapping::{self, CODE, STRAY};
use crate::{
    Check, Error, ErrorKind, Format, Lookalike, Note, NoteKind, Role, layout, marbles, snakes,
};

/// The most text to try in other formats after an error.
const LOOKALIKE_TEXT: usize = 4 * 1024 * 1024;

/// The most comment marks that a board's lines may stand behind.
const COMMENT_LAYERS: usize = 4;

/// How to read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Whether more than one input may come.
    pub batch: bool,
    /// How much to demand of each.
    pub check: Check,
}

/// Reads inputs from a stream, holding no more than the last two.
pub struct Reader<'a, F: Format> {
    source: Source<'a>,
    format: F,
    options: Options,
    /// What the last reading found.
    found: Found<F::Board>,
    /// How many boards the inputs before held.
    boards_before: u64,
    /// The last input's header.
    header: Range<usize>,
    done: bool,
}

impl<'a, F: Format> Reader<'a, F> {
    /// Reads nothing yet. The stream needs no buffer of its own.
    pub fn new(input: impl Read + 'a, format: F, options: Options) -> Self {
        Self {
            source: Source::new(input, options.check == Check::Layout),
            format,
            options,
            found: Found::new(Vec::new(), Vec::new()),
            boards_before: 0,
            header: 0..0,
            done: false,
        }
    }

    /// The boards of the next input: one, or all the cases of a HackerRank file. The first call
    /// never gives `None`; every call after the last input or an error does.
    pub fn next_input(&mut self) -> Result<Option<&[F::Board]>, Box<Error>> {
        if self.done {
            return Ok(None);
        }
        let result = self.read();
        self.done = !(self.options.batch && matches!(result, Ok(true)));
        match result {
            Ok(found) => Ok(found.then_some(&self.found.boards)),
            Err(fault) => Err(self.explain(fault)),
        }
    }

    /// The oddities in all that was read so far.
    pub fn notes(&self) -> &[Note] {
        &self.found.notes
    }

    fn read(&mut self) -> Step<bool> {
        let dropped = self.source.begin_board(self.header.start);
        self.header = self.header.start - dropped..self.header.end - dropped;
        let mut reading = self.attempt();
        if self.options.check == Check::Layout {
            layout::check_unmarked(&self.source)?;
        } else if self.is_in_doubt(&reading) {
            reading = self.read_unwrapped(reading);
        }
        self.found = reading.found;
        let Some(header) = reading.header? else { return self.end().map(|()| false) };
        if self.boards_before == 0 {
            self.note_half_a_size();
        }
        self.header = header;
        self.boards_before += self.found.boards.len() as u64;
        Ok(true)
    }

    #[inline(always)]
    fn attempt(&mut self) -> Reading<F::Board> {
        let found = Found::new(mem::take(&mut self.found.boards), self.found.notes.clone());
        Attempt { source: &mut self.source, format: &mut self.format, options: self.options, found }
            .read()
    }

    /// Whether a wrapping may be why a reading failed, or may have misled it.
    #[inline]
    fn is_in_doubt(&self, Reading { header, found }: &Reading<F::Board>) -> bool {
        let (text, dialect) = (self.source.text(), self.format.dialect());
        let encloses = |remarks: Range<usize>| {
            !remarks.is_empty() && wrapping::encloses_what_follows(&text[remarks], dialect)
        };
        let is_other_size = |(remark, size): (Range<usize>, [u32; 2])| {
            let remark = &text[remark];
            let line = wrapping::unwrap(remark.strip_prefix(b"#").unwrap_or(remark), dialect);
            wrapping::spelled_size(line.trim_ascii()).is_some_and(|given| given != size)
        };
        match header {
            _ if self.source.is_unwrapped() => false,
            Err(fault) => fault.kind.is_misread() || matches!(fault.kind, ErrorKind::SecondBoard),
            Ok(None) => self.boards_before == 0,
            Ok(Some(header)) => {
                encloses(self.source.start..header.start)
                    || found.remark.clone().zip(found.size).is_some_and(is_other_size)
                    // With its line end, so that only a comment that goes on counts.
                    || found.last_words.clone().is_some_and(|words| {
                        self.options.batch && encloses(words.start..self.source.at)
                    })
            }
        }
    }

    #[cold]
    fn read_unwrapped(&mut self, plain: Reading<F::Board>) -> Reading<F::Board> {
        let dialect = self.format.dialect();
        self.source.unwrap(dialect);
        let (mut reading, mut bare) = (self.attempt(), None);
        for _ in 0..COMMENT_LAYERS {
            if matches!(reading.header, Ok(Some(_))) || self.may_have_live_data() {
                return reading;
            }
            bare = wrapping::uncomment(bare.as_deref().unwrap_or(self.source.original()), dialect);
            let Some(bare) = &bare else { break };
            self.source.unwrap_instead(bare, dialect);
            reading = self.attempt();
        }
        if matches!(reading.header, Ok(None)) { plain } else { reading }
    }

    fn may_have_live_data(&self) -> bool {
        let mut lines = self.source.text().split(|&byte| is_line_break(byte));
        self.boards_before > 0
            || !self.source.has_ended()
            || lines.any(|line| self.format.is_data(after(F::blank, line), false))
    }

    /// Notes a lone number above a grid with no size. Later in a batch, it would be likelier to be
    /// the answer to the board before.
    fn note_half_a_size(&mut self) {
        let is_side = |side| (3..=puzzle_core::marbles::Board::MAX_SIDE as u32).contains(&side);
        if let (Some(remark), Some(_)) = (self.found.remark.clone(), self.found.size)
            && let Ok((_, (side, ()))) =
                (number, line_end).parse(&self.source.text()[remark.clone()])
            && is_side(side)
        {
            tally(&mut self.found.notes, NoteKind::DamagedSize, || self.source.place(remark));
        }
    }

    /// Checks a text that has ended with no further input.
    fn end(&self) -> Step<()> {
        let text = self.source.original();
        let kind = match self.options.check {
            Check::Layout if self.boards_before > 0 => return layout::check(&self.source, b""),
            _ if self.boards_before > 0 => return Ok(self.source.board_text().map(drop)?),
            _ if self.notes().is_empty() => ErrorKind::Empty,
            _ if text.contains(&0) => ErrorKind::NotText,
            _ if has_an_array(text) => ErrorKind::UnreadForm,
            _ => ErrorKind::OnlyRemarks,
        };
        Err(kind.anywhere())
    }

    /// The filler of unwrapped code that a fault points at, if it does.
    fn code_at(&self, fault: &Fault<Range<usize>>) -> Option<Range<usize>> {
        let start = fault.at.as_ref().filter(|_| self.source.is_unwrapped())?.start;
        let is_filler = |byte: &&u8| [CODE, STRAY].contains(byte);
        let length = self.source.text()[start..].iter().take_while(is_filler).count();
        (length > 0).then_some(start..start + length)
    }

    /// Adds to a fault what only the reader knows.
    #[cold]
    fn explain(&mut self, mut fault: Box<Fault<Range<usize>>>) -> Box<Error> {
        if let Some(code) = self.code_at(&fault) {
            fault = ErrorKind::StrayCode.at(code);
        }
        let misread = fault.kind.is_misread();
        // Another format's first number can pass for a count of cases.
        let may_be_foreign = misread || matches!(fault.kind, ErrorKind::CaseCount);
        if let Some(line) = self
            .found
            .remark
            .take()
            .filter(|line| misread && numeral(&self.source.text()[line.clone()]).is_ok())
        {
            fault = fault.see(Role::SkippedNumber, line);
        }
        if misread && self.boards_before > 0 {
            fault = fault.see(Role::PreviousHeader, self.header.clone());
        }
        let mut error = fault.locate(|span| self.source.place(span));
        error.board = self.options.batch.then_some(self.boards_before + self.found.whole_cases + 1);
        if may_be_foreign && self.boards_before == 0 {
            // A batch's writer may be waiting for an answer, so do not wait for it in turn.
            if !self.options.batch {
                self.source.read_ahead(LOOKALIKE_TEXT);
            }
            error.lookalike = lookalike(self.source.original(), self.format.lookalike());
        }
        error
    }
}

/// A format, other than the one `tried`, that reads the text.
fn lookalike(text: &[u8], tried: Lookalike) -> Option<Lookalike> {
    fn reads(text: &[u8], format: impl Format) -> bool {
        let result = Reader::new(text, format, Options::default()).read();
        result.unwrap_or_else(|fault| matches!(fault.kind, ErrorKind::SecondBoard))
    }
    let text = &text[..text.len().min(LOOKALIKE_TEXT)];
    let all = Judge::ALL.iter().copied().map(Lookalike::Snakes).chain([Lookalike::Marbles]);
    all.filter(|&other| other != tried).find(|&other| match other {
        Lookalike::Marbles => {
            reads(text, marbles::Format::new(puzzle_core::marbles::Judge::Boj13460))
        }
        Lookalike::Snakes(judge) => reads(text, snakes::Format::new(judge, Rules::CLASSIC)),
    })
}

/// Whether a text has numbers listed in brackets, such as `{5, 58}` or `(4: 14)`.
fn has_an_array(text: &[u8]) -> bool {
    let is_list = |inside: &[u8]| {
        let inside = inside.trim_ascii_start();
        let inside = inside.strip_prefix(b"-").unwrap_or(inside);
        let digits = inside.iter().take_while(|byte| byte.is_ascii_digit()).count();
        digits > 0
            && matches!(inside[digits..].trim_ascii_start(), [b',' | b':', next @ ..] if matches!(next.trim_ascii_start(), [b'-' | b'0'..=b'9', ..]))
    };
    text.split(|byte| b"[{(=".contains(byte)).skip(1).any(is_list)
}
