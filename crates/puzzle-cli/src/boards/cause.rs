//! What a model stands for, and the part of a program that this points at.

use puzzle_core::marbles::Tilt;

/// A part of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Reading the input, and making room for it.
    Reading,
    /// How squares are numbered, or found in a matrix.
    Mapping,
    /// Which moves there are, and where one ends.
    Roll,
    /// Marbles that meet.
    Collisions,
    /// Marbles that fall.
    Hole,
    /// Ladders and snakes.
    Jumps,
    /// The visited set.
    Visited,
    /// The order of the search.
    Queue,
    /// Counting the moves.
    Count,
    /// The limit on moves.
    Limit,
    /// What is printed.
    Printing,
}

/// Makes the enum from one row for each mistake: its variant, its name and its part.
macro_rules! known_mistakes {
    ($($variant:ident $name:literal $part:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Known { $($variant),* }

        impl Known {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            fn part(self) -> Part {
                match self { $(Self::$variant => Part::$part),* }
            }
        }
    };
}

known_mistakes! {
    EleventhTilt "allows-11th-tilt" Limit,
    StopsAtNine "stops-at-9" Limit,
    NoLimit "no-limit" Limit,
    KeepsLimit "keeps-limit" Limit,
    BothFallWins "both-fall-wins" Hole,
    PlaysOnAfterBlue "plays-on-after-blue-falls" Hole,
    GivesUpAtBlue "gives-up-when-blue-falls" Hole,
    RemembersRedOnly "remembers-red-only" Visited,
    RemembersApart "remembers-marbles-apart" Visited,
    SharesCell "marbles-share-a-cell" Collisions,
    StepsWrongMarble "steps-wrong-marble-back" Collisions,
    MovesRedFirst "moves-red-first" Collisions,
    StartsAreWalls "start-cells-are-walls" Roll,
    RollsOverHole "rolls-over-the-hole" Hole,
    SkipsStillRed "skips-tilt-if-red-stays" Roll,
    MovesBlueFirst "moves-blue-first" Collisions,
    MovesRearFirst "moves-rear-marble-first" Collisions,
    SkipsStillBlue "skips-tilt-if-blue-stays" Roll,
    PlaysOnAfterBoth "plays-on-after-both-fall" Hole,
    KeyIncomplete "visited-key-incomplete" Visited,
    DepthFirst "depth-first-order" Queue,

    IgnoresSnakes "ignores-snakes" Jumps,
    DeclinesLadder "may-decline-a-ladder" Jumps,
    DeclinesSnake "may-decline-a-snake" Jumps,
    OnePass "one-forward-pass" Queue,
    TwoPasses "two-forward-passes" Queue,
    Greedy "takes-furthest-move" Queue,
    JumpCostsRoll "jump-costs-a-roll" Jumps,
    FiveFaces "rolls-1-to-5" Roll,
    FollowsChain "follows-chain-of-jumps" Jumps,
    ZeroIfUnreachable "prints-0-if-unreachable" Printing,
    MarksJumpStart "marks-jump-start-visited" Visited,
    KeepsJumps "keeps-last-cases-jumps" Reading,
    ThreePasses "three-forward-passes" Queue,
    DeclinesAnyJump "may-decline-any-jump" Jumps,
    StartsOnZero "starts-on-square-0" Mapping,
    OverwritesDistance "overwrites-distance" Count,
    NoTurningBack "no-turning-back" Mapping,
    RowsFromTheTop "counts-rows-from-the-top" Mapping,
}

/// A fault with no name of its own: the program answers just as if it had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AsIf {
    CountsEntries,
    StopsAtVisited,
    MarksWrongStart,
    SetsCountAgain,
    LevelsDrift,

    RollsOneCell,
    NeverTilts(Tilt),
    NoBlue,
    BlueNeverMoves,
    StopTogether,
    TiltsAddUp,
    TiltsOnlyTheStart,
    KeepsLastWin,
    SharesRows,
    PartsWrongly(Tilts),

    /// Its die shows the first of these to the second.
    Faces(u8, u8),
    RollsBackToo,
    RollsAddUp,
    StopsAtJump,
    NoLadders,
    JumpsReversed,
    /// A jump's start or end is one square off.
    JumpsShifted,
    JumpIsFree,
    JumpLosesCount,
    GoalOff,
    GoalBeforeJump,
    MatrixTurned,
}

/// Some of the four tilts, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tilts(pub u8);

impl Tilts {
    pub fn of(tilts: impl IntoIterator<Item = Tilt>) -> Self {
        Self(tilts.into_iter().fold(0, |bits, tilt| bits | 1 << tilt as u8))
    }

    pub fn has(self, tilt: Tilt) -> bool {
        self.0 >> tilt as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Tilt> {
        Tilt::ALL.into_iter().filter(move |&tilt| self.has(tilt))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Known(Known),
    AsIf(AsIf),
}

impl Cause {
    pub fn part(self) -> Part {
        use AsIf::*;
        match self {
            Self::Known(known) => known.part(),
            Self::AsIf(
                CountsEntries | SetsCountAgain | LevelsDrift | JumpIsFree | JumpLosesCount,
            ) => Part::Count,
            Self::AsIf(TiltsOnlyTheStart | KeepsLastWin) => Part::Queue,
            Self::AsIf(StopsAtVisited | MarksWrongStart | SharesRows) => Part::Visited,
            Self::AsIf(
                RollsOneCell | NeverTilts(_) | NoBlue | BlueNeverMoves | StopTogether | TiltsAddUp,
            ) => Part::Roll,
            Self::AsIf(Faces(..) | RollsBackToo | RollsAddUp | StopsAtJump) => Part::Roll,
            Self::AsIf(PartsWrongly(_)) => Part::Collisions,
            Self::AsIf(NoLadders | JumpsReversed | GoalBeforeJump) => Part::Jumps,
            Self::AsIf(JumpsShifted | GoalOff | MatrixTurned) => Part::Mapping,
        }
    }
}
