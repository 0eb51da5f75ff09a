//! The grammar of one grid.
//!
//! ```text
//! board = number number rows       a row a line, or all of them on one line
//!       | rows                     a row a line, walled all round
//! row   = cells (spaces cells)*
//! ```
//!
//! A row always ends where a word does. That is what shows a short row next to a long one, which
//! counting cells alone would miss.

use std::ops::Range;

use puzzle_core::marbles::{Board, BoardError, Cell, Judge, Pos, Violation};

use super::cells::{self, is_cell, looks_like_row};
use crate::error::{Fault, Step};
use crate::source::Source;
use crate::tokens::{line_end, numeral, spaces, two_numbers};
use crate::{ErrorKind, Role};

/// Reads a board, held to a judge's constraints if one is given. Also returns its header's span.
pub(super) fn read(
    source: &mut Source,
    cells: &mut Vec<Cell>,
    judge: Option<Judge>,
) -> Step<(Board, Range<usize>)> {
    let start = source.at;
    // A row may start with 0, for the hole.
    let sized =
        numeral(source.rest()).is_ok_and(|(_, digits)| digits != b"0") || source.sees(two_numbers);
    let mut grid = Grid { source, cells, header: start..start, body: start };
    let board = if sized { grid.sized()? } else { grid.walled()? };
    if let Some(Err(violation)) = judge.map(|judge| judge.check(&board)) {
        let span = match violation {
            Violation::Unwalled(gap) => grid.span_of(gap, board.columns().into()),
            _ => grid.header,
        };
        return Err(ErrorKind::MarblesConstraint(violation).at(span));
    }
    Ok((board, grid.header))
}

struct Grid<'g, 's> {
    source: &'g mut Source<'s>,
    cells: &'g mut Vec<Cell>,
    header: Range<usize>,
    /// Where the cells begin.
    body: usize,
}

impl Grid<'_, '_> {
    /// A board with a size line.
    fn sized(&mut self) -> Step<Board> {
        let rows = self.source.header_number()? as usize;
        let columns = self.source.header_number()? as usize;
        self.body = self.source.at;
        self.header.end = self.body;
        if rows.max(columns) > Board::MAX_SIDE {
            return Err(ErrorKind::MarblesBoard(BoardError::TooLarge).at(self.header.clone()));
        }
        if rows.min(columns) == 0 {
            return Err(ErrorKind::MarblesBoard(BoardError::NotRectangular).at(self.header.clone()));
        }
        let swapped = |header| ErrorKind::SwappedSize { rows: columns, columns: rows }.at(header);
        match self.rows(rows, columns) {
            Ok(RowEnds::Seen) => self.board(columns),
            Ok(RowEnds::Counted) => {
                // Nothing in the text shows where a row ends, so only the wall can tell.
                let board = self.board(columns)?;
                let walled = |board: &Board| board.gap_in_wall().is_none();
                if !walled(&board) && Board::new(rows, self.cells).as_ref().is_ok_and(walled) {
                    return Err(swapped(self.header.clone()));
                }
                Ok(board)
            }
            Err(fault)
                if matches!(fault.kind, ErrorKind::RowWidth { .. })
                    && self.rows(columns, rows).is_ok() =>
            {
                Err(swapped(self.header.clone()))
            }
            Err(fault) => Err(fault),
        }
    }

    /// Reads the rows that a header promises.
    fn rows(&mut self, rows: usize, columns: usize) -> Step<RowEnds> {
        self.cells.clear();
        self.source.at = self.body;
        let one_line = !self.source.sees(line_end);
        let mut ends = RowEnds::Seen;
        for found in 0..rows {
            if self.source.take(|text| cells::plain_row(text, columns, self.cells)).is_some() {
                continue;
            }
            let too_few = || ErrorKind::TooFewRows { promised: rows, found };
            if !self.source.skip(spaces)? {
                return Err(too_few().at(self.header.clone()));
            }
            let start = self.source.at;
            let words = self.words(columns);
            let width = self.cells.len() - found * columns;
            if width == 0 && !looks_like_row(self.source.rest()) {
                return Err(too_few()
                    .at(self.source.line())
                    .see(Role::Header, self.header.clone()));
            }
            if one_line && found == 0 && words == 1 && width == rows * columns && self.after_word()
            {
                return Ok(RowEnds::Counted);
            }
            let may_go_on = || {
                self.after_word()
                    && (one_line || found + 1 == rows && !looks_like_row(self.source.rest()))
            };
            if width != columns || !(self.source.sees(line_end) || may_go_on()) {
                return Err(self.bad_row(start, columns, one_line));
            }
            if one_line && words > 1 {
                ends = RowEnds::Counted;
            }
        }
        Ok(ends)
    }

    /// A board with no size line, whose first row sets the width.
    fn walled(&mut self) -> Step<Board> {
        self.cells.clear();
        self.words(usize::MAX);
        self.header.end = self.source.at;
        let columns = self.cells.len();
        if !self.source.sees(line_end) {
            return Err(self.unknown_cell());
        }
        self.expect_wall(0, columns)?;
        self.walled_rows(columns)?;
        self.expect_wall(self.cells.len() / columns - 1, columns)?;
        let board = self.board(columns)?;
        match board.gap_in_wall() {
            Some(gap) => Err(ErrorKind::NoSizeNoWall.at(self.span_of(gap, columns))),
            None => Ok(board),
        }
    }

    /// Reads rows for as long as they come, unless they turn out to be the next board's.
    fn walled_rows(&mut self, columns: usize) -> Step<()> {
        let is_wall = |row: &[Cell]| row.iter().all(|&cell| cell == Cell::Wall);
        let count_pieces = |row: &[Cell]| {
            row.iter().filter(|cell| !matches!(cell, Cell::Wall | Cell::Floor)).count()
        };
        let mut pieces = 0;
        // Where a whole board met a second full wall: the cursor, and the count of cells.
        let mut seam = None;
        while self.source.sees(line_end) {
            let before = (self.source.at, self.cells.len());
            if !self.source.skip(spaces)?
                || self.source.sees(two_numbers)
                || !looks_like_row(self.source.rest())
            {
                self.source.at = before.0;
                break;
            }
            let start = self.source.at;
            self.words(columns);
            let (above, row) = self.cells.split_at(before.1);
            if pieces >= 3 && is_wall(row) && is_wall(&above[above.len() - columns..]) {
                seam = Some(before);
            }
            let fits = row.len() == columns
                && (self.source.sees(line_end)
                    || self.after_word() && !looks_like_row(self.source.rest()));
            if let Some((at, cells)) = seam.filter(|_| !fits || count_pieces(row) > 0) {
                self.source.at = at;
                self.cells.truncate(cells);
                break;
            }
            if !fits {
                return Err(self.bad_row(start, columns, false));
            }
            pieces += count_pieces(row);
            if columns.max(self.cells.len() / columns) > Board::MAX_SIDE {
                return Err(ErrorKind::MarblesBoard(BoardError::TooLarge).at(start..self.source.at));
            }
        }
        Ok(())
    }

    fn expect_wall(&self, row: usize, columns: usize) -> Step<()> {
        match self.cells[row * columns..][..columns].iter().position(|&cell| cell != Cell::Wall) {
            Some(column) => Err(ErrorKind::NoSizeNoWall.at(self.span_at(row * columns + column))),
            None => Ok(()),
        }
    }

    /// Reads words of cells until there are `wanted` cells or more, and counts the words.
    fn words(&mut self, wanted: usize) -> usize {
        let (before, mut words) = (self.cells.len(), 0);
        while self.cells.len() - before < wanted
            && self.source.take(|text| cells::run(text, self.cells)).is_some()
        {
            self.source.take(spaces);
            words += 1;
        }
        words
    }

    /// Whether the last cell read ended its word.
    fn after_word(&self) -> bool {
        self.source.sees(line_end) || !is_cell(self.source.text()[self.source.at - 1])
    }

    /// Says what is wrong with the row at `start`.
    #[cold]
    fn bad_row(&mut self, start: usize, wanted: usize, one_line: bool) -> Box<Fault> {
        // On one line a row is one word, unless its cells are spaced out.
        let spaced = !self.source.text().get(start + 1).is_some_and(|&byte| is_cell(byte));
        let enough = match (one_line, spaced) {
            (false, _) => usize::MAX,
            (true, true) => wanted,
            (true, false) => 1,
        };
        self.source.at = start;
        self.cells.clear();
        self.words(enough);
        let stuck = self.cells.len() < enough && !self.source.sees(line_end);
        if stuck || !self.after_word() {
            return self.unknown_cell();
        }
        ErrorKind::RowWidth { found: self.cells.len(), wanted }.at(start..self.source.at)
    }

    fn unknown_cell(&self) -> Box<Fault> {
        let first =
            self.source.rest().utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        let span = self.source.at..self.source.at + first.map_or(1, char::len_utf8);
        ErrorKind::UnknownCell(first.unwrap_or(char::REPLACEMENT_CHARACTER)).at(span)
    }

    fn board(&self, columns: usize) -> Step<Board> {
        Board::new(columns, self.cells).map_err(|error| match error {
            BoardError::Repeated { first, second, .. } => ErrorKind::MarblesBoard(error)
                .at(self.span_of(second, columns))
                .see(Role::First, self.span_of(first, columns)),
            _ => ErrorKind::MarblesBoard(error).at(self.header.clone()),
        })
    }

    fn span_of(&self, at: Pos, columns: usize) -> Range<usize> {
        self.span_at(usize::from(at.row) * columns + usize::from(at.column))
    }

    /// Finds a cell again. Only spaces and line ends lie between cells, so counting is enough.
    fn span_at(&self, index: usize) -> Range<usize> {
        let text = self.source.text();
        let at = (self.body..text.len()).filter(|&at| is_cell(text[at])).nth(index);
        at.map_or(self.header.clone(), |at| at..at + 1)
    }
}

/// How the ends of the rows are known.
enum RowEnds {
    Seen,
    Counted,
}
