//! A few lines of what a program or a compiler printed, made safe to show.

use puzzle_parse::printable;

use super::words;
use crate::term::{DIM, cut, paint};

const COLUMNS: usize = 200;

pub fn first_lines(output: &str, count: usize) -> String {
    if output.trim_ascii().is_empty() {
        return paint(DIM, words::no_output()) + "\n";
    }
    let mut text: String = output.lines().take(count).map(line).collect();
    if output.lines().nth(count).is_some() {
        text += &(paint(DIM, words::more_lines(None)) + "\n");
    }
    text
}

/// An answer may stand before or after a flood of debug prints.
pub fn both_ends(output: &str, count: usize) -> String {
    match output.trim_ascii_end().lines().count() {
        lines if lines <= count => first_lines(output.trim_ascii_end(), count),
        lines => {
            let first: String = output.lines().take(1).map(line).collect();
            let gap = paint(DIM, words::more_lines(Some(lines - count + 1)));
            format!("{first}{gap}\n{}", last_lines(output, count - 2))
        }
    }
}

pub fn last_lines(output: &str, count: usize) -> String {
    let output = output.trim_ascii_end();
    output.lines().skip(output.lines().count().saturating_sub(count)).map(line).collect()
}

fn line(line: &str) -> String {
    // An odd space would look like a plain one, and may be all that is wrong.
    let shown = |c: char| match printable(c.to_string().as_bytes()) {
        space if space == " " && !c.is_ascii() => c.escape_unicode().to_string(),
        shown => shown,
    };
    cut(line, COLUMNS).chars().map(shown).collect::<String>() + "\n"
}
