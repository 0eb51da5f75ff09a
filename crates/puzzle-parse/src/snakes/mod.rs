//! The three snakes-and-ladders formats: Baekjoon's, HackerRank's and LeetCode's.

mod build;
mod matrix;
mod pairs;
mod write;

use nom::Parser;
use nom::combinator::map_opt;
use puzzle_core::snakes::{Board, Judge, Jump, Roll, Rules};

use self::build::Builder;
pub use self::write::write;
use crate::error::{Error, ErrorKind, Lookalike, Step};
use crate::format::{Check, Options};
use crate::reader::one_board;
use crate::source::{Source, Span};
use crate::text::skipped;
use crate::text::tokens::{gap_lines, lone_number, number};
use crate::text::trace::starts_a_pair;

/// Reads one board in the format of Baekjoon 16928, as `puzzle snakes` does.
pub fn parse(text: &str) -> Result<Board, Box<Error>> {
    one_board(text, Format::new(Judge::Boj16928, Rules::CLASSIC))
}

/// Tells a [`Reader`](crate::Reader) to read snakes-and-ladders boards.
#[derive(Clone, Debug)]
pub struct Format {
    judge: Judge,
    rules: Rules,
    /// The jumps of the last board read, as its text lists them.
    jumps: Vec<Jump>,
}

impl Format {
    /// A judge's format, for boards with these rules. A LeetCode matrix takes only the die from them.
    pub fn new(judge: Judge, rules: Rules) -> Self {
        Self { judge, rules, jumps: Vec::new() }
    }
}

impl crate::format::Format for Format {
    type Board = Board;

    fn name(&self) -> Lookalike {
        Lookalike::Snakes(self.judge)
    }

    fn data_start(&self, text: &[u8], may_begin: bool) -> Option<usize> {
        match self.judge {
            Judge::LeetCode => matrix::start(text),
            Judge::HackerRank if may_begin && lone_number(text).is_ok() => Some(0),
            Judge::Boj16928 | Judge::HackerRank => starts_a_pair(text).then_some(0),
        }
    }

    fn hidden_board(&self, text: &[u8]) -> Option<usize> {
        match self.judge {
            Judge::LeetCode => skipped::matrix(text),
            Judge::Boj16928 | Judge::HackerRank => skipped::pairs(text, self.rules.goal()),
        }
    }

    fn read(
        &mut self,
        source: &mut Source,
        options: Options,
        boards: &mut Vec<Board>,
    ) -> Step<Span> {
        let judge = (options.check >= Check::Constraints).then_some(self.judge);
        self.jumps.clear();
        let mut builder = Builder { source, rules: self.rules, judge, jumps: &mut self.jumps };
        match self.judge {
            Judge::Boj16928 => {
                let list = pairs::list(builder.source, builder.rules.goal(), builder.jumps)?;
                boards.push(builder.list_board(&list)?);
                Ok(list.header)
            }
            Judge::HackerRank => read_cases(builder, boards),
            Judge::LeetCode => {
                let matrix = matrix::matrix(builder.source)?;
                boards.push(builder.matrix_board(&matrix)?);
                Ok(matrix.header)
            }
        }
    }

    fn surplus(&self, text: &[u8], _boards: &[Board]) -> ErrorKind {
        match self.judge {
            Judge::Boj16928 if pairs::pair(text).is_ok() => {
                ErrorKind::TooManyJumps { promised: self.jumps.len() }
            }
            Judge::HackerRank => ErrorKind::TooManyCases,
            Judge::Boj16928 | Judge::LeetCode => ErrorKind::StrayData,
        }
    }

    fn exact_text(&self, boards: &[Board], found: &[u8]) -> Vec<u8> {
        match self.judge {
            Judge::Boj16928 | Judge::HackerRank => write(self.judge, boards).into_bytes(),
            Judge::LeetCode => write::exact_matrix(boards[0].rules(), &self.jumps, found),
        }
    }
}

/// `cases = number case{T}`. Each case is checked before the next is read.
fn read_cases(mut builder: Builder, boards: &mut Vec<Board>) -> Step<Span> {
    let (header, promised) = (builder.source.ahead(number), builder.source.number()? as usize);
    if promised == 0 {
        return Err(builder.source.error(ErrorKind::NoCases, header));
    }
    if builder.judge.is_some_and(|judge| promised > judge.max_cases()) {
        return Err(builder.source.error(ErrorKind::CaseCount, header));
    }
    for found in 0..promised {
        if !builder.source.skip(gap_lines)? {
            return Err(builder.source.error(ErrorKind::TooFewCases { promised, found }, header));
        }
        builder.jumps.clear();
        let list = pairs::case(builder.source, builder.rules.goal(), builder.jumps)?;
        boards.push(builder.list_board(&list)?);
    }
    Ok(header)
}

/// Reads a route such as `5 6 2` or `5,6,2`, whose rolls must be on a die with this many faces.
pub fn read_route(text: &str, die: Roll) -> Result<Vec<Roll>, Box<Error>> {
    let on_die = move |roll: u32| Roll::try_from(roll).ok().filter(|roll| (1..=die).contains(roll));
    crate::route::read(
        text,
        |input| map_opt(number, on_die).parse(input),
        |word| ErrorKind::UnknownRoll { word, die },
    )
}
