//! The format that all four marble problems share: `N M`, then N rows of M cells.

mod build;
mod cells;
mod grammar;
mod why;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::anychar;
use nom::combinator::{map_opt, value};
use puzzle_core::marbles::{Board, Cell, Judge, Tilt};

use crate::error::{Error, ErrorKind, Lookalike, Step};
use crate::format::{Check, Options};
use crate::reader::one_board;
use crate::source::{Source, Span};
use crate::text::skipped;
use crate::text::tokens::{Parsed, two_numbers};
use crate::text::trace::starts_a_grid;

/// Reads one board in the format of Baekjoon 13460, as `puzzle marbles` does.
pub fn parse(text: &str) -> Result<Board, Box<Error>> {
    one_board(text, Format::new(Judge::Boj13460))
}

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

impl crate::format::Format for Format {
    type Board = Board;

    fn name(&self) -> Lookalike {
        Lookalike::Marbles
    }

    fn data_start(&self, text: &[u8], _may_begin: bool) -> Option<usize> {
        starts_a_grid(text).then_some(0)
    }

    fn hidden_board(&self, text: &[u8]) -> Option<usize> {
        skipped::grid(text)
    }

    fn read(
        &mut self,
        source: &mut Source,
        options: Options,
        boards: &mut Vec<Board>,
    ) -> Step<Span> {
        let grid = grammar::grid(source, options.batch)?;
        let judge = (options.check >= Check::Constraints).then_some(self.judge);
        boards.push(build::board(source, &grid, judge, &mut self.cells)?);
        Ok(grid.header)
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

/// Reads a route such as `UR`, `u, r` or `up, right`.
pub fn read_route(text: &str) -> Result<Vec<Tilt>, Box<Error>> {
    fn tilt(input: &[u8]) -> Parsed<'_, Tilt> {
        let named = |tilt, english, korean| value(tilt, alt((tag_no_case(english), tag(korean))));
        let lettered = |letter: char| {
            Tilt::ALL.into_iter().find(|tilt| letter.eq_ignore_ascii_case(&tilt.letter()))
        };
        let word = alt((
            named(Tilt::Up, "up", "위쪽"),
            named(Tilt::Down, "down", "아래쪽"),
            named(Tilt::Left, "left", "왼쪽"),
            named(Tilt::Right, "right", "오른쪽"),
        ));
        alt((word, map_opt(anychar, lettered))).parse(input)
    }
    crate::route::read(text, tilt, ErrorKind::UnknownTilt)
}
