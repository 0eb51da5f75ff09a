//! One roll.

use super::{Board, Jump, Roll, Rules, Square};

/// A board laid out for play: for each square, where a token that lands on it ends.
///
/// ```
/// use puzzle_core::snakes::{Board, Jump, Rules, Track};
///
/// let track = Track::new(&Board::new(Rules::CLASSIC, &[Jump { from: 4, to: 98 }])?);
/// assert_eq!(track.roll(1, 3).map(|step| (step.landed, step.to)), Some((4, 98)));
/// assert_eq!(track.roll(98, 3), None);
/// # Ok::<(), puzzle_core::snakes::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Track {
    rules: Rules,
    ends: Vec<Square>,
}

impl Track {
    /// Puts ladders and snakes in one table, since a roll treats them alike.
    pub fn new(board: &Board) -> Self {
        let mut ends: Vec<Square> = (0..board.rules().goal() + 1).collect();
        for jump in board.jumps() {
            ends[jump.from as usize] = jump.to;
        }
        Self { rules: board.rules(), ends }
    }

    /// What a roll does; `None` if it is not on the die, or passes the goal.
    pub fn roll(&self, from: Square, roll: Roll) -> Option<Step> {
        if !(1..=self.rules.die()).contains(&roll) {
            return None;
        }
        let landed = from.checked_add(roll.into())?;
        let to = *self.ends.get(landed as usize)?;
        Some(Step { roll, from, landed, to })
    }

    /// The table itself, indexed by square.
    pub(crate) fn ends(&self) -> &[Square] {
        &self.ends
    }
}

/// One roll and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The die's face.
    pub roll: Roll,
    /// Where the token was.
    pub from: Square,
    /// Where the roll took it.
    pub landed: Square,
    /// Where it ended, after any jump.
    pub to: Square,
}

impl Step {
    /// The ladder or snake taken.
    pub fn jump(self) -> Option<Jump> {
        (self.landed != self.to).then_some(Jump { from: self.landed, to: self.to })
    }
}
