//! The wording of a refused text: the parser's cause and places, and the flag that helps.

use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Snippet};
use puzzle_core::snakes::{BoardError, Rules};
use puzzle_parse::{Error, ErrorKind, Lookalike, Place, Role};

/// A refused text, and what is needed to word the refusal.
#[derive(Debug)]
pub struct BadInput {
    pub error: Box<Error>,
    /// The file or the flag that the text came from; `None` for standard input.
    pub origin: Option<String>,
    /// Whether `--squares` and `--start` may be offered.
    pub rules_may_change: bool,
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.origin.iter().try_for_each(|origin| write!(f, "{origin}: "))?;
        let Some(command) = self.error.lookalike.map(selector_of) else { return self.error.fmt(f) };
        if let Some(Place { line, column, .. }) = self.error.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        write!(f, "this looks like input for `puzzle {command}`")
    }
}

/// The words that select a format on a command line.
pub fn selector_of(format: Lookalike) -> String {
    match format {
        Lookalike::Marbles => "marbles".into(),
        Lookalike::Snakes(judge) => format!("snakes --judge {}", judge.name()),
    }
}

impl std::error::Error for BadInput {}

impl BadInput {
    /// An unreadable route of `--play`.
    pub fn route(error: Box<Error>) -> Self {
        Self { error, origin: Some("--play".into()), rules_may_change: false }
    }

    /// The lines that the error points at, in the order of the text.
    pub fn snippets(&self) -> impl Iterator<Item = Snippet<'_, Annotation<'_>>> {
        let Error { kind, place, related, lookalike, .. } = &*self.error;
        let has_header = related.iter().any(|(role, _)| *role == Role::Header);
        let label = match kind {
            _ if lookalike.is_some() => Some(kind.to_string()),
            ErrorKind::TooFewRows { .. } | ErrorKind::TooFewJumps { .. } if has_header => {
                Some("the board should go on here, and nothing inside a board is skipped".into())
            }
            _ => None,
        };
        let related = related.iter().filter(|_| lookalike.is_none()).map(|(role, place)| {
            let line = place.line;
            let label = match role {
                Role::Header => "the header".into(),
                Role::First => format!("the first is on line {line}"),
                Role::PreviousHeader => {
                    format!("the header before, on line {line}, may be too low")
                }
                Role::SkippedNumber => {
                    "skipped as a remark; a header needs two numbers on one line".into()
                }
            };
            (place, AnnotationKind::Context, Some(label))
        });
        let primary = place.as_ref().map(|place| (place, AnnotationKind::Primary, label));
        let mut marks: Vec<_> = related.chain(primary).collect();
        marks.sort_by_key(|(place, ..)| (place.line, place.column));
        marks.into_iter().map(|(place, kind, label)| {
            let annotation = kind.span(place.span.clone()).label(label);
            Snippet::source(&place.excerpt).line_start(place.line).annotation(annotation)
        })
    }

    /// The flag that would help, if one would.
    pub fn help(&self) -> Option<&'static str> {
        let help = match self.error.kind {
            _ if self.error.lookalike.is_some() => return None,
            ErrorKind::SecondBoard => "--batch reads several boards",
            ref kind if kind.is_judges_rule() => {
                "this is a rule of the judge, which only --strict enforces"
            }
            ErrorKind::NotAHeader { .. } => "if this line is not part of the board, delete it",
            ErrorKind::Unreadable => {
                "write the board as the judge gives it, or delete this line if it is only a remark"
            }
            ErrorKind::CommentedData => "delete the comment, or take its comment marks off",
            ErrorKind::RemarkInBoard | ErrorKind::HeadingInBoard { .. } => {
                "delete it, or put // before it"
            }
            ErrorKind::LostNumber(_) => "if the jump is meant, put each pair on its own line",
            _ if !self.rules_may_change => return None,
            ErrorKind::SnakesBoard(
                BoardError::FromStart { square: 1, .. } | BoardError::OffBoard { square: 0, .. },
            ) => "--start 0 begins off the board, as printed games do",
            ErrorKind::SnakesBoard(BoardError::OffBoard {
                square: ..=Rules::MAX_SQUARES, ..
            })
            | ErrorKind::SnakesBoard(BoardError::FromGoal { .. })
            | ErrorKind::MoreJumpsThanSquares { promised: ..=1_000_000, .. } => {
                "--squares sets the size of the board"
            }
            _ => return None,
        };
        Some(help)
    }
}
