//! Running many tests at once, with the result of running them one by one.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::budget::Budget;
use super::status::Status;
use crate::boards::Test;
use crate::diagnosis::{JudgedRun, Reading};
use crate::puzzle::Puzzle;
use crate::runner::{Limits, Runner, Spent, Watch};

/// How many times its patience a program may wait without using the processor.
const WAITING: u32 = 4;

pub struct Pool<'a, P> {
    pub puzzle: &'a P,
    pub runner: &'a dyn Runner,
    /// A quicker way to run the program. No verdict rests on it.
    pub warm: Option<&'a dyn Runner>,
    pub status: &'a Status,
    pub jobs: usize,
    pub limits: Limits,
    pub reading: Reading,
    /// Whether the answer may be found at the end of more output than a judge allows.
    pub may_flood: bool,
    /// The CPU time after which a run is taken for a timeout, though its limit is not reached.
    pub patience: Option<Duration>,
    pub budget: &'a Budget,
}

// Deriving these would demand them of `P`.
impl<P> Copy for Pool<'_, P> {}
impl<P> Clone for Pool<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, P: Puzzle> Pool<'a, P> {
    pub fn new(
        puzzle: &'a P,
        runner: &'a dyn Runner,
        limits: Limits,
        status: &'a Status,
        budget: &'a Budget,
        jobs: usize,
    ) -> Self {
        Self {
            puzzle,
            runner,
            warm: None,
            status,
            jobs,
            limits,
            reading: Reading::Whole,
            may_flood: false,
            patience: None,
            budget,
        }
    }

    /// One run, with nothing beside it and only its real limits.
    pub fn run_alone(&self, test: &Test<P::Judge>) -> Result<JudgedRun<P::Judge>> {
        let run = self.runner.run(
            &self.puzzle.write(test.boards()),
            Watch { may_flood: self.may_flood, ..Watch::TO_THE_END },
        )?;
        self.budget.spend(run.spent.wall);
        Ok(JudgedRun::judge(test.clone(), run, self.reading))
    }

    /// The runs, in order, up to and including the first that `stops` them; fewer if the budget runs out.
    pub fn run_until(
        &self,
        tests: impl Iterator<Item = Test<P::Judge>> + Send,
        stops: impl Fn(&JudgedRun<P::Judge>) -> bool + Sync,
    ) -> Result<Vec<JudgedRun<P::Judge>>> {
        let workers = tests.size_hint().1.map_or(self.jobs, |most| most.min(self.jobs));
        let tests = Mutex::new(tests.enumerate());
        // Tests before the earliest stop still run to their end, since one may stop earlier yet.
        let wanted = AtomicUsize::new(usize::MAX);
        let work = || {
            let mut done = Vec::new();
            let next =
                || tests.lock().ok()?.next().filter(|(index, _)| *index < wanted.load(SeqCst));
            while let Some((index, test)) = next() {
                let Some(judged) =
                    self.try_one(test, workers, || index >= wanted.load(SeqCst)).transpose()
                else {
                    wanted.fetch_min(index, SeqCst);
                    break;
                };
                if judged.as_ref().ok().is_none_or(&stops) {
                    wanted.fetch_min(index + 1, SeqCst);
                }
                done.push((index, judged));
                self.status.count(1);
            }
            done
        };
        let mut done = thread::scope(|scope| -> Result<Vec<_>> {
            let started: Result<Vec<_>, _> =
                (0..workers).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let started = started
                .inspect_err(|_| wanted.store(0, SeqCst))
                .context("cannot run so many --jobs")?;
            Ok(started
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect())
        })?;
        done.retain(|(index, _)| *index < wanted.load(SeqCst));
        done.sort_by_key(|(index, _)| *index);
        done.into_iter().map(|(_, judged)| judged).collect()
    }

    pub fn is_past_patience(&self, Spent { wall, cpu, .. }: Spent) -> bool {
        self.patience.is_some_and(|patience| cpu > patience || wall > WAITING * patience)
    }

    /// `None` if the budget ran out first.
    fn try_one(
        &self,
        test: Test<P::Judge>,
        workers: usize,
        unwanted: impl Fn() -> bool,
    ) -> Result<Option<JudgedRun<P::Judge>>> {
        if !self.budget.allows(Duration::ZERO) {
            return Ok(None);
        }
        let is_cut_short = Cell::new(false);
        let give_up = |spent: Spent| {
            is_cut_short.set(!self.budget.allows(spent.wall));
            is_cut_short.get() || self.is_past_patience(spent) || unwanted()
        };
        // A probe may be for another judge.
        let run = self.warm.unwrap_or(self.runner).run(
            &P::from(test.problem()).write(test.boards()),
            Watch { give_up: &give_up, may_flood: self.may_flood },
        )?;
        // The user waits for runs side by side only once.
        self.budget.spend(run.spent.wall / workers as u32);
        Ok((!is_cut_short.get()).then(|| JudgedRun::judge(test, run, self.reading)))
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}
