//! Looking for the first failure that can be believed.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use puzzle_core::hunt::Problem;

use super::boards::Boards;
use super::pool::Pool;
use super::trial::Trial;
use crate::puzzle::Puzzle;
use crate::runner::{End, Limit, NotWarm};

/// How often a failure is run alone, unless each run costs a whole limit.
const RERUNS: usize = 4;

/// How many of the first boards, and before an `AC` of the slowest, are run both warm and cold.
const BOTH_WAYS: usize = 4;

/// What a program does on one board when nothing runs beside it.
pub struct Settled<J: Problem> {
    /// A failure, if any run alone was one.
    pub trial: Trial<J>,
    /// Another run that went otherwise.
    pub rival: Option<Trial<J>>,
}

pub struct Search<J: Problem> {
    pub passed: Vec<Trial<J>>,
    pub failure: Option<Settled<J>>,
}

impl<P: Puzzle> Pool<'_, P> {
    pub fn first_failure(&mut self, boards: &Boards<P::Judge>) -> Result<Search<P::Judge>> {
        self.status.begin("trying boards", Some(boards.total()));
        let mut passed = Vec::new();
        if self.warm.is_some() {
            // A program that can tell warm from cold mostly does so at once.
            let mut first = self.run_until(boards.starting_at(0).take(BOTH_WAYS), Trial::failed)?;
            first.pop_if(|trial| trial.failed());
            self.repeat_cold(&mut first)?;
            passed = first;
        }
        loop {
            passed.extend(self.run_until(boards.starting_at(passed.len()), Trial::failed)?);
            let Some(suspect) = passed.pop_if(|trial| trial.failed()) else {
                if self.warm.is_some() {
                    passed.sort_by_key(|trial| Reverse(trial.run.spent.wall));
                    self.repeat_cold(&mut passed)?;
                }
                return Ok(Search { passed, failure: None });
            };
            match self.settle(suspect)? {
                settled if settled.trial.failed() => {
                    return Ok(Search { passed, failure: Some(settled) });
                }
                settled => passed.push(settled.trial),
            }
        }
    }

    /// Puts cold runs in the place of the first few of these warm ones, which passed.
    fn repeat_cold(&self, passed: &mut [Trial<P::Judge>]) -> Result<()> {
        let tests = passed.iter().take(BOTH_WAYS).map(|trial| trial.test.clone());
        let cold = Pool { warm: None, ..*self }.run_until(tests, Trial::failed)?;
        ensure!(!cold.iter().any(Trial::failed), NotWarm::Differs);
        passed.iter_mut().zip(cold).for_each(|(warm, cold)| *warm = cold);
        Ok(())
    }

    /// Runs a failure again alone. If other runs had caused it, the pool goes on one at a time.
    pub fn settle(&mut self, first: Trial<P::Judge>) -> Result<Settled<P::Judge>> {
        let mut alone = vec![self.run_alone(&first.test)?];
        if self.warm.is_some() {
            ensure!(alone[0].repeats(&first), NotWarm::Differs);
            return Ok(Settled { trial: alone.remove(0), rival: None });
        }
        let is_undecided = |runs: &[Trial<_>]| {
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
        let trial = alone.remove(alone.iter().position(Trial::failed).unwrap_or(0));
        Ok(Settled { rival: alone.into_iter().find(|run| !run.repeats(&trial)), trial })
    }
}
