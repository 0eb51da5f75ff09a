//! What the commands need from a puzzle, so that each command is written once.

use anyhow::Result;
use serde::Serialize;

use crate::boards::{Part, Problem};
use crate::package::Kit;
use crate::show::Narration;

/// Where a judge is. That decides how it runs a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    HackerRank,
    LeetCode,
}

/// One of the two puzzles, with the settings of this run: its judge, and its boards as text.
pub trait Puzzle: From<Self::Judge> + Sync {
    type Board: Clone + Eq + Send + Sync;
    type Judge: Problem<Board = Self::Board>;
    type Format: puzzle_parse::Format<Board = Self::Board>;

    const NAME: &str;

    fn judge(&self) -> Self::Judge;

    fn site(&self) -> Site;

    /// This puzzle as another site sets it, if that does.
    fn at(_site: Site) -> Option<Self> {
        None
    }

    /// The judge's time limit, before a language's allowance.
    fn seconds_allowed(&self) -> u64;

    /// The statement and programs of `--package`, if this judge has them.
    fn kit(&self) -> Option<Kit>;

    /// The words that select this puzzle and judge on a command line.
    fn selector(&self) -> String;

    fn format(&self) -> Self::Format;

    /// One input, in the judge's exact layout.
    fn write(&self, boards: &[Self::Board]) -> String;

    /// The same for a person, within a width if it can be.
    fn show(&self, boards: &[Self::Board], _width: usize) -> String {
        self.write(boards)
    }

    /// Whether its boards have a hole, which a program may misspell.
    const HAS_A_HOLE: bool = false;

    /// Whether an input can have more than one right output.
    fn needs_checker(&self) -> bool {
        false
    }

    /// Whether `--squares` and `--start` apply.
    fn rules_may_change(&self) -> bool {
        false
    }
}

/// Answers, from the tuned solvers.
pub trait Solving: Puzzle {
    /// One move, as `--route` and `--json` show it.
    type Move: Serialize + ToString;

    /// What stands between the moves of a printed route.
    const BETWEEN_MOVES: &str;

    /// Appends the judge's output.
    fn answer(&mut self, board: &Self::Board, output: &mut String) -> Result<()>;

    fn route(&mut self, board: &Self::Board) -> Result<Option<Vec<Self::Move>>>;
}

/// A game told step by step.
pub trait Telling: Puzzle {
    type Story: Drawing<Self::Board>;

    /// Refuses a board that is too large to draw.
    fn check_drawable(board: &Self::Board) -> Result<()>;

    /// Refuses a story that is too long to draw.
    fn check_length(_board: &Self::Board, _story: &Self::Story) -> Result<()> {
        Ok(())
    }

    fn explain(&self, board: &Self::Board) -> Result<Self::Story>;

    /// Reads and replays the user's route, and tells whether it wins.
    fn play(&self, board: &Self::Board, route: &str) -> Result<(Self::Story, bool)>;

    fn narrate(board: &Self::Board, story: &Self::Story) -> Narration;

    /// The story as part of a report, where room is short.
    fn in_brief(board: &Self::Board, story: &Self::Story, width: usize) -> String {
        story.text(board, width)
    }

    /// The part of a program that a story with no win is about, if its steps are a losing route.
    fn loses_by(_story: &Self::Story) -> Option<Part> {
        None
    }

    /// Only its steps, with no title and no verdict.
    fn steps(board: &Self::Board, story: &Self::Story, width: usize) -> String;
}

/// The plain search, shown.
pub trait Tracing: Puzzle {
    type Trace: Drawing<Self::Board> + Levels;

    fn trace(&mut self, board: &Self::Board) -> Result<Self::Trace>;
}

pub trait Levels {
    type Position: Serialize;

    /// The levels that the search expanded, each in queue order.
    fn levels(&self) -> Vec<Vec<Self::Position>>;
}

/// Something that is shown on a board.
pub trait Drawing<Board> {
    /// For a terminal of this width.
    fn text(&self, board: &Board, width: usize) -> String;

    fn svg(&self, board: &Board) -> String;
}
