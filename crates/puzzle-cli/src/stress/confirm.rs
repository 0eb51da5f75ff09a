//! A result is run again in a fresh process before it is believed.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;

use super::judged::{JudgedRun, Verdict};
use super::patience::Patience;
use super::reading::Reading;
use super::search::Failure;
use super::table::{Manner, Subject, Table, Way};
use crate::generate::Problem;
use crate::runner::{End, Limit};

/// A failure that takes less than `QUICK` is run alone this often, to see whether it is steady.
const RERUNS: usize = 4;
const QUICK: Duration = Duration::from_secs(1);

/// Before warm runs give an `AC`, this many of the first boards and of the slowest are run cold too.
const BOTH_WAYS: usize = 4;

/// What the program does on the board that is shown when nothing runs beside it. It may have passed.
pub fn confirm<J: Problem>(table: &Table<J>, failure: Failure<J>) -> Result<Failure<J>> {
    let (suspect, way) = (&failure.shown, table.way());
    // Nothing can disturb CPU time.
    if matches!(suspect.run.end, End::Over(Limit::Cpu(_))) {
        return Ok(failure);
    }
    let mut alone = vec![table.run_alone(&suspect.test, failure.reading)?];
    // A busy machine can starve a run, so one that was only slow says nothing against the way it was made.
    let was_only_slow =
        suspect.was_given_up() || matches!(suspect.run.end, End::Over(Limit::Wall(_)));
    if was_only_slow || way == Way::Warm && alone[0].repeats(suspect) {
        return Ok(Failure { shown: alone.remove(0), rival: None, ..failure });
    }
    if way == Way::Warm {
        return Err(table.distrust());
    }
    let is_steady = |runs: &[JudgedRun<_>]| runs.iter().all(|run| run.repeats(&runs[0]));
    let is_quick = alone[0].run.spent.wall < QUICK && !alone[0].verdict.is_runaway();
    while is_quick && alone.len() < RERUNS && is_steady(&alone) {
        alone.push(table.run_alone(&suspect.test, failure.reading)?);
    }
    // Each run of a source has its own folder, so no other run can change its answer.
    let is_its_own_answer =
        table.subject.built.is_some() && suspect.verdict == Verdict::WrongAnswer;
    if way == Way::Alone || is_its_own_answer {
        alone.push(suspect.clone());
    } else if is_steady(&alone) && !alone[0].repeats(suspect) {
        return Err(table.distrust());
    }
    let shown = alone.remove(alone.iter().position(JudgedRun::failed).unwrap_or(0));
    let rival = alone.into_iter().find(|run| !run.repeats(&shown));
    Ok(Failure { shown, rival, ..failure })
}

/// The most that a fresh process took on a board that `passed`. If the runs were warm, a few are made again.
pub fn slowest_in_a_fresh_process<J: Problem>(
    table: &Table<J>,
    passed: &[JudgedRun<J>],
) -> Result<Duration> {
    let Subject { limits, clock, .. } = table.subject;
    let slowest =
        |runs: &[JudgedRun<J>]| runs.iter().map(|judged| limits.time_of(judged.run.spent)).max();
    if table.way() != Way::Warm {
        return Ok(slowest(passed).unwrap_or_default());
    }
    let mut later = Vec::from_iter(passed.iter().skip(BOTH_WAYS));
    later.sort_by_key(|judged| Reverse(judged.run.spent.wall));
    let chosen = passed.iter().take(BOTH_WAYS).chain(later.into_iter().take(BOTH_WAYS));
    let manner = Manner {
        reading: Reading::Whole,
        patience: Patience::ToTheLimit,
        deadline: clock.no_deadline(),
    };
    let again = table.runs_in(
        Way::Cold,
        chosen.map(|judged| judged.test.clone()),
        manner,
        JudgedRun::failed,
    )?;
    if again.iter().any(JudgedRun::failed) {
        return Err(table.distrust());
    }
    Ok(slowest(&again).unwrap_or_default())
}
