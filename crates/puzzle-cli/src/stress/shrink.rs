//! Makes a failure smaller, for as long as the budget lasts.

use anyhow::Result;

use super::boards::Boards;
use super::outcome::Failure;
use super::pool::Pool;
use crate::boards::{Test, shrink};
use crate::diagnosis::{JudgedRun, likely_to_stop};
use crate::puzzle::Puzzle;

impl<P: Puzzle> Pool<'_, P> {
    /// A smaller board is shown only once it has failed alone, and within the real limits.
    pub fn shrink_failure(
        &mut self,
        failure: &mut Failure<P::Judge>,
        boards: &Boards<P::Judge>,
    ) -> Result<()> {
        let (verdict, jobs, mut smallest) =
            (failure.shown.verdict, self.jobs, failure.shown.clone());
        let shrunk = self.shrink_like(&mut smallest, boards);
        // After Ctrl-C no more runs can be made, but a cold wrong answer can be trusted as it is.
        if shrunk.is_err() && !verdict.is_runaway() && self.warm.is_none() {
            failure.shown = smallest.clone();
        }
        shrunk?;
        if smallest.test == failure.shown.test {
            return Ok(());
        }
        let (alone, rival) = match verdict.is_runaway() {
            true => (self.run_alone(&smallest.test)?, None),
            false => self.repeat_alone(smallest)?,
        };
        if alone.verdict.is_like(verdict) {
            (failure.shown, failure.rival) = (alone, rival);
        } else if self.jobs < jobs {
            // The runs had disturbed each other, and now they go one at a time.
            return self.shrink_failure(failure, boards);
        }
        Ok(())
    }

    /// Keeps in `smallest` the smallest run so far with its verdict, so that an interruption loses nothing.
    pub fn shrink_like(
        &self,
        smallest: &mut JudgedRun<P::Judge>,
        boards: &Boards<P::Judge>,
    ) -> Result<()> {
        self.status.begin("shrinking: run", None);
        let (test, verdict) = (smallest.test.clone(), smallest.verdict);
        let mut first_failing = |tests: &[_]| {
            self.first_that(tests, &|judged| judged.verdict.is_like(verdict), smallest)
        };
        // Each run that hangs costs a wait, so the few small boards that stop most programs go first.
        if !verdict.is_runaway()
            || first_failing(&likely_to_stop(boards.probes(), &test))?.is_none()
        {
            shrink(test, first_failing)?;
        }
        Ok(())
    }

    /// The index of the first of some tests that `fails`, whose run is kept in `found`.
    pub fn first_that(
        &self,
        tests: &[Test<P::Judge>],
        fails: &(dyn Fn(&JudgedRun<P::Judge>) -> bool + Sync),
        found: &mut JudgedRun<P::Judge>,
    ) -> Result<Option<usize>> {
        let mut runs = self.run_until(tests.iter().cloned(), fails)?;
        let Some(failure) = runs.pop().filter(fails) else { return Ok(None) };
        *found = failure;
        Ok(Some(runs.len()))
    }
}
