//! A pool of runs, as the findings in core see it.

use std::time::Duration;

use anyhow::Result;

use super::judged::JudgedRun;
use super::pool::Pool;
use crate::boards::Test;
use crate::diagnosis::{Conduct, Subject};
use crate::puzzle::Puzzle;

/// Runs that share a scratch file would feed the findings nonsense, so this many of the first
/// failures are run again alone.
const SPOT_CHECKS: usize = 3;

pub struct Witness<'a, P> {
    pool: Pool<'a, P>,
    runs: usize,
    /// What those runs have cost the budget.
    waited: Duration,
    spot_checks: usize,
    /// The findings know of no errors: to them, time is just up.
    error: Option<anyhow::Error>,
}

impl<'a, P: Puzzle> Witness<'a, P> {
    /// Until it has runs of its own, it takes one that ended for `typical`.
    pub fn new(pool: Pool<'a, P>, typical: &JudgedRun<P::Judge>) -> Self {
        // That one was cold, so it says nothing of warm ones.
        let wall = if pool.warm.is_some() || typical.verdict.is_runaway() {
            Duration::ZERO
        } else {
            typical.run.spent.wall
        };
        Self { pool, runs: 1, waited: wall / pool.jobs as u32, spot_checks: 0, error: None }
    }

    /// Any error that ended its runs.
    pub fn finish(self) -> Result<()> {
        self.error.map_or(Ok(()), Err)
    }

    fn try_all(&mut self, tests: &[Test<P::Judge>]) -> Result<Vec<JudgedRun<P::Judge>>> {
        let runs = self.pool.run_until(tests.iter().cloned(), |_| false)?;
        self.runs += runs.len();
        self.waited += runs.iter().map(|judged| judged.run.spent.wall).sum::<Duration>()
            / self.pool.jobs as u32;

        let failure = runs.iter().find(|judged| judged.failed() && !judged.verdict.is_runaway());
        if let Some(failure) = failure.filter(|_| {
            self.pool.warm.is_none()
                && self.pool.jobs > 1
                && runs.len() > 1
                && self.spot_checks < SPOT_CHECKS
        }) {
            self.spot_checks += 1;
            if !self.pool.run_alone(&failure.test)?.repeats(failure) {
                self.pool.jobs = 1;
                return self.try_all(tests);
            }
        }
        Ok(runs)
    }
}

impl<P: Puzzle> Subject<P::Judge> for Witness<'_, P> {
    fn run(&mut self, tests: &[Test<P::Judge>]) -> Vec<Conduct> {
        if self.error.is_some() {
            return Vec::new();
        }
        let runs = self.try_all(tests).map_err(|error| self.error = Some(error));
        runs.unwrap_or_default().iter().map(JudgedRun::conduct).collect()
    }

    fn runs_left(&self) -> usize {
        let each = self.waited.as_secs_f64() / self.runs as f64;
        self.pool.budget.map_or(usize::MAX, |budget| (budget.left().as_secs_f64() / each) as usize)
    }
}
