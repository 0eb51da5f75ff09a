//! One program, from its first board to its findings.

use std::time::Duration;

use anyhow::Result;
use puzzle_core::hunt::{Investigator, Problem, Reading};

use super::boards::Boards;
use super::budget::Budget;
use super::outcome::{CutShort, Failure, Finding, Judged, Outcome};
use super::pool::Pool;
use super::run_findings;
use super::search::{Search, Settled};
use super::subject::Witness;
use super::trial::{Trial, Verdict};
use crate::puzzle::Puzzle;
use crate::runner::Limits;
use crate::show::count;
use crate::signals::Interrupted;

/// What shrinking and diagnosing may take together, and what shrinking may take of that.
pub const BUDGET: Duration = Duration::from_secs(15);
const SHRINKING: Duration = Duration::from_secs(5);

/// Diagnosis gets this much even after a smaller board has been run to its time limit.
const LEAST_DIAGNOSIS: Duration = Duration::from_secs(5);

/// After a failure, a run is given up at so many times the usual, but not too soon.
const PATIENCE: u32 = 5;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);

pub fn examine<P: Puzzle>(
    mut pool: Pool<P>,
    boards: &Boards<P::Judge>,
    limits: Limits,
) -> Result<Outcome<P::Judge>> {
    let Search { passed, failure } = pool.first_failure(boards)?;
    let Some(settled) = failure else {
        let clock = |trial: &Trial<_>| {
            if limits.cpu.is_some() { trial.run.spent.cpu } else { trial.run.spent.wall }
        };
        let result =
            Judged::Passed { slowest: passed.iter().map(clock).max().unwrap_or_default(), limits };
        return Ok(Outcome { boards: passed.len(), result, findings: Vec::new(), cut_short: None });
    };

    let mut inquiry = Inquiry::new(passed, settled, boards);
    let cut_short = match inquiry.conduct(pool, boards) {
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
    /// The failure as it was found, and the trials before it.
    first: Trial<J>,
    passed: Vec<Trial<J>>,
    /// A run on the same board that went otherwise.
    rival: Option<Trial<J>>,
    findings: Vec<Finding>,
}

impl<J: Problem> Inquiry<J> {
    fn new(
        passed: Vec<Trial<J>>,
        Settled { trial, rival }: Settled<J>,
        boards: &Boards<J>,
    ) -> Self {
        let file = boards.file(passed.len()).map(Into::into);
        let failure =
            Failure { trial: trial.clone(), is_shrunk: false, file, mistake: None, step: None };
        Self { failure, first: trial, passed, rival, findings: Vec::new() }
    }

    fn conduct<P: Puzzle<Judge = J>>(
        &mut self,
        mut pool: Pool<P>,
        boards: &Boards<J>,
    ) -> Result<Option<CutShort>> {
        let is_only_cluttered = self.look_past_extra_output(&mut pool, boards)?;
        let shrinking = Budget::new(SHRINKING);
        let mut pool = self.impatient(pool, &shrinking);
        if self.rival.is_none() {
            self.shrink(&mut pool)?;
        }
        let mut waited = SHRINKING - shrinking.left();
        if self.failure.is_shrunk && self.failure.trial.verdict.is_runaway() {
            waited += self.failure.trial.run.spent.wall;
        }

        let diagnosing = Budget::new(BUDGET.saturating_sub(waited).max(LEAST_DIAGNOSIS));
        match &self.rival {
            _ if is_only_cluttered => {}
            Some(rival) => {
                self.findings.insert(0, run_findings::unsteady(&self.failure.trial, rival))
            }
            None => {
                self.diagnose(Pool { budget: Some(&diagnosing), ..pool }, &boards.investigator)?
            }
        }
        Ok((shrinking.has_refused() || diagnosing.has_refused()).then_some(CutShort::Budget))
    }

    fn impatient<'a, P>(&self, pool: Pool<'a, P>, budget: &'a Budget) -> Pool<'a, P> {
        let ended =
            self.passed.iter().chain([&self.first]).filter(|trial| !trial.verdict.is_runaway());
        let mut times: Vec<_> =
            ended.map(|trial| trial.run.spent.cpu.max(trial.run.spent.wall / 4)).collect();
        times.sort_unstable();
        // A program that has run away was already slow on some of the boards that it passed.
        let usual =
            if self.first.verdict.is_runaway() { times.get(times.len() / 2) } else { times.last() };
        let patience = usual
            .map_or(self.first.run.spent.wall / 16, |&usual| PATIENCE * usual)
            .max(LEAST_PATIENCE);
        // More runs than cores would only make each look slow.
        Pool {
            jobs: pool.jobs.min(super::cores()),
            patience: Some(patience),
            budget: Some(budget),
            ..pool
        }
    }

    fn witness<'a, P: Puzzle<Judge = J>>(&self, pool: Pool<'a, P>) -> Witness<'a, P> {
        let typical = self.passed.last().unwrap_or(&self.failure.trial).run.spent.wall;
        Witness::new(pool, typical.min(pool.patience.unwrap_or(typical)))
    }

    /// If prompts or debug prints are what failed, hunts again by the answer alone, so that a real
    /// fault shows too. Returns true if there is none.
    fn look_past_extra_output<P: Puzzle<Judge = J>>(
        &mut self,
        pool: &mut Pool<P>,
        boards: &Boards<J>,
    ) -> Result<bool> {
        let budget = Budget::new(LEAST_DIAGNOSIS);
        let mut witness = self.witness(self.impatient(*pool, &budget));
        let found = boards.investigator.find_extra_output(&self.first.observation(), &mut witness);
        witness.finish()?;
        let Some((reading, finding)) = found else { return Ok(false) };
        self.findings.push(Finding::from(&finding));

        pool.reading = reading;
        let Search { passed, failure } = pool.first_failure(boards)?;
        let Some(settled) = failure else {
            self.findings[0].text +=
                &format!(" So read, it passes all {}.", count(passed.len(), "board"));
            pool.reading = Reading::Whole;
            return Ok(true);
        };
        *self = Self { findings: self.findings.clone(), ..Self::new(passed, settled, boards) };
        Ok(false)
    }

    /// A smaller board counts only once it has failed alone, and within the real limits.
    fn shrink<P: Puzzle<Judge = J>>(&mut self, pool: &mut Pool<P>) -> Result<()> {
        pool.status.begin("shrinking: run", None);
        let (verdict, jobs) = (self.first.verdict, pool.jobs);
        let mut smallest = self.first.clone();
        let shrunk = pool.shrink(&mut smallest, |trial| trial.verdict.is_like(verdict));
        if smallest.test == self.first.test {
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
        if trial.verdict.is_like(verdict) {
            (self.failure.trial, self.failure.is_shrunk, self.rival) = (trial, true, rival);
        } else if pool.jobs < jobs {
            return self.shrink(pool);
        }
        shrunk
    }

    fn diagnose<P: Puzzle<Judge = J>>(
        &mut self,
        pool: Pool<P>,
        investigator: &Investigator<J>,
    ) -> Result<()> {
        pool.status.begin("diagnosing: run", None);
        let failed = &self.failure.trial;
        if let Some(finding) = run_findings::ignores_input(pool, failed, &self.passed)? {
            self.findings = vec![finding];
            return Ok(());
        }
        let others = self.passed.iter().chain([&self.first]).map(Trial::observation).collect();
        let mut witness = self.witness(pool);
        let found = investigator.investigate(failed.observation(), others, &mut witness);
        witness.finish()?;

        let is_known = |finding: &&puzzle_core::hunt::Finding<_>| {
            finding.mistake.is_some_and(|mistake| mistake.name == finding.name)
        };
        self.failure.mistake = found
            .iter()
            .find(is_known)
            .filter(|_| failed.verdict == Verdict::WrongAnswer)
            .map(|finding| finding.name);
        self.failure.step = found.iter().find_map(|finding| finding.step.clone());
        self.findings.splice(..0, found.iter().map(Finding::from));
        Ok(())
    }
}
