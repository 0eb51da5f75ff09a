//! What can be found out about a program, as data. `words/findings.rs` makes the sentences.

use puzzle_core::marbles::Tilt;

use super::compiler_warning::WarningKind;
use super::slips::Slip;
use crate::generate::{Cause, Excess, Part};
use crate::runner::{Overrun, Source};
use crate::stress::verdict::Verdict;
use crate::term::{cut, join};

/// A claim about a program that has been tested. Each `String` of output is a [`quote`].
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    // What the process does, and what its source shows.
    Unsteady(String, String),
    IgnoresInput(Option<SourceLine>),
    NotAllowed(Breach),
    OutOfBounds {
        overrun: Overrun,
        line: Option<usize>,
        other_board: Option<String>,
    },
    Warning(WarningKind, SourceLine),
    MisspeltHole(SourceLine),
    Slip(Slip, SourceLine),
    /// The name of the file beside it that it imports.
    NeedsAnotherFile(String),
    KeepsState,

    // Plain symptoms.
    OtherJudge {
        id: &'static str,
        theirs: String,
        ours: String,
    },
    ExtraOutput {
        extra: Extra,
        sample: String,
        is_all: bool,
    },
    RepeatsWork(Excess),
    NeverEnds,
    TooSlow,
    DeepRecursion,
    Crashes {
        has_line: bool,
    },
    CrashesAfterAnswer,
    SameOnEveryBoard(Verdict, String),
    NoAnswer,
    NoWin {
        symptom: Verdict,
        output: String,
        is_all: bool,
    },

    // Faults in the search.
    Model(Cause, Fit),
    CountIsOff {
        by: i64,
        is_all: bool,
    },
    Only(Condition),
    OneAxis(String),
    Unexplained,

    // A right count with a wrong route.
    MisspeltRoute {
        is_backwards: bool,
        has_other_letters: bool,
    },
    NoRoute(String),
    RouteAstray(usize, Tilt),
    RouteLength(usize),
}

/// What a program did that is not allowed.
#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
    /// With the error that it printed.
    Refused(String),
    Files,
    Processes,
}

/// A line of the user's source.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub number: usize,
    pub code: String,
}

impl SourceLine {
    pub fn of(source: &Source, number: usize) -> Self {
        Self { number, code: source.quote(number) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Text,
    /// More numbers after the answer.
    Numbers,
    /// Spaces between the letters of a route.
    Spaces,
    /// The answer is nowhere in the output.
    NoAnswer,
}

/// How much of what a program prints is predicted by a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// All its wrong answers.
    Whole,
    /// Many of its wrong answers, including the one that is shown.
    Partly,
    /// All its answers on the simple boards.
    OnSimpleBoards,
}

/// What the boards that a program fails on have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    // The fewest moves are in this range. If `is_a_limit`, the program acts as if it gave up there.
    Length { least: usize, last: Option<usize>, is_a_limit: bool },
    SeveralCases,
    NotSquare,
    MoreRows,
    MoreColumns,
    OddSide,
    EvenSide,
    UnequalCounts,
    AtLeast(usize, Measure),
    MarblesMeet,
    BothFall,
    BlueFalls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Rows,
    Columns,
    Side,
    Jumps,
    Ladders,
    Snakes,
}

/// The start of a program's output, on one line.
pub fn quote(output: &str) -> String {
    const LONGEST: usize = 24;
    cut(&join(output.split_ascii_whitespace().take(LONGEST), " "), LONGEST)
}

impl Finding {
    /// The name that it is reported under. These names are a promise to users.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unsteady(..) => "unsteady",
            Self::IgnoresInput(_) => "ignores-input",
            Self::NotAllowed(_) => "not-allowed",
            Self::OutOfBounds { .. } => "out-of-bounds",
            Self::Warning(..) => "compiler-warning",
            Self::MisspeltHole(_) => "misspelt-hole",
            Self::Slip(Slip::VoidMain, _) => "void-main",
            Self::Slip(Slip::NextLineAfterNextInt, _) => "reads-rest-of-line",
            Self::NeedsAnotherFile(_) => "needs-another-file",
            Self::KeepsState => "keeps-state",
            Self::OtherJudge { .. } => "other-judge",
            Self::ExtraOutput { .. } => "extra-output",
            Self::RepeatsWork(_) => "repeats-work",
            Self::NeverEnds => "never-ends",
            Self::TooSlow => "too-slow",
            Self::DeepRecursion => "deep-recursion",
            Self::Crashes { .. } => "crashes",
            Self::CrashesAfterAnswer => "crashes-after-answer",
            Self::SameOnEveryBoard(Verdict::WrongAnswer, output) if !output.is_empty() => {
                "constant-output"
            }
            Self::SameOnEveryBoard(..) | Self::NoAnswer => "no-output",
            Self::NoWin { .. } => "no-way-misprinted",
            Self::Model(Cause { name: Some(name), .. }, Fit::Whole) => name,
            Self::Model(Cause { name: Some(_), .. }, _) => "partly-fits",
            Self::Model(Cause { part: Part::Collisions, .. }, Fit::Whole) | Self::OneAxis(_) => {
                "fails-on-axis"
            }
            Self::Model(Cause { part, .. }, _) => name_of_a_fault_in(*part),
            Self::CountIsOff { is_all: true, .. } => "off-by-one",
            Self::CountIsOff { .. } => name_of_a_fault_in(Part::Count),
            Self::Only(Condition::Length { .. }) => "fails-past-length",
            Self::Only(condition) if condition.is_an_event() => "fails-when",
            Self::Only(_) => "fails-on-shape",
            Self::Unexplained => "unexplained",
            Self::NoRoute(_) => "no-route",
            Self::MisspeltRoute { .. } | Self::RouteAstray(..) | Self::RouteLength(_) => {
                "first-wrong-step"
            }
        }
    }

    /// The part of the program that an experiment has isolated, if any. The advice may name no other.
    pub fn part(&self) -> Option<Part> {
        use Condition::*;
        Some(match self {
            Self::MisspeltHole(_) => Part::Hole,
            Self::Model(cause, _) => cause.part,
            Self::ExtraOutput { .. } | Self::NoWin { symptom: Verdict::WrongAnswer, .. } => {
                Part::Printing
            }
            Self::MisspeltRoute { .. } | Self::NoRoute(_) => Part::Printing,
            Self::RouteAstray(..) | Self::RouteLength(_) => Part::Printing,
            Self::NoWin { .. } => Part::Queue,
            Self::RepeatsWork(_) => Part::Visited,
            Self::CountIsOff { .. } => Part::Count,
            Self::Only(Length { is_a_limit: true, .. }) => Part::Limit,
            Self::Only(MarblesMeet) => Part::Collisions,
            Self::Only(BothFall | BlueFalls) => Part::Hole,
            Self::Only(Length { .. } | OddSide | EvenSide) => return None,
            Self::Only(_) => Part::Reading,
            _ => return None,
        })
    }

    /// The known mistake that explains every wrong answer if `is_whole`, or else only some of them.
    pub fn mistake(&self, is_whole: bool) -> Option<&'static str> {
        match self {
            Self::Model(cause, fit) if (*fit == Fit::Whole) == is_whole => cause.name,
            _ => None,
        }
    }

    /// Its name, and for `partly-fits` the name of the mistake too.
    pub fn title(&self) -> String {
        self.mistake(false)
            .map_or(self.name().into(), |mistake| format!("{} {mistake}", self.name()))
    }

    /// The line of the source that it points at.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::IgnoresInput(Some(line))
            | Self::Warning(_, line)
            | Self::Slip(_, line)
            | Self::MisspeltHole(line) => Some(line.number),
            Self::OutOfBounds { line, .. } => *line,
            _ => None,
        }
    }

    /// Whether it says only what goes wrong, so that the cause must be looked for in the search.
    pub fn leaves_the_cause_open(&self, verdict: Verdict) -> bool {
        match self {
            Self::Unexplained | Self::NoAnswer | Self::Crashes { .. } => true,
            Self::NeverEnds | Self::TooSlow | Self::DeepRecursion | Self::RepeatsWork(_) => true,
            // An index out of bounds explains a crash, but often has nothing to do with a wrong answer.
            Self::SameOnEveryBoard(..) | Self::OutOfBounds { .. } => {
                verdict == Verdict::WrongAnswer
            }
            Self::NoWin { .. } => verdict.is_runaway(),
            Self::Only(_) => self.part().is_none(),
            _ => false,
        }
    }
}

/// The name of a fault that is not a known mistake, but that lies in this part.
fn name_of_a_fault_in(part: Part) -> &'static str {
    match part {
        Part::Reading | Part::Mapping => "faulty-board",
        Part::Roll | Part::Collisions | Part::Hole | Part::Jumps => "faulty-move",
        Part::Visited | Part::Queue => "faulty-search",
        Part::Count | Part::Limit | Part::Printing => "faulty-count",
    }
}

impl Condition {
    /// Whether it is something that happens in play, and not a size or a shape.
    pub fn is_an_event(self) -> bool {
        matches!(self, Self::MarblesMeet | Self::BothFall | Self::BlueFalls)
    }
}
