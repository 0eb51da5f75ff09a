//! What lies around boards, in every format: remarks, further boards, and the end of the input.

use std::io::Read;
use std::mem;
use std::ops::Range;

use puzzle_core::snakes::{Judge, Rules};

use crate::fault::{Fault, Step};
use crate::format::{Ending, Harvest};
use crate::notes::tally;
use crate::text::source::Source;
use crate::text::tokens::{line_end, lone_number, matched, numeral};
use crate::unwrap::{self, Doubt};
use crate::{
    Check, Error, ErrorKind, Format, Lookalike, Note, NoteKind, Role, layout, marbles, snakes,
};

/// The most text to try in other formats after an error.
const LOOKALIKE_TEXT: usize = 4 * 1024 * 1024;

/// How to read.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether more than one input may come.
    pub batch: bool,
    /// How much to demand of each.
    pub check: Check,
}

impl Options {
    /// Options with these two settings.
    pub const fn new(batch: bool, check: Check) -> Self {
        Self { batch, check }
    }
}

/// Reads inputs from a stream, holding no more than the last two.
pub struct Reader<'a, F: Format> {
    source: Source<'a>,
    format: F,
    options: Options,
    boards: Vec<F::Board>,
    /// How many boards the inputs before held.
    boards_before: u64,
    /// The last input's header.
    header: Range<usize>,
    seen: Seen,
    done: bool,
}

/// What the reading of an input leaves behind besides its boards, and a second reading starts over from.
#[derive(Clone, Default)]
struct Seen {
    notes: Vec<Note>,
    /// The last remark before this input.
    remark: Option<Range<usize>>,
    /// The size of this input, if it is a grid that gave none.
    found_size: Option<[u32; 2]>,
    /// How many cases of this input come before the one that the grammar stopped in.
    whole_cases: u64,
}

/// An input's header; `None` if there are no more inputs.
type Reading = Step<Option<Range<usize>>>;

impl<'a, F: Format> Reader<'a, F> {
    /// Reads nothing yet. The stream needs no buffer of its own.
    pub fn new(input: impl Read + 'a, format: F, options: Options) -> Self {
        Self {
            source: Source::new(input, options.check == Check::Layout),
            format,
            options,
            boards: Vec::new(),
            boards_before: 0,
            header: 0..0,
            seen: Seen::default(),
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
            Ok(found) => Ok(found.then_some(&self.boards)),
            Err(fault) => Err(self.explain(fault)),
        }
    }

    /// The oddities in all that was read so far.
    pub fn notes(&self) -> &[Note] {
        &self.seen.notes
    }

    fn read(&mut self) -> Step<bool> {
        let dropped = self.source.begin_board(self.header.start);
        self.header = self.header.start - dropped..self.header.end - dropped;
        let before = self.seen.clone();
        let mut reading = self.read_as_it_stands();
        let doubt = self.doubt().filter(|_| matches!(reading, Ok(Some(_))));
        if let (Some(Doubt::HalfASize), Some(remark)) = (doubt, self.seen.remark.clone()) {
            // In a batch it is likelier to be the answer to the board before.
            if self.boards_before == 0 {
                tally(&mut self.seen.notes, NoteKind::DamagedSize, || self.source.place(remark));
            }
        } else if (doubt.is_some() || reading.as_ref().is_err_and(|fault| fault.kind.is_misread()))
            && self.options.check < Check::Layout
            && !self.source.is_unwrapping()
        {
            reading = self.read_unwrapped(before, reading, doubt);
        }
        let Some(header) = reading? else { return Ok(false) };
        self.header = header;
        self.boards_before += self.boards.len() as u64;
        Ok(true)
    }

    fn read_as_it_stands(&mut self) -> Reading {
        self.boards.clear();
        if !self.skip_remarks()? {
            return if self.boards_before == 0 {
                Err(self.no_board())
            } else {
                self.check_text().map(|()| None)
            };
        }
        let header = self.read_input(self.options.check)?;
        self.finish_line()?;
        if !self.options.batch {
            self.expect_end(&header)?;
        }
        self.check_text()?;
        Ok(Some(header))
    }

    fn doubt(&self) -> Option<Doubt> {
        unwrap::doubt(
            &self.source.text()[self.seen.remark.clone()?],
            self.format.dialect(),
            self.seen.found_size,
        )
    }

    /// Reads the input again with its wrapping off, and keeps that reading unless the `plain` one is better.
    #[cold]
    fn read_unwrapped(&mut self, before: Seen, plain: Reading, doubt: Option<Doubt>) -> Reading {
        let kept =
            (mem::replace(&mut self.seen, before), mem::take(&mut self.boards), self.source.at);
        self.source.unwrap(self.format.dialect());
        let unwrapped = self.read_as_it_stands();
        let is_plain_better = match (&plain, &unwrapped) {
            (_, Ok(_)) => false,
            (Ok(_), Err(_)) => doubt != Some(Doubt::OtherSize),
            (Err(plain), Err(unwrapped)) => {
                unwrap::is_surplus(unwrapped)
                    && plain.at.as_ref().is_some_and(|at| !self.source.is_line_unwrapped(at.start))
            }
        };
        if !is_plain_better {
            return unwrapped;
        }
        self.source.wrap_again();
        (self.seen, self.boards, self.source.at) = kept;
        plain
    }

    /// Runs the grammar at the cursor, with more text for as long as it runs out. Returns the
    /// header's span.
    fn read_input(&mut self, check: Check) -> Step<Range<usize>> {
        loop {
            self.boards.clear();
            let mut harvest = Harvest { boards: mem::take(&mut self.boards), oddities: Vec::new() };
            let result = self.format.read(self.source.rest(), check, &mut harvest);
            self.boards = harvest.boards;
            let missing = match &result {
                Err(fault) => fault.missing,
                Ok(extent) => (extent.ending == Ending::Open
                    || extent.ending == Ending::Paused && !self.options.batch)
                    .into(),
            };
            if missing > 0 && !self.source.has_ended() {
                // Only in a batch may the writer be waiting for an answer.
                let wanted = if self.options.batch {
                    missing
                } else {
                    missing.max(self.source.rest().len())
                };
                self.source.read_more(wanted)?;
                continue;
            }
            for (kind, text) in harvest.oddities {
                tally(&mut self.seen.notes, kind, || self.source.place(self.source.span(text)));
            }
            self.seen.whole_cases = if result.is_err() { self.boards.len() as u64 } else { 0 };
            let extent = result.map_err(|fault| fault.map(|text| self.source.span(text)))?;
            let (header, rest) = (self.source.span(extent.header), self.source.span(extent.rest));
            (self.source.at, self.seen.found_size) = (rest.start, extent.found_size);
            return Ok(header);
        }
    }

    /// Moves to where an input begins. Returns false if none does.
    fn skip_remarks(&mut self) -> Step<bool> {
        self.seen.remark = None;
        while self.source.skip(F::blank)? {
            if self.format.is_data(self.source.rest(), true) {
                return Ok(true);
            }
            self.seen.remark = Some(self.source.line());
            self.skip_remark();
        }
        Ok(false)
    }

    fn skip_remark(&mut self) {
        let line = self.source.line();
        self.source.at = line.end;
        tally(&mut self.seen.notes, NoteKind::Remark, || self.source.place(line));
    }

    /// Judges what follows a board on its last line.
    fn finish_line(&mut self) -> Step<()> {
        self.source.take(F::blank);
        if self.source.take(line_end).is_some() || self.format.is_data(self.source.rest(), false) {
            return Ok(());
        }
        if self.source.sees(lone_number) {
            return Err(
                ErrorKind::StrayNumber.at(self.source.span(matched(numeral, self.source.rest())))
            );
        }
        self.skip_remark();
        self.source.take(line_end);
        Ok(())
    }

    /// Allows only remarks after the one input.
    fn expect_end(&mut self, header: &Range<usize>) -> Step<()> {
        let board_end = self.source.at;
        while self.source.skip(F::blank)? {
            if self.format.is_data(self.source.rest(), false) {
                let surplus = self.format.surplus(self.source.rest(), &self.boards);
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
        let kept = self.seen.clone();
        let header = self.skip_remarks().and_then(|_| self.read_input(Check::Readable));
        self.seen = kept;
        header.ok().map(|header| ErrorKind::SecondBoard.at(header))
    }

    /// Checks the length of the text just read and, if asked, its layout.
    fn check_text(&self) -> Step<()> {
        let text = self.source.board_text()?;
        match self.options.check {
            Check::Layout if self.boards.is_empty() => layout::check(&self.source, b""),
            Check::Layout => {
                layout::check(&self.source, &self.format.exact_text(&self.boards, text))
            }
            _ => Ok(()),
        }
    }

    fn no_board(&self) -> Box<Fault<Range<usize>>> {
        let kind = if self.notes().is_empty() {
            ErrorKind::Empty
        } else if self.source.text().contains(&0) {
            ErrorKind::NotText
        } else if unwrap::has_an_array(self.source.original()) {
            ErrorKind::UnreadForm
        } else {
            ErrorKind::OnlyRemarks
        };
        kind.anywhere()
    }

    /// Adds to a fault what only the reader knows.
    #[cold]
    fn explain(&mut self, mut fault: Box<Fault<Range<usize>>>) -> Box<Error> {
        let misread = fault.kind.is_misread();
        // Another format's first number can pass for a count of cases.
        let may_be_foreign = misread || matches!(fault.kind, ErrorKind::CaseCount);
        if let Some(line) = self
            .seen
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
        error.board = self.options.batch.then_some(self.boards_before + self.seen.whole_cases + 1);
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
