//! The four directions.

use std::fmt;

use super::Pos;

/// A direction to tilt the board in. It displays as `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tilt {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Tilt {
    /// All four, in the order that decides between equally short routes.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The letter that stands for this tilt in a route.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// The opposite tilt.
    pub fn reverse(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The next cell this way. Past the top or the left it wraps to far outside any grid.
    pub fn step(self, Pos { row, column }: Pos) -> Pos {
        match self {
            Self::Up => Pos { row: row.wrapping_sub(1), column },
            Self::Down => Pos { row: row.wrapping_add(1), column },
            Self::Left => Pos { row, column: column.wrapping_sub(1) },
            Self::Right => Pos { row, column: column.wrapping_add(1) },
        }
    }
}

impl fmt::Display for Tilt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
