//! The three snakes-and-ladders formats: Baekjoon's, HackerRank's and LeetCode's.

mod listed;
mod matrix;
mod pairs;

use std::ops::Range;

use nom::Parser;
use nom::combinator::map_opt;
use puzzle_core::snakes::{Board, Judge, Jump, Roll, Rules};

use self::listed::Listed;
use crate::error::Step;
use crate::format::Grammar;
use crate::source::Source;
use crate::tokens::{Parsed, gap, lone_number, number, two_numbers};
use crate::{Check, Error, ErrorKind, Lookalike};

/// Tells a [`Reader`](crate::Reader) to read snakes-and-ladders boards.
#[derive(Clone, Debug)]
pub struct Format {
    judge: Judge,
    rules: Rules,
    /// The jumps of the last board read.
    listed: Listed,
}

impl Format {
    /// A judge's format, for boards with these rules. A LeetCode matrix takes only the die from them.
    pub fn new(judge: Judge, rules: Rules) -> Self {
        Self { judge, rules, listed: Listed::default() }
    }
}

impl crate::Format for Format {
    type Board = Board;
}

impl Grammar<Board> for Format {
    fn lookalike(&self) -> Lookalike {
        Lookalike::Snakes(self.judge)
    }

    #[inline]
    fn blank(input: &[u8]) -> Parsed<'_, ()> {
        gap(input)
    }

    #[inline]
    fn is_data(&self, text: &[u8], may_begin: bool) -> bool {
        two_numbers(text).is_ok()
            || match self.judge {
                Judge::HackerRank => may_begin && lone_number(text).is_ok(),
                Judge::LeetCode => matrix::label(text).is_ok(),
                _ => false,
            }
    }

    fn read(
        &mut self,
        source: &mut Source,
        check: Check,
        boards: &mut Vec<Board>,
    ) -> Step<Range<usize>> {
        let judge = (check >= Check::Constraints).then_some(self.judge);
        let read = match self.judge {
            Judge::HackerRank => pairs::read_cases,
            Judge::LeetCode => matrix::read,
            _ => pairs::read_board,
        };
        read(source, &mut self.listed, self.rules, judge, boards)
    }

    fn surplus(&self, text: &[u8], _boards: &[Board]) -> ErrorKind {
        match self.judge {
            Judge::Boj16928 if pairs::pair(text).is_ok() => {
                ErrorKind::TooManyJumps { promised: self.listed.jumps.len() }
            }
            Judge::HackerRank => ErrorKind::TooManyCases,
            _ => ErrorKind::StrayData,
        }
    }

    fn exact_text(&self, boards: &[Board], found: &[u8]) -> Vec<u8> {
        match self.judge {
            Judge::LeetCode => matrix::exact_text(boards[0].rules(), &self.listed.jumps, found),
            judge => write(judge, boards).into_bytes(),
        }
    }
}

/// Boards in a judge's exact layout: one HackerRank file, or else one input for each.
///
/// ```
/// use puzzle_core::snakes::{Board, Judge, Jump, Rules};
///
/// let boards = [Board::new(Rules::new(1, 4, 6)?, &[Jump { from: 2, to: 3 }])?];
/// assert_eq!(puzzle_parse::snakes::write(Judge::Boj16928, &boards), "1 0\n2 3\n");
/// assert_eq!(puzzle_parse::snakes::write(Judge::HackerRank, &boards), "1\n1\n2 3\n0\n");
/// assert_eq!(puzzle_parse::snakes::write(Judge::LeetCode, &boards), "[[-1,-1],[-1,3]]\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(judge: Judge, boards: &[Board]) -> String {
    let lines = |jumps: &[Jump]| -> String {
        jumps.iter().map(|Jump { from, to }| format!("{from} {to}\n")).collect()
    };
    let mut text =
        if judge == Judge::HackerRank { format!("{}\n", boards.len()) } else { String::new() };
    for board in boards {
        let (ladders, snakes): (Vec<_>, Vec<_>) =
            board.jumps().iter().partition(|jump| jump.is_ladder());
        let (n, m) = (ladders.len(), snakes.len());
        text += &match judge {
            Judge::HackerRank => format!("{n}\n{}{m}\n{}", lines(&ladders), lines(&snakes)),
            Judge::LeetCode => matrix::write(board.rules(), board.jumps()) + "\n",
            _ => format!("{n} {m}\n{}{}", lines(&ladders), lines(&snakes)),
        };
    }
    text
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
