//! Smaller grids: one row or column fewer, one tilt later, or one wall fewer.

use puzzle_core::marbles::{Board, Cell, Tilt};

use super::reshape::after;

pub const SMALL_CELLS: usize = 49;

/// A board with no route is as easy to read as one with a route of this length.
pub const NO_WAY: usize = 4;

pub fn smaller(board: &Board) -> Vec<Board> {
    let (rows, columns) = (usize::from(board.rows()), usize::from(board.columns()));
    let cells = board.cells();
    let mut all = Vec::new();
    // A piece on a dropped line moves to the line before it, or else to the one after.
    for shift in [-1, 1] {
        for row in 1..rows - 1 {
            all.extend(without(cells, |at| at / columns == row, shift * columns as isize, columns));
        }
        for column in 1..columns - 1 {
            all.extend(without(cells, |at| at % columns == column, shift, columns - 1));
        }
    }
    all.extend(Tilt::ALL.into_iter().filter_map(|tilt| after(board, tilt)));
    for wall in (0..cells.len()).filter(|&at| cells[at] == Cell::Wall) {
        let mut opened = cells.to_vec();
        opened[wall] = Cell::Floor;
        all.extend(Board::new(columns, &opened));
    }
    all
}

/// The board without some cells, whose pieces move by `shift`; `None` if one lands on another.
fn without(
    cells: &[Cell],
    dropped: impl Fn(usize) -> bool,
    shift: isize,
    columns: usize,
) -> Option<Board> {
    let mut moved = cells.to_vec();
    for at in
        (0..cells.len()).filter(|&at| dropped(at) && !matches!(cells[at], Cell::Floor | Cell::Wall))
    {
        moved[at.checked_add_signed(shift)?] = cells[at];
    }
    let kept: Vec<Cell> = (0..cells.len()).filter(|&at| !dropped(at)).map(|at| moved[at]).collect();
    Board::new(columns, &kept).ok()
}
