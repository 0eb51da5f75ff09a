//! What can be wrong with an input, and where.

use std::{fmt, io};

use puzzle_core::snakes::{Judge, Jump, Roll};
use puzzle_core::{marbles, snakes};

use crate::text::place::Place;
use crate::text::source::MAX_TEXT_MIB;
use crate::wording::{Count, Named, Ordinal, WrongWay};

/// Why an input was refused. Text quoted from it is short and [`printable`](crate::printable).
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum ErrorKind {
    #[error("cannot read the input: {0}")]
    Io(io::Error),
    #[error("the text of one board, or one line, is over the limit of {MAX_TEXT_MIB} MiB")]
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
    #[error("T must be from 1 to {}", Judge::HackerRank.max_cases())]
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

    #[error("the numbers are in an array or in lists, which is no judge's format")]
    UnreadForm,
    #[error("this is no line of a board; only punctuation and comments may stand between those")]
    StrayCode,
}

impl ErrorKind {
    /// Whether the text does not fit the format, as opposed to a rule, a limit or the count of inputs.
    pub(crate) fn is_misread(&self) -> bool {
        !self.is_judges_rule()
            && !matches!(self, Self::Io(_) | Self::TextTooLong | Self::SecondBoard)
    }

    /// Whether the text is readable, and only breaks a rule that a [`Check`](crate::Check) asked for.
    pub fn is_judges_rule(&self) -> bool {
        use ErrorKind::*;
        matches!(
            self,
            Layout(_)
                | MarblesConstraint(_)
                | SnakesConstraint(_)
                | WrongWay(_)
                | IdleJump(_)
                | CaseCount
        )
    }
}

/// How a text first departs from the judge's layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum LayoutFault {
    #[error("a byte-order mark; the file must be plain ASCII")]
    ByteOrderMark,
    #[error("UTF-16; the file must be plain ASCII")]
    Utf16,
    #[error("a CRLF line ending; lines must end in LF")]
    Crlf,
    #[error("a CR line ending; lines must end in LF")]
    Cr,
    #[error("a trailing space")]
    TrailingSpace,
    #[error("the final newline is missing")]
    NoFinalNewline,
    #[error("a blank line")]
    BlankLine,
    #[error("text after the board")]
    ExtraText,
    #[error("wrong spacing; the line must read `{0}`")]
    Spacing(String),
    #[error("the judge's layout has `{0}` here")]
    Differs(String),
}

/// A format that a refused text fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// The one that all marble judges share.
    Marbles,
    /// This judge's.
    Snakes(Judge),
}

/// How a second place bears on an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Error {
    /// The cause.
    pub kind: ErrorKind,
    /// Where it shows; `None` when the fault is the whole input's.
    pub place: Option<Place>,
    /// Other places worth a look.
    pub related: Vec<(Role, Place)>,
    /// In a batch, the board's number, counted from 1. Each of HackerRank's cases is a board.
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
