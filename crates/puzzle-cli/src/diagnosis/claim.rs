//! What a check can claim, with its evidence. No prose is here: `words/` makes the sentences.

use puzzle_core::marbles::{self, Tilt};
use puzzle_core::snakes::{self, Jump};

use super::reading::Reading;
use super::run::{Lean, Run, Symptom};
use crate::boards::{AsIf, Cause, Excess, Part, Problem, Tilts};

/// How a check ends.
pub type Checked<P> = Result<Held<P>, Unproved>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproved {
    /// The evidence is against the claim, or does not bear it out.
    Refuted,
    OutOfTime,
}

/// Goes on only if the evidence bears this out.
pub fn require(is_so: bool) -> Result<(), Unproved> {
    if is_so { Ok(()) } else { Err(Unproved::Refuted) }
}

pub struct Held<P: Problem> {
    pub claim: Claim,
    /// The failure that shows it best, if that is not the one that the check began with.
    pub plainest: Option<Run<P>>,
    /// A position, and the tilt from it that the claim names.
    pub step: Option<(P::Board, Tilt)>,
}

impl Claim {
    pub fn held<P: Problem>(self) -> Checked<P> {
        Ok(Held { claim: self, plainest: None, step: None })
    }

    pub fn held_on<P: Problem>(self, plainest: Run<P>) -> Checked<P> {
        Ok(Held { claim: self, plainest: Some(plainest), step: None })
    }
}

/// So many boards of so many.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub some: usize,
    pub of: usize,
}

#[derive(Clone, Debug)]
pub enum Claim {
    OtherJudge {
        other: Task,
        own: Task,
        right: Share,
    },
    ExtraOutput {
        extra: Extra,
        boards: Share,
        sample: Quote,
        reading: Reading,
    },

    RepeatsWork {
        excess: Excess,
        heavy: usize,
        light: usize,
        pushes: u64,
    },
    NeverEnds {
        slow: Share,
    },
    AlwaysCrashes {
        boards: usize,
    },
    CrashesAfterAnswer {
        crashes: Share,
    },

    NoOutput {
        boards: usize,
    },
    ConstantOutput {
        output: Quote,
        boards: usize,
    },
    Model {
        cause: Cause,
        fit: Fit,
    },
    /// Every count is off by the same amount: on all boards, or on the plain ones.
    Off {
        by: i64,
        counts: usize,
        plain: Option<Plain>,
    },

    /// It fails only on such boards.
    Only {
        condition: Condition,
        symptom: Symptom,
        inside: Share,
        others: usize,
    },
    /// It has other faults too.
    MisprintsNoWin {
        output: Quote,
        lost: Share,
    },
    OneAxis {
        tilts: Tilts,
        right_when_turned: Share,
    },
    DependsOnOrder {
        changed: Share,
    },

    MisspeltRoute {
        is_backwards: bool,
        has_other_letters: bool,
        routes: usize,
    },
    NoRoute {
        printed: Quote,
    },
    RouteAstray {
        number: usize,
        tilt: Tilt,
    },
    RouteLength {
        tilts: usize,
    },

    /// With red alone, it misses a win in one tilt just for these.
    MissesDirections {
        tilts: Tilts,
    },
    /// It is wrong before this tilt, and right after it.
    WrongTilt {
        tilt: Tilt,
        effect: Effect,
        lean: Lean,
    },
    /// It prints what would be right without this jump.
    IgnoresJump {
        jump: Jump,
    },
    /// No more is known than that it is wrong on a board as plain as this, or on none so plain.
    Plainest {
        plain: Option<Plain>,
    },
    Leans {
        lean: Lean,
        wrong: Share,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Task {
    Marbles(marbles::Judge),
    Snakes(snakes::Judge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Text,
    /// More numbers after the answer.
    Numbers,
    /// Spaces between the letters of a route.
    Spaces,
}

/// How much of a program's conduct a model predicts.
#[derive(Clone, Copy, Debug)]
pub enum Fit {
    /// All its wrong answers, on so many boards.
    Whole(Share),
    /// So many of its wrong answers, the one shown among them.
    Partly(Share),
    /// All its answers on boards as plain as this, of which so many are wrong.
    OnPlainBoards(Plain, Share),
}

/// Boards with a part of the game left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    BlueWalledIn,
    /// None that changes the answer.
    NoJumps,
    OneLadder,
}

/// What a tilt does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Wins,
    DropsBoth,
    DropsBlue,
    MarblesMeet,
    MovesOnlyRed,
    MovesOnlyBlue,
    MovesBoth,
}

/// Something that is so of some inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    NoWin,
    /// The fewest moves are in this range, whose end may be open. `is_cut_off`: the program acts as
    /// if it had a limit there.
    Length {
        least: usize,
        last: Option<usize>,
        is_cut_off: bool,
    },
    SeveralCases,
    Shape(Shape),
    /// A size from some value up.
    AtLeast(Measure, usize),
    Event(Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    NotSquare,
    MoreRows,
    MoreColumns,
    OddSide,
    EvenSide,
    UnequalCounts,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    MarblesMeet,
    BothFall,
    BlueFalls,
    RedStays,
    BlueStays,
    NeedsSnake,
    NeedsLadder,
    SnakesMatter,
    Chain,
    LadderToGoal,
    SnakeToStart,
}

/// A program's output, short and on one line. It is empty if that was.
#[derive(Clone, Debug)]
pub struct Quote(pub String);

impl Quote {
    pub fn of(output: &str) -> Self {
        const LONGEST: usize = 24;
        let line = output.split_ascii_whitespace().take(LONGEST).collect::<Vec<_>>().join(" ");
        Self(
            line.char_indices()
                .nth(LONGEST)
                .map_or(line.clone(), |(end, _)| format!("{}...", &line[..end])),
        )
    }
}

impl Claim {
    /// The released name that it is reported under.
    pub fn name(&self) -> &'static str {
        use Condition::*;
        match self {
            Self::OtherJudge { .. } => "other-judge",
            Self::ExtraOutput { .. } => "extra-output",
            Self::RepeatsWork { .. } => "repeats-work",
            Self::NeverEnds { .. } => "never-ends",
            Self::CrashesAfterAnswer { .. } => "crashes-after-answer",
            Self::AlwaysCrashes { .. } | Self::NoOutput { .. } => "no-output",
            Self::ConstantOutput { .. } => "constant-output",
            Self::Model { cause: Cause::Known(known), fit: Fit::Whole(_) } => known.name(),
            Self::Model { cause: Cause::Known(_), .. } => "partly-fits",
            Self::Model { cause: Cause::AsIf(AsIf::PartsWrongly(_)), fit: Fit::Whole(_) }
            | Self::OneAxis { .. } => "fails-on-axis",
            Self::Off { plain: None, .. } => "off-by-one",
            Self::Only { condition: NoWin, .. } => "no-way-misprinted",
            Self::Only { condition: Length { .. }, .. } => "fails-past-length",
            Self::Only { condition: SeveralCases | Shape(_) | AtLeast(..), .. } => "fails-on-shape",
            Self::Only { condition: Event(_), .. } => "fails-when",
            Self::DependsOnOrder { .. } => "depends-on-order",
            Self::Leans { lean: Lean::Misses, .. } => "misses-routes",
            Self::Leans { lean: Lean::Invents, .. } => "invents-routes",
            Self::Model { .. }
            | Self::Off { .. }
            | Self::MisprintsNoWin { .. }
            | Self::MisspeltRoute { .. }
            | Self::NoRoute { .. }
            | Self::RouteAstray { .. }
            | Self::RouteLength { .. }
            | Self::MissesDirections { .. }
            | Self::WrongTilt { .. }
            | Self::IgnoresJump { .. }
            | Self::Plainest { .. } => "first-wrong-step",
        }
    }

    pub fn is_whole_model(&self) -> bool {
        matches!(self, Self::Model { fit: Fit::Whole(_), .. })
    }

    /// Whether its advice is to hold the program's search beside the right one.
    pub fn needs_trace(&self) -> bool {
        matches!(
            self,
            Self::Plainest { .. }
                | Self::IgnoresJump { .. }
                | Self::Leans { .. }
                | Self::ConstantOutput { .. }
        )
    }

    /// The part that its experiment has isolated, if any. Its advice may name no other.
    pub fn part(&self) -> Option<Part> {
        Some(match *self {
            Self::Model { cause, .. } => cause.part(),
            Self::ExtraOutput { .. }
            | Self::MisprintsNoWin { .. }
            | Self::MisspeltRoute { .. }
            | Self::NoRoute { .. }
            | Self::RouteAstray { .. }
            | Self::RouteLength { .. } => Part::Printing,
            Self::RepeatsWork { .. } => Part::Visited,
            Self::Off { .. } => Part::Count,
            Self::MissesDirections { .. } => Part::Roll,
            Self::DependsOnOrder { .. } => Part::Jumps,
            Self::Only { condition, symptom, .. } => return condition.part(symptom),
            _ => return None,
        })
    }
}

impl Condition {
    pub fn part(self, symptom: Symptom) -> Option<Part> {
        Some(match (self, symptom) {
            (Self::NoWin, Symptom::WrongAnswer) => Part::Printing,
            (Self::NoWin, _) => Part::Queue,
            (Self::Length { is_cut_off: true, .. }, _) => Part::Limit,
            (Self::Shape(Shape::OddSide | Shape::EvenSide), _) => Part::Mapping,
            (Self::Shape(_) | Self::AtLeast(..) | Self::SeveralCases, _) => Part::Reading,
            (Self::Event(Event::MarblesMeet), _) => Part::Collisions,
            (Self::Event(Event::BothFall | Event::BlueFalls), _) => Part::Hole,
            _ => return None,
        })
    }
}

impl Task {
    pub fn name(self) -> &'static str {
        match self {
            Self::Marbles(judge) => judge.name(),
            Self::Snakes(judge) => judge.name(),
        }
    }
}
