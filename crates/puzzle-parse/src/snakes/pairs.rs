//! The grammars that list jumps as pairs. They say only how far they got; `why.rs` works out the cause.
//!
//! ```text
//! list  = number number pair{N+M}                 Baekjoon
//! cases = number case{T}                          HackerRank
//! case  = number pair{N} number pair{M}
//!       | number "," number pair{N+M}             its older form, with the counts on their own line
//! pair  = number number                           on one line, as are N and M of a list
//! ```

use nom::branch::alt;
use nom::character::complete::{char, newline, u32};
use nom::combinator::{map_opt, peek, recognize, verify};
use nom::multi::{fold_many_m_n, many0};
use nom::number::complete::be_u8;
use nom::sequence::preceded;
use nom::{Err::Failure, IResult, Parser};
use puzzle_core::snakes::{Jump, Square};

use crate::text::tokens::{
    Parsed, after, expect, gap_lines, line_end, matched, number, spaces, up_to,
};

/// The text of one board. Its jumps go into a buffer, which is kept from board to board.
#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    /// The counts, or in a case the first.
    pub(super) header: &'a [u8],
    /// How many jumps are listed as ladders.
    pub(super) ladders: usize,
    /// The pairs under each header.
    pub(super) bodies: [&'a [u8]; 2],
}

/// What the grammar wanted, and the text that it found there.
pub(super) enum Stuck<'a> {
    Number(&'a [u8]),
    /// A count of jumps that the board has room for.
    UsableCount {
        header: &'a [u8],
        promised: u64,
        squares: Square,
    },
    /// A count, where a pair stands.
    LoneCount(&'a [u8]),
    Pair {
        at: &'a [u8],
        header: &'a [u8],
        promised: usize,
        found: usize,
    },
}

type Attempt<'a, T> = IResult<&'a [u8], T, Stuck<'a>>;

/// `list = number number pair{N+M}`
pub(super) fn list<'a>(
    input: &'a [u8],
    squares: Square,
    jumps: &mut Vec<Jump>,
) -> Attempt<'a, List<'a>> {
    let (rest, ladders) = expect(number, Stuck::Number)(input)?;
    let (rest, snakes) = expect(number, Stuck::Number)(rest)?;
    let header = up_to(input, rest);
    let (rest, body) = pairs(rest, header, u64::from(ladders) + u64::from(snakes), squares, jumps)?;
    Ok((rest, List { header, ladders: ladders as usize, bodies: [body, &[]] }))
}

/// `case = number pair{N} number pair{M}`, or in the older form a list.
pub(super) fn case<'a>(
    input: &'a [u8],
    squares: Square,
    jumps: &mut Vec<Jump>,
) -> Attempt<'a, List<'a>> {
    // With no ladders, the two forms list the same numbers.
    let mut older_counts =
        (verify(u32, |&ladders| ladders > 0), spaces, char(','), spaces, number, line_end);
    if older_counts.parse(after(gap_lines, input)).is_ok() {
        return list(after(gap_lines, input), squares, jumps);
    }
    let (rest, (header, ladders)) = count(input)?;
    let (rest, first) = pairs(rest, header, ladders.into(), squares, jumps)?;
    let (rest, (second_header, snakes)) = count(rest)?;
    let (rest, second) = pairs(rest, second_header, snakes.into(), squares, jumps)?;
    Ok((rest, List { header, ladders: ladders as usize, bodies: [first, second] }))
}

/// A count and its text. One more number alone on its line would make it a pair.
fn count(input: &[u8]) -> Attempt<'_, (&[u8], u32)> {
    let input = after(gap_lines, input);
    let (rest, count) = expect(number, Stuck::Number)(input)?;
    if count > 0 && (number, line_end).parse(rest).is_ok() {
        return Err(Failure(Stuck::LoneCount(matched(pair, input))));
    }
    Ok((rest, (up_to(input, rest), count)))
}

/// `pair{promised}`, and its text.
fn pairs<'a>(
    input: &'a [u8],
    header: &'a [u8],
    promised: u64,
    squares: Square,
    jumps: &mut Vec<Jump>,
) -> Attempt<'a, &'a [u8]> {
    if promised > squares.into() {
        return Err(Failure(Stuck::UsableCount { header, promised, squares }));
    }
    let (promised, before) = (promised as usize, jumps.len());
    let next = alt((plain_pair, preceded(gap_lines, pair)));
    let rest = after(fold_many_m_n(0, promised, next, || (), |(), jump| jumps.push(jump)), input);
    match jumps.len() - before {
        found if found < promised => {
            Err(Failure(Stuck::Pair { at: rest, header, promised, found }))
        }
        _ => Ok((rest, up_to(input, rest))),
    }
}

/// `pair = number number`
pub(super) fn pair(input: &[u8]) -> Parsed<'_, Jump> {
    (number, number).map(|(from, to)| Jump { from, to }).parse(input)
}

/// The judge's own layout, which is tried first because it is quicker: a line end, then a pair.
fn plain_pair(input: &[u8]) -> Parsed<'_, Jump> {
    let line = (newline, below_100, char(' '), below_100, peek(newline));
    line.map(|(_, from, _, to, _)| Jump { from, to }).parse(input)
}

/// One or two digits, which need no loop and no check for overflow.
fn below_100(input: &[u8]) -> Parsed<'_, u32> {
    let digit = |input| map_opt(be_u8, |byte| char::from(byte).to_digit(10)).parse(input);
    let (rest, first) = digit(input)?;
    Ok(digit(rest)
        .map_or_else(|_: nom::Err<()>| (rest, first), |(rest, second)| (rest, 10 * first + second)))
}

impl<'a> List<'a> {
    /// Each pair's text, after the gap that leads to it. Only notes and errors need them.
    pub(super) fn texts(self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        let all = |body| many0((recognize(gap_lines), recognize(pair))).parse(body);
        self.bodies
            .into_iter()
            .flat_map(move |body| all(body).map_or(Vec::new(), |(_, texts)| texts))
    }
}
