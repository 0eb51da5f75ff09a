//! Makes a failure smaller, until the deadline.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::Result;

use super::confirm::confirm;
use super::heavy_boards::likely_to_stop;
use super::judged::{JudgedRun, Verdict};
use super::search::Failure;
use super::table::{Manner, Table, Way};
use crate::generate::shrink::shrink;
use crate::generate::{Problem, Test};

/// The failure with a smaller board to show, if one fails alone too.
pub fn shrink_failure<J: Problem>(
    table: &Table<J>,
    failure: &Failure<J>,
    manner: Manner,
) -> Result<Option<Failure<J>>> {
    let shown = &failure.shown;
    // A smaller hang would need another wait for the limit, and an unsteady program would mislead us.
    if shown.verdict == Verdict::TimeLimit || failure.rival.is_some() {
        return Ok(None);
    }
    let is_alike = |judged: &JudgedRun<_>| judged.verdict == shown.verdict;
    // We usually wait about as long as the program takes to finish. But it may need longer than that
    // to go over the limit on memory or output, and a smaller board must get that time too.
    let patience = match shown.was_stopped() {
        true => manner.patience.enough_for(shown.run.spent),
        false => manner.patience,
    };
    let smallest = smallest_that(table, shown, Manner { patience, ..manner }, is_alike)?;
    if smallest.test == shown.test {
        return Ok(None);
    }
    let smaller = Failure { shown: smallest, ..failure.clone() };
    // After Ctrl-C no more runs can be made, but a run in a fresh process can be trusted as it is.
    if table.subject.clock.is_interrupted() {
        return Ok((table.way() != Way::Warm).then_some(smaller));
    }
    Ok(Some(confirm(table, smaller)?).filter(|alone| is_alike(&alone.shown)))
}

/// A small board that fails, in place of one that was given up. No run to the limit has been made yet.
pub fn shrink_hang<J: Problem>(
    table: &Table<J>,
    slow: &JudgedRun<J>,
    manner: Manner,
) -> Result<JudgedRun<J>> {
    let boards = table.subject.boards;
    // One of the user's own files is blamed only if it fails itself.
    if boards.file_of(&slow.test).is_some() {
        return Ok(slow.clone());
    }
    // Each run that hangs costs a wait, so the few small boards that stop most programs go first.
    let likely = likely_to_stop(boards.test_boards(), &slow.test);
    match table.runs(likely, manner, JudgedRun::failed)?.pop().filter(JudgedRun::failed) {
        Some(small) => Ok(small),
        None if J::is_small(slow.test.boards()) => Ok(slow.clone()),
        None => smallest_that(table, slow, manner, JudgedRun::failed),
    }
}

/// The run on the smallest board found that still `fails`. After Ctrl-C it is the best one so far.
pub fn smallest_that<J: Problem>(
    table: &Table<J>,
    start: &JudgedRun<J>,
    manner: Manner,
    fails: impl Fn(&JudgedRun<J>) -> bool + Sync,
) -> Result<JudgedRun<J>> {
    /// A program that ended on the first board gets no more smaller ones after it has been stopped so often.
    const STOPS: usize = 3;
    table.subject.status.begin("shrinking: run", None);
    let (mut smallest, stops) = (start.clone(), AtomicUsize::new(0));
    let first_failing = |tests: &[Test<_>]| -> Result<Option<usize>> {
        // A run that ended with a failure is sure, so it never gives way to one that was only slow.
        let is_sure = !smallest.was_given_up();
        let fails = |judged: &JudgedRun<_>| fails(judged) && !(is_sure && judged.was_given_up());
        let has_had_enough = || stops.load(SeqCst) >= STOPS;
        let ends = |judged: &JudgedRun<_>| {
            stops.fetch_add(usize::from(is_sure && judged.was_given_up()), SeqCst);
            fails(judged) || has_had_enough()
        };
        let runs =
            table.runs(tests.iter().take_while(|_| !has_had_enough()).cloned(), manner, ends);
        let Some(failed) = table.subject.clock.survive(runs)?.pop().filter(fails) else {
            return Ok(None);
        };
        smallest = failed;
        Ok(tests.iter().position(|test| *test == smallest.test))
    };
    shrink(start.test.clone(), first_failing)?;
    Ok(smallest)
}
