//! What `command.rs` needs from a puzzle, so that the command is written once.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

use super::story::{Medium, Narration};

/// One of the two puzzles, with the settings of this run. It reads, solves and draws boards.
pub trait Puzzle {
    type Board;
    type Format: puzzle_parse::Format<Board = Self::Board>;
    /// One move, as `--route` and `--json` show it.
    type Move: Serialize;
    /// A game, told step by step.
    type Story;

    fn format(&self) -> Self::Format;

    /// Whether `--squares` and `--start` apply.
    fn rules_may_change(&self) -> bool {
        false
    }

    /// Appends the judge's output.
    fn answer(&mut self, board: &Self::Board, output: &mut String) -> Result<()>;

    fn route(&mut self, board: &Self::Board) -> Result<Option<Vec<Self::Move>>>;

    /// Appends a route as `--route` shows it.
    fn write_route(route: &[Self::Move], output: &mut String);

    /// Refuses a board that is too large to draw, or a story that is too long.
    fn check_drawable(board: &Self::Board, story: Option<&Self::Story>) -> Result<()>;

    fn explain(&self, board: &Self::Board) -> Result<Self::Story>;

    /// Reads and replays the user's route, and tells whether it wins.
    fn play(&self, board: &Self::Board, route: &str) -> Result<(Self::Story, bool)>;

    fn narrate(board: &Self::Board, story: &Self::Story) -> Narration;

    fn draw(board: &Self::Board, story: &Self::Story, medium: Medium) -> String;

    /// Draws the plain search.
    fn trace(&mut self, board: &Self::Board, medium: Medium) -> Result<String>;

    /// The levels that the plain search expands, each in queue order.
    fn levels(&self, board: &Self::Board) -> Value;
}
