//! Several sources on the same boards: a row for each, then a count for each finding.

mod rows;
mod tally;

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use self::rows::{Row, Table};
use self::tally::Tally;
use super::outcome::CutShort;
use super::report::contents::Report;
use super::report::json::not_judged;
use super::session::Session;
use crate::boards::Test;
use crate::exit::Exit;
use crate::files::CaseFolder;
use crate::puzzle::Puzzle;
use crate::runner::source::Source;
use crate::show::path;
use crate::signals::Interrupted;
use crate::term::messages;
use crate::term::output::Output;
use crate::words::report as words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Table,
    Csv,
    Json,
}

pub struct Class<'a> {
    pub sources: &'a [(PathBuf, Result<Source>)],
    pub seed: u64,
    pub form: Form,
    pub folder: Option<CaseFolder>,
}

impl Class<'_> {
    pub fn judge<P: Puzzle>(mut self, session: &mut Session<P>, output: &Output) -> Result<Exit> {
        let names: Vec<String> = self.sources.iter().map(|(file, _)| path(file)).collect();
        let table = Table::for_names(&names);
        let heading = match self.form {
            Form::Table => table.heading(),
            Form::Csv => rows::csv_heading(&names),
            Form::Json => String::new(),
        };
        session.status.suspend(|| output.print(&heading))?;

        let (mut tally, mut is_interrupted) = (Tally::default(), false);
        let mut test_set: Vec<Test<P::Judge>> = Vec::new();
        for (((file, source), name), number) in self.sources.iter().zip(&names).zip(1..) {
            session.status.turn_to(name, number, names.len());
            let outcome = match source {
                Ok(source) => {
                    session.try_source(source, self.folder.is_some().then_some(&mut test_set))
                }
                Err(error) => Err(anyhow!("{error:#}")),
            };
            if outcome.as_ref().is_err_and(|error| error.is::<Interrupted>()) {
                is_interrupted = true;
                break;
            }
            let line = match (self.form, &outcome) {
                (Form::Table, _) => table.row(&Row::of(name, &outcome)),
                (Form::Csv, _) => Row::of(name, &outcome).csv()?,
                (Form::Json, Err(error)) => not_judged(file, self.seed, &format!("{error:#}"))?,
                (Form::Json, Ok(outcome)) => {
                    let (puzzle, source) = (session.puzzle, source.as_ref().ok());
                    Report { puzzle, outcome, seed: self.seed, source, saved: None, command: "" }
                        .json_row()?
                }
            };
            session.status.suspend(|| output.print(&line))?;
            tally.add(outcome.as_ref().ok());
            is_interrupted =
                outcome.is_ok_and(|outcome| outcome.cut_short() == Some(CutShort::Interrupt));
            if is_interrupted {
                break;
            }
        }
        let notes = session.status.end();

        if self.form == Form::Table {
            output.print(&tally.text(self.seed))?;
        }
        if let Some(folder) = self.folder.as_mut().filter(|_| !test_set.is_empty()) {
            let save = |test: &Test<P::Judge>| {
                folder.add(&session.puzzle.write(test.boards()), test.expected())
            };
            let saved = test_set.iter().map(save).collect::<Result<Vec<_>>>()?;
            if self.form == Form::Table {
                output.print(&format!(
                    "\n{}{}\n",
                    CaseFolder::summary(&saved),
                    words::fail_the_class()
                ))?;
            }
        }
        notes.iter().for_each(|note| messages::note(note));
        Ok(if is_interrupted { Exit::Interrupted } else { tally.exit() })
    }
}
