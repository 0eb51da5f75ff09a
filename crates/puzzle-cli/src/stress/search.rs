//! Looks for the first failure that can be believed.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::boards::Boards;
use super::budget::{Budget, after_a_failure};
use super::outcome::{CutShort, Failure, Outcome, Pass};
use super::pool::Pool;
use crate::diagnosis::JudgedRun;
use crate::puzzle::Puzzle;
use crate::runner::{End, NotWarm};

/// How many of the first boards, and before an `AC` of the slowest, are run both warm and cold.
const BOTH_WAYS: usize = 4;

/// The share of the budget, in hundredths, for shrinking a board that seems to hang.
pub const SHRINKING_SHARE: u32 = 33;

impl<P: Puzzle> Pool<'_, P> {
    pub fn search(&mut self, boards: &Boards<P::Judge>) -> Result<Outcome<P::Judge>> {
        let (mut passed, mut patience) = (Vec::new(), self.time_to_suspect());
        // A program that can tell warm from cold mostly does so at once.
        let mut is_compared = self.warm.is_none();
        while passed.len() < boards.total() && self.budget.allows(Duration::ZERO) {
            self.status.begin("trying boards", Some(boards.total()));
            self.status.count(passed.len());
            let most = if is_compared { usize::MAX } else { BOTH_WAYS };
            let next = boards.starting_at(passed.len()).take(most);
            passed.extend(Pool { patience, ..*self }.run_until(next, JudgedRun::failed)?);
            let suspect = passed.pop_if(|judged| judged.failed());
            if !std::mem::replace(&mut is_compared, true) {
                self.repeat_cold(&mut passed)?;
            }
            let Some(suspect) = suspect else { continue };
            let is_slow = suspect.run.end == End::Abandoned;
            let (shown, rival) = match is_slow {
                true => (self.try_for_a_hang(&suspect, &passed, boards)?, None),
                false => self.repeat_alone(suspect.clone())?,
            };
            if shown.failed() {
                let first = if shown.test == suspect.test { shown.clone() } else { suspect };
                let file = boards.file(passed.len());
                return Ok(Outcome::Failed(Box::new(Failure {
                    shown,
                    rival,
                    ..Failure::new(passed, first, file)
                })));
            }
            if is_slow {
                // It does not hang, so from now on it is given its full time.
                patience = None;
            }
            passed.push(shown);
        }
        self.accept(passed, boards.total())
    }

    fn accept(
        &self,
        mut passed: Vec<JudgedRun<P::Judge>>,
        total: usize,
    ) -> Result<Outcome<P::Judge>> {
        let boards = passed.len();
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
        let cut_short = (boards < total).then_some(CutShort::Budget);
        Ok(Outcome::Passed(Pass {
            boards,
            slowest,
            limits: self.limits,
            findings: Vec::new(),
            cut_short,
        }))
    }

    /// Replaces the first few of these warm runs, which passed, with cold ones.
    fn repeat_cold(&self, passed: &mut [JudgedRun<P::Judge>]) -> Result<()> {
        let tests = passed.iter().take(BOTH_WAYS).map(|judged| judged.test.clone());
        let cold = Pool { warm: None, ..*self }.run_until(tests, JudgedRun::failed)?;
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
    ) -> Result<JudgedRun<P::Judge>> {
        let mut smallest = slow.clone();
        // One of the user's own files is blamed only if it fails itself.
        if boards.file(passed.len()).is_none() {
            let budget = &Budget::new(after_a_failure(self.limits) / 100 * SHRINKING_SHARE);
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
