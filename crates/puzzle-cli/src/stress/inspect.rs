//! What only the source can tell: where it stopped, what the compiler warned about, and what the
//! sanitized build sees. None of it changes a verdict.

use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::outcome::Failure;
use super::pool::{Pool, cores};
use super::queue::watch_the_queue;
use crate::boards::{Part, Problem, shrink};
use crate::diagnosis::{Breach, Finding, JudgedRun, SourceLine, Verdict};
use crate::puzzle::Puzzle;
use crate::runner::source::{Built, Stop, Warning, WarningKind, Why, sanitizer};
use crate::runner::{End, Limit, Run};
use crate::show::join;

/// The boards that the sanitized build is tried on.
const BOARDS: usize = 150;
const PATIENCE: Duration = Duration::from_millis(400);

/// A watched run has reported all that it will long before this.
const WATCHING_PATIENCE: Duration = Duration::from_secs(1);

/// The hundredths of the budget for trying those boards. The rest is for shrinking.
const SEARCHING_SHARE: u32 = 70;

pub fn inspect<P: Puzzle>(
    pool: Pool<P>,
    built: &Built,
    boards: &Boards<P::Judge>,
    failure: &mut Failure<P::Judge>,
) -> Result<()> {
    pool.status.begin("finding the line", None);
    let JudgedRun { test, run, .. } = &failure.shown;
    let input = pool.puzzle.write(test.boards());
    let again = built.look_again(&input, failure.shown.was_stopped(), pool.budget.left())?;
    pool.budget.spend(again.as_ref().map_or(Duration::ZERO, |run| run.spent.wall));
    failure.stop = built.stop(run, again.as_ref());
    // The advice about an endless recursion says more than that it crashes on every board.
    if matches!(failure.stop, Some(Stop { why: Why::TooDeep(_), .. })) {
        failure.findings.retain(|finding| !matches!(finding, Finding::SameOnEveryBoard(..)));
    }

    let breach = match run.end {
        End::Over(Limit::Files) => Some(Breach::Files),
        End::Over(Limit::Processes) => Some(Breach::Processes),
        _ => run.refusal().map(Breach::Refused),
    };
    if let Some(breach) = breach {
        if run.end != End::Finished {
            failure.findings = vec![Finding::NotAllowed(breach)];
            return Ok(());
        }
        failure.findings.push(Finding::NotAllowed(breach));
    }
    // Whatever a program does without its board is not worth reporting.
    if matches!(failure.findings[..], [Finding::IgnoresInput(_), ..]) {
        return Ok(());
    }
    if P::NAME == "marbles" {
        point_at_the_hole(built, failure);
    }
    let overrun = again.as_ref().and_then(|run| out_of_bounds(built, run, None));
    let has_overrun = overrun.is_some();
    let matters =
        |warning: &&Warning| explains(warning, &failure.shown, again.as_ref(), has_overrun);
    let warning = built.warnings.iter().find(matters);
    let warning =
        warning.map(|warning| Finding::Warning(warning.kind, source_line(built, warning.line)));
    // A line of the source says more than any other finding.
    if has_overrun || warning.is_some() {
        failure.findings.retain(|finding| finding.part().is_some());
    }
    failure.findings.splice(0..0, warning.into_iter().chain(overrun));
    let is_worth_watching = |first: &Finding| match first {
        Finding::RepeatsWork(_) => true,
        _ => first.leaves_the_cause_open() && failure.shown.verdict == Verdict::WrongAnswer,
    };
    if failure.findings.first().is_some_and(is_worth_watching) {
        let pool = Pool { patience: Some(WATCHING_PATIENCE), ..pool };
        failure.queue = watch_the_queue(pool, built, &failure.shown)?;
    }
    if !has_overrun {
        failure.findings.extend(overrun_elsewhere(pool, built, boards)?);
    }
    Ok(())
}

fn source_line(built: &Built, number: usize) -> SourceLine {
    SourceLine { number, code: built.source.quote(number).into() }
}

/// If the program misses the hole, and its source looks for another character, says so first.
fn point_at_the_hole<J: Problem>(built: &Built, failure: &mut Failure<J>) {
    if let Some(finding) = failure.findings.first_mut()
        && (failure.never_wins || finding.part() == Some(Part::Hole))
        && let Some(line) = built.source.line_that_misspells_the_hole()
    {
        *finding = Finding::MisspeltHole(source_line(built, line), finding.clone().into());
    }
}

/// Whether a warning bears on this failure. `again` is the sanitized build's run on the same board.
fn explains<J: Problem>(
    warning: &Warning,
    failed: &JudgedRun<J>,
    again: Option<&Run>,
    has_overrun: bool,
) -> bool {
    let Some(again) = again else { return warning.is_sure };
    // Undefined behaviour tends to give another answer in another build.
    let differs = !has_overrun && again.end == End::Finished && again.answer != failed.run.answer;
    match warning.kind {
        WarningKind::NoReturn => sanitizer::ran_off_the_end(&again.stderr) || differs,
        _ => warning.is_sure || differs,
    }
}

/// The finding, if this sanitized run shows one.
fn out_of_bounds(built: &Built, run: &Run, other_board: Option<String>) -> Option<Finding> {
    let line = built.crashed_line(run).map(|stop| stop.line);
    Some(Finding::OutOfBounds { overrun: sanitizer::overrun(&run.stderr)?, line, other_board })
}

/// Tries the sanitized build on the first boards.
pub fn overrun_elsewhere<P: Puzzle>(
    pool: Pool<P>,
    built: &Built,
    boards: &Boards<P::Judge>,
) -> Result<Option<Finding>> {
    let Some(sanitized) = &built.sanitized else { return Ok(None) };
    pool.status.begin("checking array bounds: run", None);
    pool.budget.share(SEARCHING_SHARE);
    let pool =
        Pool { runner: sanitized, jobs: pool.jobs.min(cores()), patience: Some(PATIENCE), ..pool };
    let overruns = |judged: &JudgedRun<_>| sanitizer::overrun(&judged.run.stderr).is_some();
    let stops = |judged: &JudgedRun<_>| overruns(judged) || judged.verdict.is_runaway();
    let mut runs = pool.run_until(boards.starting_at(0).take(BOARDS), stops)?;
    let Some(mut smallest) = runs.pop().filter(overruns) else { return Ok(None) };

    pool.budget.share(100);
    shrink(smallest.test.clone(), |tests| pool.first_that(tests, &overruns, &mut smallest))?;
    let board = join(pool.puzzle.write(smallest.test.boards()).lines(), " ");
    Ok(out_of_bounds(built, &smallest.run, Some(board)))
}
