//! Marbles: how a board is read, solved and drawn.

use anyhow::{Result, anyhow, ensure};
use puzzle_core::marbles::{
    Board, Ending, Judge, Limits, Outcome, Solver, Story, Tilt, TooManyStates,
};
use puzzle_parse::marbles::{Format, read_route};
use serde_json::Value;

use super::trace::Trace;
use super::{svg, text, trace_svg, trace_text, words};
use crate::args::MarblesArgs;
use crate::solve::puzzle::Puzzle;
use crate::solve::story::{Medium, Narration};
use crate::term::BadInput;

const MAX_DRAWN_SIDE: u16 = 50;

/// Each tilt draws the grid again, so this is 1,000 tilts on the largest.
const MAX_DRAWN_CELLS: usize = 2_500_000;

pub struct Marbles {
    judge: Judge,
    limits: Limits,
    solver: Solver,
}

impl Marbles {
    pub fn new(args: &MarblesArgs) -> Self {
        let judge = args.problem.judge();
        let mut limits = Limits::tilts(args.max_tilts.map_or(judge.max_tilts(), |limit| limit.0));
        limits.max_states = args.max_states.unwrap_or(limits.max_states);
        Self { judge, limits, solver: Solver::default() }
    }
}

fn with_flag(error: TooManyStates) -> anyhow::Error {
    anyhow!("{error}; --max-states raises it")
}

impl Puzzle for Marbles {
    type Board = Board;
    type Format = Format;
    type Move = char;
    type Story = Story;

    fn format(&self) -> Format {
        Format::new(self.judge)
    }

    fn answer(&mut self, board: &Board, output: &mut String) -> Result<()> {
        self.solver.answer(self.judge, board, self.limits, output).map_err(with_flag)
    }

    fn route(&mut self, board: &Board) -> Result<Option<Vec<char>>> {
        let route = self.solver.solve(board, self.limits).map_err(with_flag)?;
        Ok(route.map(|route| route.into_iter().map(Tilt::letter).collect()))
    }

    fn write_route(route: &[char], output: &mut String) {
        output.extend(route);
    }

    fn check_drawable(board: &Board, story: Option<&Story>) -> Result<()> {
        let (rows, columns) = (board.rows(), board.columns());
        ensure!(
            rows.max(columns) <= MAX_DRAWN_SIDE,
            "this grid is {rows} x {columns}, over the limit of {MAX_DRAWN_SIDE} x {MAX_DRAWN_SIDE} for --explain, --trace and --svg; --route still works"
        );
        let tilts = story.map_or(0, |story| story.steps.len());
        let most = MAX_DRAWN_CELLS / board.cells().len();
        ensure!(
            tilts <= most,
            "{tilts} tilts are over the limit of {most} that can be drawn on this grid"
        );
        Ok(())
    }

    fn explain(&self, board: &Board) -> Result<Story> {
        Story::explain(board, self.limits).map_err(with_flag)
    }

    fn play(&self, board: &Board, route: &str) -> Result<(Story, bool)> {
        let route = read_route(route).map_err(BadInput::route)?;
        let story = Story::play(board, &route, self.limits).map_err(with_flag)?;
        let wins = matches!(story.ending, Ending::Played { outcome: Outcome::Wins, .. });
        Ok((story, wins))
    }

    fn narrate(board: &Board, story: &Story) -> Narration {
        words::narrate(board, story)
    }

    fn draw(board: &Board, story: &Story, medium: Medium) -> String {
        match medium {
            Medium::Text(width) => text::draw(board, story, width),
            Medium::Svg => svg::draw(board, story),
        }
    }

    fn trace(&mut self, board: &Board, medium: Medium) -> Result<String> {
        // The plain search has no limit on its memory, so the tuned one goes first.
        self.solver.solve(board, self.limits).map_err(with_flag)?;
        let trace = Trace::of(board, self.limits.max_tilts);
        Ok(match medium {
            Medium::Text(width) => trace_text::draw(board, &trace, width),
            Medium::Svg => trace_svg::draw(board, &trace),
        })
    }

    fn levels(&self, board: &Board) -> Value {
        Trace::of(board, self.limits.max_tilts).levels().into()
    }
}
