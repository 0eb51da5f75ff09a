//! Snakes and ladders: how a board is read, solved and drawn.

use anyhow::{Context, Result, ensure};
use puzzle_core::snakes::{
    self, Board, Ending, Judge, Outcome, Roll, Rules, RulesError, Square, Story,
};
use puzzle_parse::snakes::{Format, read_route};
use serde_json::Value;

use super::trace::Trace;
use super::{svg, text, words};
use crate::args::SnakesArgs;
use crate::solve::puzzle::Puzzle;
use crate::solve::story::{Medium, Narration};
use crate::term::BadInput;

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

impl Puzzle for Snakes {
    type Board = Board;
    type Format = Format;
    type Move = Roll;
    type Story = Story;

    fn format(&self) -> Format {
        Format::new(self.judge, self.rules)
    }

    fn rules_may_change(&self) -> bool {
        self.judge != Judge::LeetCode
    }

    fn answer(&mut self, board: &Board, output: &mut String) -> Result<()> {
        self.judge.answer(snakes::fewest_rolls(board), output);
        Ok(())
    }

    fn route(&mut self, board: &Board) -> Result<Option<Vec<Roll>>> {
        Ok(snakes::shortest_route(board))
    }

    fn write_route(route: &[Roll], output: &mut String) {
        for (index, &roll) in route.iter().enumerate() {
            if index > 0 {
                output.push(' ');
            }
            output.push_str(itoa::Buffer::new().format(roll));
        }
    }

    fn check_drawable(board: &Board, _story: Option<&Story>) -> Result<()> {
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

    fn draw(board: &Board, story: &Story, medium: Medium) -> String {
        match medium {
            Medium::Text(width) => text::draw(board, story, width),
            Medium::Svg => svg::draw(board, story),
        }
    }

    fn trace(&mut self, board: &Board, medium: Medium) -> Result<String> {
        Ok(match medium {
            Medium::Text(width) => Trace::of(board).text(board, width),
            Medium::Svg => Trace::of(board).svg(board),
        })
    }

    fn levels(&self, board: &Board) -> Value {
        let search = snakes::search(board);
        search.levels().split_last().map_or(&[][..], |(_, expanded)| expanded).into()
    }
}
