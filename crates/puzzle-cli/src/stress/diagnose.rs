//! The findings about a failure: first those about how the process behaves, and then the lab's.

use anyhow::Result;

use super::deadline::Deadline;
use super::findings::check::ask;
use super::findings::finding::{Finding, SourceLine, quote};
use super::judged::JudgedRun;
use super::lab::{Lab, Origin};
use super::patience::{Patience, impatient};
use super::pool::{Manner, Pace, Pool, Runs, Via};
use super::reading::Reading;
use super::search::Failure;
use super::verdict::Verdict;
use crate::generate::{Problem, Test};
use crate::runner::Watch;
use crate::solve::Puzzle;

/// What runtimes say about a file that is not there.
const NO_SUCH_FILE: [&str; 4] = ["No such file", "FileNotFound", "ENOENT", "NotFound"];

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

pub fn diagnose<P: Puzzle>(
    pool: &Pool<P>,
    failure: &Failure<P::Judge>,
    has_extra_output: bool,
    deadline: Deadline,
) -> Result<Study<P::Judge>> {
    pool.status.begin("diagnosing: run", None);
    let (shown, manner) = (&failure.shown, impatient(failure, pool.limits));
    if shown.ended_at_a_breach() {
        return Ok(Study::default());
    }
    let unsteady = |rival| Finding::Unsteady(result_of(shown), result_of(rival));
    let of_the_process = ignores_input(pool, failure, manner.patience)?;
    if let Some(finding) = of_the_process.or(failure.rival.as_ref().map(unsteady)) {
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
    let (findings, example, runs) = in_the_lab(pool, shown, manner, deadline, |lab| {
        for run in failure.passed.iter().chain([&failure.first]) {
            lab.record(run.clone(), Origin::Independent);
        }
        // Each further run that hangs would cost a wait.
        if !shown.was_stopped() && lab.survey(runs_left).is_err() {
            deadline.miss();
        }
        let (findings, example) = ask(lab, P::CHECKS);
        (findings, example, lab.every_run().to_vec())
    })?;
    let Some(example) = example.filter(|example| example.test != shown.test) else {
        return Ok(Study { findings, example: None, runs });
    };
    // If it does not fail in the same way alone, nothing that the lab saw can be trusted.
    let alone = pool.run_alone(&example.test, failure.reading)?;
    let is_trusted = alone.repeats(&example);
    Ok(if is_trusted { Study { findings, example: Some(alone), runs } } else { Study::default() })
}

/// Does some work in a lab that runs the program in this manner.
pub fn in_the_lab<P: Puzzle, T>(
    pool: &Pool<P>,
    shown: &JudgedRun<P::Judge>,
    mut manner: Manner,
    deadline: Deadline,
    work: impl FnOnce(&mut Lab<P::Judge>) -> T,
) -> Result<T> {
    let (mut spot_checks, mut error) = (0, None);
    let mut run_checked = |tests: &[Test<_>]| -> Result<Runs<P>> {
        let run_all = |manner| pool.run_many(tests.iter().cloned(), manner, deadline, |_| false);
        let runs = run_all(manner)?;
        let may_share_a_file = pool.built.is_none() && manner.pace.jobs > 1 && runs.len() > 1;
        let failed = runs.iter().find(|judged| judged.failed() && !judged.verdict.is_runaway());
        if let Some(failed) = failed
            && may_share_a_file
            && spot_checks < SPOT_CHECKS
        {
            spot_checks += 1;
            if !pool.run_alone(&failed.test, manner.reading)?.repeats(failed) {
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
    let result = work(&mut Lab::new(shown.clone(), pool.boards.test_boards(), &mut run_all));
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

fn result_of<J: Problem>(judged: &JudgedRun<J>) -> String {
    match judged.verdict {
        Verdict::Accepted | Verdict::WrongAnswer if !judged.is_silent() => {
            format!("`{}`", quote(&judged.answer))
        }
        verdict => verdict.code().into(),
    }
}

fn ignores_input<P: Puzzle>(
    pool: &Pool<P>,
    failure: &Failure<P::Judge>,
    patience: Patience,
) -> Result<Option<Finding>> {
    let source = pool.built.map(|built| built.source);
    let opener = source.and_then(|source| Some(SourceLine::of(source, source.file_opener()?)));
    let failed = &failure.shown;
    // A program that maps its input moves no offset either, but its answers differ from board to board.
    let is_constant =
        failure.passed.iter().chain([&failure.first]).all(|judged| judged.answer == failed.answer);
    // A crash before the first read shows nothing, unless it is for a missing file. C does not say so.
    let stderr = &failed.run.stderr;
    let lacks_a_file = NO_SUCH_FILE.iter().any(|words| stderr.contains(words))
        || opener.is_some() && stderr.is_empty();
    let crashes_too_soon = failed.verdict == Verdict::RuntimeError && !lacks_a_file;
    if opener.is_none() && (!is_constant || failed.verdict.is_runaway()) || crashes_too_soon {
        return Ok(None);
    }
    let watch = Watch { give_up: &|spent| patience.is_over(spent), may_flood: false };
    if pool.cold.reads(&pool.puzzle.write(failed.test.boards()), watch)? {
        return Ok(None);
    }
    Ok(Some(Finding::IgnoresInput(opener)))
}
