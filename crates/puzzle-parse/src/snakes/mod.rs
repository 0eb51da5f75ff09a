//! The three snakes-and-ladders formats: Baekjoon's, HackerRank's and LeetCode's.

mod build;
mod matrix;
mod pairs;
mod why;
mod write;

use nom::combinator::map_opt;
use nom::{Finish, Parser};
use puzzle_core::snakes::{Board, Judge, Jump, Roll, Rules};

use self::build::Builder;
pub use self::write::write;
use crate::fault::Checked;
use crate::format::{Extent, Grammar, Harvest};
use crate::text::tokens::{Parsed, expect, gap, lone_number, matched, number, two_numbers, up_to};
use crate::text::wrapping::Dialect;
use crate::{Check, Error, ErrorKind, Lookalike, NoteKind};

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

impl crate::Format for Format {
    type Board = Board;
}

impl Grammar<Board> for Format {
    fn lookalike(&self) -> Lookalike {
        Lookalike::Snakes(self.judge)
    }

    fn dialect(&self) -> Dialect {
        match self.judge {
            Judge::Boj16928 | Judge::HackerRank => Dialect::Pairs,
            Judge::LeetCode => Dialect::Matrix,
        }
    }

    fn blank(input: &[u8]) -> Parsed<'_, ()> {
        gap(input)
    }

    fn is_data(&self, text: &[u8], may_begin: bool) -> bool {
        two_numbers(text).is_ok()
            || match self.judge {
                Judge::Boj16928 => false,
                Judge::HackerRank => may_begin && lone_number(text).is_ok(),
                Judge::LeetCode => matrix::label(text).is_ok(),
            }
    }

    fn read<'a>(
        &mut self,
        text: &'a [u8],
        check: Check,
        harvest: &mut Harvest<'a, Board>,
    ) -> Checked<'a, Extent<'a>> {
        let judge = (check >= Check::Constraints).then_some(self.judge);
        self.jumps.clear();
        let builder = Builder { rules: self.rules, judge, jumps: &mut self.jumps, harvest };
        match self.judge {
            Judge::Boj16928 => read_list(text, builder),
            Judge::HackerRank => read_cases(text, builder),
            Judge::LeetCode => read_matrix(text, builder),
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

fn read_list<'a>(text: &'a [u8], mut builder: Builder<'_, 'a>) -> Checked<'a, Extent<'a>> {
    let parsed = pairs::list(text, builder.rules.goal(), builder.jumps);
    let (rest, list) = parsed.finish().map_err(why::explain_list)?;
    builder.add_list(list)?;
    Ok(Extent::closed(list.header, rest))
}

/// `cases = number case{T}`. Each case is checked before the next is read.
fn read_cases<'a>(text: &'a [u8], mut builder: Builder<'_, 'a>) -> Checked<'a, Extent<'a>> {
    let parsed = expect(number, pairs::Stuck::Number)(text);
    let (mut rest, promised) = parsed.finish().map_err(why::explain_list)?;
    let (header, promised) = (up_to(text, rest), promised as usize);
    if promised == 0 {
        return Err(ErrorKind::NoCases.at(header));
    }
    if builder.judge.is_some_and(|judge| promised > judge.max_cases()) {
        return Err(ErrorKind::CaseCount.at(header));
    }
    for found in 0..promised {
        builder.jumps.clear();
        let parsed = pairs::case(rest, builder.rules.goal(), builder.jumps);
        let (next, list) = parsed.finish().map_err(|stuck| match stuck {
            pairs::Stuck::Number([]) => {
                ErrorKind::TooFewCases { promised, found }.at(header).lacking(promised - found)
            }
            stuck => why::explain_list(stuck),
        })?;
        builder.add_list(list)?;
        rest = next;
    }
    Ok(Extent::closed(header, rest))
}

fn read_matrix<'a>(text: &'a [u8], mut builder: Builder<'_, 'a>) -> Checked<'a, Extent<'a>> {
    let label = matched(matrix::label, text);
    if matched(matrix::board_label, text).len() < label.len() {
        builder.harvest.oddities.push((NoteKind::Remark, label));
    }
    let (rest, matrix) =
        matrix::matrix(&text[label.len()..]).finish().map_err(why::explain_matrix)?;
    builder.add_matrix(&matrix)?;
    Ok(Extent::closed(matrix.bracket, rest))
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
