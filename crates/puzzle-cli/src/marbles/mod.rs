//! Marbles, as the commands see it.

mod checks;
mod hunt;
mod show;

use anyhow::{Result, anyhow, ensure};
use puzzle_core::marbles::{
    Board, Ending, Judge, Limits, Outcome, Solver, Story, Tilt, TooManyStates,
};
use puzzle_parse::marbles::{Format, read_route, write};

use self::show::{svg, text, trace};
use crate::args::MarblesArgs;
use crate::boards::Part;
use crate::package::Kit;
use crate::puzzle::{Drawing, Puzzle, Site, Solving, Telling, Tracing};
use crate::show::Narration;
use crate::term::bad_input::BadInput;
use crate::words::marbles as words;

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

    const NAME: &str = "marbles";
    const HAS_A_HOLE: bool = true;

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

    fn selector(&self) -> String {
        format!("marbles --judge {}", self.judge.name())
    }

    fn write(&self, boards: &[Board]) -> String {
        boards.iter().map(write).collect()
    }

    fn needs_checker(&self) -> bool {
        self.judge == Judge::Boj15644
    }

    fn format(&self) -> Format {
        Format::new(self.judge)
    }
}

impl Solving for Marbles {
    type Move = char;

    const BETWEEN_MOVES: &str = "";

    fn answer(&mut self, board: &Board, output: &mut String) -> Result<()> {
        self.solver.answer(self.judge, board, self.limits, output).map_err(with_flag)
    }

    fn route(&mut self, board: &Board) -> Result<Option<Vec<char>>> {
        let route = self.solver.solve(board, self.limits).map_err(with_flag)?;
        Ok(route.map(|route| route.into_iter().map(Tilt::letter).collect()))
    }
}

impl Telling for Marbles {
    type Story = Story;

    fn check_drawable(board: &Board) -> Result<()> {
        let (rows, columns) = (board.rows(), board.columns());
        ensure!(
            rows.max(columns) <= MAX_DRAWN_SIDE,
            "this grid is {rows} x {columns}, over the limit of {MAX_DRAWN_SIDE} x {MAX_DRAWN_SIDE} for --explain, --trace and --svg; --route still works"
        );
        Ok(())
    }

    fn check_length(board: &Board, story: &Story) -> Result<()> {
        let most = MAX_DRAWN_CELLS / board.positions().count();
        ensure!(
            story.steps.len() <= most,
            "{} tilts are over the limit of {most} that can be drawn on this grid",
            story.steps.len()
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

    fn loses_by(story: &Story) -> Option<Part> {
        match story.ending {
            Ending::OverLimit(_) => Some(Part::Limit),
            Ending::BlueFallsToo | Ending::RedNeverFalls { blue_falls: true, .. } => {
                Some(Part::Hole)
            }
            _ => None,
        }
    }

    fn steps(board: &Board, story: &Story, width: usize) -> String {
        text::frames(board, story, width)
    }
}

impl Tracing for Marbles {
    type Trace = trace::Trace;

    fn trace(&mut self, board: &Board) -> Result<Self::Trace> {
        // The plain search has no limit on its memory, so the tuned one goes first.
        self.solver.solve(board, self.limits).map_err(with_flag)?;
        Ok(trace::Trace::of(board, self.limits.max_tilts))
    }
}

impl Drawing<Board> for Story {
    fn text(&self, board: &Board, width: usize) -> String {
        text::draw(board, self, width)
    }

    fn svg(&self, board: &Board) -> String {
        svg::draw(board, self)
    }
}
