//! A validated grid.

use super::walls::Walls;

/// What stands in one cell before the first tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `R`
    Red,
    /// `B`
    Blue,
    /// `O`
    Hole,
}

impl Cell {
    /// The character that the judges write.
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Red => 'R',
            Self::Blue => 'B',
            Self::Hole => 'O',
        }
    }
}

/// A cell's position, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downwards.
    pub row: u16,
    /// Grows to the right.
    pub column: u16,
}

/// Where both marbles are. One that has fallen has the hole's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    /// The marble that must fall.
    pub red: Pos,
    /// The marble that must not.
    pub blue: Pos,
}

/// Why some cells make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no cells, or the last row is short.
    #[error("a grid needs at least one row and one column, and whole rows")]
    NotRectangular,
    /// A side is longer than [`Board::MAX_SIDE`].
    #[error("the grid is over the limit of 1,000 x 1,000")]
    TooLarge,
    /// A marble or the hole is absent.
    #[error("the board has no {}; it needs one each of R, B and O", .0.symbol())]
    Missing(Cell),
    /// A marble or the hole comes twice.
    #[error("a second {}; a board has one each of R, B and O", .cell.symbol())]
    Repeated {
        /// Which of the three.
        cell: Cell,
        /// Where it first stands.
        first: Pos,
        /// Where it stands again.
        second: Pos,
    },
}

/// A grid with exactly one red marble, one blue marble and one hole.
///
/// ```
/// use puzzle_core::marbles::{Board, BoardError, Cell::*};
///
/// let board = Board::new(2, &[Red, Hole, Blue, Wall])?;
/// assert_eq!((board.rows(), board.columns()), (2, 2));
/// assert_eq!(Board::new(2, &[Red, Blue]), Err(BoardError::Missing(Hole)));
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) walls: Walls,
    start: Marbles,
    hole: Pos,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1000;

    /// Makes a board from its cells in reading order, `columns` to a row.
    pub fn new(columns: usize, cells: &[Cell]) -> Result<Self, BoardError> {
        if cells.is_empty() || !cells.len().is_multiple_of(columns) {
            return Err(BoardError::NotRectangular);
        }
        let rows = cells.len() / columns;
        if rows.max(columns) > Self::MAX_SIDE {
            return Err(BoardError::TooLarge);
        }
        let only = |cell| find_only(cell, columns, cells);
        Ok(Self {
            start: Marbles { red: only(Cell::Red)?, blue: only(Cell::Blue)? },
            hole: only(Cell::Hole)?,
            walls: Walls::new(rows as u16, columns as u16, cells),
        })
    }

    /// The grid's height.
    pub fn rows(&self) -> u16 {
        self.walls.rows
    }

    /// The grid's width.
    pub fn columns(&self) -> u16 {
        self.walls.columns
    }

    /// Where the marbles stand before the first tilt.
    pub fn start(&self) -> Marbles {
        self.start
    }

    /// Where the hole is.
    pub fn hole(&self) -> Pos {
        self.hole
    }

    /// What stands at a position. Everything outside the grid is wall.
    pub fn cell(&self, at: Pos) -> Cell {
        if at.row >= self.rows() || at.column >= self.columns() || self.walls.contains(at) {
            Cell::Wall
        } else if at == self.start.red {
            Cell::Red
        } else if at == self.start.blue {
            Cell::Blue
        } else if at == self.hole {
            Cell::Hole
        } else {
            Cell::Floor
        }
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let columns = self.columns();
        (0..self.rows()).flat_map(move |row| (0..columns).map(move |column| Pos { row, column }))
    }

    /// What [`Self::new`] was given.
    pub(super) fn cells(&self) -> Vec<Cell> {
        self.positions().map(|at| self.cell(at)).collect()
    }

    /// The first cell of the outermost ring that is no wall.
    pub fn gap_in_wall(&self) -> Option<Pos> {
        let outermost = |at: &Pos| {
            [0, self.rows() - 1].contains(&at.row) || [0, self.columns() - 1].contains(&at.column)
        };
        self.positions().filter(outermost).find(|&at| !self.walls.contains(at))
    }
}

fn find_only(cell: Cell, columns: usize, cells: &[Cell]) -> Result<Pos, BoardError> {
    let pos =
        |index: usize| Pos { row: (index / columns) as u16, column: (index % columns) as u16 };
    let find = |from: usize| cells[from..].iter().position(|&c| c == cell).map(|i| from + i);
    let first = find(0).ok_or(BoardError::Missing(cell))?;
    match find(first + 1) {
        None => Ok(pos(first)),
        Some(second) => Err(BoardError::Repeated { cell, first: pos(first), second: pos(second) }),
    }
}
