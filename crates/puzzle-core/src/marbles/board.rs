//! A validated grid.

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
    rows: u16,
    columns: u16,
    cells: Vec<Cell>,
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
        let [red, blue, hole] = find_pieces(columns, cells)?;
        Ok(Self {
            rows: rows as u16,
            columns: columns as u16,
            cells: cells.into(),
            start: Marbles { red, blue },
            hole,
        })
    }

    /// The grid's height.
    pub fn rows(&self) -> u16 {
        self.rows
    }

    /// The grid's width.
    pub fn columns(&self) -> u16 {
        self.columns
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
        let inside = at.row < self.rows && at.column < self.columns;
        if inside { self.cells[self.index(at)] } else { Cell::Wall }
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let columns = self.columns();
        (0..self.rows()).flat_map(move |row| (0..columns).map(move |column| Pos { row, column }))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Where a position comes in reading order.
    pub fn index(&self, at: Pos) -> usize {
        usize::from(at.row) * usize::from(self.columns) + usize::from(at.column)
    }

    pub(super) fn position(&self, index: u32) -> Pos {
        position(index as usize, self.columns.into())
    }

    /// The first cell of the outermost ring that is no wall.
    pub fn gap_in_wall(&self) -> Option<Pos> {
        let outermost = |at: &Pos| {
            [0, self.rows() - 1].contains(&at.row) || [0, self.columns() - 1].contains(&at.column)
        };
        self.positions().filter(outermost).find(|&at| self.cell(at) != Cell::Wall)
    }
}

fn position(index: usize, columns: usize) -> Pos {
    Pos { row: (index / columns) as u16, column: (index % columns) as u16 }
}

/// Red, blue and the hole.
fn find_pieces(columns: usize, cells: &[Cell]) -> Result<[Pos; 3], BoardError> {
    // Noting every cell costs less than a branch on each, which would often be guessed wrong.
    let mut last = [usize::MAX; 5];
    for (index, &cell) in cells.iter().enumerate() {
        last[cell as usize] = index;
    }
    // Counts that fit in a byte can be added sixteen at a time.
    let is_piece = |cell: &Cell| u8::from(!matches!(cell, Cell::Floor | Cell::Wall));
    let count = |some: &[Cell]| usize::from(some.iter().map(is_piece).sum::<u8>());
    let pieces: usize = cells.chunks(u8::MAX.into()).map(count).sum();
    let only = |cell: Cell| {
        if last[cell as usize] == usize::MAX {
            return Err(BoardError::Missing(cell));
        }
        let mut all = (0..cells.len())
            .filter(|&index| cells[index] == cell)
            .map(|index| position(index, columns));
        if pieces > 3
            && let (Some(first), Some(second)) = (all.next(), all.next())
        {
            return Err(BoardError::Repeated { cell, first, second });
        }
        Ok(position(last[cell as usize], columns))
    };
    Ok([only(Cell::Red)?, only(Cell::Blue)?, only(Cell::Hole)?])
}
