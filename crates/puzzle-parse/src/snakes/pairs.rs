//! The grammars that list jumps as pairs.
//!
//! ```text
//! 16928      = N M pair*                    N ladders, then M snakes
//! hackerrank = T (N pair* M pair*)*
//! pair       = number number                on one line, as are N and M of 16928
//! ```
//!
//! With a pair on each line, a lost number shows as half a pair. Where pairs share a line it only
//! shifts the rest, and the one sign left is a jump that runs the wrong way.

use std::ops::Range;

use nom::Parser;
use nom::character::complete::{char, newline};
use nom::combinator::{map_opt, peek};
use nom::number::complete::be_u8;
use puzzle_core::snakes::{Board, Judge, Jump, Rules};

use super::listed::Listed;
use crate::error::{Fault, Step};
use crate::source::Source;
use crate::tokens::{Parsed, gap, line_end, number, word};
use crate::{ErrorKind, NoteKind, Role};

#[inline(always)]
pub(super) fn pair(input: &[u8]) -> Parsed<'_, Jump> {
    let (rest, from) = number(input)?;
    let (rest, to) = number(rest)?;
    Ok((rest, Jump { from, to }))
}

/// The usual case, tried first: a line end, then a pair as the judge writes it.
#[inline(always)]
fn plain_pair(input: &[u8]) -> Parsed<'_, Jump> {
    let (rest, from) = below_100(newline(input)?.0)?;
    let (rest, to) = below_100(char(' ')(rest)?.0)?;
    peek(newline).map(|_| Jump { from, to }).parse(rest)
}

/// One or two digits, which need no loop and no check for overflow.
#[inline(always)]
fn below_100(input: &[u8]) -> Parsed<'_, u32> {
    let digit = |input| map_opt(be_u8, |byte| char::from(byte).to_digit(10)).parse(input);
    let (rest, first) = digit(input)?;
    Ok(digit(rest)
        .map_or_else(|_: nom::Err<()>| (rest, first), |(rest, second)| (rest, 10 * first + second)))
}

/// Reads Baekjoon's one board.
pub(super) fn read_board(
    source: &mut Source,
    listed: &mut Listed,
    rules: Rules,
    judge: Option<Judge>,
    boards: &mut Vec<Board>,
) -> Step<Range<usize>> {
    let start = source.at;
    let (ladders, snakes) = (source.header_number()?, source.header_number()?);
    let header = start..source.at;
    let mut list = List::new(source, listed, rules);
    list.jumps(u64::from(ladders) + u64::from(snakes), &header)?;
    boards.push(list.finish(ladders as usize, judge, &header)?);
    Ok(header)
}

/// Reads HackerRank's cases. The header that it returns is `T`.
pub(super) fn read_cases(
    source: &mut Source,
    listed: &mut Listed,
    rules: Rules,
    judge: Option<Judge>,
    boards: &mut Vec<Board>,
) -> Step<Range<usize>> {
    let start = source.at;
    let promised = source.header_number()? as usize;
    let header = start..source.at;
    if promised == 0 {
        return Err(ErrorKind::NoCases.at(header));
    }
    if judge.is_some_and(|judge| promised > judge.max_cases()) {
        return Err(ErrorKind::CaseCount.at(header));
    }
    for found in 0..promised {
        let too_few = || ErrorKind::TooFewCases { promised, found }.at(header.clone());
        let mut list = List::new(source, listed, rules);
        let case_start = list.counted_jumps()?.ok_or_else(too_few)?;
        let ladders = list.listed.jumps.len();
        list.counted_jumps()?.ok_or_else(too_few)?;
        boards.push(list.finish(ladders, judge, &case_start)?);
    }
    Ok(header)
}

/// The jumps of one board, as they are read.
struct List<'l, 's> {
    source: &'l mut Source<'s>,
    listed: &'l mut Listed,
    rules: Rules,
    shares_lines: bool,
}

impl<'l, 's> List<'l, 's> {
    fn new(source: &'l mut Source<'s>, listed: &'l mut Listed, rules: Rules) -> Self {
        listed.clear();
        Self { source, listed, rules, shares_lines: false }
    }

    /// Reads a count and that many jumps. Returns the count's span, or `None` at the input's end.
    fn counted_jumps(&mut self) -> Step<Option<Range<usize>>> {
        if !self.source.skip(gap)? {
            return Ok(None);
        }
        let start = self.source.at;
        let count = self.source.header_number()?;
        if count > 0 && (number, line_end).parse(self.source.rest()).is_ok() {
            return Err(ErrorKind::PairForCount.at(self.source.span(start, pair)));
        }
        let header = start..self.source.at;
        self.jumps(count.into(), &header)?;
        Ok(Some(header))
    }

    /// Reads the jumps that a header promises.
    #[inline]
    fn jumps(&mut self, promised: u64, header: &Range<usize>) -> Step<()> {
        let squares = self.rules.goal();
        if promised > squares.into() {
            return Err(ErrorKind::MoreJumpsThanSquares { promised, squares }.at(header.clone()));
        }
        let promised = promised as usize;
        for found in 0..promised {
            let start = self.source.at + 1;
            if let Some(jump) = self.source.take(plain_pair) {
                self.listed.push(jump, start..self.source.at);
                continue;
            }
            self.shares_lines |= self.source.take(line_end).is_none();
            if !self.source.skip(gap)? {
                return Err(ErrorKind::TooFewJumps { promised, found }.at(header.clone()));
            }
            let start = self.source.at;
            let Some(jump) = self.source.take(pair) else {
                return Err(self.bad_pair(ErrorKind::TooFewJumps { promised, found }, header));
            };
            self.listed.push(jump, start..self.source.at);
        }
        Ok(())
    }

    /// Says why there is no pair at the cursor; `too_few` if there is nothing like one.
    #[cold]
    fn bad_pair(&mut self, too_few: ErrorKind, header: &Range<usize>) -> Box<Fault> {
        let has_first = self.source.take(number).is_some();
        let span = self.source.span(self.source.at, word);
        if span.is_empty() {
            ErrorKind::HalfJump.at(span)
        } else if has_first || self.source.text()[span.clone()].iter().any(u8::is_ascii_digit) {
            self.source.bad_number(span, ErrorKind::NotASquare)
        } else {
            too_few.at(self.source.line()).see(Role::Header, header.clone())
        }
    }

    /// Makes the board, whose first jumps are listed as `ladders`.
    #[inline]
    fn finish(self, ladders: usize, judge: Option<Judge>, header: &Range<usize>) -> Step<Board> {
        let Listed { jumps, spans } = &*self.listed;
        for (index, &jump) in jumps.iter().enumerate() {
            if (jump.is_ladder() != (index < ladders)) & (jump.from != jump.to) {
                let span = spans[index].clone();
                if self.shares_lines {
                    return Err(ErrorKind::LostNumber(jump).at(span));
                }
                if judge.is_some() {
                    return Err(ErrorKind::WrongWay(jump).at(span));
                }
                self.source.note(NoteKind::WrongWay, span);
            }
        }
        self.listed.board(self.source, self.rules, judge, header)
    }
}
