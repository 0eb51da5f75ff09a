//! A class on the same boards: a row for each program, a grade for each student, and a count for each finding.

pub mod programs;
pub mod reports;
pub mod rows;
pub mod students;
pub mod tally;
pub mod tree;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use puzzle_parse::printable;

use self::programs::programs_of;
use self::reports::ReportFolder;
use self::rows::{Layout, Row, grade_sheet};
use self::students::{Absence, Student};
use self::tally::Tally;
use super::exam::Exam;
use super::outcome::{CutShort, Report};
use super::report::json::{Whose, not_judged};
use super::report::words;
use super::session::Session;
use crate::generate::{CaseFolder, Test};
use crate::runner::Source;
use crate::term::{Exit, Interrupted, Output, messages, path_text, shown_path};

/// How the rows are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Table,
    Csv,
    Json,
}

pub struct Class<'a, J: Exam> {
    pub session: Session<J>,
    pub form: Form,
    pub seed: u64,
    pub cases: Option<CaseFolder>,
    pub reports: Option<ReportFolder>,
    /// Gives the command that repeats the run for one SOURCE.
    pub repeat: &'a dyn Fn(&Path) -> String,
}

/// All that is told about one program, or about a student who has none.
struct Told {
    row: Row,
    report: String,
    json: String,
}

impl<J: Exam> Class<'_, J> {
    pub fn judge(mut self, students: &[Student], output: &Output) -> Result<Exit> {
        let (shared, paths) = (shared_folder(students), likely_paths(students));
        let layout = Layout::for_names(&shared, &paths);
        let heading = match self.form {
            Form::Table => layout.heading(),
            Form::Csv => rows::csv_heading(&paths),
            Form::Json => String::new(),
        };
        self.session.status.suspend(|| output.print(&heading))?;

        // A write that fails must not cost the grades, so its error waits for the end.
        let (mut graded, mut test_set, mut written) = (Vec::new(), Vec::new(), Ok(()));
        for (student, number) in students.iter().zip(1..) {
            self.session.status.turn_to_student(number, students.len());
            let name = path_text(student.path.strip_prefix(&shared).unwrap_or(&student.path));
            let Ok(all) = self.judge_student(student, &name, &mut test_set) else { break };
            for told in &all {
                written = written.and(self.tell(told, &layout, output));
            }
            graded.push(Vec::from_iter(all.into_iter().map(|told| told.row)));
        }
        let notes = self.session.status.end();

        // A sheet that lacks some students would pass for a whole one.
        let reports = self.reports.as_ref().filter(|_| graded.len() == students.len());
        let grades = reports.map(|folder| folder.add_grades(&grade_sheet(&graded)?));
        let tally = Tally::of(&graded, students.len());
        if self.form == Form::Table {
            output.print(&tally.text(self.seed))?;
        } else {
            tally.warnings().iter().for_each(|warning| messages::note(warning));
        }
        written = written.and(self.save_the_tests(&test_set, output));
        if let Some((folder, grades)) = self.reports.as_ref().zip(grades.transpose()?)
            && self.form == Form::Table
        {
            output.print(&format!(
                "\n{}\n",
                words::saved_reports(&shown_path(folder.path()), &shown_path(&grades))
            ))?;
        }
        notes.iter().for_each(|note| messages::note(note));
        written.map(|()| tally.exit())
    }

    fn judge_student(
        &mut self,
        student: &Student,
        name: &str,
        test_set: &mut Vec<Test<J>>,
    ) -> Result<Vec<Told>, Interrupted> {
        let programs = programs_of(student, &mut self.session)?;
        if programs.is_empty() {
            return Ok(vec![self.without_a_verdict(name, student.absence(), false)]);
        }
        let mut all = Vec::new();
        for program in &programs {
            self.session.status.turn_to_program(&shown_path(&program.path));
            if let Some((skipped, why)) = &student.trouble {
                self.session.status.note(&format!("skipped {}: {why}", skipped.display()));
            }
            let command = (self.repeat)(student.source_that_repeats(program));
            all.push(match self.judge_program(program, name, &command, test_set) {
                Ok(told) => told,
                Err(error) if error.is::<Interrupted>() => return Err(Interrupted),
                Err(error) => {
                    let (path, reason) = (program.path.clone(), format!("{error:#}"));
                    self.without_a_verdict(name, Absence { path, reason, is_an_error: true }, true)
                }
            });
        }
        Ok(all)
    }

    fn judge_program(
        &mut self,
        program: &Source,
        student: &str,
        command: &str,
        test_set: &mut Vec<Test<J>>,
    ) -> Result<Told> {
        let outcome =
            &self.session.try_source(program, self.cases.is_some().then_some(test_set))?;
        ensure!(outcome.cut_short != Some(CutShort::Interrupt), Interrupted);
        let (judge, seed, source) = (self.session.judge, self.seed, Some(program));
        let report = Report { judge, outcome, seed, source, saved: None, command };
        Ok(Told {
            row: Row::of(&program.path, student, outcome),
            report: self.session.status.latest_notes() + &report.text()?,
            json: report.json(Some(Whose::of(&program.path, student))),
        })
    }

    fn without_a_verdict(&self, student: &str, absence: Absence, is_a_program: bool) -> Told {
        Told {
            row: Row::without_a_verdict(student, &absence, is_a_program),
            report: words::was_not_judged(&printable(absence.reason.as_bytes())) + "\n",
            json: not_judged(Whose::of(&absence.path, student), self.seed, &absence.reason),
        }
    }

    /// Prints the row, and saves the whole report if `--reports` asks for it.
    fn tell(
        &self,
        Told { row, report, json }: &Told,
        layout: &Layout,
        output: &Output,
    ) -> Result<()> {
        let line = match self.form {
            Form::Table => layout.row(row),
            Form::Csv => row.csv(None)?,
            Form::Json => json.clone(),
        };
        let printed = self.session.status.suspend(|| output.print(&line));
        if let Some(folder) = &self.reports {
            folder.add(&row.source, &format!("{}\n\n{report}", row.summary()))?;
        }
        printed
    }

    fn save_the_tests(&mut self, test_set: &[Test<J>], output: &Output) -> Result<()> {
        let Some(folder) = self.cases.as_mut().filter(|_| !test_set.is_empty()) else {
            return Ok(());
        };
        let save = |test: &Test<J>| folder.add(&test.input(), test.expected());
        let saved = test_set.iter().map(save).collect::<Result<Vec<_>>>()?;
        if self.form == Form::Table {
            output.print(&format!(
                "\n{}{}\n",
                CaseFolder::summary(&saved),
                words::fail_the_class()
            ))?;
        }
        Ok(())
    }
}

/// The folder that all the students are in.
fn shared_folder(students: &[Student]) -> PathBuf {
    let holds_all = |folder: &&Path| {
        students.iter().all(|one| one.path.starts_with(folder) && one.path != *folder)
    };
    let shared = students.first().and_then(|first| first.path.ancestors().find(holds_all));
    shared.unwrap_or(Path::new("")).into()
}

/// The paths that may get a row. The heading must be printed before we know which do.
fn likely_paths(students: &[Student]) -> Vec<PathBuf> {
    let of_one = |student: &Student| match &student.sources[..] {
        [] => vec![student.absence().path],
        sources => sources.iter().map(|source| source.path.clone()).collect(),
    };
    students.iter().flat_map(of_one).collect()
}
