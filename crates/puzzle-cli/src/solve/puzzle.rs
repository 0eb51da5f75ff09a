//! What the commands need from a puzzle, so that each command is written once.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

use crate::generate::{Kit, Part, Problem};
use crate::runner::{Site, Source};
use crate::stress::{Check, Finding};
use crate::term::{Medium, Narration, Reached};

/// One of the two puzzles, with the settings of this run. It reads, solves and draws boards.
pub trait Puzzle: From<Self::Judge> + Sync {
    type Board: Clone + Eq + Send + Sync;
    type Judge: Problem<Board = Self::Board>;
    type Format: puzzle_parse::Format<Board = Self::Board>;
    /// One move, as `--route` and `--json` show it.
    type Move: Serialize + ToString;
    /// A game, told step by step.
    type Story;

    const NAME: &str;
    /// What stands between the moves of a printed route.
    const BETWEEN_MOVES: &str;
    /// The checks of a faulty program, in the order in which they are asked.
    const CHECKS: &[Check<Self::Judge>];

    fn judge(&self) -> Self::Judge;

    fn site(&self) -> Site;

    /// The judge's time limit, before a language's allowance.
    fn seconds_allowed(&self) -> u64;

    /// Whether the judge has published its limits on time and memory. If not, ours are assumed.
    fn are_limits_known(&self) -> bool;

    /// The statement and programs of `--package`, if this judge has them.
    fn kit(&self) -> Option<Kit>;

    /// The words that select this puzzle and judge on a command line.
    fn selector(&self) -> String {
        format!("{} --judge {}", Self::NAME, self.judge().id())
    }

    fn format(&self) -> Self::Format;

    /// One input, in the judge's exact layout.
    fn write(&self, boards: &[Self::Board]) -> String;

    /// Whether `--squares` and `--start` apply.
    fn rules_may_change(&self) -> bool {
        false
    }

    /// Appends the judge's output.
    fn answer(&mut self, board: &Self::Board, output: &mut String) -> Result<()>;

    fn route(&mut self, board: &Self::Board) -> Result<Option<Vec<Self::Move>>>;

    /// Refuses a board that is too large to draw, or a story that is too long.
    fn check_drawable(board: &Self::Board, story: Option<&Self::Story>) -> Result<()>;

    fn explain(&self, board: &Self::Board) -> Result<Self::Story>;

    /// Reads and replays the user's route, and tells whether it wins.
    fn play(&self, board: &Self::Board, route: &str) -> Result<(Self::Story, bool)>;

    fn narrate(board: &Self::Board, story: &Self::Story) -> Narration;

    fn draw(board: &Self::Board, story: &Self::Story, medium: Medium) -> String;

    /// The story as part of a report, whose first finding is about this part of the program.
    fn in_brief(board: &Self::Board, story: &Self::Story, part: Option<Part>) -> String;

    /// Draws the plain search.
    fn trace(&mut self, board: &Self::Board, medium: Medium) -> Result<String>;

    /// A slip that only a source for this puzzle can have, if the source shows it and the runs bear it out.
    fn hint(_source: &Source, _findings: &[Finding], _never_wins: bool) -> Option<Finding> {
        None
    }

    /// The levels of the right search, to show beside a program's queue.
    fn reached(&self, board: &Self::Board) -> Reached;

    /// The levels that the plain search expands, each in queue order.
    fn levels(&self, board: &Self::Board) -> Value;
}
