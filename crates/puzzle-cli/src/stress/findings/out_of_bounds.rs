//! Tries the sanitized build of C and C++, which stops at an index outside its array.

use std::time::Duration;

use anyhow::Result;

use super::finding::Finding;
use crate::runner::languages::c::sanitizer;
use crate::runner::{Built, Run};
use crate::solve::Puzzle;
use crate::stress::deadline::Deadline;
use crate::stress::judged::JudgedRun;
use crate::stress::patience::Patience;
use crate::stress::pool::{Manner, Pace, Pool, Via, cores};
use crate::stress::reading::Reading;
use crate::stress::small_board::smallest_that;
use crate::term::join;

/// The boards that the sanitized build is tried on, and its time for each.
const BOARDS: usize = 150;
const PATIENCE: Patience = Patience::For(Duration::from_millis(400));

/// The finding, if this sanitized run shows one.
pub fn out_of_bounds(built: &Built, run: &Run, other_board: Option<String>) -> Option<Finding> {
    let line = built.crashed_line(run).map(|stop| stop.line);
    Some(Finding::OutOfBounds { overrun: sanitizer::overrun(&run.stderr)?, line, other_board })
}

pub fn check_bounds<P: Puzzle>(pool: &Pool<P>, deadline: Deadline) -> Result<Option<Finding>> {
    let Some(built) = pool.built.filter(|built| built.sanitized().is_some()) else {
        return Ok(None);
    };
    pool.status.begin("checking array bounds: run", None);
    let pace = Pace { via: Via::Sanitized, jobs: pool.jobs.min(cores()) };
    let manner = Manner { pace, reading: Reading::Whole, patience: PATIENCE };
    let overruns = |judged: &JudgedRun<_>| sanitizer::overrun(&judged.run.stderr).is_some();
    let stops = |judged: &JudgedRun<_>| overruns(judged) || judged.verdict.is_runaway();
    let tests = (0..BOARDS.min(pool.boards.total(true))).map(|index| pool.boards.get(index));
    let Some(last) = pool.run_many(tests, manner, deadline, stops)?.pop().filter(stops) else {
        return Ok(None);
    };
    if !overruns(&last) {
        deadline.miss();
        return Ok(None);
    }
    let smallest = smallest_that(pool, &last, manner, deadline, overruns)?;
    let board = join(pool.puzzle.write(smallest.test.boards()).lines(), " ");
    Ok(out_of_bounds(built, &smallest.run, Some(board)))
}
