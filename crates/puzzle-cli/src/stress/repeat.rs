//! A failure is run again, cold and alone, before it is believed.

use anyhow::{Result, ensure};

use super::pool::Pool;
use crate::diagnosis::JudgedRun;
use crate::puzzle::Puzzle;
use crate::runner::{End, Limit, NotWarm};

/// How often a failure is run alone, unless each run costs a whole limit.
const RERUNS: usize = 4;

/// What a program does on one board when nothing runs beside it, and any run that went differently.
pub type Repeated<J> = (JudgedRun<J>, Option<JudgedRun<J>>);

impl<P: Puzzle> Pool<'_, P> {
    /// If other runs had caused the failure, the pool goes on with one run at a time.
    pub fn repeat_alone(&mut self, first: JudgedRun<P::Judge>) -> Result<Repeated<P::Judge>> {
        let mut alone = vec![self.run_alone(&first.test)?];
        if self.warm.is_some() {
            ensure!(alone[0].repeats(&first), NotWarm::Differs);
            return Ok((alone.remove(0), None));
        }
        let is_undecided = |runs: &[JudgedRun<_>]| {
            runs.iter().all(|run| run.repeats(&runs[0]) && !run.verdict.is_runaway())
        };
        while alone.len() < RERUNS
            && is_undecided(&alone)
            && self.budget.allows(first.run.spent.wall)
        {
            alone.push(self.run_alone(&first.test)?);
        }
        // A busy machine can starve even a lone run, so a run that passes the wall-clock limit counts
        // only if it passes it again.
        let was_starved = matches!(first.run.end, End::Over(Limit::Wall(_)));
        let was_disturbed = alone.iter().all(|run| run.repeats(&alone[0]) && !run.repeats(&first));
        if self.jobs == 1 && !was_starved {
            alone.insert(0, first);
        } else if self.jobs > 1 && was_disturbed {
            self.jobs = 1;
            self.status.note("a failure did not repeat when run alone, so the runs now go one at a time; they may share a file, or the machine may be busy");
        }
        let judged = alone.remove(alone.iter().position(JudgedRun::failed).unwrap_or(0));
        let rival = alone.into_iter().find(|run| !run.repeats(&judged));
        Ok((judged, rival))
    }
}
