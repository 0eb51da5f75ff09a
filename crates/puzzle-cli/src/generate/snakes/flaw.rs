//! The ways in which a textbook solution of snakes and ladders goes wrong.

use crate::generate::levels::WinTest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Drops(Which),
    Declines(Which),
    Passes(usize),
    Greedy,
    JumpCosts(JumpCost),
    /// The lowest and the highest.
    Faces(u8, u8),
    FollowsChains,
    ZeroIfUnreachable,
    MarksJumpStart(Marks),
    KeepsJumps,
    StartsOnZero,
    DepthFirst(DepthFirstForm),
    /// `stops_at_goal`: the answer is read as the goal leaves the queue, and not at the end.
    Overwrites {
        what: Overwritten,
        stops_at_goal: bool,
    },
    Misreads(Misreading),

    /// It stores only some of the jumps of this kind.
    Loses(Which, Lost),
    Reverses(Which),
    Shifts {
        start: i32,
        end: i32,
    },
    JumpIsFree,
    RollsBackToo,
    /// Each roll from a square starts where the one before it landed.
    RollsAddUp,
    /// A `break` after a roll that takes a jump.
    StopsAtJump,
    /// A `break` at a square that is already marked.
    StopsAtVisited,
    CountsPops,
    LevelsDrift(WinTest),
    /// A jump is taken as its start leaves the queue, and counting goes on from what its end holds.
    /// A roll from an end that holds nothing gets this count.
    JumpLosesCount {
        restarts_at: usize,
    },
    GoalMoved(isize),
    GoalBeforeJump,
    /// In the start's place, as a shift of the squares' numbers makes it.
    MarksSecondSquare,
    /// Its count of 0 passes for unvisited.
    StartIsUnmarked,
}

impl Flaw {
    /// Whether the order of trying the rolls can change the count.
    pub fn depends_on_order(self) -> bool {
        use Flaw::*;
        matches!(
            self,
            MarksJumpStart(_)
                | DepthFirst(_)
                | Overwrites { .. }
                | JumpCosts(JumpCost::Doubled)
                | JumpIsFree
                | StopsAtJump
                | StopsAtVisited
                | CountsPops
                | LevelsDrift(_)
                | JumpLosesCount { .. }
                | StartIsUnmarked
        )
    }
}

/// How a depth-first search with one visited set is written. All but the first recurse, and differ
/// in which of their counts for the goal they keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthFirstForm {
    Stack,
    KeepsFewest,
    KeepsFirst,
    KeepsLast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    Ladders,
    Snakes,
    Both,
}

impl Which {
    pub fn has(self, is_ladder: bool) -> bool {
        self != if is_ladder { Self::Snakes } else { Self::Ladders }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    AllButTheFirst,
    AllButTheLast,
    TheLast,
}

/// When a jump's start is marked as visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    OnLanding,
    /// And a marked square is not landed on.
    OnLandingAndChecks,
    /// Along with its end, if that was unmarked.
    WithItsEnd,
    /// In place of its end, if both were unmarked.
    ForItsEnd,
    /// Along with its end, which is queued even if it was marked. A marked square is not landed on.
    BothEnds,
}

/// Which squares get their distance set again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwritten {
    /// A jump's end, at every landing.
    JumpEnds,
    /// A jump's end, at the first landing, which also queues it again.
    JumpEndsOnce,
    /// The same, but the end stays unmarked, so a later roll sets it once more.
    MarkingTheLanding,
    /// A jump's end, at every landing, each of which queues it again.
    AndRequeued,
    All,
}

/// Which rows of a matrix are taken from right to left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    NoRows,
    EvenRowsFromTheTop,
    OddRowsFromTheTop,
    /// Those again, and square 1 is at the top as well.
    UpsideDown,
    /// Square 1 is at the bottom right.
    Mirrored,
    /// The right ones, but rows and columns are swapped.
    Transposed,
}

/// How a jump comes to cost a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpCost {
    /// It is the one move from its start.
    Forced,
    /// It is one more move from its start, beside the rolls.
    Optional,
    /// Its end is queued at once, two rolls later.
    Doubled,
}
