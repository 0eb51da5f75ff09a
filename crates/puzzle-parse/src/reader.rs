//! Reads input after input, and adds to an error whatever helps to fix it.

use std::io::Read;
use std::mem;

use puzzle_core::snakes::{Judge, Rules};

use crate::around::{end_of_board, finish_line, refuse_hidden_board, skip_remarks};
use crate::error::{Error, ErrorKind, Lookalike, Role, Step};
use crate::format::{Check, Format, Options};
use crate::notes::Note;
use crate::source::{Source, Span};
use crate::text::tokens::{numeral, rest_of_line};
use crate::{layout, marbles, snakes};

/// The most comment marks that a board's lines may stand behind.
const COMMENT_LAYERS: usize = 4;

/// The most text to read after an error, in order to learn more about it.
const READ_AHEAD: usize = 4 * 1024 * 1024;

/// Reads inputs from a stream, and holds no more than the last two.
pub struct Reader<'a, F: Format> {
    source: Source<'a>,
    format: F,
    options: Options,
    /// The boards of the current input.
    boards: Vec<F::Board>,
    /// How many boards have been read before the one that is being read.
    boards_before: usize,
    /// The header of the last input that was read in full.
    header: Span,
    /// Where that input ends.
    end: usize,
    done: bool,
}

/// The board of a text that holds exactly one.
pub(crate) fn one_board<F: Format>(text: &str, format: F) -> Result<F::Board, Box<Error>> {
    let mut reader = Reader::new(text.as_bytes(), format, Options::default());
    reader.next_input()?;
    Ok(reader.boards.swap_remove(0))
}

impl<'a, F: Format> Reader<'a, F> {
    /// Reads nothing yet. The stream needs no buffer of its own.
    pub fn new(input: impl Read + 'a, format: F, options: Options) -> Self {
        let source = Source::new(input, format.name().dialect(), options.check == Check::Layout);
        Self {
            source,
            format,
            options,
            boards: Vec::new(),
            boards_before: 0,
            header: 0..0,
            end: 0,
            done: false,
        }
    }

    /// The boards of the next input: one board, or all the cases of a HackerRank file. The first
    /// call never gives `None`. Every call after the last input, or after an error, does.
    pub fn next_input(&mut self) -> Result<Option<&[F::Board]>, Box<Error>> {
        if self.done {
            return Ok(None);
        }
        let result = self.advance();
        self.done = !(self.options.batch && matches!(result, Ok(true)));
        match result {
            Ok(found) => Ok(found.then_some(&self.boards)),
            Err(error) => Err(self.explain(error)),
        }
    }

    /// The oddities in all that was read so far.
    pub fn notes(&self) -> &[Note] {
        &self.source.notes
    }

    /// Reads the next input. Returns false if the text has no more.
    fn advance(&mut self) -> Step<bool> {
        let dropped = self.source.begin_board(self.header.start);
        self.header = self.header.start - dropped..self.header.end - dropped;
        self.end -= dropped;
        self.boards_before += self.boards.len();
        let mut result = self.input_and_remarks();
        if self.boards_before > 0 {
            return result;
        }
        if self.options.check == Check::Layout {
            layout::check_unmarked(&self.source)?;
        }
        for _ in 0..COMMENT_LAYERS {
            if result.is_ok() {
                break;
            }
            // The writer of a batch may be waiting for us, so we must not wait for more of it.
            if !self.options.batch {
                self.source.read_ahead(READ_AHEAD);
            }
            if !self.source.turn_to_comments() {
                break;
            }
            result = self.input_and_remarks();
        }
        result
    }

    fn input_and_remarks(&mut self) -> Step<bool> {
        self.boards.clear();
        if !skip_remarks(&mut self.source, &self.format, true)? {
            return self.check_end().map(|()| false);
        }
        let header = self.format.read(&mut self.source, self.options, &mut self.boards)?;
        // From here on, an error is about the input as a whole and not about one of its cases.
        let boards = mem::take(&mut self.boards);
        if self.options.batch {
            refuse_hidden_board(&self.source, &self.format, self.end..header.start)?;
        }
        let end = end_of_board(&self.source);
        finish_line(&mut self.source, &self.format)?;
        if !self.options.batch {
            self.expect_end(&header, &boards)?;
        }
        let text = self.source.board_text()?;
        if self.options.check == Check::Layout {
            layout::check(&self.source, &self.format.exact_text(&boards, text))?;
        }
        (self.header, self.end, self.boards) = (header, end, boards);
        Ok(true)
    }

    /// Allows only remarks after the one input.
    fn expect_end(&mut self, header: &Span, boards: &[F::Board]) -> Step<()> {
        let Self { source, format, .. } = self;
        let board_end = source.at;
        if !skip_remarks(source, format, false)? {
            return Ok(());
        }
        let kind = format.surplus(source.rest(), boards);
        let surplus = source.error(kind, source.ahead(rest_of_line));
        let surplus = surplus.beside(Role::Header, source.place(header.clone()));

        // A whole second input deserves its own error. Looking for one must leave no notes.
        let notes = mem::take(&mut source.notes);
        source.at = board_end;
        let second = skip_remarks(source, format, true)
            .and_then(|_| format.read(source, Options::default(), &mut Vec::new()));
        source.notes = notes;
        Err(second.map_or(surplus, |header| source.error(ErrorKind::SecondBoard, header)))
    }

    /// Checks the text after the last input.
    fn check_end(&self) -> Step<()> {
        if self.boards_before == 0 {
            let is_blank = self.source.original().trim_ascii().is_empty();
            return Err(if is_blank { ErrorKind::Empty } else { ErrorKind::OnlyRemarks }.into());
        }
        refuse_hidden_board(&self.source, &self.format, self.end..self.source.at)?;
        match self.options.check {
            Check::Layout => layout::check(&self.source, b""),
            Check::Readable | Check::Constraints => self.source.board_text().map(drop),
        }
    }

    #[cold]
    fn explain(&self, mut error: Box<Error>) -> Box<Error> {
        let Self { source, format, .. } = self;
        let is_first = self.boards_before == 0;
        if error.kind.is_misread() && error.place.is_some() {
            if let Some(remark) = source.remark.clone()
                && numeral(&source.text()[remark.clone()]).is_ok()
            {
                error = error.beside(Role::SkippedNumber, source.place(remark));
            }
            if !is_first && !matches!(error.kind, ErrorKind::Unreadable) {
                error = error.beside(Role::PreviousHeader, source.place(self.header.clone()));
            }
        }
        if self.options.batch {
            error.board = Some((self.boards_before + self.boards.len()) as u64 + 1);
        }
        // The first number of another format can pass for a count of cases.
        if is_first && (error.kind.is_misread() || matches!(error.kind, ErrorKind::CaseCount)) {
            error.lookalike = lookalike(source.original(), format.name());
        }
        error
    }
}

/// A format that reads the text, other than the one that was `tried`.
fn lookalike(text: &[u8], tried: Lookalike) -> Option<Lookalike> {
    fn reads(text: &[u8], format: impl Format) -> bool {
        let result = Reader::new(text, format, Options::default()).advance();
        result.unwrap_or_else(|error| matches!(error.kind, ErrorKind::SecondBoard))
    }
    let text = &text[..text.len().min(READ_AHEAD)];
    let all = Judge::ALL.iter().copied().map(Lookalike::Snakes).chain([Lookalike::Marbles]);
    all.filter(|&other| other != tried).find(|&other| match other {
        Lookalike::Marbles => {
            reads(text, marbles::Format::new(puzzle_core::marbles::Judge::Boj13460))
        }
        Lookalike::Snakes(judge) => reads(text, snakes::Format::new(judge, Rules::CLASSIC)),
    })
}
