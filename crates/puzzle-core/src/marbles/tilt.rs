//! The rule for one tilt.
//!
//! Each marble rolls as if it were alone. If both end on one cell, the one that was behind takes a
//! step back, which is where the other would have stopped it:
//!
//! ```text
//! #R.B..#   tilt right, each alone   #....*#   red was behind   #...RB#
//! ```

use std::fmt;

use super::{Board, Marbles, Pos};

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

    #[inline]
    pub(super) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    #[inline]
    pub(super) fn reverse(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The next cell this way. Past the top or the left it wraps to far outside any grid.
    #[inline]
    pub(super) fn step(self, Pos { row, column }: Pos) -> Pos {
        match self {
            Self::Up => Pos { row: row.wrapping_sub(1), column },
            Self::Down => Pos { row: row + 1, column },
            Self::Left => Pos { row, column: column.wrapping_sub(1) },
            Self::Right => Pos { row, column: column + 1 },
        }
    }

    /// Whether red is the one in front, for marbles in one lane.
    #[inline]
    pub(super) fn red_leads(self, marbles: Marbles) -> bool {
        (marbles.red < marbles.blue) == matches!(self, Self::Up | Self::Left)
    }
}

impl fmt::Display for Tilt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl Board {
    /// Where the marbles end.
    #[inline(always)]
    pub(super) fn tilt(&self, from: Marbles, tilt: Tilt) -> Marbles {
        let mut to = Marbles { red: self.roll(from.red, tilt), blue: self.roll(from.blue, tilt) };
        if to.red == to.blue && to.red != self.hole() {
            let behind = if tilt.red_leads(from) { &mut to.blue } else { &mut to.red };
            *behind = tilt.reverse().step(*behind);
        }
        to
    }

    /// Where a marble ends if it is alone on the board.
    #[inline(always)]
    pub(super) fn roll(&self, from: Pos, tilt: Tilt) -> Pos {
        let Pos { row, column } = from;
        let to = match tilt {
            Tilt::Up => Pos { row: self.walls.column(column).first_open(row), column },
            Tilt::Down => Pos { row: self.walls.column(column).last_open(row), column },
            Tilt::Left => Pos { row, column: self.walls.row(row).first_open(column) },
            Tilt::Right => Pos { row, column: self.walls.row(row).last_open(column) },
        };
        let (low, high) =
            if matches!(tilt, Tilt::Up | Tilt::Left) { (to, from) } else { (from, to) };
        let hole = self.hole();
        let crosses_hole = (low.row..=high.row).contains(&hole.row)
            & (low.column..=high.column).contains(&hole.column);
        if crosses_hole { hole } else { to }
    }
}
