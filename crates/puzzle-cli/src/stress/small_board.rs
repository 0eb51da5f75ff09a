//! Makes a failure smaller, until the deadline.

use anyhow::Result;

use super::confirm::repeat_alone;
use super::deadline::Deadline;
use super::findings::repeats_work::likely_to_stop;
use super::judged::JudgedRun;
use super::patience::impatient;
use super::pool::{Manner, Pool, Via};
use super::search::Failure;
use crate::generate::Test;
use crate::generate::shrink::shrink;
use crate::solve::Puzzle;

/// The failure with a smaller board to show, if one fails alone and within the real limits.
pub fn shrink_failure<P: Puzzle>(
    pool: &Pool<P>,
    failure: &Failure<P::Judge>,
    deadline: Deadline,
) -> Result<Option<Failure<P::Judge>>> {
    let Failure { first, shown, rival, pace, reading, .. } = failure;
    // A hang was shrunk when it was found, and an unsteady program would mislead us.
    if shown.test != first.test || rival.is_some() {
        return Ok(None);
    }
    let (manner, is_runaway) = (impatient(failure, pool.limits), shown.verdict.is_runaway());
    let is_alike = |judged: &JudgedRun<_>| judged.verdict.is_like(shown.verdict);
    let smallest = smallest_that(pool, shown, manner, deadline, is_alike)?;
    if smallest.test == shown.test {
        return Ok(None);
    }
    let smaller = Failure { shown: smallest, ..failure.clone() };
    // After Ctrl-C no more runs can be made, but a cold run that ended can be trusted as it is.
    if pool.clock.is_interrupted() {
        return Ok((!is_runaway && pace.via == Via::Cold).then_some(smaller));
    }
    let alone = match is_runaway {
        true => Failure { shown: pool.run_alone(&smaller.shown.test, *reading)?, ..smaller },
        false => repeat_alone(pool, smaller)?,
    };
    if is_alike(&alone.shown) {
        return Ok(Some(alone));
    }
    if alone.pace == *pace {
        return Ok(None);
    }
    // The way of running the program had caused that failure, so start again more carefully.
    let careful = Failure { pace: alone.pace, passed: alone.passed, ..failure.clone() };
    Ok(shrink_failure(pool, &careful, deadline)?.or(Some(careful)))
}

/// Shrinks a board that was given up before anything is run to the limit, so that a hang costs only one
/// limit. Returns a run to the real limits, which may have passed.
pub fn try_for_a_hang<P: Puzzle>(
    pool: &Pool<P>,
    suspect: &Failure<P::Judge>,
    deadline: Deadline,
) -> Result<JudgedRun<P::Judge>> {
    let (slow, manner) = (&suspect.first, impatient(suspect, pool.limits));
    // One of the user's own files is blamed only if it fails itself.
    let smallest = match pool.boards.file_of(&slow.test) {
        Some(_) => slow.clone(),
        None => smallest_that(pool, slow, manner, deadline, JudgedRun::failed)?,
    };
    pool.status.begin("waiting for the time limit", None);
    let judged = pool.run_alone(&smallest.test, manner.reading)?;
    if judged.failed() || smallest.test == slow.test {
        return Ok(judged);
    }
    pool.run_alone(&slow.test, manner.reading)
}

/// The run on the smallest board found that still `fails`. After Ctrl-C it is the best one so far.
pub fn smallest_that<P: Puzzle>(
    pool: &Pool<P>,
    start: &JudgedRun<P::Judge>,
    manner: Manner,
    deadline: Deadline,
    fails: impl Fn(&JudgedRun<P::Judge>) -> bool + Sync,
) -> Result<JudgedRun<P::Judge>> {
    pool.status.begin("shrinking: run", None);
    let mut smallest = start.clone();
    let mut first_failing = |tests: &[Test<_>]| -> Result<Option<usize>> {
        // A run that ended with a failure is sure, so it never gives way to one that was only slow.
        let is_sure = !smallest.verdict.is_runaway();
        let fails =
            |judged: &JudgedRun<_>| fails(judged) && !(is_sure && judged.verdict.is_runaway());
        let runs = pool.run_many(tests.iter().cloned(), manner, deadline, fails);
        let Some(failed) = pool.clock.survive(runs)?.pop().filter(fails) else { return Ok(None) };
        smallest = failed;
        Ok(tests.iter().position(|test| *test == smallest.test))
    };
    // Each run that hangs costs a wait, so the few small boards that stop most programs go first.
    if !start.verdict.is_runaway()
        || first_failing(&likely_to_stop(pool.boards.test_boards(), &start.test))?.is_none()
    {
        shrink(start.test.clone(), first_failing)?;
    }
    Ok(smallest)
}
