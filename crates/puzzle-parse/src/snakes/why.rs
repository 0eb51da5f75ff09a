//! Why the grammar of a list or of a matrix got stuck.

use puzzle_core::snakes::RulesError;

use super::{matrix, pairs};
use crate::fault::{Refusal, bad_number};
use crate::text::tokens::{after, gap_lines, matched, number, rest_of_line, word};
use crate::{ErrorKind, Role};

#[cold]
pub(super) fn explain_list(stuck: pairs::Stuck<'_>) -> Refusal<'_> {
    use pairs::Stuck;
    match stuck {
        Stuck::Number(at) => bad_number(matched(word, at), ErrorKind::NotANumber),
        Stuck::UsableCount { header, promised, squares } => {
            ErrorKind::MoreJumpsThanSquares { promised, squares }.at(header)
        }
        Stuck::LoneCount(pair) => ErrorKind::PairForCount.at(pair),
        Stuck::Pair { at, header, promised, found } => {
            let too_few = ErrorKind::TooFewJumps { promised, found };
            match after(gap_lines, at) {
                [] => too_few.at(header).lacking(2 * (promised - found)),
                at => bad_pair(at).unwrap_or_else(|| {
                    too_few.at(matched(rest_of_line, at)).see(Role::Header, header)
                }),
            }
        }
    }
}

/// What is wrong with a pair; `None` if there is nothing like one.
fn bad_pair(at: &[u8]) -> Option<Refusal<'_>> {
    let has_first = number(at).is_ok();
    let word = matched(word, after(number, at));
    if word.is_empty() {
        return Some(ErrorKind::HalfJump.at(word));
    }
    (has_first || word.iter().any(u8::is_ascii_digit))
        .then(|| bad_number(word, ErrorKind::NotASquare))
}

#[cold]
pub(super) fn explain_matrix(stuck: matrix::Stuck<'_>) -> Refusal<'_> {
    use matrix::Stuck;
    match stuck {
        Stuck::Matrix(at) => ErrorKind::Bracket('[').at(matched(rest_of_line, at)),
        Stuck::Row(at) | Stuck::Entry(at) if after(gap_lines, at).is_empty() => {
            ErrorKind::Bracket(']').at(&at[..0]).lacking(1)
        }
        Stuck::Row(at) => ErrorKind::Bracket('[').at(matched(word, after(gap_lines, at))),
        Stuck::Entry(at) => bad_entry(matched(word, after(gap_lines, at))),
        Stuck::Width { row, found, wanted } => ErrorKind::RowWidth { found, wanted }.at(row),
        Stuck::Room(at) => ErrorKind::SnakesRules(RulesError::TooManySquares).at(at),
    }
}

fn bad_entry(word: &[u8]) -> Refusal<'_> {
    match word.iter().position(|byte| b"[]".contains(byte)) {
        Some(at) if word[at] == b'[' => ErrorKind::Bracket(']').at(&word[at..=at]),
        bracket => bad_number(&word[..bracket.unwrap_or(word.len())], ErrorKind::NotASquare),
    }
}
