//! One tilt, a cell at a time.

use super::{Board, Cell, Marbles, Pos, Tilt};

impl Board {
    /// Where a tilt leaves the marbles. One that falls gets the hole's position.
    ///
    /// ```
    /// use puzzle_core::marbles::{Board, Cell::*, Tilt};
    ///
    /// let board = Board::new(5, &[Floor, Blue, Floor, Red, Hole])?;
    /// let left = board.tilt(board.start(), Tilt::Left);
    /// assert_eq!((left.blue.column, left.red.column), (0, 1));
    /// let right = board.tilt(left, Tilt::Right);
    /// assert_eq!((right.blue, right.red), (board.hole(), board.hole()));
    /// # Ok::<(), puzzle_core::marbles::BoardError>(())
    /// ```
    pub fn tilt(&self, from: Marbles, tilt: Tilt) -> Marbles {
        let (mut red, red_cells) = self.roll(from.red, tilt);
        let (mut blue, blue_cells) = self.roll(from.blue, tilt);
        // The hole has room for both. Elsewhere the one that rolled further was behind.
        if red == blue && red != self.hole() {
            let behind = if red_cells > blue_cells { &mut red } else { &mut blue };
            *behind = tilt.reverse().step(*behind);
        }
        Marbles { red, blue }
    }

    /// Where a marble would stop if it were alone, and how many cells it would roll.
    fn roll(&self, mut at: Pos, tilt: Tilt) -> (Pos, usize) {
        let mut cells = 0;
        while at != self.hole() && self.cell(tilt.step(at)) != Cell::Wall {
            at = tilt.step(at);
            cells += 1;
        }
        (at, cells)
    }
}
