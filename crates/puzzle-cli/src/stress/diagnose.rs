//! The findings about a failure: first those about how the process behaves, and then the lab's.

use anyhow::{Result, ensure};

use super::boards::Boards;
use super::outcome::{CutShort, Failure, Score};
use super::pool::Pool;
use crate::boards::{Problem, Test};
use crate::diagnosis::{Finding, JudgedRun, Lab, Origin, Reading, SourceLine, Verdict, ask, quote};
use crate::puzzle::Puzzle;
use crate::runner::{NotWarm, Spent, Watch};

/// What runtimes say about a file that is not there.
const NO_SUCH_FILE: [&str; 4] = ["No such file", "FileNotFound", "ENOENT", "NotFound"];

/// Runs that share a scratch file would give the lab nonsense, so this many of the first failures
/// are run again alone.
const SPOT_CHECKS: usize = 3;

pub fn diagnose<P: Puzzle>(
    pool: Pool<P>,
    failure: &mut Failure<P::Judge>,
    boards: &Boards<P::Judge>,
) -> Result<()> {
    pool.status.begin("diagnosing: run", None);
    let has_extra_output = !failure.findings.is_empty();
    let is_crash = failure.shown.verdict == Verdict::RuntimeError;
    let mut findings = Vec::new();
    if let Some(finding) = ignores_input(pool, failure)? {
        findings.push(finding);
    } else if let Some(rival) = &failure.rival {
        findings.push(Finding::Unsteady(result_of(&failure.shown), result_of(rival)));
    } else if is_crash || !has_extra_output || pool.reading != Reading::Whole {
        findings = study(pool, failure, boards)?;
    }
    // The first finding must be about what happens on the board that is shown.
    if findings.is_empty() && has_extra_output && is_crash {
        findings.push(Finding::Crashes);
    }
    failure.findings.splice(0..0, findings);
    Ok(())
}

/// Has the lab survey the program, and asks every check.
fn study<P: Puzzle>(
    pool: Pool<P>,
    failure: &mut Failure<P::Judge>,
    boards: &Boards<P::Judge>,
) -> Result<Vec<Finding>> {
    let runs_left = runs_left(pool, failure.passed.first().unwrap_or(&failure.shown));
    let earlier = [&failure.passed[..], std::slice::from_ref(&failure.first)].concat();
    let (findings, simpler) = in_the_lab(pool, failure, boards, |lab| {
        earlier.into_iter().for_each(|run| lab.record(run, Origin::Independent));
        // Each further run that hangs would cost a wait. The lab remembers a survey that ends early.
        if !lab.failed.was_stopped() {
            let _ = lab.survey(runs_left);
        }
        (ask(lab, P::checks()), lab.simpler.take())
    })?;
    if let Some(simpler) = simpler.filter(|simpler| simpler.test != failure.shown.test) {
        let cold = pool.run_alone(&simpler.test)?;
        if !cold.repeats(&simpler) {
            ensure!(pool.warm.is_none(), NotWarm::Differs);
            return Ok(Vec::new());
        }
        failure.shown = cold;
    }
    Ok(findings)
}

/// Does some work in a lab that runs the program in this pool, and keeps what the lab has seen.
pub fn in_the_lab<P: Puzzle, T>(
    mut pool: Pool<P>,
    failure: &mut Failure<P::Judge>,
    boards: &Boards<P::Judge>,
    work: impl FnOnce(&mut Lab<P::Judge>) -> T,
) -> Result<T> {
    let (mut spot_checks, mut error) = (0, None);
    // The checks know nothing of errors. To them, the time is simply up.
    let mut run_all = |tests: &[_]| match error {
        None => run_checked(&mut pool, tests, &mut spot_checks)
            .map_err(|cause| error = Some(cause))
            .unwrap_or_default(),
        Some(_) => Vec::new(),
    };
    let lab = &mut Lab::new(failure.shown.clone(), boards.probes(), &mut run_all);
    let result = work(lab);
    let probes: Option<Vec<_>> = lab.probes.tests.iter().map(|test| lab.run_on(test)).collect();
    failure.score = probes.map(|runs| Score {
        right: runs.iter().filter(|run| run.passed()).count(),
        of: runs.len(),
    });
    failure.never_wins = lab.every_run().iter().all(|run| run.failed() || run.is_lost());
    if lab.is_cut_short {
        failure.cut_short = Some(CutShort::Budget);
    }
    error.map_or(Ok(result), Err)
}

fn run_checked<P: Puzzle>(
    pool: &mut Pool<P>,
    tests: &[Test<P::Judge>],
    spot_checks: &mut usize,
) -> Result<Vec<JudgedRun<P::Judge>>> {
    let runs = pool.run_until(tests.iter().cloned(), |_| false)?;
    let ran_side_by_side = pool.warm.is_none() && pool.jobs > 1 && runs.len() > 1;
    if ran_side_by_side
        && *spot_checks < SPOT_CHECKS
        && let Some(failure) =
            runs.iter().find(|judged| judged.failed() && !judged.verdict.is_runaway())
    {
        *spot_checks += 1;
        if !pool.run_alone(&failure.test)?.repeats(failure) {
            pool.jobs = 1;
            return run_checked(pool, tests, spot_checks);
        }
    }
    Ok(runs.into_iter().map(JudgedRun::without_output).collect())
}

/// Roughly how many more runs there is time for, to judge by a typical one.
fn runs_left<P: Puzzle>(pool: Pool<P>, typical: &JudgedRun<P::Judge>) -> usize {
    // That run was cold, so it says nothing about warm ones.
    if pool.warm.is_some() || typical.verdict.is_runaway() {
        return usize::MAX;
    }
    pool.budget.left().div_duration_f64(typical.run.spent.wall / pool.jobs as u32) as usize
}

fn result_of<J: Problem>(judged: &JudgedRun<J>) -> String {
    match judged.verdict {
        Verdict::Accepted | Verdict::WrongAnswer if !judged.is_silent() => {
            format!("`{}`", quote(&judged.answer))
        }
        verdict => verdict.code().into(),
    }
}

fn ignores_input<P: Puzzle>(pool: Pool<P>, failure: &Failure<P::Judge>) -> Result<Option<Finding>> {
    let (failed, opener) = (&failure.shown, pool.runner.line_that_opens_a_file());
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
    let watch = Watch { give_up: &|spent: Spent| pool.is_past_patience(spent), may_flood: false };
    if pool.runner.reads(&pool.puzzle.write(failed.test.boards()), watch)? {
        return Ok(None);
    }
    Ok(Some(Finding::IgnoresInput(
        opener.map(|(number, code)| SourceLine { number, code: code.into() }),
    )))
}
