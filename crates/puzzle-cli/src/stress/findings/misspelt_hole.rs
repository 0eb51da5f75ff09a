//! A marbles program that looks for the wrong character as the hole.

use super::finding::{Finding, SourceLine};
use crate::generate::Part;
use crate::runner::Source;
use crate::term::say;

/// The source must show the slip, and the runs must bear it out.
pub fn check(source: &Source, findings: &[Finding], never_wins: bool) -> Option<Finding> {
    let misses_the_hole = never_wins || findings.iter().any(|one| one.part == Some(Part::Hole));
    let line = source.line_that_looks_for(&["0", "o"])?;
    (misses_the_hole && !source.quotes("O")).then(|| finding(SourceLine::of(source, line)))
}

pub fn finding(SourceLine { number, code }: SourceLine) -> Finding {
    let text = say!(
            "The hole is the capital letter `O`, but your program never looks for it. Line {number} looks for the digit zero or a small `o`: `{code}`";
            "구멍은 알파벳 대문자 `O`인데, 그 글자를 찾는 곳이 없습니다. {number}행은 숫자 영(0)이나 소문자를 찾습니다: `{code}`");
    Finding::new("misspelt-hole", text).about(Part::Hole).on_line(number)
}
