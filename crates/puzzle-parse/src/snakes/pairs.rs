//! The grammars that list jumps as pairs.
//!
//! ```text
//! list  = number number pair{N+M}                 Baekjoon
//! cases = number case{T}                          HackerRank
//! case  = number pair{N} number pair{M}
//!       | number "," number pair{N+M}             its older form, with the counts on their own line
//! pair  = number ("->" | "→")? number             on one line, as are N and M of a list
//! ```

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, u32};
use nom::combinator::{map_opt, peek, recognize, value, verify};
use nom::multi::{fold_many_m_n, many0};
use nom::number::complete::be_u8;
use puzzle_core::snakes::{Jump, Square};

use crate::error::{Error, ErrorKind, Role, Step};
use crate::source::{Source, Span};
use crate::text::place::shortened;
use crate::text::tokens::{
    Parsed, arrow_pair, gap_lines, lf_or_crlf, line_end, number, rest_of_line, spaces, word,
};

/// The text of one board. Its jumps go into a buffer, which is kept from board to board.
pub(super) struct List {
    /// The counts, or the first count of a case.
    pub(super) header: Span,
    /// How many jumps are listed as ladders.
    pub(super) ladders: usize,
    /// The pairs under each header.
    bodies: [Span; 2],
}

/// `list = number number pair{N+M}`
pub(super) fn list(source: &mut Source, squares: Square, jumps: &mut Vec<Jump>) -> Step<List> {
    let start = source.at;
    let (ladders, snakes) = (source.number()? as usize, source.number()? as usize);
    let header = start..source.at;
    let body = pairs(source, &header, ladders.saturating_add(snakes), squares, jumps)?;
    Ok(List { header, ladders, bodies: [body, 0..0] })
}

/// `case = number pair{N} number pair{M}`, or in the older form a list.
pub(super) fn case(source: &mut Source, squares: Square, jumps: &mut Vec<Jump>) -> Step<List> {
    if source.sees(older_counts) {
        return list(source, squares, jumps);
    }
    let (header, ladders) = count(source)?;
    let first = pairs(source, &header, ladders, squares, jumps)?;
    if !source.skip(gap_lines)? {
        return Err(source.error(ErrorKind::NoSnakeCount, header));
    }
    let (second_header, snakes) = count(source)?;
    let second = pairs(source, &second_header, snakes, squares, jumps)?;
    Ok(List { header, ladders, bodies: [first, second] })
}

/// `number "," number` on a line of its own. With no ladders, the two forms list the same numbers.
fn older_counts(input: &[u8]) -> Parsed<'_, ()> {
    let ladders = verify(u32, |&ladders| ladders > 0);
    value((), (ladders, spaces, char(','), spaces, number, line_end)).parse(input)
}

/// A count and its place. One more number alone on its line would make it a pair.
fn count(source: &mut Source) -> Step<(Span, usize)> {
    if let Ok((_, (Jump { from: 1.., .. }, ()))) = (pair, line_end).parse(source.rest()) {
        return Err(source.error(ErrorKind::PairForCount, source.ahead(pair)));
    }
    Ok((source.ahead(number), source.number()? as usize))
}

/// `pair{promised}`, and its place.
fn pairs(
    source: &mut Source,
    header: &Span,
    promised: usize,
    squares: Square,
    jumps: &mut Vec<Jump>,
) -> Step<Span> {
    let (start, before) = (source.at, jumps.len());
    let has_room = promised <= squares as usize;
    // The judge's own layout is tried first, which is quicker.
    source.take(|input| {
        fold_many_m_n(0, promised, plain_pair, || (), |(), jump| jumps.push(jump)).parse(input)
    });
    for found in jumps.len() - before..promised {
        let is_beside_a_line = !source.sees(line_end);
        let has_ended = !source.skip(gap_lines)?;
        let Some(jump) = source.take(pair) else {
            let too_few = ErrorKind::TooFewJumps { promised, found };
            let (header, line) = (header.clone(), source.ahead(rest_of_line));
            return Err(match bad_pair(source) {
                // A problem's number or some other remark has been taken for the header.
                _ if !has_room => source.error(ErrorKind::NotAHeader { promised }, header),
                _ if has_ended => source.error(too_few, header),
                Some(error) => error,
                None if is_beside_a_line => source.error(ErrorKind::RemarkInBoard, line),
                None => {
                    let kind = heading(source, promised, found).unwrap_or(too_few);
                    source.error(kind, line).beside(Role::Header, source.place(header))
                }
            });
        };
        jumps.push(jump);
    }
    if !has_room {
        return Err(
            source.error(ErrorKind::MoreJumpsThanSquares { promised, squares }, header.clone())
        );
    }
    Ok(start..source.at)
}

/// The error for the line at the cursor, if it is a heading with more pairs under it.
#[cold]
fn heading(source: &mut Source, promised: usize, found: usize) -> Option<ErrorKind> {
    let text = source.take(|input| rest_of_line.map(shortened).parse(input))?;
    let has_more = source.skip(gap_lines).ok()? && source.sees(pair);
    has_more.then(|| ErrorKind::HeadingInBoard { text: text.trim().into(), promised, found })
}

/// What is wrong with the pair at the cursor, or `None` if there is nothing like a pair.
#[cold]
fn bad_pair(source: &mut Source) -> Option<Box<Error>> {
    let has_first = source.take(number).is_some();
    let word = source.ahead(word);
    if word.is_empty() {
        return Some(source.error(ErrorKind::HalfJump, word));
    }
    let has_digit = source.text()[word].iter().any(u8::is_ascii_digit);
    (has_first || has_digit).then(|| source.bad_number(ErrorKind::NotASquare))
}

/// `pair = number ("->" | "→")? number`
pub(super) fn pair(input: &[u8]) -> Parsed<'_, Jump> {
    alt(((number, number), arrow_pair)).map(|(from, to)| Jump { from, to }).parse(input)
}

/// A line end, and then a pair as the judge writes it.
fn plain_pair(input: &[u8]) -> Parsed<'_, Jump> {
    let line = (lf_or_crlf, below_100, char(' '), below_100, peek(lf_or_crlf));
    line.map(|(_, from, _, to, _)| Jump { from, to }).parse(input)
}

/// One or two digits, which need no loop and no check for overflow.
fn below_100(input: &[u8]) -> Parsed<'_, u32> {
    let digit = |input| map_opt(be_u8, |byte| char::from(byte).to_digit(10)).parse(input);
    let (rest, first) = digit(input)?;
    Ok(digit(rest)
        .map_or_else(|_: nom::Err<()>| (rest, first), |(rest, second)| (rest, 10 * first + second)))
}

impl List {
    /// The place of each pair. Only notes and errors need them.
    pub(super) fn places(&self, source: &Source) -> Vec<Span> {
        let all = |body: &Span| {
            let parsed = many0((gap_lines, recognize(pair))).parse(&source.text()[body.clone()]);
            parsed.map_or(Vec::new(), |(_, pairs)| pairs)
        };
        self.bodies.iter().flat_map(all).map(|((), pair)| source.span(pair)).collect()
    }
}
