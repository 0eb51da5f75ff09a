//! Marbles, as the commands see it.

use anyhow::{Result, anyhow, ensure};
use puzzle_core::marbles::{
    Board, Ending, Judge, Limits, Outcome, Solver, Story, Tilt, TooManyStates, search,
};
use puzzle_parse::marbles::{Format, read_route, write};
use serde_json::Value;

use super::trace::Trace;
use super::{svg, text, trace_svg, trace_text, words};
use crate::args::MarblesArgs;
use crate::generate::{Kit, Part};
use crate::runner::{Site, Source};
use crate::solve::puzzle::Puzzle;
use crate::stress::{Check, Finding, SourceLine};
use crate::term::{BadInput, Medium, Narration, Reached, terminal_width};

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
        let mut marbles = Self::from(args.problem.judge());
        let limits = &mut marbles.limits;
        limits.max_tilts = args.max_tilts.map_or(limits.max_tilts, |limit| limit.0);
        limits.max_states = args.max_states.unwrap_or(limits.max_states);
        marbles
    }
}

impl From<Judge> for Marbles {
    fn from(judge: Judge) -> Self {
        Self { judge, limits: Limits::tilts(judge.max_tilts()), solver: Solver::default() }
    }
}

fn with_flag(error: TooManyStates) -> anyhow::Error {
    anyhow!("{error}; --max-states raises it")
}

impl Puzzle for Marbles {
    type Board = Board;
    type Judge = Judge;
    type Format = Format;
    type Move = char;
    type Story = Story;

    const NAME: &str = "marbles";
    const BETWEEN_MOVES: &str = "";
    const CHECKS: &[Check<Judge>] = crate::stress::marbles::ALL;

    fn judge(&self) -> Judge {
        self.judge
    }

    fn site(&self) -> Site {
        Site::Baekjoon
    }

    fn kit(&self) -> Option<Kit> {
        Kit::marbles(self.judge())
    }

    fn seconds_allowed(&self) -> u64 {
        2
    }

    fn are_limits_known(&self) -> bool {
        self.judge != Judge::Boj15653
    }

    fn write(&self, boards: &[Board]) -> String {
        boards.iter().map(write).collect()
    }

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

    fn in_brief(board: &Board, story: &Story, part: Option<Part>) -> String {
        let is_drawn = match story.ending {
            // A losing route that no finding is about would look like the program's own.
            Ending::OverLimit(_) => part == Some(Part::Limit),
            Ending::BlueFallsToo | Ending::RedNeverFalls { blue_falls: true, .. } => {
                part == Some(Part::Hole)
            }
            _ => true,
        };
        let width = terminal_width();
        let frames = if is_drawn { text::frames(board, story, width) } else { String::new() };
        words::narrate(board, story).around(&frames, width)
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

    fn hint(source: &Source, findings: &[Finding], never_wins: bool) -> Option<Finding> {
        let misses_the_hole =
            never_wins || findings.iter().any(|one| one.part() == Some(Part::Hole));
        let line = source.line_that_looks_for(&["0", "o"])?;
        let finding = Finding::MisspeltHole(SourceLine::of(source, line));
        (misses_the_hole && !source.quotes("O")).then_some(finding)
    }

    fn reached(&self, board: &Board) -> Reached {
        words::reached(search(board, self.limits.max_tilts).levels())
    }

    fn levels(&self, board: &Board) -> Value {
        Trace::of(board, self.limits.max_tilts).levels().into()
    }
}
