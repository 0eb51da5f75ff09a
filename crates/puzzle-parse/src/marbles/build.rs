//! From a grid's text to its board. Each fault of the board is placed in that text.

use puzzle_core::marbles::{Board, BoardError, Cell, Judge, Pos, Violation};

use super::cells::cell;
use super::grammar::{Grid, Layout};
use crate::error::{ErrorKind, Role, Step};
use crate::source::{Source, Span};
use crate::text::tokens::is_cell;

/// The board, held to a judge's constraints if one is given. `cells` is only room to work in.
pub(super) fn board(
    source: &Source,
    grid: &Grid,
    judge: Option<Judge>,
    cells: &mut Vec<Cell>,
) -> Step<Board> {
    let (body, columns) = (&source.text()[grid.body.clone()], grid.columns);
    cells.clear();
    if let Layout::Exact { line_end } = grid.layout {
        let lines = body.chunks_exact(line_end + columns);
        lines.for_each(|line| cells.extend(line[line_end..].iter().map(cell)));
    } else {
        cells.extend(body.iter().filter(|&&byte| is_cell(byte)).map(cell));
    }
    let nth_cell = |index: usize| -> Span {
        let mut offsets = grid.body.clone().filter(|&at| is_cell(source.text()[at]));
        offsets.nth(index).map_or(grid.header.clone(), |at| at..at + 1)
    };
    let cell = |at: Pos| nth_cell(usize::from(at.row) * columns + usize::from(at.column));

    // A grid that is cut short lacks pieces too, but its open end is the better clue.
    if grid.layout == Layout::Walled
        && let Some(gap) = gap_in_wall(cells, columns)
    {
        return Err(source.error(ErrorKind::NoSizeNoWall, nth_cell(gap)));
    }
    let board = Board::new(columns, cells).map_err(|error| match error {
        BoardError::Repeated { first, second, .. } => source
            .error(ErrorKind::MarblesBoard(error), cell(second))
            .beside(Role::First, source.place(cell(first))),
        _ => source.error(ErrorKind::MarblesBoard(error), grid.header.clone()),
    })?;
    if grid.layout == Layout::OneLine && looks_swapped(body, cells, columns) {
        let kind = ErrorKind::SwappedSize { rows: columns, columns: board.rows().into() };
        return Err(source.error(kind, grid.header.clone()));
    }
    let Some(Err(violation)) = judge.map(|judge| judge.check(&board)) else { return Ok(board) };
    let place = match violation {
        Violation::Unwalled(gap) => cell(gap),
        Violation::Size => grid.header.clone(),
    };
    Err(source.error(ErrorKind::MarblesConstraint(violation), place))
}

/// The index of the first outermost cell that is not a wall.
fn gap_in_wall(cells: &[Cell], columns: usize) -> Option<usize> {
    let is_outermost =
        |&at: &usize| at < columns || at + columns >= cells.len() || (at + 1) % columns < 2;
    (0..cells.len()).filter(is_outermost).find(|&at| cells[at] != Cell::Wall)
}

/// Where nothing in the text shows the ends of the rows, only the wall can tell.
fn looks_swapped(body: &[u8], cells: &[Cell], columns: usize) -> bool {
    let mut words = body.split(|&byte| !is_cell(byte)).filter(|word| !word.is_empty());
    words.any(|word| word.len() != columns)
        && gap_in_wall(cells, columns).is_some()
        && gap_in_wall(cells, cells.len() / columns).is_none()
}
