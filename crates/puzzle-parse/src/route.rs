//! A route typed by the user: moves, with spaces or commas between them.

use nom::Parser;
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use crate::error::{Error, ErrorKind};
use crate::text::place::{Origin, shortened};
use crate::text::tokens::{Parsed, gap_lines, is_wide_space, word};

/// Reads moves with `one_move`; `unknown` words the error for what it cannot read.
pub(crate) fn read<T>(
    text: &str,
    one_move: impl Fn(&[u8]) -> Parsed<'_, T>,
    unknown: impl FnOnce(String) -> ErrorKind,
) -> Result<Vec<T>, Box<Error>> {
    let text = text.replace(is_wide_space, " ");
    let text = text.as_bytes();
    let parsed = preceded(gap_lines, many0(terminated(one_move, gap_lines))).parse(text);
    let (rest, moves) = parsed.unwrap_or((text, Vec::new()));
    match word(rest) {
        Ok((_, found @ [_, ..])) => {
            let at = text.len() - rest.len();
            Err(unknown(shortened(found)).at(Origin::default().place(text, at..at + found.len())))
        }
        _ if moves.is_empty() => Err(ErrorKind::EmptyRoute.into()),
        _ => Ok(moves),
    }
}
