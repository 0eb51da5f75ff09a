//! One attempt to read an input, and what lies around it in every format: remarks, further boards,
//! and the end of the text.

use std::mem;
use std::ops::Range;

use crate::fault::{Fault, Step};
use crate::format::{Closure, Harvest};
use crate::notes::tally;
use crate::text::source::Source;
use crate::text::tokens::{line_end, lone_number, matched, numeral};
use crate::text::wrapping::STRAY;
use crate::{Check, ErrorKind, Format, Note, NoteKind, Options, Role, layout};

/// What came of an attempt.
pub(crate) struct Reading<Board> {
    /// The input's header; `None` if the text ended before any input began.
    pub(crate) header: Step<Option<Range<usize>>>,
    pub(crate) found: Found<Board>,
}

/// What an attempt came across, whether or not it went on to fail.
pub(crate) struct Found<Board> {
    pub(crate) boards: Vec<Board>,
    /// Those of the inputs before, too.
    pub(crate) notes: Vec<Note>,
    /// The last remark before the input.
    pub(crate) remark: Option<Range<usize>>,
    /// The remark after it, on its last line.
    pub(crate) last_words: Option<Range<usize>>,
    /// The size of the input, if it is a grid that gave none.
    pub(crate) size: Option<[u32; 2]>,
    /// How many cases of the input come before the one that the grammar stopped in.
    pub(crate) whole_cases: u64,
}

impl<Board> Found<Board> {
    /// `boards` is only room to work in.
    pub(crate) fn new(boards: Vec<Board>, notes: Vec<Note>) -> Self {
        Self { boards, notes, remark: None, last_words: None, size: None, whole_cases: 0 }
    }
}

pub(crate) struct Attempt<'r, 'a, F: Format> {
    pub(crate) source: &'r mut Source<'a>,
    pub(crate) format: &'r mut F,
    pub(crate) options: Options,
    pub(crate) found: Found<F::Board>,
}

impl<F: Format> Attempt<'_, '_, F> {
    /// Reads from where the source's board begins.
    #[inline(always)]
    pub(crate) fn read(mut self) -> Reading<F::Board> {
        self.source.at = self.source.start;
        self.found.boards.clear();
        Reading { header: self.input_and_remarks(), found: self.found }
    }

    #[inline(always)]
    fn input_and_remarks(&mut self) -> Step<Option<Range<usize>>> {
        if !self.skip_remarks()? {
            return Ok(None);
        }
        let header = self.input(self.options.check)?;
        self.finish_line()?;
        if !self.options.batch {
            self.expect_end(&header)?;
        }
        let text = self.source.board_text()?;
        if self.options.check == Check::Layout {
            layout::check(self.source, &self.format.exact_text(&self.found.boards, text))?;
        }
        Ok(Some(header))
    }

    /// Runs the grammar at the cursor, with more text for as long as it runs out. Returns the
    /// header's span.
    #[inline(always)]
    fn input(&mut self, check: Check) -> Step<Range<usize>> {
        let Self { source, format, options, found } = self;
        loop {
            found.boards.clear();
            let mut harvest =
                Harvest { boards: mem::take(&mut found.boards), oddities: Vec::new() };
            let result = format.read(source.rest(), check, &mut harvest);
            found.boards = harvest.boards;
            let missing = match &result {
                Err(fault) => fault.missing,
                Ok(extent) => (extent.closure == Closure::Open
                    || extent.closure == Closure::Paused && !options.batch)
                    .into(),
            };
            if missing > 0 && !source.has_ended() {
                // Only in a batch may the writer be waiting for an answer.
                let wanted = if options.batch { missing } else { missing.max(source.rest().len()) };
                source.read_more(wanted)?;
                continue;
            }
            for (kind, text) in harvest.oddities {
                tally(&mut found.notes, kind, || source.place(source.span(text)));
            }
            found.whole_cases = if result.is_err() { found.boards.len() as u64 } else { 0 };
            let extent = result.map_err(|fault| fault.map(|text| source.span(text)))?;
            let (header, rest) = (source.span(extent.header), source.span(extent.rest));
            (source.at, found.size) = (rest.start, extent.found_size);
            return Ok(header);
        }
    }

    /// Whether the line at the cursor must parse.
    fn is_at_data(&self, may_begin: bool) -> bool {
        let rest = self.source.rest();
        self.format.is_data(rest, may_begin) || self.source.is_unwrapped() && rest[0] == STRAY
    }

    /// Moves to where an input begins. Returns false if none does.
    #[inline(always)]
    fn skip_remarks(&mut self) -> Step<bool> {
        while self.source.skip(F::blank)? {
            if self.is_at_data(true) {
                return Ok(true);
            }
            self.found.remark = Some(self.skip_remark());
        }
        Ok(false)
    }

    #[cold]
    fn skip_remark(&mut self) -> Range<usize> {
        let line = self.source.line();
        self.source.at = line.end;
        tally(&mut self.found.notes, NoteKind::Remark, || self.source.place(line.clone()));
        line
    }

    /// Judges what follows a board on its last line.
    #[inline(always)]
    fn finish_line(&mut self) -> Step<()> {
        self.source.take(F::blank);
        if self.source.take(line_end).is_some() || self.is_at_data(false) {
            return Ok(());
        }
        if self.source.sees(lone_number) {
            let number = matched(numeral, self.source.rest());
            return Err(ErrorKind::StrayNumber.at(self.source.span(number)));
        }
        self.found.last_words = Some(self.skip_remark());
        self.source.take(line_end);
        Ok(())
    }

    /// Allows only remarks after the one input.
    fn expect_end(&mut self, header: &Range<usize>) -> Step<()> {
        let board_end = self.source.at;
        while self.source.skip(F::blank)? {
            if self.is_at_data(false) {
                let surplus = self.format.surplus(self.source.rest(), &self.found.boards);
                let surplus = surplus.at(self.source.line()).see(Role::Header, header.clone());
                self.source.at = board_end;
                return Err(self.second_board().unwrap_or(surplus));
            }
            self.skip_remark();
        }
        Ok(())
    }

    /// The error for a whole second input, if one follows.
    fn second_board(&mut self) -> Option<Box<Fault<Range<usize>>>> {
        let found = Found::new(Vec::new(), Vec::new());
        let mut second =
            Attempt { source: self.source, format: self.format, options: self.options, found };
        let header = second.skip_remarks().and_then(|_| second.input(Check::Readable));
        header.ok().map(|header| ErrorKind::SecondBoard.at(header))
    }
}
