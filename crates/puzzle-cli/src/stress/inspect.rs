//! What only the source can tell: where it stopped, what the compiler warned of, and what the
//! sanitized build sees. None of it changes a verdict.

use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::budget::Budget;
use super::judged::{JudgedRun, Verdict};
use super::outcome::{Failure, Finding, Judged, Outcome};
use super::pool::{Pool, cores};
use crate::boards::{Part, Problem, shrink};
use crate::puzzle::Puzzle;
use crate::runner::source::{Built, Slip, Warning, sanitizer};
use crate::runner::{End, Run};
use crate::show::join;
use crate::words::phrase::Phrase;

/// The boards that the sanitized build is tried on, and its time for that and for shrinking.
const BOARDS: usize = 150;
const SEARCHING: Duration = Duration::from_secs(5);
const SHRINKING: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_millis(400);

pub fn inspect<P: Puzzle>(
    pool: Pool<P>,
    built: &Built,
    boards: &Boards<P::Judge>,
    outcome: &mut Outcome<P::Judge>,
) -> Result<()> {
    let mut has_overrun = false;
    if let Judged::Failed(failure) = &mut outcome.result {
        pool.status.begin("finding the line", None);
        let JudgedRun { test, run, verdict, .. } = &failure.shown;
        let again = built.look_again(
            &pool.puzzle.write(test.boards()),
            verdict.is_runaway() || *verdict == Verdict::OutputLimit,
        )?;
        failure.stop = built.stop(run, again.as_ref());

        if P::HAS_A_HOLE {
            point_at_the_hole(built, failure, &mut outcome.findings);
        }
        let overrun = again.as_ref().and_then(|run| out_of_bounds(built, run, None));
        has_overrun = overrun.is_some();
        let warning = built
            .warnings
            .iter()
            .find(|warning| explains(warning, &failure.shown, again.as_ref(), has_overrun));
        let warning = warning.map(|&Warning { slip, line, .. }| {
            Finding::new(
                "compiler-warning",
                Phrase::Warning { slip, line, code: built.source.quote(line) },
                Some(line),
            )
        });
        // A line of the source says more than any other finding, unless the program never had its board.
        let place = usize::from(failure.clues.lacks_its_board);
        if place == 0 && (has_overrun || warning.is_some()) {
            outcome.findings.retain(|finding| finding.part.is_some());
            (failure.clues.needs_trace, failure.clues.step) = (false, None);
        }
        outcome.findings.splice(place..place, warning.into_iter().chain(overrun));
    }
    if !has_overrun {
        outcome.findings.extend(overrun_elsewhere(pool, built, boards)?);
    }
    Ok(())
}

/// If the program misses the hole, and its source looks for another character, says so first.
fn point_at_the_hole<J: Problem>(built: &Built, failure: &Failure<J>, findings: &mut [Finding]) {
    let is_about_the_hole =
        |finding: &&mut Finding| failure.clues.never_wins || finding.part == Some(Part::Hole);
    if let Some((finding, line)) = findings
        .first_mut()
        .filter(is_about_the_hole)
        .zip(built.source.line_that_misspells_the_hole())
    {
        finding.text.insert_str(
            0,
            &format!("{} ", Phrase::HoleIsALetter { line, code: built.source.quote(line) }),
        );
        finding.line = Some(line);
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
    // What is undefined tends to come out otherwise in another build.
    let differs = !has_overrun && again.end == End::Finished && again.answer != failed.run.answer;
    match warning.slip {
        Slip::NoReturn => sanitizer::ran_off_the_end(&again.stderr) || differs,
        _ => warning.is_sure || differs,
    }
}

/// The finding, if this sanitized run shows one. With no `board`, it was on the one shown.
fn out_of_bounds(built: &Built, run: &Run, board: Option<&str>) -> Option<Finding> {
    let (overrun, line) =
        (sanitizer::overrun(&run.stderr)?, built.crashed_line(run).map(|stop| stop.line));
    Some(Finding::new("out-of-bounds", Phrase::OutOfBounds { overrun, line, board }, line))
}

fn overrun_elsewhere<P: Puzzle>(
    pool: Pool<P>,
    built: &Built,
    boards: &Boards<P::Judge>,
) -> Result<Option<Finding>> {
    let Some(sanitized) = &built.sanitized else { return Ok(None) };
    pool.status.begin("checking array bounds: run", None);
    let (searching, shrinking) = (Budget::new(SEARCHING), Budget::new(SHRINKING));
    let pool =
        Pool { runner: sanitized, jobs: pool.jobs.min(cores()), patience: Some(PATIENCE), ..pool };
    let overruns = |judged: &JudgedRun<_>| sanitizer::overrun(&judged.run.stderr).is_some();
    let stops = |judged: &JudgedRun<_>| overruns(judged) || judged.verdict.is_runaway();
    let mut runs = Pool { budget: Some(&searching), ..pool }
        .run_until(boards.starting_at(0).take(BOARDS), stops)?;
    let Some(mut smallest) = runs.pop().filter(overruns) else { return Ok(None) };

    let pool = Pool { budget: Some(&shrinking), ..pool };
    shrink(smallest.test.clone(), |tests| pool.first_that(tests, &overruns, &mut smallest))?;
    let board = join(pool.puzzle.write(smallest.test.boards()).lines(), " ");
    Ok(out_of_bounds(built, &smallest.run, Some(&board)))
}
