//! Looks for the first failure that can be believed.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::boards::Boards;
use super::budget::Budget;
use super::outcome::{Failure, Outcome, Pass};
use super::pool::Pool;
use crate::diagnosis::{JudgedRun, heaviest_boards};
use crate::puzzle::Puzzle;
use crate::runner::{End, Limit, NotWarm};

/// How many of the first boards, and before an `AC` of the slowest, are run both warm and cold.
const BOTH_WAYS: usize = 4;

impl<P: Puzzle> Pool<'_, P> {
    /// Repeating a failure and shrinking a hang are paid for by the budget for `afterwards`.
    pub fn search(
        &mut self,
        boards: &Boards<P::Judge>,
        afterwards: &Budget,
    ) -> Result<Outcome<P::Judge>> {
        let (mut passed, mut patience) = (Vec::new(), self.time_to_suspect());
        // A program that can tell warm from cold mostly does so at once.
        let mut is_compared = self.warm.is_none();
        // With `--count 0`, the user wants only their own boards to be tried.
        let mut may_try_the_heaviest = boards.count != Some(0);
        while passed.len() < boards.total() && self.budget.allows(Duration::ZERO) {
            self.status.begin("trying boards", Some(boards.total()));
            self.status.count(passed.len());
            let most = if is_compared { usize::MAX } else { BOTH_WAYS };
            let next = boards.starting_at(passed.len()).take(most);
            let stops = |judged: &JudgedRun<_>| {
                judged.failed() || may_try_the_heaviest && self.is_slow(judged)
            };
            passed.extend(Pool { patience, ..*self }.run_until(next, stops)?);
            let suspect = passed.pop_if(|judged| judged.failed());
            if !std::mem::replace(&mut is_compared, true) {
                self.repeat_cold(&mut passed)?;
            }
            if let Some(suspect) = suspect {
                let file = boards.file(passed.len());
                let (shown, rival) = if suspect.run.end == End::Abandoned {
                    // If it does not hang, it is given its full time from now on.
                    patience = None;
                    (self.try_for_a_hang(&suspect, &passed, boards, afterwards)?, None)
                } else {
                    let mut repeating = Pool { budget: afterwards, ..*self };
                    let repeated = repeating.repeat_alone(suspect.clone())?;
                    self.jobs = repeating.jobs;
                    repeated
                };
                if shown.failed() {
                    let first = if shown.test == suspect.test { shown.clone() } else { suspect };
                    return Ok(Failure { shown, rival, ..Failure::new(passed, first, file) }.into());
                }
                passed.push(shown);
            }
            if may_try_the_heaviest && passed.last().is_some_and(|judged| self.is_slow(judged)) {
                may_try_the_heaviest = false;
                if let Some(runaway) = self.try_the_heaviest(boards)? {
                    return Ok(Failure::new(passed, runaway, None).into());
                }
            }
        }
        self.accept(passed, boards.total())
    }

    /// If a slow program can pass a limit at all, it does so on one of these boards. Any other failure
    /// is left for the search to find, so that the report depends only on the seed.
    fn try_the_heaviest(&self, boards: &Boards<P::Judge>) -> Result<Option<JudgedRun<P::Judge>>> {
        self.status.begin("trying the heaviest boards", None);
        for test in heaviest_boards(boards.probes()) {
            if !self.budget.allows(Duration::ZERO) {
                break;
            }
            let judged = self.run_alone(&test)?;
            if matches!(judged.run.end, End::Over(Limit::Cpu(_) | Limit::Memory(_)))
                || judged.verdict.is_runaway() && self.run_alone(&test)?.verdict.is_runaway()
            {
                return Ok(Some(judged));
            }
        }
        Ok(None)
    }

    fn accept(
        &self,
        mut passed: Vec<JudgedRun<P::Judge>>,
        wanted: usize,
    ) -> Result<Outcome<P::Judge>> {
        let (boards, refusal) =
            (passed.len(), passed.iter().find_map(|judged| judged.run.refusal()));
        if self.warm.is_some() {
            // Only cold runs may give the time that is shown.
            passed.sort_by_key(|judged| Reverse(judged.run.spent.wall));
            passed.truncate(BOTH_WAYS);
            self.repeat_cold(&mut passed)?;
        }
        let clock = |judged: &JudgedRun<_>| {
            if self.limits.cpu.is_some() { judged.run.spent.cpu } else { judged.run.spent.wall }
        };
        let slowest = passed.iter().map(clock).max().unwrap_or_default();
        Ok(Outcome::Passed(Pass {
            boards,
            slowest,
            limits: self.limits,
            refusal,
            findings: Vec::new(),
            wanted,
        }))
    }

    /// Replaces the first few of these warm runs, which passed, with cold ones.
    fn repeat_cold(&self, passed: &mut [JudgedRun<P::Judge>]) -> Result<()> {
        let tests = passed.iter().take(BOTH_WAYS).map(|judged| judged.test.clone());
        // An `AC` rests on these runs, so they are made even if the time is up.
        let budget = &Budget::new(Duration::MAX);
        let cold = Pool { warm: None, budget, ..*self }.run_until(tests, JudgedRun::failed)?;
        ensure!(!cold.iter().any(JudgedRun::failed), NotWarm::Differs);
        passed.iter_mut().zip(cold).for_each(|(warm, cold)| *warm = cold);
        Ok(())
    }

    /// Shrinks a slow board before anything is run to the limit, so that a hang costs only one limit.
    fn try_for_a_hang(
        &self,
        slow: &JudgedRun<P::Judge>,
        passed: &[JudgedRun<P::Judge>],
        boards: &Boards<P::Judge>,
        budget: &Budget,
    ) -> Result<JudgedRun<P::Judge>> {
        let mut smallest = slow.clone();
        // One of the user's own files is blamed only if it fails itself.
        if boards.file(passed.len()).is_none() {
            Pool { budget, ..self.impatient(passed, slow) }.shrink_like(&mut smallest, boards)?;
        }
        self.status.begin("waiting for the time limit", None);
        if smallest.test != slow.test {
            let judged = self.run_alone(&smallest.test)?;
            if judged.verdict.is_runaway() {
                return Ok(judged);
            }
        }
        self.run_alone(&slow.test)
    }
}
