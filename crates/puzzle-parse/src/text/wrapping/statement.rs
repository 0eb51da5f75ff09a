//! Cuts a text into statements, and finds their comments and literals in one pass, so that a quote
//! in a comment, or a comment mark in quotes, is neither.
//!
//! A statement is a line, with the further lines that its brackets, literals or comments take in.

use std::iter;

use super::comments::{Comment, Surroundings, comment_at};
use super::literals::literal_at;
use super::{Dialect, Enclosed};
use crate::text::tokens::is_line_break;

pub(super) struct Statement<'a> {
    pub(super) text: &'a [u8],
    pub(super) comments: Vec<Comment>,
    pub(super) literals: Vec<Enclosed>,
    /// What more text could go on with.
    pub(super) open: Option<Open>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Open {
    Comment,
    Literal { is_in_list: bool },
    List,
}

pub(super) fn statements(mut text: &[u8], dialect: Dialect) -> impl Iterator<Item = Statement<'_>> {
    // Found once, so that a text full of `/*` is not searched again for each.
    let after_last_block = memchr::memmem::rfind(text, b"*/").map(|at| text.len() - at);
    iter::from_fn(move || {
        let statement = (!text.is_empty()).then(|| first(text, dialect, after_last_block))?;
        text = &text[statement.text.len()..];
        Some(statement)
    })
}

fn first(text: &[u8], dialect: Dialect, after_last_block: Option<usize>) -> Statement<'_> {
    let mut found = Statement { text, comments: Vec::new(), literals: Vec::new(), open: None };
    let (mut at, mut line_start, mut brackets, mut goes_on) = (0, 0, 0usize, false);
    while let Some(&byte) = text.get(at) {
        let around = Surroundings {
            dialect,
            line_start,
            is_code: brackets > 0 || !found.literals.is_empty(),
            can_close: after_last_block.is_some_and(|tail| text.len() - at >= tail),
        };
        if let Some(comment) = comment_at(text, at, around) {
            at = comment.span.whole.end;
            found.open = found.open.or(comment.is_open.then_some(Open::Comment));
            found.comments.push(comment);
        } else if let Some(literal) = literal_at(text, at, dialect) {
            (at, goes_on) = (literal.whole.end, false);
            if literal.inside.end == text.len() {
                found.open = found.open.or(Some(Open::Literal { is_in_list: brackets > 0 }));
            }
            found.literals.push(literal);
        } else if is_line_break(byte) {
            at += 1;
            if brackets == 0 && !goes_on {
                return Statement { text: &text[..at], ..found };
            }
            line_start = at;
        } else {
            match byte {
                b'(' | b'[' | b'{' => brackets += 1,
                b')' | b']' | b'}' => brackets = brackets.saturating_sub(1),
                _ => {}
            }
            if !byte.is_ascii_whitespace() {
                goes_on = b",+".contains(&byte) && !found.literals.is_empty();
            }
            at += 1;
        }
    }
    Statement { open: found.open.or(Some(Open::List)), ..found }
}
