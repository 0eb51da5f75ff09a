//! One program's row, for a terminal or for a spreadsheet.

use anyhow::Result;
use puzzle_parse::printable;
use textwrap::core::display_width;

use crate::boards::Problem;
use crate::diagnosis::{Finding, Verdict};
use crate::runner::source::first_error;
use crate::show::{BOLD, cut, paint, terminal_width};
use crate::stress::outcome::{Ending, Outcome, Score};
use crate::words::report as words;

/// The widths of the verdict, the board, the score and the line.
const WIDTHS: [usize; 4] = [7, 5, 7, 4];
const GAP: &str = "  ";

/// Room for most findings' names.
const LEAST_FINDING: usize = 20;
const LONGEST_REASON: usize = 120;

pub struct Row<'a> {
    name: &'a str,
    verdict: &'a str,
    board: Option<usize>,
    score: Option<Score>,
    line: Option<usize>,
    /// The best finding, or why there is none to be had.
    finding: String,
}

impl<'a> Row<'a> {
    pub fn of<J: Problem>(name: &'a str, outcome: &Result<Outcome<J>>, is_other: bool) -> Self {
        let reason = |text: &str| printable(cut(text, LONGEST_REASON).as_bytes());
        let outcome = match outcome {
            Ok(outcome) => outcome,
            Err(error) => {
                return Self {
                    name,
                    verdict: if is_other { "" } else { "error" },
                    board: None,
                    score: None,
                    line: None,
                    finding: reason(&format!("{error:#}")),
                };
            }
        };
        let best = outcome.findings.first();
        let (line, finding) = match &outcome.ending {
            Ending::NotBuilt(words, obstacle) if best.is_none() => {
                let (line, error) = first_error(words);
                (line, reason(obstacle.unwrap_or(error)))
            }
            _ => (
                outcome.line().or(best.and_then(Finding::line)),
                best.map(Finding::title).unwrap_or_default(),
            ),
        };
        Self {
            name,
            verdict: outcome.verdict().map_or("", Verdict::code),
            board: outcome.failure().map(|_| outcome.boards()),
            score: outcome.score,
            line,
            finding,
        }
    }

    fn verdict_and_score(&self) -> [String; 2] {
        let verdict = if self.verdict.is_empty() { "-" } else { self.verdict };
        [
            verdict.into(),
            self.score.map_or("-".into(), |Score { right, of }| format!("{right}/{of}")),
        ]
    }

    /// The first line of a saved report.
    pub fn summary(&self) -> String {
        format!("{}{GAP}{}", self.name, self.verdict_and_score().join(GAP))
    }

    pub fn csv(&self) -> Result<String> {
        // A spreadsheet would run a cell that starts like a formula.
        let text = |cell: &str| {
            if cell.trim_start().starts_with(['=', '+', '-', '@']) {
                format!("'{cell}")
            } else {
                cell.into()
            }
        };
        let (right, of) = self.score.map(|Score { right, of }| (right, of)).unzip();
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize((
            text(self.name),
            self.verdict,
            self.board,
            right,
            of,
            self.line,
            text(&self.finding),
        ))?;
        Ok(String::from_utf8(writer.into_inner()?)?)
    }
}

pub fn csv_heading(names: &[String]) -> String {
    // Excel reads other letters rightly only after a byte-order mark, which other readers may trip on.
    let mark = if names.iter().all(|name| name.is_ascii()) { "" } else { "\u{FEFF}" };
    format!("{mark}source,verdict,board,right,of,line,finding\n")
}

pub struct Table {
    name_width: usize,
    /// Where the findings begin.
    indent: usize,
}

impl Table {
    pub fn for_names(names: &[String]) -> Self {
        let middle = WIDTHS.iter().sum::<usize>() + (WIDTHS.len() + 1) * GAP.len();
        let longest = names.iter().map(|name| display_width(name)).max().unwrap_or_default();
        let name_width =
            longest.min(terminal_width().saturating_sub(middle + LEAST_FINDING)).max("File".len());
        Self { name_width, indent: name_width + middle }
    }

    pub fn heading(&self) -> String {
        let [file, cells @ .., finding] = words::columns();
        let line = self.line(&file, cells, &finding);
        paint(BOLD, line.trim_end()) + "\n"
    }

    pub fn row(&self, name: &str, row: &Row) -> String {
        let number = |number: Option<usize>| number.map_or("-".into(), |number| number.to_string());
        let [verdict, score] = row.verdict_and_score();
        self.line(name, [verdict, number(row.board), score, number(row.line)], &row.finding)
    }

    /// A long name gets a line of its own, and a long finding goes on under itself.
    fn line(&self, name: &str, cells: [String; 4], finding: &str) -> String {
        let padding =
            |text: &str, width: usize| " ".repeat(width.saturating_sub(display_width(text)));
        let mut line = match display_width(name) <= self.name_width {
            true => format!("{name}{}", padding(name, self.name_width)),
            false => format!("{name}\n{}", padding("", self.name_width)),
        };
        let [verdict, numbers @ ..] = &cells;
        line += &format!("{GAP}{verdict}{}", padding(verdict, WIDTHS[0]));
        for (number, &width) in numbers.iter().zip(&WIDTHS[1..]) {
            line += &format!("{GAP}{}{number}", padding(number, width));
        }
        let width = terminal_width().saturating_sub(self.indent).max(LEAST_FINDING);
        let finding = textwrap::fill(finding, width)
            .replace('\n', &format!("\n{}", padding("", self.indent)));
        format!("{}\n", format!("{line}{GAP}{finding}").trim_end())
    }
}
