//! The table of one program's runs. Every stage asks it, so no board is run twice in the same way.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

use super::boards::Boards;
use super::deadline::{Clock, Deadline};
use super::judged::JudgedRun;
use super::patience::Patience;
use super::reading::Reading;
use super::status::Status;
use crate::generate::{Problem, Test};
use crate::runner::{Built, End, Limit, Limits, Run, Runner, Spent, Watch};

/// Of a longer output, the table keeps only the answer that was picked out of it.
const LONGEST_KEPT: usize = 64 * 1024;

/// A program, and the boards to try it on.
#[derive(Clone, Copy)]
pub struct Subject<'a, J: Problem> {
    pub boards: &'a Boards<J>,
    /// It starts a fresh process for each board. Every failure that is shown comes from such a run.
    pub cold: &'a dyn Runner,
    pub warm: Option<&'a dyn Runner>,
    /// The build, if the program came as a source.
    pub built: Option<&'a Built<'a>>,
    pub limits: Limits,
    pub jobs: usize,
    pub status: &'a Status,
    pub clock: &'a Clock<'a>,
}

pub struct Table<'a, J: Problem> {
    pub subject: Subject<'a, J>,
    state: Mutex<State<J>>,
}

struct State<J: Problem> {
    /// A run with too much output to keep is filed under the one way in which it was read.
    entries: FxHashMap<(Test<J>, Option<Reading>), Entry>,
    /// The quickest way to run the program that has not yet given a false result.
    way: Way,
    /// How many runs alone are going on, each of which has a core to itself.
    alone: usize,
}

struct Entry {
    run: Run,
    way: Way,
}

/// How a run is made. Each way can be trusted more than the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Warm,
    /// In a fresh process, beside others.
    Cold,
    Alone,
}

/// How to run many boards.
#[derive(Clone, Copy)]
pub struct Manner<'a> {
    pub reading: Reading,
    pub patience: Patience,
    pub deadline: Deadline<'a>,
}

/// Some runs have left the table, so whatever was concluded from them counts for nothing.
#[derive(Debug, thiserror::Error)]
#[error("the program must be tried again")]
pub struct StartAgain;

impl<'a, J: Problem> Table<'a, J> {
    pub fn new(subject: Subject<'a, J>) -> Self {
        let way = match subject {
            Subject { warm: Some(_), .. } => Way::Warm,
            Subject { jobs: 1, .. } => Way::Alone,
            _ => Way::Cold,
        };
        Self { subject, state: Mutex::new(State { entries: FxHashMap::default(), way, alone: 0 }) }
    }

    fn state(&self) -> MutexGuard<'_, State<J>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn way(&self) -> Way {
        self.state().way
    }

    /// The present way has given a false result. Drops all its runs, and returns the error to unwind with.
    pub fn distrust(&self) -> anyhow::Error {
        let (way, note) = match self.way() {
            Way::Warm => (
                Way::Cold,
                "this program behaved differently in a fresh process, so each board now gets its own process, which is slower",
            ),
            _ => (
                Way::Alone,
                "a failure did not repeat when run alone, so the runs now go one at a time; they may share a file, or the machine may be busy",
            ),
        };
        self.subject.status.note(note);
        let mut state = self.state();
        state.entries.retain(|_, entry| entry.way >= way);
        state.way = if self.subject.jobs == 1 { Way::Alone } else { way };
        StartAgain.into()
    }

    /// The run on a board, if there has been one.
    pub fn get(&self, test: &Test<J>, reading: Reading) -> Option<JudgedRun<J>> {
        self.made_in(Way::Warm, test, reading)
    }

    /// The same, if it was made in this way or a better one.
    fn made_in(&self, way: Way, test: &Test<J>, reading: Reading) -> Option<JudgedRun<J>> {
        let state = self.state();
        let entry = [Some(reading), None]
            .into_iter()
            .find_map(|key| state.entries.get(&(test.clone(), key)))?;
        (entry.way >= way).then(|| JudgedRun::judge(test.clone(), entry.run.clone(), reading))
    }

    /// What the runs that ended by themselves have taken.
    pub fn times(&self) -> Vec<Spent> {
        let has_ended = |run: &&Run| matches!(run.end, End::Finished | End::Crashed(_));
        self.state()
            .entries
            .values()
            .map(|entry| &entry.run)
            .filter(has_ended)
            .map(|run| run.spent)
            .collect()
    }

    fn enter(&self, test: Test<J>, run: Run, reading: Reading, way: Way) -> JudgedRun<J> {
        let judged = JudgedRun::judge(test.clone(), run.clone(), reading);
        let is_long = run.answer.len() > LONGEST_KEPT;
        let entry = match run.end {
            // Nothing can disturb CPU time, and this run is too dear to make again.
            End::Over(Limit::Cpu(_)) => Entry { run, way: Way::Alone },
            _ => {
                let answer = if is_long { judged.answer.clone() } else { run.answer };
                Entry {
                    run: Run { answer, debug: String::new(), stderr: String::new(), ..run },
                    way,
                }
            }
        };
        self.state().entries.insert((test, is_long.then_some(reading)), entry);
        judged
    }

    /// One new run in a fresh process, which only the real limits can stop.
    pub fn run_alone(&self, test: &Test<J>, reading: Reading) -> Result<JudgedRun<J>> {
        self.state().alone += 1;
        let watch = Watch { give_up: &|_| false, may_flood: reading.allows_a_flood() };
        let run = self.subject.cold.run(&test.input(), watch);
        self.state().alone -= 1;
        Ok(self.enter(test.clone(), run?, reading, Way::Alone))
    }

    /// The runs on these boards, in order, up to and including the first that `stops` them. At the deadline,
    /// the runs that are still going are left out, but every run that has ended is kept.
    pub fn runs(
        &self,
        tests: impl Iterator<Item = Test<J>> + Send,
        manner: Manner,
        stops: impl Fn(&JudgedRun<J>) -> bool + Sync,
    ) -> Result<Vec<JudgedRun<J>>> {
        self.runs_in(self.way(), tests, manner, stops)
    }

    pub fn runs_in(
        &self,
        way: Way,
        tests: impl Iterator<Item = Test<J>> + Send,
        manner: Manner,
        stops: impl Fn(&JudgedRun<J>) -> bool + Sync,
    ) -> Result<Vec<JudgedRun<J>>> {
        let jobs = if way == Way::Alone {
            1
        } else {
            self.subject.jobs.saturating_sub(self.state().alone)
        };
        let helpers = jobs.min(tests.size_hint().1.unwrap_or(usize::MAX)).saturating_sub(1);
        let tests = Mutex::new(tests.enumerate());
        // Tests before the earliest stop still run to their end, since one may stop earlier yet.
        let wanted = AtomicUsize::new(usize::MAX);
        let is_wanted = |index: usize| index < wanted.load(SeqCst);
        let work = || {
            let mut done = Vec::new();
            let next = || tests.lock().ok()?.next().filter(|&(index, _)| is_wanted(index));
            while let Some((index, test)) = next() {
                let Some(judged) = self.one(way, test, manner, || is_wanted(index)).transpose()
                else {
                    break;
                };
                if judged.as_ref().ok().is_none_or(&stops) {
                    wanted.fetch_min(index + 1, SeqCst);
                }
                done.push((index, judged));
                self.subject.status.count(1);
            }
            done
        };
        let mut done = thread::scope(|scope| -> Result<Vec<_>> {
            let started: Result<Vec<_>, _> =
                (0..helpers).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let started = started
                .inspect_err(|_| wanted.store(0, SeqCst))
                .context("cannot run so many --jobs")?;
            let mut done = work();
            done.extend(
                started.into_iter().flat_map(|helper| helper.join().expect("no helper panics")),
            );
            Ok(done)
        })?;
        done.retain(|&(index, _)| is_wanted(index));
        done.sort_by_key(|&(index, _)| index);
        done.into_iter().map(|(_, judged)| judged).collect()
    }

    /// `None` if the deadline came first, or if the run is no longer wanted.
    fn one(
        &self,
        way: Way,
        test: Test<J>,
        Manner { reading, patience, deadline }: Manner,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Option<JudgedRun<J>>> {
        let is_final = |run: &Run| run.end != End::Abandoned || patience.is_over(run.spent);
        if let Some(known) = self.made_in(way, &test, reading).filter(|known| is_final(&known.run))
        {
            return Ok(Some(known));
        }
        if deadline.has_passed() {
            return Ok(None);
        }
        let runner = self.subject.warm.filter(|_| way == Way::Warm).unwrap_or(self.subject.cold);
        let give_up = |spent| patience.is_over(spent) || !is_wanted() || deadline.has_passed();
        let run = runner
            .run(&test.input(), Watch { give_up: &give_up, may_flood: reading.allows_a_flood() })?;
        Ok(is_final(&run).then(|| self.enter(test, run, reading, way)))
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}
