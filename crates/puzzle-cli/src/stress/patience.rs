//! When to give up on a run before its limit, so that a hang does not cost many limits.

use std::time::Duration;

use super::pool::{Pool, cores};
use crate::diagnosis::JudgedRun;
use crate::puzzle::Puzzle;

/// After a failure, a run is given up at so many times the usual, but not too soon.
const TIMES_THE_USUAL: u32 = 5;
const LEAST: Duration = Duration::from_millis(250);

/// The least, and the time after which a run is suspected of a hang, as shares of the time limit.
const LEAST_SHARE: u32 = 20;
const SUSPECT_SHARE: u32 = 5;

impl<P: Puzzle> Pool<'_, P> {
    pub fn time_limit(&self) -> Duration {
        self.limits.cpu.unwrap_or(self.limits.wall)
    }

    /// The CPU time after which a run is suspected of a hang, unless the limit itself is that near.
    pub fn time_to_suspect(&self) -> Option<Duration> {
        Some(self.time_limit() / SUSPECT_SHARE).filter(|&time| time > LEAST / 2)
    }

    /// Whether a run took a noticeable part of the time limit.
    pub fn is_slow(&self, judged: &JudgedRun<P::Judge>) -> bool {
        judged.run.spent.cpu > self.time_limit() / LEAST_SHARE
    }

    /// A pool for the runs that follow a failure.
    pub fn impatient(self, passed: &[JudgedRun<P::Judge>], failed: &JudgedRun<P::Judge>) -> Self {
        let ended = passed.iter().chain([failed]).filter(|judged| !judged.verdict.is_runaway());
        let mut times: Vec<_> =
            ended.map(|judged| judged.run.spent.cpu.max(judged.run.spent.wall / 4)).collect();
        times.sort_unstable();
        // A program that has run away was already slow on some of the boards that it passed.
        let usual =
            if failed.verdict.is_runaway() { times.get(times.len() / 2) } else { times.last() };
        let least = LEAST.max(self.time_limit() / LEAST_SHARE);
        let patience = usual.map_or(least, |&usual| least.max(TIMES_THE_USUAL * usual));
        // More runs than cores would only make each look slow.
        Self { jobs: self.jobs.min(cores()), patience: Some(patience), ..self }
    }
}
