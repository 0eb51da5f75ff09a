//! When to give up on a run before its limit, so that a hang does not cost many limits.

use std::time::Duration;

use super::search::Failure;
use super::subject::{Manner, Pace, cores};
use crate::generate::Problem;
use crate::runner::{Limits, Spent};

/// After a failure, a run is given up at so many times the usual, but not too soon.
const TIMES_THE_USUAL: u32 = 5;
const LEAST: Duration = Duration::from_millis(250);

/// The shares of the time limit after which a run is slow, and is suspected of a hang.
const SLOW_SHARE: u32 = 20;
const SUSPECT_SHARE: u32 = 5;

/// How many times as long a program may wait without using the processor.
const WAITING: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    ToTheLimit,
    /// A run is given up after this much CPU time.
    For(Duration),
}

impl Patience {
    pub fn is_over(self, Spent { wall, cpu, .. }: Spent) -> bool {
        matches!(self, Self::For(time) if cpu > time || wall > WAITING * time)
    }

    /// Until a run is suspected of a hang, unless the limit itself is that near.
    pub fn until_suspect(limits: Limits) -> Self {
        let time = limits.time() / SUSPECT_SHARE;
        if time > LEAST / 2 { Self::For(time) } else { Self::ToTheLimit }
    }
}

/// Whether a run took a noticeable part of the time limit.
pub fn is_slow(spent: Spent, limits: Limits) -> bool {
    spent.cpu > limits.time() / SLOW_SHARE
}

/// How to run the boards that follow a failure.
pub fn impatient<J: Problem>(failure: &Failure<J>, limits: Limits) -> Manner {
    let Failure { passed, first, reading, pace, .. } = failure;
    let ended = passed.iter().chain([first]).filter(|judged| !judged.verdict.is_runaway());
    let mut times: Vec<_> =
        ended.map(|judged| judged.run.spent.cpu.max(judged.run.spent.wall / WAITING)).collect();
    times.sort_unstable();
    // A program that has run away was already slow on some of the boards that it passed.
    let usual = if first.verdict.is_runaway() { times.get(times.len() / 2) } else { times.last() };
    let least = LEAST.max(limits.time() / SLOW_SHARE);
    let patience = usual.map_or(least, |&usual| least.max(TIMES_THE_USUAL * usual));
    // More runs than cores would only make each look slow.
    let pace = Pace { via: pace.via, jobs: pace.jobs.min(cores()) };
    Manner { pace, reading: *reading, patience: Patience::For(patience) }
}
