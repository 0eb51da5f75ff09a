//! The format that all four marble problems share: `N M`, then N rows of M cells.

mod build;
mod cells;
mod grammar;
mod why;

use nom::character::complete::anychar;
use nom::combinator::map_opt;
use nom::{Finish, Parser};
use puzzle_core::marbles::{Board, Cell, Judge, Tilt};

pub(crate) use self::cells::looks_like_row;
use self::grammar::Layout;
use crate::fault::Checked;
use crate::format::{Closure, Extent, Grammar, Harvest};
use crate::text::tokens::{Parsed, after, blank_lines, line_end, spaces, two_numbers};
use crate::text::wrapping::Dialect;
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

    fn dialect(&self) -> Dialect {
        Dialect::Grid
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
        // Where blank lines part its own rows, one more says nothing.
        let is_spaced_out =
            || (0..grid.body.len()).any(|at| starts_with_a_blank_line(&grid.body[at..]));
        let closure = match is_open {
            false => Closure::Closed,
            true if starts_with_a_blank_line(rest) && !is_spaced_out() => Closure::Paused,
            true => Closure::Open,
        };
        let size = [grid.size.rows, grid.size.columns].map(|side| side as u32);
        Ok(Extent {
            header: grid.header,
            rest,
            closure,
            found_size: (grid.layout == Layout::Walled).then_some(size),
        })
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

/// Whether one whole line with nothing on it follows the end of this one.
fn starts_with_a_blank_line(text: &[u8]) -> bool {
    (line_end, spaces).parse(text).is_ok_and(|(rest, _)| matches!(rest, [b'\n' | b'\r', ..]))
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
