//! Looking for the first failure that can be believed.

use std::cmp::Reverse;

use anyhow::{Result, ensure};

use super::boards::Boards;
use super::budget::{Budget, after_a_failure};
use super::judged::JudgedRun;
use super::pool::Pool;
use crate::boards::Problem;
use crate::puzzle::Puzzle;
use crate::runner::{End, Limit, NotWarm};

/// How often a failure is run alone, unless each run costs a whole limit.
const RERUNS: usize = 4;

/// How many of the first boards, and before an `AC` of the slowest, are run both warm and cold.
const BOTH_WAYS: usize = 4;

/// What a program does on one board, cold, when nothing runs beside it.
#[derive(Clone)]
pub struct Settled<J: Problem> {
    /// A failure, if any run alone was one.
    pub judged: JudgedRun<J>,
    /// Another run that went otherwise.
    pub rival: Option<JudgedRun<J>>,
    pub is_shrunk: bool,
}

impl<J: Problem> From<JudgedRun<J>> for Settled<J> {
    fn from(judged: JudgedRun<J>) -> Self {
        Self { judged, rival: None, is_shrunk: false }
    }
}

pub struct Search<J: Problem> {
    pub passed: Vec<JudgedRun<J>>,
    pub failure: Option<Settled<J>>,
}

impl<P: Puzzle> Pool<'_, P> {
    pub fn first_failure(&mut self, boards: &Boards<P::Judge>) -> Result<Search<P::Judge>> {
        let (mut passed, mut patience) = (Vec::new(), self.time_to_suspect());
        // A program that can tell warm from cold mostly does so at once.
        let mut is_compared = self.warm.is_none();
        while passed.len() < boards.total() {
            self.status.begin("trying boards", Some(boards.total()));
            self.status.count(passed.len());
            let next = boards.starting_at(passed.len()).take(if is_compared {
                usize::MAX
            } else {
                BOTH_WAYS
            });
            passed.extend(Pool { patience, ..*self }.run_until(next, JudgedRun::failed)?);
            let suspect = passed.pop_if(|judged| judged.failed());
            if !std::mem::replace(&mut is_compared, true) {
                self.repeat_cold(&mut passed)?;
            }
            let settled = match suspect {
                Some(suspect) if suspect.run.end == End::Abandoned => {
                    // If this proves no hang, the program is only slow, and will be given its time.
                    patience = None;
                    self.try_for_a_hang(suspect, &passed, boards)?
                }
                Some(suspect) => self.settle(suspect)?,
                None => continue,
            };
            if settled.judged.failed() {
                return Ok(Search { passed, failure: Some(settled) });
            }
            passed.push(settled.judged);
        }
        if self.warm.is_some() {
            passed.sort_by_key(|judged| Reverse(judged.run.spent.wall));
            self.repeat_cold(&mut passed)?;
            // Only cold runs may give the time that is shown.
            passed.iter_mut().skip(BOTH_WAYS).for_each(|warm| warm.run.spent = Default::default());
        }
        Ok(Search { passed, failure: None })
    }

    /// Puts cold runs in the place of the first few of these warm ones, which passed.
    fn repeat_cold(&self, passed: &mut [JudgedRun<P::Judge>]) -> Result<()> {
        let tests = passed.iter().take(BOTH_WAYS).map(|judged| judged.test.clone());
        let cold = Pool { warm: None, ..*self }.run_until(tests, JudgedRun::failed)?;
        ensure!(!cold.iter().any(JudgedRun::failed), NotWarm::Differs);
        passed.iter_mut().zip(cold).for_each(|(warm, cold)| *warm = cold);
        Ok(())
    }

    /// Shrinks a board that was slow before any is run to the limit, so that a hang costs one limit only.
    fn try_for_a_hang(
        &mut self,
        slow: JudgedRun<P::Judge>,
        passed: &[JudgedRun<P::Judge>],
        boards: &Boards<P::Judge>,
    ) -> Result<Settled<P::Judge>> {
        // A file of the user's is blamed only by a run of its own.
        if boards.file(passed.len()).is_none() {
            let (budget, mut smallest) =
                (Budget::new(after_a_failure(self.limits) / 3), slow.clone());
            self.impatient(passed, &slow, &budget).shrink_like(&mut smallest, boards)?;
            if smallest.test != slow.test {
                self.status.begin("waiting for the time limit", None);
                let judged = self.run_alone(&smallest.test)?;
                if judged.verdict.is_runaway() {
                    return Ok(Settled { is_shrunk: true, ..judged.into() });
                }
            }
        }
        self.status.begin("waiting for the time limit", None);
        Ok(self.run_alone(&slow.test)?.into())
    }

    /// Runs a failure again, cold and alone. If other runs had caused it, the pool goes on one at a time.
    pub fn settle(&mut self, first: JudgedRun<P::Judge>) -> Result<Settled<P::Judge>> {
        let mut alone = vec![self.run_alone(&first.test)?];
        if self.warm.is_some() {
            ensure!(alone[0].repeats(&first), NotWarm::Differs);
            return Ok(alone.remove(0).into());
        }
        let is_undecided = |runs: &[JudgedRun<_>]| {
            runs.iter().all(|run| run.repeats(&runs[0]) && !run.verdict.is_runaway())
        };
        while alone.len() < RERUNS && is_undecided(&alone) {
            alone.push(self.run_alone(&first.test)?);
        }
        // A busy machine can starve even a lone run, so the wall clock has to strike twice.
        let was_starved = matches!(first.run.end, End::Over(Limit::Wall(_)));
        let was_disturbed = alone.iter().all(|run| run.repeats(&alone[0]) && !run.repeats(&first));
        if self.jobs == 1 && !was_starved {
            alone.insert(0, first);
        } else if self.jobs > 1 && was_disturbed {
            self.jobs = 1;
            self.status.note("a failure did not repeat when run alone, so the runs now go one at a time; they may share a file, or the machine may be busy");
        }
        let judged = alone.remove(alone.iter().position(JudgedRun::failed).unwrap_or(0));
        Ok(Settled { rival: alone.into_iter().find(|run| !run.repeats(&judged)), ..judged.into() })
    }
}
