//! The ways in which a textbook search of marbles goes wrong.

use puzzle_core::marbles::Tilt;

use super::tilts::Tilts;
use crate::generate::levels::WinTest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Limit(Option<u32>),
    BothFallWins {
        if_red_is_first: bool,
    },
    PlaysOn(AfterBlue),
    GivesUp(GiveUp),
    Forgets(Memory, Marking),
    SharesCell,
    StepsLeaderBack,
    /// `passes_through`: the first to move is not stopped by the other, which then steps back.
    MovesFirst {
        first: First,
        passes_through: bool,
    },
    StartsAreWalls,
    /// `separated_first`: marbles that meet are separated before the test for the hole.
    RollsOverHole {
        separated_first: bool,
    },
    SkipsStillRed {
        only_at_a_wall: bool,
    },
    SkipsStillBlue,
    /// Marbles that would both fall are left in the two cells before the hole.
    BothStopShort,
    KeyLacks(Coordinate),
    Leaks {
        leak: Leak,
        marks_late: bool,
    },
    DepthFirst(DepthFirstForm),

    RollsOneCell,
    NeverTilts(Tilt),
    NoBlue,
    BlueNeverMoves,
    /// Both marbles stop when red does, or `with_either`, when one does.
    StopTogether {
        with_either: bool,
    },
    /// Each of a position's tilts starts where the one before it ended.
    TiltsAddUp,
    /// In these tilts, marbles that meet are swapped, or else it `shares` a cell between them.
    PartsWrongly {
        tilts: Tilts,
        shares: bool,
    },
    /// A `break` at a position that is already marked.
    StopsAtVisited,
    /// Which of the start's coordinates it marks in each of their four places.
    MarksWrongStart([usize; 4]),
    /// This marble may never come back to its first cell.
    BarsStartCell(First),
    /// A marked position gets a new count whenever a tilt ends there.
    SetsCountAgain,
    /// One counter serves the whole search.
    Counts(Counted),
    LevelsDrift(WinTest),
    /// After a win it `leaves_position` by a `break`, or else tries its other tilts too.
    KeepsLastWin {
        leaves_position: bool,
    },
    /// The visited array's rows are all one, so only blue's column tells positions apart.
    SharesRows(Marking),
}

impl Flaw {
    pub fn is_depth_first(self) -> bool {
        matches!(self, Self::DepthFirst(_))
    }

    /// Whether the first position at the limit ends the search. Otherwise only that one is skipped.
    pub fn ends_at_the_limit(self) -> bool {
        !self.is_depth_first()
            || self == Self::DepthFirst(DepthFirstForm::Stack { ends_at_limit: true })
    }

    pub fn win_test(self) -> WinTest {
        match self {
            Self::LevelsDrift(test) => test,
            Self::Leaks { leak: Leak::WinBeforeLimit, .. }
            | Self::DepthFirst(DepthFirstForm::Recursion) => WinTest::WhenTaken,
            _ => WinTest::WhenReached,
        }
    }

    /// Whether the order of trying the tilts can change the count.
    pub fn depends_on_order(self) -> bool {
        use Flaw::*;
        matches!(
            self,
            GivesUp(_)
                | Forgets(..)
                | KeyLacks(_)
                | Leaks { .. }
                | DepthFirst(_)
                | TiltsAddUp
                | StopsAtVisited
                | SetsCountAgain
                | Counts(_)
                | LevelsDrift(_)
                | KeepsLastWin { leaves_position: true }
                | SharesRows(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Pops,
    Pushes,
    Tries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinate {
    RedRow,
    RedColumn,
    BlueRow,
    BlueColumn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Red,
    Blue,
    Rear,
}

/// What becomes of a fallen blue. "Separated" means that marbles which fall together are moved apart as usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterBlue {
    Gone,
    RollsOut,
    SeparatedAndRollsOut,
    SeparatedAndStays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiveUp {
    Always,
    IfAlone,
    IfWithRed,
    /// A `break` where `continue` belongs.
    OnThisPosition,
}

/// When a position passes for visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    RedOnly,
    BothSeen,
    EitherSeen,
}

/// A position is marked when it is...
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Queued,
    QueuedButNotTheStart,
    Taken,
}

/// How an 11th tilt gets past the limit for the first position in the queue, and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leak {
    /// A position is tested for the win as it leaves the queue, and only then for the limit.
    WinBeforeLimit,
    /// The limit is tested after a position's tilts.
    LimitAfterTilts,
}

/// How a depth-first search with one visited set is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthFirstForm {
    /// BFS with `pop()`. At the limit it ends the search, as BFS may, or only skips the position.
    Stack { ends_at_limit: bool },
    /// It keeps the shortest win that it meets.
    Recursion,
}
