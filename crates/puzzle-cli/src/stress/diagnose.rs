//! The findings about a failure: first those about how the process behaves, and then the lab's.

use anyhow::Result;

use super::confirm::confirm;
use super::exam::Exam;
use super::findings::{ignores_input, unsteady};
use super::judged::Verdict;
use super::lab::{Diagnosis, Lab, Origin};
use super::reading::Reading;
use super::search::Failure;
use super::table::{Manner, Table};

pub fn diagnose<J: Exam>(
    table: &Table<J>,
    failure: &Failure<J>,
    has_extra_output: bool,
    manner: Manner,
) -> Result<Diagnosis<J>> {
    table.subject.status.begin("diagnosing: run", None);
    let shown = &failure.shown;
    if shown.ended_at_a_breach() {
        return Ok(Diagnosis::default());
    }
    // The boards before the failure are evidence too. The table has all their runs.
    let before = (0..failure.number - 1).map(|index| table.subject.boards.get(index));
    let earlier = Vec::from_iter(
        before.chain([failure.first.clone()]).filter_map(|test| table.get(&test, manner.reading)),
    );

    if let Some(finding) = ignores_input::check(table, shown, &earlier, manner.patience)? {
        return Ok(Diagnosis {
            findings: vec![finding],
            is_complete: true,
            ..Diagnosis::default()
        });
    }
    if let Some(rival) = &failure.rival {
        return Ok(Diagnosis {
            findings: vec![unsteady::between(shown, rival)],
            ..Diagnosis::default()
        });
    }
    // If only the extra output has failed, the lab would have nothing to study.
    if has_extra_output
        && failure.reading == Reading::Whole
        && shown.verdict != Verdict::RuntimeError
    {
        return Ok(Diagnosis::default());
    }

    let mut lab = Lab::new(table, shown.clone(), manner);
    earlier.into_iter().for_each(|run| lab.record(run, Origin::Independent));
    // Each further run that hangs would cost a wait.
    if !shown.was_stopped() {
        lab.survey();
    }
    let mut diagnosis = lab.ask(J::CHECKS)?;
    if let Some(example) = diagnosis.example.take().filter(|example| example.test != shown.test) {
        let alone = confirm(table, Failure { shown: example.clone(), ..failure.clone() })?.shown;
        // If it does not fail in the same way alone, nothing that the lab saw can be trusted.
        if !alone.repeats(&example) {
            return Ok(Diagnosis::default());
        }
        diagnosis.example = Some(alone);
    }
    Ok(diagnosis)
}
