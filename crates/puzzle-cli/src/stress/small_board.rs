//! Makes a failure smaller, until the deadline.

use anyhow::Result;

use super::confirm::repeat_alone;
use super::deadline::Deadline;
use super::exam::Exam;
use super::failure::{Failure, impatient};
use super::heavy_boards::likely_to_stop;
use super::judged::JudgedRun;
use super::subject::{Manner, Subject, Via};
use crate::generate::Test;
use crate::generate::shrink::shrink;

/// The failure with a smaller board to show, if one fails alone and within the real limits.
pub fn shrink_failure<J: Exam>(
    subject: &Subject<J>,
    failure: &Failure<J>,
    deadline: Deadline,
) -> Result<Option<Failure<J>>> {
    let Failure { first, shown, rival, pace, reading, .. } = failure;
    // A hang was shrunk when it was found, and an unsteady program would mislead us.
    if shown.test != first.test || rival.is_some() {
        return Ok(None);
    }
    let (manner, is_runaway) = (impatient(failure, subject.limits), shown.verdict.is_runaway());
    let is_alike = |judged: &JudgedRun<_>| judged.verdict.is_like(shown.verdict);
    let smallest = smallest_that(subject, shown, manner, deadline, is_alike)?;
    if smallest.test == shown.test {
        return Ok(None);
    }
    let smaller = Failure { shown: smallest, ..failure.clone() };
    // After Ctrl-C no more runs can be made, but a cold run that ended can be trusted as it is.
    if subject.clock.is_interrupted() {
        return Ok((!is_runaway && pace.via == Via::Cold).then_some(smaller));
    }
    let alone = match is_runaway {
        true => Failure { shown: subject.run_alone(&smaller.shown.test, *reading)?, ..smaller },
        false => repeat_alone(subject, smaller)?,
    };
    if is_alike(&alone.shown) {
        return Ok(Some(alone));
    }
    if alone.pace == *pace {
        return Ok(None);
    }
    // The way of running the program had caused that failure, so start again more carefully.
    let careful = Failure { pace: alone.pace, passed: alone.passed, ..failure.clone() };
    Ok(shrink_failure(subject, &careful, deadline)?.or(Some(careful)))
}

/// Shrinks a board that was given up before anything is run to the limit, so that a hang costs only one
/// limit. Returns a run to the real limits, which may have passed.
pub fn try_for_a_hang<J: Exam>(
    subject: &Subject<J>,
    suspect: &Failure<J>,
    deadline: Deadline,
) -> Result<JudgedRun<J>> {
    let (slow, manner) = (&suspect.first, impatient(suspect, subject.limits));
    // One of the user's own files is blamed only if it fails itself.
    let smallest = match subject.boards.file_of(&slow.test) {
        Some(_) => slow.clone(),
        None => smallest_that(subject, slow, manner, deadline, JudgedRun::failed)?,
    };
    subject.status.begin("waiting for the time limit", None);
    let judged = subject.run_alone(&smallest.test, manner.reading)?;
    if judged.failed() || smallest.test == slow.test {
        return Ok(judged);
    }
    subject.run_alone(&slow.test, manner.reading)
}

/// The run on the smallest board found that still `fails`. After Ctrl-C it is the best one so far.
pub fn smallest_that<J: Exam>(
    subject: &Subject<J>,
    start: &JudgedRun<J>,
    manner: Manner,
    deadline: Deadline,
    fails: impl Fn(&JudgedRun<J>) -> bool + Sync,
) -> Result<JudgedRun<J>> {
    subject.status.begin("shrinking: run", None);
    let mut smallest = start.clone();
    let mut first_failing = |tests: &[Test<_>]| -> Result<Option<usize>> {
        // A run that ended with a failure is sure, so it never gives way to one that was only slow.
        let is_sure = !smallest.verdict.is_runaway();
        let fails =
            |judged: &JudgedRun<_>| fails(judged) && !(is_sure && judged.verdict.is_runaway());
        let runs = subject.run_many(tests.iter().cloned(), manner, deadline, fails);
        let Some(failed) = subject.clock.survive(runs)?.pop().filter(fails) else {
            return Ok(None);
        };
        smallest = failed;
        Ok(tests.iter().position(|test| *test == smallest.test))
    };
    // Each run that hangs costs a wait, so the few small boards that stop most programs go first.
    if !start.verdict.is_runaway()
        || first_failing(&likely_to_stop(subject.boards.test_boards(), &start.test))?.is_none()
    {
        shrink(start.test.clone(), first_failing)?;
    }
    Ok(smallest)
}
