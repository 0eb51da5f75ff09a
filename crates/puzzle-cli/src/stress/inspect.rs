//! What only the source can tell about the board that is shown: where the program stopped, what the
//! sanitized build sees, what the compiler warned about, and any slip that the text itself shows.

use std::time::Duration;

use anyhow::Result;

use super::deadline::Deadline;
use super::diagnose::Study;
use super::findings::compiler_warning::{Warning, WarningKind};
use super::findings::finding::{Finding, SourceLine};
use super::findings::out_of_bounds::out_of_bounds;
use super::judged::JudgedRun;
use super::pool::Pool;
use crate::generate::Problem;
use crate::runner::languages::c::sanitizer;
use crate::runner::{End, Run, Stop};
use crate::solve::Puzzle;
use crate::term::shown_path;

#[derive(Default)]
pub struct Inspection {
    pub stop: Option<Stop>,
    pub overrun: Option<Finding>,
    pub warning: Option<Finding>,
    /// What the text itself shows.
    pub hints: Vec<Finding>,
}

pub fn inspect<P: Puzzle>(
    pool: &Pool<P>,
    shown: &JudgedRun<P::Judge>,
    study: &Study<P::Judge>,
    deadline: Deadline,
) -> Result<Inspection> {
    let Some(built) = pool.built else { return Ok(Inspection::default()) };
    pool.status.begin("finding the line", None);
    let input = pool.puzzle.write(shown.test.boards());
    let again = built.look_again(&input, &shown.run, &|time| deadline.allows(time))?;
    pool.clock.spend(again.as_ref().map_or(Duration::ZERO, |run| run.spent.wall));

    let overrun = again.as_ref().and_then(|run| out_of_bounds(built, run, None));
    let matters = |warning: &&Warning| explains(warning, shown, again.as_ref(), overrun.is_some());
    let warning =
        built.warnings.iter().find(matters).map(|warning| {
            Finding::Warning(warning.kind, SourceLine::of(built.source, warning.line))
        });
    let never_wins = study.runs.iter().all(|run| run.failed() || run.is_lost());
    let hint = P::hint(built.source, &study.findings, never_wins && !study.runs.is_empty());
    let slip = built.source.slip(&shown.run.end);
    let slip = slip.map(|(slip, line)| Finding::Slip(slip, SourceLine::of(built.source, line)));
    let neighbour = built.source.missing_neighbour(&shown.run.stderr);
    let neighbour = neighbour.map(|file| Finding::NeedsAnotherFile(shown_path(&file)));
    let hints = [neighbour, slip, hint].into_iter().flatten().collect();
    Ok(Inspection { stop: built.stop(&shown.run, again.as_ref()), overrun, warning, hints })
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
