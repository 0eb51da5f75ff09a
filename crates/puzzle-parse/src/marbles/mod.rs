//! The format that all four marble problems share: `N M`, then N rows of M cells.

mod cells;
mod grid;

use std::ops::Range;

use nom::Parser;
use nom::character::complete::anychar;
use nom::combinator::map_opt;
use puzzle_core::marbles::{Board, Cell, Judge, Tilt};

use crate::error::Step;
use crate::format::Grammar;
use crate::source::Source;
use crate::tokens::{Parsed, spaces, two_numbers};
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

    #[inline]
    fn blank(input: &[u8]) -> Parsed<'_, ()> {
        spaces(input)
    }

    #[inline]
    fn is_data(&self, text: &[u8], _may_begin: bool) -> bool {
        two_numbers(text).is_ok() || cells::looks_like_row(text)
    }

    fn read(
        &mut self,
        source: &mut Source,
        check: Check,
        boards: &mut Vec<Board>,
    ) -> Step<Range<usize>> {
        let judge = (check >= Check::Constraints).then_some(self.judge);
        let (board, header) = grid::read(source, &mut self.cells, judge)?;
        boards.push(board);
        Ok(header)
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
