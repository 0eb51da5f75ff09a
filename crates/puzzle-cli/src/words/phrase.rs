//! Every sentence, with what is filled into it. A language that lacks one does not compile.

use puzzle_core::marbles::{Stop, Tilt};
use puzzle_core::snakes::{Roll, Square};

use crate::runner::End;
use crate::runner::source::{Overrun, Slip};

#[derive(Clone, Copy, Debug)]
pub enum Phrase<'a> {
    // The report.
    Passed {
        boards: usize,
        seed: u64,
    },
    Slowest {
        seconds: f64,
        limit: f64,
        is_cpu_time: bool,
    },
    DoesNotCompile {
        file: &'a str,
    },
    FailedOnBoard {
        end: &'a End,
        board: usize,
    },
    FailedOnFile {
        end: &'a End,
        file: &'a str,
    },
    FailedOnThis {
        end: &'a End,
    },
    Score {
        right: usize,
        of: usize,
    },
    Heading(Heading),
    NoOutput,
    AndMore,
    MoreLines(usize),
    NoneMatches,
    OutOfBudget {
        seconds: u64,
    },
    Interrupted,
    StoppedByError {
        line: usize,
        error: &'a str,
    },
    /// These three take an error's place.
    StoppedByOverrun(Overrun),
    StoppedRecursing,
    StoppedMostlyHere,
    /// It stands under the loop's keyword.
    StoppedInLoop,
    CheckTheLine {
        line: usize,
    },
    CheckTheLoop {
        line: usize,
    },
    CheckTheCall {
        line: usize,
    },
    CheckTheWait {
        line: usize,
    },
    RunItYourself,

    // The findings that rest on the process or on the source.
    Unsteady {
        one: &'a str,
        other: &'a str,
    },
    IgnoresInput,
    OpensAFile {
        line: usize,
        code: &'a str,
    },
    PassesByTheAnswer {
        boards: usize,
    },
    /// With no `board`, on the one shown.
    OutOfBounds {
        overrun: Overrun,
        line: Option<usize>,
        board: Option<&'a str>,
    },
    Warning {
        slip: Slip,
        line: usize,
        code: &'a str,
    },
    HoleIsALetter {
        line: usize,
        code: &'a str,
    },

    // The class table.
    Column(Column),
    Programs {
        programs: usize,
        seed: u64,
        verdicts: &'a str,
    },
    NotJudged(usize),
    Wrote {
        inputs: usize,
        first: &'a str,
        last: &'a str,
    },
    FailTheClass,

    // The story of a game, in both puzzles.
    BoardNumber(u64),
    NoneIsShorter,
    YouWin(Move, usize),
    YouFailAt(Move, usize),
    YouStopShort,
    ShortestTakes(Move, usize),
    ShortestTakesFewer {
        kind: Move,
        moves: usize,
        fewer: usize,
    },
    NoRouteWins,

    // Marbles.
    Start,
    Direction(Tilt),
    Motion {
        marble: Marble,
        stop: Stop,
        cells: u16,
    },
    Tilted {
        tilt: Tilt,
        red: &'a str,
        blue: &'a str,
    },
    RedEscapes {
        tilts: usize,
        route: &'a str,
    },
    RedIsIn,
    NeedsTooMany {
        tilts: usize,
        limit: u32,
    },
    RouteIsOverLimit {
        route: &'a str,
        limit: u32,
    },
    BlueAlwaysFalls,
    BlueFollowsRed {
        route: &'a str,
    },
    RedNeverFalls,
    /// `while_blue_is_on`: the tilt that drops blue takes red elsewhere.
    RedRests {
        on_blues_start: bool,
        on_marks: bool,
        while_blue_is_on: bool,
    },
    OnlyBlueFalls {
        route: &'a str,
    },
    NoWinWithin(u32),
    TooManyPositions,
    BlueFallsToo {
        tilt: usize,
    },
    BlueFalls {
        tilt: usize,
    },
    TiltsGoOn {
        tilt: usize,
        extra: usize,
    },
    TiltIsOverLimit {
        tilt: usize,
        limit: u32,
    },
    RedIsStillOn {
        tilt: usize,
    },

    // Snakes and ladders.
    Key,
    KeyToBars,
    /// `route` is empty where it is too long for a title.
    Reaches {
        goal: Square,
        rolls: usize,
        route: &'a str,
    },
    Rolled {
        roll: Roll,
        from: Square,
        landed: Square,
        to: Square,
    },
    RolledEachTime {
        roll: Roll,
        from: Square,
        to: Square,
    },
    Barred {
        first: Square,
        last: Square,
    },
    GetsNoFurther(Square),
    LaddersOutOfReach,
    Overshoots {
        from: Square,
        roll: Roll,
        goal: Square,
    },
    RollsGoOn {
        roll: usize,
        goal: Square,
        extra: usize,
    },
    EndsShort {
        at: Square,
        goal: Square,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Heading {
    RightAnswer,
    RightAnswerToCase(usize),
    StepInDoubt,
    DebugOutput,
    Stderr,
    SavedAs,
    AlsoFound,
    Input,
    SmallerInput,
    Expected,
    Actual,
    WhereItStopped,
    AroundTheLine,
    Diagnosis,
    SeeTheSearch,
    Repeat,
    EachFinding,
}

#[derive(Clone, Copy, Debug)]
pub enum Column {
    File,
    Verdict,
    Board,
    Right,
    Line,
    Finding,
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Tilt,
    Roll,
}

#[derive(Clone, Copy, Debug)]
pub enum Marble {
    Red,
    Blue,
}

impl Phrase<'_> {
    /// How a winning route compares with the shortest.
    pub fn compare(kind: Move, moves: usize, shortest: Option<usize>) -> Self {
        match shortest {
            Some(fewest) if fewest < moves => {
                Self::ShortestTakesFewer { kind, moves: fewest, fewer: moves - fewest }
            }
            _ => Self::NoneIsShorter,
        }
    }
}
