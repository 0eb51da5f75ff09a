//! The finding `out-of-bounds`, from the sanitized build. It never changes a verdict.

use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::budget::Budget;
use super::outcome::{Finding, Outcome};
use super::pool::Pool;
use super::trial::Trial;
use crate::puzzle::Puzzle;
use crate::runner::source::sanitizer;
use crate::show::join;

const BOARDS: usize = 150;
const SEARCHING: Duration = Duration::from_secs(5);
const SHRINKING: Duration = Duration::from_secs(2);

/// Tries the failing board, then the first boards. The pool runs the sanitized build of the file `name`.
pub fn check<P: Puzzle>(
    pool: Pool<P>,
    name: &str,
    boards: &Boards<P::Judge>,
    outcome: &Outcome<P::Judge>,
) -> Result<Option<Finding>> {
    pool.status.begin("checking array bounds: run", None);
    let fault = |trial: &Trial<P::Judge>| sanitizer::read(&trial.run.stderr, name);
    let failed = outcome.failure().map(|failure| &failure.trial);
    // On a board that it never finishes, it would only use up the time.
    let failed = failed.filter(|trial| !trial.verdict.is_runaway()).map(|trial| &trial.test);
    let tests = failed.cloned().into_iter().chain(boards.starting_at(0).take(BOARDS));

    let (searching, shrinking) = (Budget::new(SEARCHING), Budget::new(SHRINKING));
    let stops = |trial: &Trial<_>| fault(trial).is_some() || trial.verdict.is_runaway();
    let mut trials = Pool { budget: Some(&searching), ..pool }.run_until(tests, stops)?;
    let Some(mut trial) = trials.pop().filter(|trial| fault(trial).is_some()) else {
        return Ok(None);
    };
    let board = if failed == Some(&trial.test) {
        "this board".into()
    } else {
        Pool { budget: Some(&shrinking), ..pool }
            .shrink(&mut trial, |trial| fault(trial).is_some())?;
        format!("the board `{}`", join(pool.puzzle.write(trial.test.boards()).lines(), " "))
    };
    Ok(fault(&trial).map(|sanitizer::OutOfBounds { what, line }| {
        let place = line.map_or("it".into(), |line| format!("line {line}"));
        let text = format!("On {board}, {place} {what}, as a build with sanitizers shows. What happens then differs from one machine to another.");
        Finding::new("out-of-bounds", text)
    }))
}
