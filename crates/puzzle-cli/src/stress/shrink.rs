//! Making a failure smaller, for as long as the pool's budget lasts.

use anyhow::Result;

use super::boards::Boards;
use super::judged::JudgedRun;
use super::outcome::{CutShort, Staged};
use super::pool::Pool;
use super::search::Settled;
use crate::boards::{Test, shrink};
use crate::puzzle::Puzzle;

impl<P: Puzzle> Pool<'_, P> {
    /// A smaller failure like this one, or this one again. A smaller board counts only once it has
    /// failed alone, and within the real limits.
    pub fn smaller(
        &mut self,
        first: &Settled<P::Judge>,
        boards: &Boards<P::Judge>,
    ) -> Result<Staged<Settled<P::Judge>>> {
        let (verdict, jobs, mut smallest) = (first.judged.verdict, self.jobs, first.judged.clone());
        let shrunk = self.shrink_like(&mut smallest, boards);
        let settled = shrunk.and_then(|()| match smallest.test == first.judged.test {
            true => Ok(first.clone()),
            false if verdict.is_runaway() => self.run_alone(&smallest.test).map(Settled::from),
            false => self.settle(smallest.clone()),
        });
        let Staged { value: settled, cut_short } = Staged::of(settled, self.budget)?;
        // After Ctrl-C there is no run to be had, but a wrong answer is still one.
        let is_interrupted = cut_short == Some(CutShort::Interrupt);
        let settled = settled.or((is_interrupted && !verdict.is_runaway() && self.warm.is_none())
            .then(|| smallest.into()));
        let value = match settled {
            Some(settled) if settled.judged.verdict.is_like(verdict) => {
                Settled { is_shrunk: settled.judged.test != first.judged.test, ..settled }
            }
            // The runs side by side had misled it.
            _ if self.jobs < jobs && !is_interrupted => return self.smaller(first, boards),
            _ => first.clone(),
        };
        Ok(Staged { value, cut_short })
    }

    /// Keeps in `smallest` the smallest run so far with its verdict, so that an interruption loses nothing.
    pub fn shrink_like(
        &self,
        smallest: &mut JudgedRun<P::Judge>,
        boards: &Boards<P::Judge>,
    ) -> Result<()> {
        self.status.begin("shrinking: run", None);
        let (test, verdict) = (smallest.test.clone(), smallest.verdict);
        let first_failing = |tests: &[_]| {
            self.first_that(tests, &|judged| judged.verdict.is_like(verdict), smallest)
        };
        match verdict.is_runaway() {
            true => boards.investigator.shrink_runaway(test, first_failing).map(drop),
            false => shrink(test, first_failing).map(drop),
        }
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
