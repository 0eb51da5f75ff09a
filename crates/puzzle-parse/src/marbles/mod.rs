//! The format that all four marble problems share: `N M`, then N rows of M cells.

mod build;
mod cells;
mod grammar;
mod why;

use nom::character::complete::anychar;
use nom::combinator::map_opt;
use nom::{Finish, Parser};
use puzzle_core::marbles::{Board, Cell, Judge, Tilt};

use self::grammar::Layout;
use crate::fault::Checked;
use crate::format::{Extent, Grammar, Harvest};
use crate::text::tokens::{Parsed, after, blank_lines, spaces, two_numbers};
use crate::{Check, Error, ErrorKind, Lookalike};

/// Tells a [`Reader`](crate::Reader) to read marble boards.
#[derive(Clone, Debug)]
pub struct Format {
    judge: Judge,
    /// The board being read; kept for its memory.
    cells: Vec<Cell>,
}

impl Format {
    /// The format, with this judge's constraints where they are asked for.
    pub fn new(judge: Judge) -> Self {
        Self { judge, cells: Vec::new() }
    }
}

impl crate::Format for Format {
    type Board = Board;
}

impl Grammar<Board> for Format {
    fn lookalike(&self) -> Lookalike {
        Lookalike::Marbles
    }

    fn blank(input: &[u8]) -> Parsed<'_, ()> {
        spaces(input)
    }

    fn is_data(&self, text: &[u8], _may_begin: bool) -> bool {
        two_numbers(text).is_ok() || cells::looks_like_row(text)
    }

    fn read<'a>(
        &mut self,
        text: &'a [u8],
        check: Check,
        harvest: &mut Harvest<'a, Board>,
    ) -> Checked<'a, Extent<'a>> {
        let (rest, grid) = grammar::grid(text).finish().map_err(why::explain)?;
        let is_open = grid.layout == Layout::Walled && after(blank_lines, rest).is_empty();
        let judge = (check >= Check::Constraints).then_some(self.judge);
        let board = grid.board(judge, &mut self.cells);
        harvest.boards.push(board.map_err(|fault| fault.lacking(is_open.into()))?);
        Ok(Extent { header: grid.header, rest, is_open })
    }

    fn surplus(&self, text: &[u8], boards: &[Board]) -> ErrorKind {
        if two_numbers(text).is_ok() {
            ErrorKind::StrayData
        } else {
            ErrorKind::TooManyRows { promised: boards[0].rows().into() }
        }
    }

    fn exact_text(&self, boards: &[Board], _found: &[u8]) -> Vec<u8> {
        write(&boards[0]).into_bytes()
    }
}

/// A board in the judges' exact layout.
pub fn write(board: &Board) -> String {
    let mut text = format!("{} {}\n", board.rows(), board.columns());
    for at in board.positions() {
        text.push(board.cell(at).symbol());
        if at.column + 1 == board.columns() {
            text.push('\n');
        }
    }
    text
}

/// Reads a route such as `UR` or `u, r`.
pub fn read_route(text: &str) -> Result<Vec<Tilt>, Box<Error>> {
    fn tilt(input: &[u8]) -> Parsed<'_, Tilt> {
        let named = |letter: char| {
            Tilt::ALL.into_iter().find(|tilt| letter.eq_ignore_ascii_case(&tilt.letter()))
        };
        map_opt(anychar, named).parse(input)
    }
    crate::route::read(text, tilt, ErrorKind::UnknownTilt)
}
