//! One program, and the two ways to run it: alone on one board, or side by side on many.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::boards::Boards;
use super::deadline::{Clock, Deadline};
use super::exam::Exam;
use super::judged::JudgedRun;
use super::patience::Patience;
use super::reading::Reading;
use super::status::Status;
use crate::generate::Test;
use crate::runner::{Built, Limits, Runner, Spent, Watch};

/// What every stage works with. No stage changes it.
pub struct Subject<'a, J: Exam> {
    pub judge: J,
    pub boards: &'a Boards<J>,
    /// It starts a fresh process for each board. Every failure that is shown comes from such a run.
    pub cold: &'a dyn Runner,
    pub warm: Option<&'a dyn Runner>,
    /// The build, if the program came as a source.
    pub built: Option<&'a Built<'a>>,
    pub limits: Limits,
    pub jobs: usize,
    pub status: &'a Status,
    pub clock: Clock,
}

/// Which form of the program to run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Cold,
    Warm,
    Sanitized,
}

/// The quickest way to run the program that has not yet given a false result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    pub via: Via,
    pub jobs: usize,
}

/// How to run many boards.
#[derive(Clone, Copy)]
pub struct Manner {
    pub pace: Pace,
    pub reading: Reading,
    pub patience: Patience,
}

pub type Runs<J> = Vec<JudgedRun<J>>;

impl Pace {
    /// No run can disturb another.
    pub const CAREFUL: Self = Self { via: Via::Cold, jobs: 1 };
}

impl<J: Exam> Subject<'_, J> {
    pub fn quickest_pace(&self) -> Pace {
        Pace { via: if self.warm.is_some() { Via::Warm } else { Via::Cold }, jobs: self.jobs }
    }

    pub fn is_native(&self) -> bool {
        self.built.is_some_and(|built| built.source.language.is_native())
    }

    /// One cold run, with nothing beside it and only its real limits.
    pub fn run_alone(&self, test: &Test<J>, reading: Reading) -> Result<JudgedRun<J>> {
        let watch = Watch { give_up: &|_| false, may_flood: reading.allows_a_flood() };
        let run = self.cold.run(&test.input(), watch)?;
        self.clock.spend(run.spent.wall);
        Ok(JudgedRun::judge(test.clone(), run, reading))
    }

    /// The runs, in order, up to and including the first that `stops` them. At the deadline, the runs
    /// that are still going are left out, but every run that has ended is kept.
    pub fn run_many(
        &self,
        tests: impl Iterator<Item = Test<J>> + Send,
        manner: Manner,
        deadline: Deadline,
        stops: impl Fn(&JudgedRun<J>) -> bool + Sync,
    ) -> Result<Runs<J>> {
        let workers = manner.pace.jobs.min(tests.size_hint().1.unwrap_or(usize::MAX));
        let tests = Mutex::new(tests.enumerate());
        // Tests before the earliest stop still run to their end, since one may stop earlier yet.
        let wanted = AtomicUsize::new(usize::MAX);
        let is_wanted = |index: usize| index < wanted.load(SeqCst);
        let work = || {
            let mut done = Vec::new();
            let next = || tests.lock().ok()?.next().filter(|&(index, _)| is_wanted(index));
            while let Some((index, test)) = next() {
                let run = self.try_one(test, manner, deadline, workers, || is_wanted(index));
                let Some(judged) = run.transpose() else { break };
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
            let join =
                |worker: thread::ScopedJoinHandle<_>| worker.join().expect("no worker panics");
            Ok(started.into_iter().flat_map(join).collect())
        })?;
        done.retain(|&(index, _)| is_wanted(index));
        done.sort_by_key(|&(index, _)| index);
        done.into_iter().map(|(_, judged)| judged).collect()
    }

    /// `None` if the deadline came first.
    fn try_one(
        &self,
        test: Test<J>,
        Manner { pace, reading, patience }: Manner,
        deadline: Deadline,
        workers: usize,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Option<JudgedRun<J>>> {
        if !deadline.allows(Duration::ZERO) {
            return Ok(None);
        }
        let is_late = Cell::new(false);
        let give_up = |spent: Spent| {
            is_late.set(!deadline.allows(spent.wall));
            is_late.get() || patience.is_over(spent) || !is_wanted()
        };
        let runner = match pace.via {
            Via::Cold => None,
            Via::Warm => self.warm,
            Via::Sanitized => self.built.and_then(Built::sanitized),
        };
        // A check may try a board of another judge.
        let input = test.input();
        let watch = Watch { give_up: &give_up, may_flood: reading.allows_a_flood() };
        let run = runner.unwrap_or(self.cold).run(&input, watch)?;
        if is_late.get() {
            self.clock.spend(deadline.left());
            return Ok(None);
        }
        // The user waits for runs side by side only once.
        self.clock.spend(run.spent.wall / workers as u32);
        Ok(Some(JudgedRun::judge(test, run, reading)))
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}
