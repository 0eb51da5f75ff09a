//! The same game on another grid, or later in its course.

use puzzle_core::marbles::{Board, Cell, Marbles, Pos, Tilt};

/// One of the eight ways to lay a grid down: mirrored or not, each way, and then its axes swapped or not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    swaps_axes: bool,
}

impl Symmetry {
    pub const QUARTER_TURN: Self =
        Self { flips_rows: true, flips_columns: false, swaps_axes: true };

    pub fn all() -> [Self; 8] {
        std::array::from_fn(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            swaps_axes: bits & 4 != 0,
        })
    }

    pub fn of_board(self, board: &Board) -> Board {
        let (rows, columns) = (board.rows(), board.columns());
        let source = |at: Pos| {
            let (row, column) =
                if self.swaps_axes { (at.column, at.row) } else { (at.row, at.column) };
            Pos {
                row: if self.flips_rows { rows - 1 - row } else { row },
                column: if self.flips_columns { columns - 1 - column } else { column },
            }
        };
        let sides = if self.swaps_axes { (columns, rows) } else { (rows, columns) };
        drawn(sides, |at| board.cell(source(at)))
    }

    /// The tilt that does on the new grid what this one did on the old.
    pub fn of_tilt(self, tilt: Tilt) -> Tilt {
        let is_flipped = if matches!(tilt, Tilt::Up | Tilt::Down) {
            self.flips_rows
        } else {
            self.flips_columns
        };
        match if is_flipped { tilt.reverse() } else { tilt } {
            tilt if !self.swaps_axes => tilt,
            Tilt::Up => Tilt::Left,
            Tilt::Left => Tilt::Up,
            Tilt::Down => Tilt::Right,
            Tilt::Right => Tilt::Down,
        }
    }
}

/// The board with wall on all four sides of blue; `None` if red or the hole is there.
pub fn blue_walled_in(board: &Board) -> Option<Board> {
    let around = Tilt::ALL.map(|tilt| tilt.step(board.start().blue));
    let cell = |at| if around.contains(&at) { Cell::Wall } else { board.cell(at) };
    (!around.contains(&board.start().red) && !around.contains(&board.hole()))
        .then(|| drawn((board.rows(), board.columns()), cell))
}

/// The board that starts from a position of its own game; `None` if a marble has fallen.
pub fn starting_at(board: &Board, marbles: Marbles) -> Option<Board> {
    let cell = |at| match board.cell(at) {
        _ if at == marbles.red => Cell::Red,
        _ if at == marbles.blue => Cell::Blue,
        Cell::Red | Cell::Blue => Cell::Floor,
        ground => ground,
    };
    (![marbles.red, marbles.blue].contains(&board.hole()))
        .then(|| drawn((board.rows(), board.columns()), cell))
}

/// The board after one tilt, if the game goes on and something has moved.
pub fn after(board: &Board, tilt: Tilt) -> Option<Board> {
    starting_at(board, Some(board.tilt(board.start(), tilt)).filter(|&to| to != board.start())?)
}

fn drawn((rows, columns): (u16, u16), cell: impl Fn(Pos) -> Cell) -> Board {
    let positions = (0..rows).flat_map(|row| (0..columns).map(move |column| Pos { row, column }));
    Board::new(columns.into(), &positions.map(cell).collect::<Vec<_>>())
        .expect("every piece is kept")
}
