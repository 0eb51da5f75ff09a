//! One program's row, for a terminal or for a spreadsheet.

use std::path::{Path, PathBuf};

use anyhow::Result;
use puzzle_parse::printable;
use textwrap::core::display_width;

use super::students::Absence;
use crate::generate::Problem;
use crate::runner::first_error;
use crate::stress::findings::finding::Finding;
use crate::stress::judged::Verdict;
use crate::stress::outcome::{Ending, Outcome, Score};
use crate::stress::report::words;
use crate::term::{BOLD, cut, join, paint, shown_path, terminal_width};

/// The widths of the verdict, the board, the score and the line.
const WIDTHS: [usize; 4] = [7, 5, 7, 4];
const GAP: &str = "  ";

/// Room for most findings' names.
const LEAST_FINDING: usize = 20;
const LONGEST_REASON: usize = 120;

const COLUMNS: &str = "source,verdict,board,right,of,line,finding,student";

pub struct Row {
    pub source: PathBuf,
    pub student: String,
    pub verdict: Option<Verdict>,
    /// Whether it has no verdict because something could not be read or run.
    pub is_an_error: bool,
    is_a_program: bool,
    board: Option<usize>,
    score: Option<Score>,
    line: Option<usize>,
    /// The best finding, or why there is none to be had.
    finding: String,
    /// The name under which its best finding is counted.
    pub counts_as: Option<&'static str>,
}

fn reason(text: &str) -> String {
    printable(cut(text, LONGEST_REASON).as_bytes())
}

impl Row {
    pub fn without_a_verdict(student: &str, absence: &Absence, is_a_program: bool) -> Self {
        Self {
            source: absence.path.clone(),
            student: student.into(),
            verdict: None,
            is_an_error: absence.is_an_error,
            is_a_program,
            board: None,
            score: None,
            line: None,
            finding: reason(&absence.reason),
            counts_as: None,
        }
    }

    pub fn of<J: Problem>(source: &Path, student: &str, outcome: &Outcome<J>) -> Self {
        let best = outcome.findings.first();
        let (line, finding) = match &outcome.ending {
            Ending::NotBuilt(words, obstacle) if best.is_none() => {
                let (line, error) = first_error(words);
                (line, reason(obstacle.unwrap_or(error)))
            }
            _ => (
                outcome.line().or(best.and_then(|best| best.line)),
                best.map(Finding::title).unwrap_or_default(),
            ),
        };
        Self {
            source: source.into(),
            student: student.into(),
            verdict: outcome.verdict(),
            is_an_error: outcome.verdict().is_none(),
            is_a_program: true,
            board: outcome.failure().map(|_| outcome.boards()),
            score: outcome.score,
            line,
            finding,
            counts_as: best.map(|best| best.partial_mistake().unwrap_or(best.name)),
        }
    }

    fn code(&self) -> &'static str {
        self.verdict.map_or(if self.is_an_error { "error" } else { "" }, Verdict::code)
    }

    fn verdict_and_score(&self) -> [String; 2] {
        let verdict = if self.code().is_empty() { "-" } else { self.code() };
        [
            verdict.into(),
            self.score.map_or("-".into(), |Score { right, of }| format!("{right}/{of}")),
        ]
    }

    /// The first line of a saved report.
    pub fn summary(&self) -> String {
        format!("{}{GAP}{}", shown_path(&self.source), self.verdict_and_score().join(GAP))
    }

    /// In the grade sheet, it ends with the number of the student's `programs`.
    pub fn csv(&self, programs: Option<usize>) -> Result<String> {
        let number =
            |number: Option<usize>| number.map_or(String::new(), |number| number.to_string());
        let (right, of) = self.score.map(|Score { right, of }| (right, of)).unzip();
        // Some spreadsheets split a line at `;`. Quotes protect only the first cell from that.
        let in_every_part = |cell: &String| join(cell.split(';').map(as_text), ";");
        let mut cells = vec![as_text(&shown_path(&self.source)), self.code().into()];
        cells.extend([self.board, right, of, self.line].map(number));
        cells.extend([&self.finding, &printable(self.student.as_bytes())].map(in_every_part));
        cells.extend(programs.map(|programs| programs.to_string()));
        // The writer quotes any cell that has the character for comments in it.
        let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
        writer.write_record(cells)?;
        Ok(String::from_utf8(writer.into_inner()?)?)
    }
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: &str) -> String {
    let is_a_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    if is_a_formula { format!("'{cell}") } else { cell.into() }
}

/// Excel reads other letters rightly only after a byte-order mark, which other readers may trip on.
fn mark_if(has_other_letters: bool) -> &'static str {
    if has_other_letters { "\u{FEFF}" } else { "" }
}

pub fn csv_heading(paths: &[PathBuf]) -> String {
    format!("{}{COLUMNS}\n", mark_if(paths.iter().any(|one| !shown_path(one).is_ascii())))
}

/// A line for each student, with their best program.
pub fn grade_sheet(students: &[Vec<Row>]) -> Result<String> {
    let mut lines = String::new();
    for rows in students {
        let merit = |row: &&Row| {
            (row.score.map(|score| score.right), row.verdict == Some(Verdict::Accepted))
        };
        // Of equal ones, `max_by_key` gives the last.
        if let Some(best) = rows.iter().rev().max_by_key(merit) {
            lines += &best.csv(Some(rows.iter().filter(|row| row.is_a_program).count()))?;
        }
    }
    Ok(format!("{}{COLUMNS},programs\n{lines}", mark_if(!lines.is_ascii())))
}

pub struct Layout {
    /// The folder that is left out of every name.
    shared: PathBuf,
    name_width: usize,
    /// Where the findings begin.
    indent: usize,
}

impl Layout {
    pub fn for_names(shared: &Path, paths: &[PathBuf]) -> Self {
        let middle = WIDTHS.iter().sum::<usize>() + (WIDTHS.len() + 1) * GAP.len();
        let longest =
            paths.iter().map(|one| display_width(&name_in(shared, one))).max().unwrap_or_default();
        let name_width =
            longest.min(terminal_width().saturating_sub(middle + LEAST_FINDING)).max("File".len());
        Self { shared: shared.into(), name_width, indent: name_width + middle }
    }

    pub fn heading(&self) -> String {
        let [file, cells @ .., finding] = words::columns();
        let line = self.line(&file, cells, &finding);
        paint(BOLD, line.trim_end()) + "\n"
    }

    pub fn row(&self, row: &Row) -> String {
        let number = |number: Option<usize>| number.map_or("-".into(), |number| number.to_string());
        let [verdict, score] = row.verdict_and_score();
        self.line(
            &name_in(&self.shared, &row.source),
            [verdict, number(row.board), score, number(row.line)],
            &row.finding,
        )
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

fn name_in(folder: &Path, file: &Path) -> String {
    shown_path(file.strip_prefix(folder).unwrap_or(file))
}
