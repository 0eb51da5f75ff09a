//! What can be wrong with an input, and where.

use std::{fmt, io};

use puzzle_core::snakes::{Judge, Jump, Roll};
use puzzle_core::{marbles, snakes};

use crate::text::dialect::Dialect;
use crate::text::place::Place;
use crate::wording::{count, named, wrong_way};

/// The limit on the text of one input, with its remarks.
pub(crate) const MAX_TEXT_MIB: usize = 32;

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
    #[error("the input has no board, only remarks")]
    OnlyRemarks,
    #[error(
        "the input has a NUL byte, so it is not text, or it is UTF-16 without a byte-order mark"
    )]
    NotText,
    #[error("a second board starts here")]
    SecondBoard,
    #[error("this looks like data, but the board before it is complete")]
    StrayData,
    #[error(
        "this number comes after the end of the board; either it is extra, or an earlier one is missing"
    )]
    StrayNumber,
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("the number `{0}` is too large")]
    NumberTooLarge(String),
    #[error(transparent)]
    Layout(LayoutFault),

    #[error("{} is not a cell; the cells are . # R B O", named(*.0))]
    UnknownCell(char),
    #[error("this row has {}, not {wanted}", count(*.found, "cell"))]
    RowWidth { found: usize, wanted: usize },
    #[error("expected {}, but found {found}", count(*.promised, "row"))]
    TooFewRows { promised: usize, found: usize },
    #[error("this row is one too many; the board has {}", count(*.promised, "row"))]
    TooManyRows { promised: usize },
    #[error("rows and columns look swapped: the grid has {} of {}", count(*.rows, "row"), count(*.columns, "cell"))]
    SwappedSize { rows: usize, columns: usize },
    #[error("a board needs a size line or an outer wall, and this has neither")]
    NoSizeNoWall,
    #[error(transparent)]
    MarblesBoard(marbles::BoardError),
    #[error(transparent)]
    MarblesConstraint(marbles::Violation),
    #[error("`{0}` is not a tilt; the tilts are U, D, L and R, or up, down, left and right")]
    UnknownTilt(String),

    #[error("`{0}` is not a square")]
    NotASquare(String),
    #[error("a jump needs two squares on one line")]
    HalfJump,
    #[error("the header asks for {promised} jumps, but the board has only {squares} squares")]
    MoreJumpsThanSquares { promised: usize, squares: u32 },
    #[error("this line was read as the header `N M`, but {promised} jumps do not follow it")]
    NotAHeader { promised: usize },
    #[error("expected {}, but found {found}", count(*.promised, "jump"))]
    TooFewJumps { promised: usize, found: usize },
    #[error("the heading `{text}` breaks off the board, after {found} of its {}", count(*.promised, "jump"))]
    HeadingInBoard { text: String, promised: usize, found: usize },
    #[error("this jump is one too many; the header says {}", count(*.promised, "jump"))]
    TooManyJumps { promised: usize },
    #[error("{}; a number may be missing before it", wrong_way(*.0))]
    LostNumber(Jump),
    #[error("{}; ladders come first and go up, then snakes, which go down", wrong_way(*.0))]
    WrongWay(Jump),
    #[error("all ends must be distinct, but {} {} repeats one", .0.from, .0.to)]
    IdleJump(Jump),
    #[error("T, the number of cases, must be at least 1")]
    NoCases,
    #[error("T must be from 1 to {}", Judge::HackerRank.max_cases())]
    CaseCount,
    #[error("expected {}, but found {found}", count(*.promised, "case"))]
    TooFewCases { promised: usize, found: usize },
    #[error("there are more jumps or cases than the counts say")]
    TooManyCases,
    #[error("the input ends before this case gives its number of snakes")]
    NoSnakeCount,
    #[error("a count belongs here, not a pair; the count before may be too low")]
    PairForCount,
    #[error("expected `{0}` here, in a matrix such as [[-1,-1],[-1,3]]")]
    Bracket(char),
    #[error("the matrix must be square, but it is {rows} x {columns}")]
    NotSquare { rows: u32, columns: u32 },
    #[error(transparent)]
    SnakesRules(snakes::RulesError),
    #[error(transparent)]
    SnakesBoard(snakes::BoardError),
    #[error(transparent)]
    SnakesConstraint(snakes::Violation),
    #[error(
        "`{word}` is not a roll; the die shows 1 to {die}, and spaces or commas separate the rolls"
    )]
    UnknownRoll { word: String, die: Roll },
    #[error("the route is empty")]
    EmptyRoute,

    #[error("this looks like part of a board, but it cannot be read as one")]
    Unreadable,
    #[error("this comment looks like part of a board, and a batch must not skip a board")]
    CommentedData,
    #[error("this text is inside the board, and is not part of it")]
    RemarkInBoard,
}

pub(crate) type Step<T> = Result<T, Box<Error>>;

impl From<ErrorKind> for Box<Error> {
    fn from(kind: ErrorKind) -> Self {
        Box::new(Error { kind, place: None, related: Vec::new(), board: None, lookalike: None })
    }
}

impl ErrorKind {
    pub(crate) fn at(self, place: Place) -> Box<Error> {
        Box::new(Error { place: Some(place), ..*Box::from(self) })
    }

    /// Whether the text does not fit the format, as opposed to a rule, a limit or the count of inputs.
    pub(crate) fn is_misread(&self) -> bool {
        use ErrorKind::*;
        !self.is_judges_rule()
            && !matches!(self, Io(_) | TextTooLong | NotText | SecondBoard | CommentedData)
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
    #[error("the file starts with a byte-order mark; it must be plain ASCII")]
    ByteOrderMark,
    #[error("the file is UTF-16; it must be plain ASCII")]
    Utf16,
    #[error("this line ends in CRLF; lines must end in LF")]
    Crlf,
    #[error("this line ends in CR; lines must end in LF")]
    Cr,
    #[error("this line ends with a space")]
    TrailingSpace,
    #[error("the final newline is missing")]
    NoFinalNewline,
    #[error("this line is blank")]
    BlankLine,
    #[error("there is text after the board")]
    ExtraText,
    #[error("the spacing is wrong; the line must read `{0}`")]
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

impl Lookalike {
    pub(crate) fn dialect(self) -> Dialect {
        match self {
            Self::Marbles => Dialect::Grid,
            Self::Snakes(Judge::LeetCode) => Dialect::Matrix,
            Self::Snakes(Judge::Boj16928 | Judge::HackerRank) => Dialect::Pairs,
        }
    }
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

/// A refused input: the cause, its place, and whatever else helps to fix it.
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

impl Error {
    /// Points at a second place too.
    pub(crate) fn beside(mut self: Box<Self>, role: Role, place: Place) -> Box<Self> {
        self.related.push((role, place));
        self
    }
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
