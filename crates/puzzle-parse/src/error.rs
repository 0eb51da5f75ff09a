//! What can be wrong with an input, and where.

use std::ops::Range;
use std::{fmt, io};

use puzzle_core::snakes::{Jump, Roll};
use puzzle_core::{marbles, snakes};

use crate::{LayoutFault, Lookalike, Place};

/// Why an input was refused. Text quoted from it is short and [`printable`](crate::printable).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum ErrorKind {
    #[error("cannot read the input: {0}")]
    Io(io::Error),
    #[error("the text of one board, or one line, is over the limit of 32 MiB")]
    TextTooLong,
    #[error("the input is empty")]
    Empty,
    #[error("the input holds no board, only remarks")]
    OnlyRemarks,
    #[error("the input has NUL bytes: it is no text, or UTF-16 without a byte-order mark")]
    NotText,
    #[error("a second board")]
    SecondBoard,
    #[error("this looks like data, but the board before it is complete")]
    StrayData,
    #[error("a bare number after the board's end: one too many, or another is missing")]
    StrayNumber,
    #[error("`{0}` is no number")]
    NotANumber(String),
    #[error("number too large: `{0}`")]
    NumberTooLarge(String),
    #[error(transparent)]
    Layout(LayoutFault),

    #[error("{} is no cell; the cells are . # R B O", Named(*.0))]
    UnknownCell(char),
    #[error("this row has {}, not {wanted}", Count(*.found, "cell"))]
    RowWidth { found: usize, wanted: usize },
    #[error("{} promised, {found} found", Count(*.promised, "row"))]
    TooFewRows { promised: usize, found: usize },
    #[error("too many rows: this is the {}, but the board has {promised}", Ordinal(.promised + 1))]
    TooManyRows { promised: usize },
    #[error("rows and columns look swapped: the grid has {} of {}", Count(*.rows, "row"), Count(*.columns, "cell"))]
    SwappedSize { rows: usize, columns: usize },
    #[error("a board needs a size line or an outer wall, and this has neither")]
    NoSizeNoWall,
    #[error(transparent)]
    MarblesBoard(marbles::BoardError),
    #[error(transparent)]
    MarblesConstraint(marbles::Violation),
    #[error("`{0}` is no tilt; the tilts are U, D, L and R")]
    UnknownTilt(String),

    #[error("`{0}` is no square")]
    NotASquare(String),
    #[error("a jump needs two squares on one line")]
    HalfJump,
    #[error("more jumps than squares: {promised} promised, on a board of {squares}")]
    MoreJumpsThanSquares { promised: u64, squares: u32 },
    #[error("{} promised, {found} found", Count(*.promised, "jump"))]
    TooFewJumps { promised: usize, found: usize },
    #[error("too many jumps: this is the {}, but the header promises {promised}", Ordinal(.promised + 1))]
    TooManyJumps { promised: usize },
    #[error("{}; a number may be missing before it", WrongWay(*.0))]
    LostNumber(Jump),
    #[error("{}; ladders come first and go up, then snakes, which go down", WrongWay(*.0))]
    WrongWay(Jump),
    #[error("all ends must be distinct, but {} {} repeats one", .0.from, .0.to)]
    IdleJump(Jump),
    #[error("T, the number of cases, must be at least 1")]
    NoCases,
    #[error("T must be from 1 to 10")]
    CaseCount,
    #[error("{} promised, {found} found in full", Count(*.promised, "case"))]
    TooFewCases { promised: usize, found: usize },
    #[error("too many jumps or cases: all that the counts promise came before this")]
    TooManyCases,
    #[error("a count belongs here, not a pair; the count before may be too low")]
    PairForCount,
    #[error("expected `{0}` here, in a matrix such as [[-1,-1],[-1,3]]")]
    Bracket(char),
    #[error("the matrix must be square: it has {} of {}", Count(*.rows, "row"), Count(*.columns, "cell"))]
    NotSquare { rows: usize, columns: usize },
    #[error(transparent)]
    SnakesRules(snakes::RulesError),
    #[error(transparent)]
    SnakesBoard(snakes::BoardError),
    #[error(transparent)]
    SnakesConstraint(snakes::Violation),
    #[error("`{word}` is no roll; the die shows 1 to {die}, and spaces or commas part the rolls")]
    UnknownRoll { word: String, die: Roll },
    #[error("the route is empty")]
    EmptyRoute,
}

/// How a second place bears on an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The count or size that the board does not keep to.
    Header,
    /// The first of two things that clash.
    First,
    /// The header of the board before, which may have counted short.
    PreviousHeader,
    /// A line that was skipped as a remark, but may be a damaged header.
    SkippedNumber,
}

/// A refused input: the cause, its place, and whatever else helps to mend it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct Error {
    /// The cause.
    pub kind: ErrorKind,
    /// Where it shows; `None` when the fault is the whole input's.
    pub place: Option<Place>,
    /// Other places worth a look.
    pub related: Vec<(Role, Place)>,
    /// In a batch, the input's number, counted from 1.
    pub board: Option<u64>,
    /// Another format in which the text reads well.
    pub lookalike: Option<Lookalike>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.board {
            write!(f, "board {board}: ")?;
        }
        if let Some(Place { line, column, .. }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.kind.fmt(f)
    }
}

pub(crate) type Step<T> = Result<T, Box<Fault>>;

/// An error whose places are still byte spans, which cost nothing to carry.
pub struct Fault {
    pub(crate) kind: ErrorKind,
    span: Option<Range<usize>>,
    related: Vec<(Role, Range<usize>)>,
}

impl ErrorKind {
    #[cold]
    pub(crate) fn at(self, span: Range<usize>) -> Box<Fault> {
        Box::new(Fault { kind: self, span: Some(span), related: Vec::new() })
    }

    #[cold]
    pub(crate) fn anywhere(self) -> Box<Fault> {
        Box::new(Fault { kind: self, span: None, related: Vec::new() })
    }
}

impl Fault {
    pub(crate) fn see(mut self: Box<Self>, role: Role, span: Range<usize>) -> Box<Self> {
        self.related.push((role, span));
        self
    }

    pub(crate) fn locate(self, place: impl Fn(Range<usize>) -> Place) -> Box<Error> {
        Box::new(Error {
            kind: self.kind,
            place: self.span.map(&place),
            related: self.related.into_iter().map(|(role, span)| (role, place(span))).collect(),
            board: None,
            lookalike: None,
        })
    }
}

struct Count(usize, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// A character, with its code where it may only look like another.
struct Named(char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", crate::printable(self.0.to_string().as_bytes()))?;
        if self.0.is_ascii_graphic() { Ok(()) } else { write!(f, " (U+{:04X})", u32::from(self.0)) }
    }
}

struct Ordinal(usize);

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match (self.0 % 100, self.0 % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        write!(f, "{}{suffix}", self.0)
    }
}

/// A jump that is listed with the other kind.
struct WrongWay(Jump);

impl fmt::Display for WrongWay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (listed_as, goes) =
            if self.0.is_ladder() { ("snake", "up") } else { ("ladder", "down") };
        write!(f, "{listed_as} {} {} goes {goes}", self.0.from, self.0.to)
    }
}
