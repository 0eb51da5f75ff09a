//! Running many tests at once, with the result of running them one by one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use puzzle_core::hunt::{Problem, Test};

use super::program::{End, Program, Run};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "RTE")]
    RuntimeError,
    #[serde(rename = "OLE")]
    OutputLimit,
}

/// A test, and how the program did on it.
pub struct Trial<J: Problem> {
    pub test: Test<J>,
    pub run: Run,
    pub verdict: Verdict,
}

pub struct Pool<'a, P> {
    pub puzzle: &'a P,
    pub program: Program<'a>,
    pub jobs: usize,
}

impl<P: Puzzle> Pool<'_, P> {
    /// The trials, in order, up to and including the first whose verdict `stops` them.
    pub fn run_until(
        &self,
        tests: impl Iterator<Item = Test<P::Judge>> + Send,
        progress: &ProgressBar,
        stops: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<Trial<P::Judge>>> {
        let workers = tests.size_hint().1.map_or(self.jobs, |most| most.min(self.jobs));
        let tests = Mutex::new(tests.enumerate());
        // Tests before the earliest stop still run to their end, since one may stop earlier yet.
        let stop = AtomicUsize::new(usize::MAX);
        let work = || {
            let mut done = Vec::new();
            let next = || tests.lock().ok()?.next().filter(|(index, _)| *index < stop.load(SeqCst));
            while let Some((index, test)) = next() {
                let trial = self.try_one(test, || index > stop.load(SeqCst));
                if trial.as_ref().ok().is_none_or(|trial| stops(trial.verdict)) {
                    stop.fetch_min(index, SeqCst);
                }
                done.push((index, trial));
                progress.inc(1);
            }
            done
        };
        let mut done = thread::scope(|scope| -> Result<Vec<_>> {
            let started: Result<Vec<_>, _> =
                (0..workers).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let started = started
                .inspect_err(|_| stop.store(0, SeqCst))
                .context("cannot run so many --jobs")?;
            Ok(started
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect())
        })?;
        done.retain(|(index, _)| *index <= stop.load(SeqCst));
        done.sort_by_key(|(index, _)| *index);
        done.into_iter().map(|(_, trial)| trial).collect()
    }

    fn try_one(
        &self,
        test: Test<P::Judge>,
        unwanted: impl Fn() -> bool,
    ) -> Result<Trial<P::Judge>> {
        let mut run = self.program.run(&self.puzzle.write(test.boards()), unwanted)?;
        let verdict = match run.end {
            End::Flooded => Verdict::OutputLimit,
            End::Stopped => Verdict::TimeLimit,
            End::Exited(status) if !status.success() => Verdict::RuntimeError,
            End::Exited(_) if test.accepts(&run.stdout) => Verdict::Accepted,
            End::Exited(_) => Verdict::WrongAnswer,
        };
        if verdict == Verdict::Accepted {
            // Passed trials are many, and their debugging output is never shown.
            run.stderr = String::new();
        }
        Ok(Trial { test, run, verdict })
    }
}
