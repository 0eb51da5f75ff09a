//! Snakes and ladders, as the commands see it.

mod checks;
mod hunt;
mod show;

use anyhow::{Context, Result, ensure};
use puzzle_core::snakes::{
    self, Board, Ending, Judge, Outcome, Roll, Rules, RulesError, Square, Story,
};
use puzzle_parse::snakes::{Format, read_route, write};

use self::show::{svg, text, trace};
use crate::args::SnakesArgs;
use crate::package::Kit;
use crate::puzzle::{Drawing, Puzzle, Site, Solving, Telling, Tracing};
use crate::show::{Narration, wrap};
use crate::term::bad_input::BadInput;
use crate::words::snakes as words;

const MAX_DRAWN_SQUARES: Square = 2500;

pub struct Snakes {
    judge: Judge,
    rules: Rules,
}

impl Snakes {
    pub fn new(args: &SnakesArgs) -> Result<Self> {
        let judge = args.problem.judge();
        for (flag, value) in [("--squares", args.squares), ("--start", args.start)] {
            let allowed = judge != Judge::LeetCode || value.is_none();
            ensure!(
                allowed,
                "{flag} cannot be used with --judge leetcode, whose matrix sets the squares"
            );
        }
        let classic = Rules::CLASSIC;
        let rules = Rules::new(
            args.start.unwrap_or(classic.start()),
            args.squares.unwrap_or(classic.goal()),
            args.die.unwrap_or(classic.die().into()),
        );
        let flag = match rules {
            Err(RulesError::Start) => "--start",
            Err(RulesError::Die) => "--die",
            _ => "--squares",
        };
        Ok(Self { judge, rules: rules.context(flag)? })
    }
}

impl From<Judge> for Snakes {
    fn from(judge: Judge) -> Self {
        Self { judge, rules: Rules::CLASSIC }
    }
}

/// The columns of the board as it would be printed: ten for 100 squares, n for LeetCode's n x n.
fn printed_columns(board: &Board) -> u32 {
    (board.rules().goal() - 1).isqrt() + 1
}

impl Puzzle for Snakes {
    type Board = Board;
    type Judge = Judge;
    type Format = Format;

    const NAME: &str = "snakes";

    fn judge(&self) -> Judge {
        self.judge
    }

    fn site(&self) -> Site {
        match self.judge {
            Judge::HackerRank => Site::HackerRank,
            Judge::LeetCode => Site::LeetCode,
            Judge::Boj16928 => Site::Baekjoon,
        }
    }

    fn at(site: Site) -> Option<Self> {
        Judge::ALL.iter().map(|&judge| Self::from(judge)).find(|puzzle| puzzle.site() == site)
    }

    fn kit(&self) -> Option<Kit> {
        Kit::snakes(self.judge())
    }

    fn seconds_allowed(&self) -> u64 {
        if self.judge == Judge::Boj16928 { 1 } else { 2 }
    }

    fn selector(&self) -> String {
        format!("snakes --judge {}", self.judge.name())
    }

    fn write(&self, boards: &[Board]) -> String {
        write(self.judge, boards)
    }

    fn format(&self) -> Format {
        Format::new(self.judge, self.rules)
    }

    fn show(&self, boards: &[Board], width: usize) -> String {
        let text = self.write(boards);
        if text.len() > width { text.replace("],[", "],\n [") } else { text }
    }

    fn rules_may_change(&self) -> bool {
        self.judge != Judge::LeetCode
    }
}

impl Solving for Snakes {
    type Move = Roll;

    const BETWEEN_MOVES: &str = " ";

    fn answer(&mut self, board: &Board, output: &mut String) -> Result<()> {
        self.judge.answer(snakes::fewest_rolls(board), output);
        Ok(())
    }

    fn route(&mut self, board: &Board) -> Result<Option<Vec<Roll>>> {
        Ok(snakes::shortest_route(board))
    }
}

impl Telling for Snakes {
    type Story = Story;

    fn check_drawable(board: &Board) -> Result<()> {
        let squares = board.rules().goal();
        ensure!(
            squares <= MAX_DRAWN_SQUARES,
            "this board has {squares} squares, over the limit of 2,500 for --explain, --trace and --svg; --route still works"
        );
        Ok(())
    }

    fn explain(&self, board: &Board) -> Result<Story> {
        Ok(Story::explain(board))
    }

    fn play(&self, board: &Board, route: &str) -> Result<(Story, bool)> {
        let route = read_route(route, self.rules.die()).map_err(BadInput::route)?;
        let story = Story::play(board, &route);
        let wins = matches!(story.ending, Ending::Played { outcome: Outcome::Wins, .. });
        Ok((story, wins))
    }

    fn narrate(board: &Board, story: &Story) -> Narration {
        words::narrate(board, story)
    }

    fn in_brief(board: &Board, story: &Story, width: usize) -> String {
        let drawing =
            format!("{}\n{}", text::board(board, story, width), Self::steps(board, story, width));
        words::narrate(board, story).around(&drawing, width)
    }

    fn steps(_board: &Board, story: &Story, width: usize) -> String {
        words::folded(&story.steps).iter().map(|line| wrap(line, width)).collect()
    }
}

impl Tracing for Snakes {
    type Trace = trace::Trace;

    fn trace(&mut self, board: &Board) -> Result<Self::Trace> {
        Ok(trace::Trace::of(board))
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
