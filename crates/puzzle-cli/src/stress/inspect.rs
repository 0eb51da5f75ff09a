//! What only the source can tell about the board that is shown: where the program stopped, what the
//! sanitized build sees, what the compiler warned about, and any slip that the text itself shows.

use anyhow::Result;

use super::findings::finding::Finding;
use super::findings::{
    compiler_warning, misspelt_hole, needs_another_file, out_of_bounds, reads_rest_of_line,
    void_main,
};
use super::judged::{JudgedRun, Verdict};
use super::lab::Diagnosis;
use super::table::{Manner, Table};
use crate::generate::Problem;
use crate::runner::Stop;

#[derive(Default)]
pub struct Inspection {
    pub stop: Option<Stop>,
    pub overrun: Option<Finding>,
    pub warning: Option<Finding>,
    /// What the text itself shows.
    pub hints: Vec<Finding>,
}

pub fn inspect<J: Problem>(
    table: &Table<J>,
    shown: &JudgedRun<J>,
    diagnosis: &Diagnosis<J>,
    Manner { reading, deadline, .. }: Manner,
) -> Result<Inspection> {
    let Some(built) = table.subject.built else { return Ok(Inspection::default()) };
    table.subject.status.begin("finding the line", None);
    let again = match diagnosis.is_complete && shown.verdict == Verdict::WrongAnswer {
        true => None,
        false => built.look_again(&shown.test.input(), &shown.run, &|| deadline.has_passed())?,
    };

    let (source, failed) = (built.source, &shown.run);
    let overrun = again.as_ref().and_then(|run| out_of_bounds::shown_by(built, run, None));
    // An index out of bounds explains a crash, but often has nothing to do with a wrong answer.
    let overrun = overrun.map(|one| one.with_the_cause_open(shown.verdict == Verdict::WrongAnswer));
    let warning = compiler_warning::check(built, failed, again.as_ref(), overrun.is_some());
    let hints = [
        needs_another_file::check(source, &failed.stderr),
        void_main::check(source, &failed.end),
        reads_rest_of_line::check(source),
        misspelt_hole::check(source, table, reading),
    ];
    let hints = hints.into_iter().flatten().collect();
    Ok(Inspection { stop: built.stop(&shown.run, again.as_ref()), overrun, warning, hints })
}
