//! One program, from its first board to its findings.

use std::time::Duration;

use anyhow::Result;
use puzzle_core::hunt::{self, Problem};

use super::boards::Boards;
use super::budget::Budget;
use super::outcome::{CutShort, Failure, Finding, Judged, Outcome};
use super::pool::Pool;
use super::search::{Search, Settled};
use super::trial::{Trial, Verdict};
use crate::puzzle::Puzzle;
use crate::runner::Limits;
use crate::signals::Interrupted;

/// What shrinking and diagnosing may take together, and what shrinking may take of that.
pub const BUDGET: Duration = Duration::from_secs(15);
const SHRINKING: Duration = Duration::from_secs(6);

/// Diagnosis gets this much even after a smaller board has been run to its time limit.
const LEAST_DIAGNOSIS: Duration = Duration::from_secs(4);

/// After a failure, a run is given up at so many times the slowest that ended, but not too soon.
const PATIENCE: u32 = 6;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);

pub fn examine<P: Puzzle>(
    mut pool: Pool<P>,
    boards: &Boards<P::Judge>,
    limits: Limits,
) -> Result<Outcome<P::Judge>> {
    let Search { passed, failure } = pool.first_failure(boards)?;
    let Some(Settled { trial, rival }) = failure else {
        let clock = |trial: &Trial<_>| {
            if limits.cpu.is_some() { trial.run.spent.cpu } else { trial.run.spent.wall }
        };
        let result =
            Judged::Passed { slowest: passed.iter().map(clock).max().unwrap_or_default(), limits };
        return Ok(Outcome { boards: passed.len(), result, findings: Vec::new(), cut_short: None });
    };

    let file = boards.file(passed.len()).map(Into::into);
    let failure = Failure { trial, is_shrunk: false, file, mistake: None };
    let mut inquiry = Inquiry { failure, rival, passed, findings: Vec::new() };
    let cut_short = match inquiry.conduct(pool) {
        Ok(cut_short) => cut_short,
        Err(error) if error.is::<Interrupted>() => Some(CutShort::Interrupted),
        Err(error) => return Err(error),
    };
    let Inquiry { failure, passed, findings, .. } = inquiry;
    Ok(Outcome {
        boards: passed.len() + 1,
        result: Judged::Failed(failure.into()),
        findings,
        cut_short,
    })
}

/// What follows a failure. It always holds the best that is known so far.
struct Inquiry<J: Problem> {
    failure: Failure<J>,
    /// A run on the same board that went otherwise.
    rival: Option<Trial<J>>,
    passed: Vec<Trial<J>>,
    findings: Vec<Finding>,
}

impl<J: Problem> Inquiry<J> {
    fn conduct<P: Puzzle<Judge = J>>(&mut self, pool: Pool<P>) -> Result<Option<CutShort>> {
        // More runs than cores would only make each look slow.
        let pool =
            Pool { jobs: pool.jobs.min(super::cores()), patience: Some(self.patience()), ..pool };
        let (shrinking, mut waited) = (Budget::new(SHRINKING), Duration::ZERO);
        let mut pool = Pool { budget: Some(&shrinking), ..pool };
        if self.rival.is_none() {
            self.shrink(&mut pool)?;
            waited = SHRINKING - shrinking.left();
        }
        if self.failure.is_shrunk && self.failure.trial.verdict.is_runaway() {
            waited += self.failure.trial.run.spent.wall;
        }
        let diagnosing = Budget::new(BUDGET.saturating_sub(waited).max(LEAST_DIAGNOSIS));
        match &self.rival {
            Some(rival) => self.findings.push(unsteady(&self.failure.trial, rival)),
            None => self.diagnose(Pool { budget: Some(&diagnosing), ..pool })?,
        }
        Ok((shrinking.has_refused() || diagnosing.has_refused()).then_some(CutShort::Budget))
    }

    fn patience(&self) -> Duration {
        let ended = self
            .passed
            .iter()
            .chain([&self.failure.trial])
            .filter(|trial| !trial.verdict.is_runaway());
        let slowest =
            ended.map(|trial| PATIENCE * trial.run.spent.cpu.max(trial.run.spent.wall / 4)).max();
        slowest.unwrap_or(self.failure.trial.run.spent.wall / 16).max(LEAST_PATIENCE)
    }

    /// A smaller board counts only once it has failed alone, and within the real limits.
    fn shrink<P: Puzzle<Judge = J>>(&mut self, pool: &mut Pool<P>) -> Result<()> {
        pool.status.begin("shrinking: run", None);
        let (verdict, jobs) = (self.failure.trial.verdict, pool.jobs);
        let mut smallest = self.failure.trial.clone();
        let shrunk = pool.shrink(&mut smallest, |trial| trial.verdict.is_like(verdict));
        if smallest.test == self.failure.trial.test {
            return shrunk;
        }
        let Settled { trial, rival } = match shrunk {
            Ok(()) if verdict.is_runaway() => {
                Settled { trial: pool.run_alone(&smallest.test)?, rival: None }
            }
            Ok(()) => pool.settle(smallest)?,
            Err(_) if verdict.is_runaway() => return shrunk,
            Err(_) => Settled { trial: smallest, rival: None },
        };
        if trial.verdict == verdict {
            (self.failure.trial, self.failure.is_shrunk, self.rival) = (trial, true, rival);
        } else if pool.jobs < jobs {
            return self.shrink(pool);
        }
        shrunk
    }

    fn diagnose<P: Puzzle<Judge = J>>(&mut self, pool: Pool<P>) -> Result<()> {
        let failed = &self.failure.trial;
        if failed.verdict != Verdict::WrongAnswer {
            return Ok(());
        }
        pool.status.begin("diagnosing: run", None);
        let mistake = hunt::diagnose(&failed.test, &failed.run.answer, |probes| -> Result<_> {
            let trials = pool.run_until(probes.iter().cloned(), |_| false)?;
            let answered = |trial: Trial<J>| {
                matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer)
                    .then_some(trial.run.answer)
            };
            Ok(trials.into_iter().map(answered).collect())
        })?;
        // The probes that were never run might have ruled it out.
        let mistake = mistake.filter(|_| !pool.budget.is_some_and(Budget::has_refused));
        self.failure.mistake = mistake.map(|mistake| mistake.name);
        self.findings.extend(
            mistake.map(|mistake| Finding { name: mistake.name, text: mistake.advice.into() }),
        );
        Ok(())
    }
}

fn unsteady<J: Problem>(one: &Trial<J>, other: &Trial<J>) -> Finding {
    let tell = |trial: &Trial<J>| match trial.verdict {
        Verdict::Accepted => "the right answer".into(),
        Verdict::WrongAnswer => format!("`{}`", hunt_quote(&trial.run.answer)),
        verdict => verdict.code().into(),
    };
    let text = format!(
        "Run alone on this same board, it gave {} once and {} another time. Look for a variable or an array that is read before it is set, an index out of bounds, or chance.",
        tell(one),
        tell(other),
    );
    Finding { name: "unsteady", text }
}

fn hunt_quote(output: &str) -> String {
    output.trim().chars().take(30).collect()
}
