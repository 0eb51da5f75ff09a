//! Several sources on the same boards: a row for each, then a count for each finding.

mod rows;
mod tally;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use puzzle_parse::printable;

use self::rows::{Row, Table};
use self::tally::Tally;
use super::outcome::{CutShort, Outcome};
use super::report::contents::Report;
use super::report::json::not_judged;
use super::session::Session;
use crate::boards::Test;
use crate::exit::Exit;
use crate::files::{CaseFolder, ReportFolder};
use crate::puzzle::Puzzle;
use crate::runner::source::Source;
use crate::show::path;
use crate::signals::Interrupted;
use crate::term::messages;
use crate::term::output::Output;
use crate::words::report as words;

/// What one student handed in.
pub struct Submission {
    pub path: PathBuf,
    /// Its text, or the reason that it has none.
    pub source: Result<Source>,
    /// Whether it is something other than a source, such as an archive. That is not an error of the run.
    pub is_other: bool,
}

/// How the rows are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Table,
    Csv,
    Json,
}

pub struct Class<'a> {
    pub form: Form,
    pub seed: u64,
    pub cases: Option<CaseFolder>,
    pub reports: Option<ReportFolder>,
    /// Gives the command that repeats the run for one SOURCE.
    pub repeat: &'a dyn Fn(&Path) -> String,
}

impl Class<'_> {
    pub fn judge<P: Puzzle>(
        mut self,
        submissions: &[Submission],
        session: &mut Session<P>,
        output: &Output,
    ) -> Result<Exit> {
        let names: Vec<String> = submissions.iter().map(|one| path(&one.path)).collect();
        let short_names = without_the_shared_folder(submissions);
        let (table, is_table) = (Table::for_names(&short_names), self.form == Form::Table);
        let mut sheet = rows::csv_heading(&names);
        let heading = match self.form {
            Form::Table => table.heading(),
            Form::Csv => sheet.clone(),
            Form::Json => String::new(),
        };
        session.status.suspend(|| output.print(&heading))?;

        let (mut tally, mut is_interrupted) = (Tally::default(), false);
        let mut test_set: Vec<Test<P::Judge>> = Vec::new();
        for ((submission, name), number) in submissions.iter().zip(&names).zip(1..) {
            session.status.turn_to(name, number, names.len());
            let outcome = match &submission.source {
                Ok(source) => {
                    session.try_source(source, self.cases.is_some().then_some(&mut test_set))
                }
                Err(error) => Err(anyhow!("{error:#}")),
            };
            if outcome.as_ref().is_err_and(|error| error.is::<Interrupted>()) {
                is_interrupted = true;
                break;
            }
            let row = Row::of(name, &outcome, submission.is_other);
            let json = self.report_on(submission, &outcome, &row, session)?;
            sheet += &row.csv()?;
            let line = match self.form {
                Form::Table => table.row(&short_names[number - 1], &row),
                Form::Csv => row.csv()?,
                Form::Json => json,
            };
            session.status.suspend(|| output.print(&line))?;
            tally.add(outcome.as_ref().ok(), submission.is_other);
            is_interrupted =
                outcome.is_ok_and(|outcome| outcome.cut_short == Some(CutShort::Interrupt));
            if is_interrupted {
                break;
            }
        }
        let notes = session.status.end();

        if is_table {
            output.print(&tally.text(self.seed))?;
        }
        if let Some(folder) = self.cases.as_mut().filter(|_| !test_set.is_empty()) {
            let save = |test: &Test<P::Judge>| {
                folder.add(&session.puzzle.write(test.boards()), test.expected())
            };
            let saved = test_set.iter().map(save).collect::<Result<Vec<_>>>()?;
            if is_table {
                output.print(&format!(
                    "\n{}{}\n",
                    CaseFolder::summary(&saved),
                    words::fail_the_class()
                ))?;
            }
        }
        // A sheet that lacks some students would pass for a whole one.
        if let Some(folder) = self.reports.as_ref().filter(|_| !is_interrupted) {
            let grades = folder.add_grades(&sheet)?;
            if is_table {
                output.print(&format!(
                    "\n{}\n",
                    words::saved_reports(&path(folder.path()), &path(&grades))
                ))?;
            }
        }
        notes.iter().for_each(|note| messages::note(note));
        Ok(if is_interrupted { Exit::Interrupted } else { tally.exit() })
    }

    /// Saves the whole report if `--reports` asks for it, and returns the report as JSON.
    fn report_on<P: Puzzle>(
        &self,
        submission: &Submission,
        outcome: &Result<Outcome<P::Judge>>,
        row: &Row,
        session: &Session<P>,
    ) -> Result<String> {
        let seed = self.seed;
        let (puzzle, source) = (session.puzzle, submission.source.as_ref().ok());
        let argument =
            source.and_then(|source| source.project.as_deref()).unwrap_or(&submission.path);
        let command = &(self.repeat)(argument);
        let (text, json) = match outcome {
            Ok(outcome) => {
                let report = Report { puzzle, outcome, seed, source, saved: None, command };
                (report.text()?, report.json(Some(&submission.path))?)
            }
            Err(error) => {
                let reason = format!("{error:#}");
                (
                    words::was_not_judged(&printable(reason.as_bytes())) + "\n",
                    not_judged(&submission.path, seed, &reason)?,
                )
            }
        };
        if let Some(folder) = &self.reports {
            folder.add(
                &submission.path,
                &format!("{}\n\n{}{text}", row.summary(), session.status.latest_notes()),
            )?;
        }
        Ok(json)
    }
}

/// Each submission's path, less the folder that they are all in.
fn without_the_shared_folder(submissions: &[Submission]) -> Vec<String> {
    let holds_all = |folder: &&Path| {
        submissions.iter().all(|one| one.path.starts_with(folder) && one.path != *folder)
    };
    let shared = submissions.first().and_then(|first| first.path.ancestors().find(holds_all));
    let shared = shared.unwrap_or(Path::new(""));
    submissions.iter().map(|one| path(one.path.strip_prefix(shared).unwrap_or(&one.path))).collect()
}
