//! A marbles program that looks for the wrong character as the hole.

use super::finding::{Finding, SourceLine};
use crate::generate::{Part, Problem};
use crate::runner::Source;
use crate::stress::reading::Reading;
use crate::stress::table::Table;
use crate::term::say;

/// The source must show the slip. A program that wins most games finds the hole in some other way.
pub fn check<J: Problem>(source: &Source, table: &Table<J>, reading: Reading) -> Option<Finding> {
    let line = source.line_that_looks_for(&["0", "o"])?;
    let with_a_win = table.subject.boards.test_boards().tests.iter().filter(|test| !test.is_lost());
    let runs = Vec::from_iter(with_a_win.filter_map(|test| table.get(test, reading)));
    let mostly_wins = 2 * runs.iter().filter(|run| run.passed()).count() > runs.len();
    (J::PUZZLE == "marbles" && !mostly_wins && !source.quotes("O"))
        .then(|| finding(SourceLine::of(source, line)))
}

pub fn finding(SourceLine { number, code }: SourceLine) -> Finding {
    let text = say!(
            "The hole is the capital letter `O`, but your program never looks for it. Line {number} looks for the digit zero or a small `o`: `{code}`";
            "구멍은 알파벳 대문자 `O`인데, 그 글자를 찾는 곳이 없습니다. {number}행은 숫자 영(0)이나 소문자를 찾습니다: `{code}`");
    Finding::new("misspelt-hole", text).about(Part::Hole).on_line(number)
}
