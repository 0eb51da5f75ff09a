//! A validated board: its rules and its jumps.

use std::hash::{Hash, Hasher};

/// A square's number. Square 0 is the place beside the board where printed games begin.
pub type Square = u32;

/// The face that the die shows.
pub type Roll = u8;

/// A ladder or a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// The ladder's foot, or the snake's head.
    pub from: Square,
    /// Where it leaves the token.
    pub to: Square,
}

impl Jump {
    /// Whether it goes up.
    pub fn is_ladder(self) -> bool {
        self.from < self.to
    }
}

/// Why some numbers make no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The start is neither 0 nor 1.
    #[error("the token starts on square 0 or 1")]
    Start,
    /// The goal is not past the start.
    #[error("the board is too small: the goal must lie past the start")]
    TooFewSquares,
    /// There are more than [`Rules::MAX_SQUARES`].
    #[error("the board is over the limit of 1,000,000 squares")]
    TooManySquares,
    /// The die has no faces, or over 100.
    #[error("the die must have from 1 face to the limit of 100")]
    Die,
}

/// Where the token starts, where it must end, and how far a roll goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    start: Square,
    goal: Square,
    die: Roll,
}

impl Rules {
    /// From square 1 to square 100 with a six-sided die.
    pub const CLASSIC: Self = Self { start: 1, goal: 100, die: 6 };

    /// The highest goal.
    pub const MAX_SQUARES: Square = 1_000_000;

    /// Rules for a board of `goal` squares and a die of `die` faces.
    pub fn new(start: Square, goal: Square, die: u32) -> Result<Self, RulesError> {
        if start > 1 {
            Err(RulesError::Start)
        } else if goal <= start {
            Err(RulesError::TooFewSquares)
        } else if goal > Self::MAX_SQUARES {
            Err(RulesError::TooManySquares)
        } else if !(1..=100).contains(&die) {
            Err(RulesError::Die)
        } else {
            Ok(Self { start, goal, die: die as Roll })
        }
    }

    /// The token's first square.
    pub fn start(self) -> Square {
        self.start
    }

    /// The last square, which is also the number of squares.
    pub const fn goal(self) -> Square {
        self.goal
    }

    /// The highest roll.
    pub fn die(self) -> Roll {
        self.die
    }
}

/// Why some jumps make no board. An `index` counts in the list given to [`Board::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// One end of a jump is no square.
    #[error("{square} is off the board, whose squares run from 1 to {goal}")]
    OffBoard {
        /// Which jump.
        index: usize,
        /// The end at fault.
        square: Square,
        /// The last square.
        goal: Square,
    },
    /// A jump begins where the token does, so it is unclear whether it is taken.
    #[error("a jump from the start, square {square}")]
    FromStart {
        /// Which jump.
        index: usize,
        /// The start.
        square: Square,
    },
    /// A jump begins where the game ends.
    #[error("a jump from the goal, square {square}")]
    FromGoal {
        /// Which jump.
        index: usize,
        /// The goal.
        square: Square,
    },
    /// Two different jumps begin on one square.
    #[error("square {square} already has a different jump")]
    Conflict {
        /// The later jump.
        index: usize,
        /// The earlier jump.
        first: usize,
        /// Where both begin.
        square: Square,
    },
}

/// Rules, and jumps that fit them. Boards with the same jumps in another order are equal.
///
/// ```
/// use puzzle_core::snakes::{Board, BoardError, Jump, Rules};
///
/// assert!(Board::new(Rules::CLASSIC, &[Jump { from: 4, to: 40 }]).is_ok());
/// assert_eq!(
///     Board::new(Rules::CLASSIC, &[Jump { from: 100, to: 40 }]),
///     Err(BoardError::FromGoal { index: 0, square: 100 }),
/// );
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Board {
    rules: Rules,
    jumps: Vec<Jump>,
}

impl Board {
    /// Makes a board. A repeated jump, or one to its own square, changes nothing and is dropped.
    pub fn new(rules: Rules, given: &[Jump]) -> Result<Self, BoardError> {
        let Rules { start, goal, .. } = rules;
        let mut jumps = Vec::with_capacity(given.len());
        // For each square, 0 or the first jump from it, counted from 1.
        let (mut on_stack, mut on_heap) = ([0u32; 101], Vec::new());
        let first_from = on_stack.get_mut(..=goal as usize).unwrap_or_else(|| {
            on_heap = vec![0; goal as usize + 1];
            &mut on_heap
        });
        for (index, &jump) in given.iter().enumerate() {
            for square in [jump.from, jump.to] {
                if square < start || square > goal {
                    return Err(BoardError::OffBoard { index, square, goal });
                }
            }
            let square = jump.from;
            if square == start {
                return Err(BoardError::FromStart { index, square });
            }
            if square == goal {
                return Err(BoardError::FromGoal { index, square });
            }
            match (first_from[square as usize] as usize).checked_sub(1) {
                Some(first) if given[first] == jump => {}
                Some(first) => return Err(BoardError::Conflict { index, first, square }),
                None => {
                    first_from[square as usize] = index as u32 + 1;
                    if jump.to != square {
                        jumps.push(jump);
                    }
                }
            }
        }
        Ok(Self { rules, jumps })
    }

    /// The start, the goal and the die.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ladders and snakes, in the order given.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    fn identity(&self) -> (Rules, Vec<Jump>) {
        let mut jumps = self.jumps.clone();
        jumps.sort_unstable();
        (self.rules, jumps)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// The square at a place on a printed board. Numbers start at the bottom left, where `row` and
/// `column` are 0, and turn back at the end of each row.
///
/// ```
/// use puzzle_core::snakes::square_at;
///
/// assert_eq!([0, 9].map(|column| square_at(1, column, 10)), [20, 11]);
/// ```
pub fn square_at(row: u32, column: u32, columns: u32) -> Square {
    row * columns + if row.is_multiple_of(2) { column + 1 } else { columns - column }
}
