//! A failure is run again, cold and alone, before it is believed.

use std::time::Duration;

use anyhow::Result;

use super::exam::Exam;
use super::failure::Failure;
use super::judged::{JudgedRun, Verdict};
use super::subject::{Pace, Subject, Via};
use crate::runner::{End, Limit};

/// A failure that takes less than `QUICK` is run alone this often, to see whether it is steady.
const RERUNS: usize = 4;
const QUICK: Duration = Duration::from_secs(1);

/// What the program does on the board that is shown when nothing runs beside it. If the way of running
/// it had caused the failure, the result has a more careful pace.
pub fn repeat_alone<J: Exam>(subject: &Subject<J>, failure: Failure<J>) -> Result<Failure<J>> {
    let Failure { shown: suspect, mut pace, reading, .. } = failure;
    let mut alone = vec![subject.run_alone(&suspect.test, reading)?];
    if pace.via == Via::Warm && alone[0].repeats(&suspect) {
        return Ok(Failure { shown: alone.remove(0), rival: None, ..failure });
    }
    let is_steady = |runs: &[JudgedRun<_>]| runs.iter().all(|run| run.repeats(&runs[0]));
    let is_quick = alone[0].run.spent.wall < QUICK && !alone[0].verdict.is_runaway();
    while is_quick && alone.len() < RERUNS && is_steady(&alone) {
        alone.push(subject.run_alone(&suspect.test, reading)?);
    }

    // A busy machine can starve even a lone run, so a run that passes the wall-clock limit counts
    // only if it passes it again.
    let was_starved = matches!(suspect.run.end, End::Over(Limit::Wall(_)));
    // Each run of a source has its own folder, so no other run can change its answer.
    let is_its_own_answer = subject.built.is_some() && suspect.verdict == Verdict::WrongAnswer;
    if pace.via == Via::Warm {
        note_the_difference(subject);
        pace.via = Via::Cold;
    } else if pace.jobs == 1 && !was_starved || is_its_own_answer {
        alone.insert(0, suspect);
    } else if pace.jobs > 1 && is_steady(&alone) && !alone[0].repeats(&suspect) {
        subject.status.note("a failure did not repeat when run alone, so the runs now go one at a time; they may share a file, or the machine may be busy");
        pace = Pace::CAREFUL;
    }
    let shown = alone.remove(alone.iter().position(JudgedRun::failed).unwrap_or(0));
    let rival = alone.into_iter().find(|run| !run.repeats(&shown));
    // Once a warm run has been false, no warm run counts.
    let passed = if pace.via == failure.pace.via { failure.passed } else { Vec::new() };
    Ok(Failure { shown, rival, pace, passed, ..failure })
}

pub fn note_the_difference<J: Exam>(subject: &Subject<J>) {
    subject.status.note("this program behaved differently in a fresh process, so each board now gets its own process, which is slower");
}
