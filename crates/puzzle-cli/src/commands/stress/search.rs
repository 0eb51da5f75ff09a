//! Looking for the first failure that can be believed.

use anyhow::Result;
use puzzle_core::hunt::Problem;

use super::boards::Boards;
use super::pool::Pool;
use super::trial::Trial;
use crate::puzzle::Puzzle;
use crate::runner::{End, Limit};

/// How often a failure is run alone, unless each run costs a whole limit.
const RERUNS: usize = 4;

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
        loop {
            passed.extend(self.run_until(boards.starting_at(passed.len()), Trial::failed)?);
            let Some(suspect) = passed.pop_if(|trial| trial.failed()) else {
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

    /// Runs a failure again alone. If other runs had caused it, the pool goes on one at a time.
    pub fn settle(&mut self, first: Trial<P::Judge>) -> Result<Settled<P::Judge>> {
        let mut alone = vec![self.run_alone(&first.test)?];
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
