//! The findings about a failure: first those about how the process behaves, and then the lab's.

use anyhow::Result;

use super::deadline::Deadline;
use super::exam::Exam;
use super::failure::{Failure, impatient};
use super::findings::finding::Finding;
use super::findings::{ignores_input, unsteady};
use super::judged::{JudgedRun, Verdict};
use super::lab::{Lab, Origin, ask};
use super::reading::Reading;
use super::subject::{Manner, Pace, Runs, Subject, Via};
use crate::generate::{Problem, Test};

/// Runs that share a scratch file would give the lab nonsense, so this many of the first failures
/// are run again alone.
const SPOT_CHECKS: usize = 3;

pub struct Study<J: Problem> {
    /// Best first.
    pub findings: Vec<Finding>,
    /// A failure that shows the first finding better.
    pub example: Option<JudgedRun<J>>,
    /// All that the lab has seen.
    pub runs: Vec<JudgedRun<J>>,
}

impl<J: Problem> Default for Study<J> {
    fn default() -> Self {
        Self { findings: Vec::new(), example: None, runs: Vec::new() }
    }
}

pub fn diagnose<J: Exam>(
    subject: &Subject<J>,
    failure: &Failure<J>,
    has_extra_output: bool,
    deadline: Deadline,
) -> Result<Study<J>> {
    subject.status.begin("diagnosing: run", None);
    let (shown, manner) = (&failure.shown, impatient(failure, subject.limits));
    if shown.ended_at_a_breach() {
        return Ok(Study::default());
    }
    let differs = |rival| unsteady::between(shown, rival);
    let of_the_process = ignores_input::check(subject, failure, manner.patience)?;
    if let Some(finding) = of_the_process.or(failure.rival.as_ref().map(differs)) {
        return Ok(Study { findings: vec![finding], ..Study::default() });
    }
    // If only the extra output has failed, the lab would have nothing to study.
    if has_extra_output
        && failure.reading == Reading::Whole
        && shown.verdict != Verdict::RuntimeError
    {
        return Ok(Study::default());
    }

    let runs_left = runs_left(failure.passed.first().unwrap_or(shown), manner.pace, deadline);
    let (findings, example, runs) = in_the_lab(subject, shown, manner, deadline, |lab| {
        for run in failure.passed.iter().chain([&failure.first]) {
            lab.record(run.clone(), Origin::Independent);
        }
        // Each further run that hangs would cost a wait.
        if !shown.was_stopped() && lab.survey(runs_left).is_err() {
            deadline.miss();
        }
        let (findings, example) = ask(lab, J::CHECKS);
        (findings, example, lab.every_run().to_vec())
    })?;
    let Some(example) = example.filter(|example| example.test != shown.test) else {
        return Ok(Study { findings, example: None, runs });
    };
    // If it does not fail in the same way alone, nothing that the lab saw can be trusted.
    let alone = subject.run_alone(&example.test, failure.reading)?;
    let is_trusted = alone.repeats(&example);
    Ok(if is_trusted { Study { findings, example: Some(alone), runs } } else { Study::default() })
}

/// Does some work in a lab that runs the program in this manner.
pub fn in_the_lab<J: Exam, T>(
    subject: &Subject<J>,
    shown: &JudgedRun<J>,
    mut manner: Manner,
    deadline: Deadline,
    work: impl FnOnce(&mut Lab<J>) -> T,
) -> Result<T> {
    let (mut spot_checks, mut error) = (0, None);
    let mut run_checked = |tests: &[Test<_>]| -> Result<Runs<J>> {
        let run_all = |manner| subject.run_many(tests.iter().cloned(), manner, deadline, |_| false);
        let runs = run_all(manner)?;
        let may_share_a_file = subject.built.is_none() && manner.pace.jobs > 1 && runs.len() > 1;
        let failed = runs.iter().find(|judged| judged.failed() && !judged.verdict.is_runaway());
        if let Some(failed) = failed
            && may_share_a_file
            && spot_checks < SPOT_CHECKS
        {
            spot_checks += 1;
            if !subject.run_alone(&failed.test, manner.reading)?.repeats(failed) {
                manner.pace = Pace::CAREFUL;
                return run_all(manner);
            }
        }
        Ok(runs)
    };
    // The checks know nothing of errors. To them, the time is simply up.
    let mut run_all = |tests: &[_]| {
        let runs = if error.is_none() { run_checked(tests) } else { Ok(Vec::new()) };
        let runs = runs.map_err(|cause| error = Some(cause)).unwrap_or_default();
        runs.into_iter().map(JudgedRun::without_output).collect()
    };
    let result = work(&mut Lab::new(shown.clone(), subject.boards.test_boards(), &mut run_all));
    error.map_or(Ok(result), Err)
}

/// Roughly how many more runs there is time for, to judge by a typical one.
fn runs_left<J: Problem>(typical: &JudgedRun<J>, pace: Pace, deadline: Deadline) -> usize {
    // That run may have been cold, and then it says nothing about warm ones.
    if pace.via == Via::Warm || typical.verdict.is_runaway() {
        return usize::MAX;
    }
    deadline.left().div_duration_f64(typical.run.spent.wall / pace.jobs as u32) as usize
}
