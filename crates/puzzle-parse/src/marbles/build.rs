//! From a grid's text to its board, with each fault of the board placed in that text.

use puzzle_core::marbles::{Board, BoardError, Cell, Judge, Pos, Violation};

use super::cells::{self, is_cell};
use super::grammar::{Grid, Layout};
use super::why;
use crate::fault::Checked;
use crate::{ErrorKind, Role};

impl<'a> Grid<'a> {
    /// The board, held to a judge's constraints if one is given. `cells` is only room to work in.
    pub(super) fn board(self, judge: Option<Judge>, cells: &mut Vec<Cell>) -> Checked<'a, Board> {
        // Each row has a line end before it, so this length leaves room for nothing else.
        if self.layout == Layout::RowALine
            && self.body.len() == self.size.rows * (1 + self.size.columns)
        {
            cells::collect_rows(self.body, self.size.columns, cells);
        } else {
            cells::collect(self.body, cells);
        }
        if self.layout == Layout::Walled {
            // A grid cut short lacks pieces too, but its open end is the better clue.
            let last_row = cells.len() - self.size.columns;
            if let Some(gap) = (last_row..cells.len()).find(|&at| cells[at] != Cell::Wall) {
                return Err(ErrorKind::NoSizeNoWall.at(self.nth_cell(gap)));
            }
        }
        let board = Board::new(self.size.columns, cells).map_err(|error| match error {
            BoardError::Repeated { first, second, .. } => ErrorKind::MarblesBoard(error)
                .at(self.cell(second))
                .see(Role::First, self.cell(first)),
            _ => ErrorKind::MarblesBoard(error).at(self.header),
        })?;
        if self.layout == Layout::Walled
            && let Some(gap) = board.gap_in_wall()
        {
            return Err(ErrorKind::NoSizeNoWall.at(self.cell(gap)));
        }
        if self.layout == Layout::OneLine && self.looks_swapped(&board, cells) {
            return Err(why::swapped(self));
        }
        match judge.map(|judge| judge.check(&board)) {
            Some(Err(violation @ Violation::Unwalled(gap))) => {
                Err(ErrorKind::MarblesConstraint(violation).at(self.cell(gap)))
            }
            Some(Err(violation)) => Err(ErrorKind::MarblesConstraint(violation).at(self.header)),
            Some(Ok(())) | None => Ok(board),
        }
    }

    /// Where nothing in the text shows the ends of the rows, only the wall can tell.
    fn looks_swapped(self, board: &Board, cells: &[Cell]) -> bool {
        let mut words = self.body.split(|&byte| !is_cell(byte)).filter(|word| !word.is_empty());
        let is_walled = |board: &Board| board.gap_in_wall().is_none();
        words.any(|word| word.len() != self.size.columns)
            && !is_walled(board)
            && Board::new(self.size.rows, cells).as_ref().is_ok_and(is_walled)
    }

    fn cell(self, at: Pos) -> &'a [u8] {
        self.nth_cell(usize::from(at.row) * self.size.columns + usize::from(at.column))
    }

    fn nth_cell(self, index: usize) -> &'a [u8] {
        self.body.chunks(1).filter(|byte| is_cell(byte[0])).nth(index).unwrap_or(self.header)
    }
}
