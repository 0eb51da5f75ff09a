//! Programs as learners write them, apart from the models, with a switch for each bug.

pub mod marbles;
pub mod snakes;

use super::conduct::{Conduct, Ending};
use crate::generate::mistake::Part;
use crate::generate::test::Test;
use crate::stress::exam::Exam;

/// Makes the enum from one row for each bug: its variant, and the parts that it is in.
macro_rules! bugs {
    ($($bug:ident $($part:ident)|+,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Bug { $($bug),* }

        impl Bug {
            pub fn parts(self) -> &'static [Part] {
                match self { $(Self::$bug => &[$(Part::$part),+]),* }
            }
        }
    };
}

bugs! {
    // In both puzzles.
    Prompts Printing, PrintsEachPop Printing, PrintsZeroForNoWin Printing, SilentForNoWin Printing,
    CountsFromOne Count, CountsPops Count, OverwritesCount Count, SizeInLoop Count,
    UsesAStack Queue, NeverPops Queue, PopsEmptyQueue Queue,
    NoVisited Visited, BreaksAtVisited Visited, MarksWrongStart Visited,

    // In marbles.
    Limit8 Limit, Limit9 Limit, Limit10 Limit, Limit11 Limit, Limit20 Limit, NoLimit Limit,
    BothFallWins Hole, PlaysOnAfterBlue Hole, GivesUpAtBlue Hole, PlaysOnAfterBoth Hole, RollsOverHole Hole,
    ZeroForO Hole, BlueRollsOverHole Hole,
    RemembersRedOnly Visited, RemembersApart Visited, KeyTypo Visited, KeyIsASum Visited,
    SharesCell Collisions, StepsWrongMarble Collisions, RedStaysPut Collisions, BlueStaysPut Collisions,
    RearFirst Collisions, SwapsGoingLeft Collisions, SharesGoingUpOrDown Collisions, StepsBackTwo Collisions,
    MeetsByRow Collisions,
    StartsAreWalls Roll, SkipsStillRed Roll, SkipsStillBlue Roll, NeverLeft Roll, OneCell Roll, IgnoresBlue Roll,
    StopsWithRed Roll, KeepsLastTilt Roll, DiagonalStep Roll, EndlessRoll Roll,
    QueuesNothing Queue, SearchesOn Queue, RowsAreOneList Visited, RemembersTwenty Visited, QueuesFour Queue,
    SwapsSides Reading, RoomForNine Reading,
    RouteBackwards Printing, RouteMirrored Printing, RouteLacksLast Printing,

    // In snakes and ladders.
    IgnoresSnakes Jumps, DeclinesLadder Jumps, DeclinesSnake Jumps, DeclinesAny Jumps, JumpCostsRoll Jumps,
    FollowsChain Jumps, JumpsBackwards Jumps, KeysAreText Jumps | Reading, GoalBeforeJump Jumps, OnlyFirstLadder Jumps | Reading,
    OnlyLastSnake Jumps | Reading, DropsLastSnake Jumps | Reading,
    OnePass Queue, TwoPasses Queue, ThreePasses Queue, Greedy Queue, QueuesSixteen Queue,
    FiveFaces Roll, SevenFaces Roll, RollsBack Roll, AddsRollsUp Roll, BreaksAtJump Roll,
    JumpsOnPop Count | Jumps,
    MarksJumpStart Visited, TestsTheLanding Visited,
    KeepsJumps Reading, ReadsNTwice Reading, RoomForTwenty Reading,
    StartsOnZero Mapping, NoTurningBack Mapping, RowsFromTheTop Mapping, EndsOneLower Mapping, GoalIs99 Mapping,
}

/// More entries than this would go over any time limit, as far as these tests are concerned.
pub const MOST_PUSHES: usize = 100_000;

/// What a run has printed so far, or how it ended too soon.
pub type Printed = Result<(), Ending>;

pub trait Learner: Exam {
    fn answer(self, bugs: &[Bug], boards: &[Self::Board], output: &mut String) -> Printed;

    /// What a program that was written for this judge does on a test.
    fn run(self, bugs: &[Bug], test: &Test<Self>) -> Conduct {
        let mut output =
            String::from(if bugs.contains(&Bug::Prompts) { "Enter the board: " } else { "" });
        let ended = self.answer(bugs, test.boards(), &mut output);
        Conduct { output, ending: ended.err().unwrap_or(Ending::Normal) }
    }
}

pub fn no_win(bugs: &[Bug]) -> &'static str {
    match () {
        _ if bugs.contains(&Bug::PrintsZeroForNoWin) => "0\n",
        _ if bugs.contains(&Bug::SilentForNoWin) => "",
        _ => "-1\n",
    }
}

/// The counters of `for (level = 0; ; level++) for (i = 0; i < queue.size(); i++)`.
#[derive(Default)]
pub struct Levels {
    level: usize,
    i: usize,
}

impl Levels {
    /// The level of the entry that is about to be taken.
    fn next(&mut self, size: usize) -> usize {
        if self.i >= size {
            (self.level, self.i) = (self.level + 1, 0);
        }
        self.i += 1;
        self.level
    }
}
