//! All that has been seen of one program, the means to see more, and the checks that use them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::findings::finding::{Count, Finding};
use super::judged::{JudgedRun, Verdict};
use super::patience::{Fared, Stops};
use super::report::words::Stage;
use super::table::{Manner, Table, Way};
use crate::generate::climb::climb;
use crate::generate::{Problem, Rng, SUMMIT, Size, Test, TestBoards, bulk, wander};
use crate::runner::End;

/// Tests go out in batches, so that one bad result can spare the rest. Each run that has to be
/// stopped costs a wait, so a program that is known for those gets small ones.
pub const BATCH: usize = 8;
const RUNAWAYS_BATCH: usize = 2;

/// Runs that share a scratch file would give the lab nonsense, so this many of a command's first
/// failures are run again alone.
const SPOT_CHECKS: usize = 3;

/// The boards around the failure that a survey tries.
const NEIGHBOURS: usize = 24;

/// After so many runs that had to be stopped, the kinds of board that often stop it are left out.
const RUNAWAYS: usize = 3;
const OFTEN_IS_ONE_IN: usize = 5;

/// How a check ends.
pub type Checked<J> = Result<Proved<J>, Unproved>;

pub struct Proved<J: Problem> {
    pub finding: Finding,
    /// A failure that shows the finding better than the user's does.
    pub example: Option<JudgedRun<J>>,
    pub explains_every_failure: bool,
}

impl<J: Problem> From<Finding> for Proved<J> {
    fn from(finding: Finding) -> Self {
        Self { finding, example: None, explains_every_failure: false }
    }
}

pub type Runs<J> = Result<Vec<JudgedRun<J>>, Unproved>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproved {
    /// The evidence is against the claim, or is too weak.
    Refuted,
    OutOfTime,
}

/// Goes on only if the evidence shows this.
pub fn require(is_so: bool) -> Result<(), Unproved> {
    if is_so { Ok(()) } else { Err(Unproved::Refuted) }
}

/// Boards that are made from one failure are much alike, so only independent ones can show a rate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Independent,
    Derived,
}

pub struct Diagnosis<J: Problem> {
    /// Best first.
    pub findings: Vec<Finding>,
    /// A failure that shows the first finding better.
    pub example: Option<JudgedRun<J>>,
    /// Whether one finding gives the cause of every failure, so that there is no need to look further.
    pub is_complete: bool,
    /// On how many of the test boards it crashed, if they were tried.
    pub crashes: Option<Count>,
}

impl<J: Problem> Default for Diagnosis<J> {
    fn default() -> Self {
        Self { findings: Vec::new(), example: None, is_complete: false, crashes: None }
    }
}

/// The table also has runs that only a race between two jobs has put there. So the lab goes by the
/// boards that it has asked for, and its findings are the same for any `--jobs`.
pub struct Lab<'a, J: Problem> {
    pub problem: J,
    /// The failure that the user will see.
    pub failed: JudgedRun<J>,
    pub test_boards: &'a TestBoards<J>,
    /// It starts afresh for each check, so that no check depends on those before it.
    pub rng: Rng,
    table: &'a Table<'a, J>,
    manner: Manner<'a>,
    /// The runs that it has asked for, with `failed` first.
    runs: Vec<JudgedRun<J>>,
    /// Where each test is in `runs`, and where it came from.
    tried: FxHashMap<Test<J>, (usize, Origin)>,
    /// It is counted only once a few runs have been stopped, since that takes a little time.
    stops: Option<Stops>,
    spot_checks: usize,
    /// The checks know nothing of errors. To them, the time is simply up.
    error: Option<anyhow::Error>,
}

impl<'a, J: Problem> Lab<'a, J> {
    pub fn new(table: &'a Table<J>, failed: JudgedRun<J>, manner: Manner<'a>) -> Self {
        Self {
            problem: failed.test.problem(),
            test_boards: table.subject.boards.test_boards(),
            rng: Rng::new(0),
            table,
            manner,
            runs: vec![failed.clone()],
            tried: FxHashMap::from_iter([(failed.test.clone(), (0, Origin::Derived))]),
            failed,
            stops: None,
            spot_checks: 0,
            error: None,
        }
    }

    pub fn record(&mut self, run: JudgedRun<J>, origin: Origin) {
        if self.tried.contains_key(&run.test) {
            return;
        }
        self.stops.iter_mut().for_each(|stops| stops.count(&run));
        self.tried.insert(run.test.clone(), (self.runs.len(), origin));
        self.runs.push(run.without_output());
        if self.stops.is_none()
            && self.runs.iter().filter(|run| run.was_stopped()).count() >= RUNAWAYS
        {
            let stops = self.stops.insert(Stops::default());
            self.runs.iter().for_each(|run| stops.count(run));
        }
    }

    /// Whether a run on this test would probably have to be stopped, and so tell nothing.
    fn invites_a_stop(&self, test: &Test<J>) -> bool {
        let fared = self.stops.as_ref().map(|stops| stops.on_boards_like(test));
        fared.is_some_and(|Fared { stopped, ended }| {
            stopped > 0 && stopped * OFTEN_IS_ONE_IN >= stopped + ended
        })
    }

    pub fn run_on(&self, test: &Test<J>) -> Option<&JudgedRun<J>> {
        self.tried.get(test).map(|&(index, _)| &self.runs[index])
    }

    pub fn is_independent(&self, run: &JudgedRun<J>) -> bool {
        self.tried[&run.test].1 == Origin::Independent
    }

    /// Whether a run failed in the same way as the user's.
    pub fn is_alike(&self, run: &JudgedRun<J>) -> bool {
        run.symptom() == self.failed.symptom()
    }

    /// A run that ended too soon to show the symptom says nothing about it.
    fn is_evidence(&self, run: &JudgedRun<J>) -> bool {
        run.run.end == End::Finished || self.is_alike(run)
    }

    pub fn evidence(&self) -> impl Iterator<Item = &JudgedRun<J>> + Clone {
        self.runs.iter().filter(|run| self.is_evidence(run))
    }

    /// All runs, including those that were stopped early.
    pub fn every_run(&self) -> &[JudgedRun<J>] {
        &self.runs
    }

    /// The runs that failed in the same way as the user's, which comes first.
    pub fn failures(&self) -> impl Iterator<Item = &JudgedRun<J>> + Clone {
        self.runs.iter().filter(|run| self.is_alike(run))
    }

    /// The failures of one board each: the user's, then the independent ones, the smallest first.
    pub fn failing_boards(&self, most: usize) -> Vec<J::Board> {
        let mut others: Vec<_> = self.failures().filter(|run| self.is_independent(run)).collect();
        others.sort_by_cached_key(|run| bulk(&run.test));
        [&self.failed]
            .into_iter()
            .chain(others)
            .filter_map(JudgedRun::board)
            .take(most)
            .cloned()
            .collect()
    }

    /// The runs on the test boards, without those that were given up early. Every count in a sentence is over these.
    pub fn on_test_boards(&self) -> impl Iterator<Item = &JudgedRun<J>> + Clone {
        let runs = self.test_boards.tests.iter().filter_map(|test| self.run_on(test));
        runs.filter(|run| !run.was_given_up())
    }

    pub fn count(&self, is_so: impl Fn(&JudgedRun<J>) -> bool) -> Count {
        let boards = self.on_test_boards().filter(|run| is_so(run)).count();
        Count { boards, of: self.on_test_boards().count() }
    }

    /// The runs on the simple boards, the simplest first.
    pub fn simple_runs(&self) -> impl Iterator<Item = &JudgedRun<J>> + Clone {
        self.test_boards
            .simple()
            .iter()
            .filter_map(|test| self.run_on(test))
            .filter(|run| self.is_evidence(run))
    }

    /// A finding, with the simplest failure as its example.
    pub fn on_the_simplest(&self, finding: Finding) -> Proved<J> {
        Proved { example: self.simple_runs().find(|run| run.failed()).cloned(), ..finding.into() }
    }

    fn run(&mut self, tests: &[Test<J>]) -> anyhow::Result<Vec<JudgedRun<J>>> {
        let runs = self.table.runs(tests.iter().cloned(), self.manner, |_| false)?;
        let may_share_a_file = self.table.subject.built.is_none() && self.table.way() == Way::Cold;
        let failed = runs.iter().find(|judged| judged.failed() && !judged.verdict.is_runaway());
        if let Some(failed) = failed
            && may_share_a_file
            && self.spot_checks < SPOT_CHECKS
        {
            self.spot_checks += 1;
            if !self.table.run_alone(&failed.test, self.manner.reading)?.repeats(failed) {
                return Err(self.table.distrust());
            }
        }
        Ok(runs)
    }

    /// The evidence from some tests, each run only if it is new.
    pub fn observe(&mut self, tests: &[Test<J>], origin: Origin) -> Runs<J> {
        self.observe_until(tests, origin, |_| false)
    }

    /// The same, until a result `refutes` the claim.
    pub fn observe_until(
        &mut self,
        tests: &[Test<J>],
        origin: Origin,
        refutes: impl Fn(&JudgedRun<J>) -> bool,
    ) -> Runs<J> {
        let (mut results, mut listed) = (Vec::new(), FxHashSet::default());
        let tests: Vec<_> = tests.iter().filter(|&test| listed.insert(test)).collect();
        let is_runaway = self.failed.was_stopped();
        for batch in tests.chunks(if is_runaway { RUNAWAYS_BATCH } else { BATCH }) {
            let is_wanted = |test: &Test<J>| {
                !self.tried.contains_key(test) && (is_runaway || !self.invites_a_stop(test))
            };
            let new: Vec<_> =
                batch.iter().copied().filter(|test| is_wanted(test)).cloned().collect();
            let runs = if self.error.is_none() { self.run(&new) } else { Ok(Vec::new()) };
            let runs = runs.map_err(|error| self.error = Some(error)).unwrap_or_default();
            let is_late = runs.len() < new.len();
            runs.into_iter().for_each(|run| self.record(run, origin));
            if is_late {
                return Err(Unproved::OutOfTime);
            }
            for run in batch
                .iter()
                .filter_map(|test| self.run_on(test))
                .filter(|run| self.is_evidence(run))
            {
                if refutes(run) {
                    return Err(Unproved::Refuted);
                }
                results.push(run.clone());
            }
        }
        Ok(results)
    }

    /// Tries the simple boards, the test boards and the failure's neighbours. It leaves some of the time
    /// for testing what they suggest.
    pub fn survey(&mut self) {
        /// The test boards open with small ones only, so a short survey should have every so many.
        const STRIDE: usize = 4;
        let (problem, boards) = (self.problem, self.failed.test.boards().to_vec());
        let mut neighbour = |turn: usize| {
            wander(
                problem,
                self.rng.pick_from(&boards).clone(),
                1 + turn % 3,
                &mut self.rng,
                |_| true,
            )
        };
        let neighbours: Vec<_> = (0..NEIGHBOURS).map(&mut neighbour).collect();
        let (tests, manner) = (&self.test_boards.tests, self.manner);
        let spread = Vec::from_iter(
            (0..STRIDE).flat_map(|start| tests.iter().skip(start).step_by(STRIDE)).cloned(),
        );
        self.manner.deadline = manner.deadline.share(75, Stage::Diagnosis);
        for (tests, origin) in [
            (self.test_boards.simple(), Origin::Derived),
            (&spread, Origin::Independent),
            (&Test::of_each(problem, neighbours), Origin::Derived),
        ] {
            // If the time runs out, the checks go by what there is.
            let _ = self.observe(tests, origin);
        }
        self.manner = manner;
    }

    /// The findings that hold, best first, and the example of the first.
    pub fn ask(mut self, checks: &[Check<J>]) -> anyhow::Result<Diagnosis<J>> {
        let mut found = Diagnosis::default();
        for &Check(symptoms, role, check) in checks {
            let is_first = found.findings.is_empty();
            if !symptoms.contains(&self.failed.symptom()) || role == Role::Fallback && !is_first {
                continue;
            }
            self.rng = Rng::new(1);
            // A check that runs out of time claims nothing.
            let Ok(Proved { finding, example, explains_every_failure }) = check(&mut self) else {
                continue;
            };
            let is_last = role == Role::Whole || explains_every_failure;
            if is_first {
                found.example = example;
                found.is_complete =
                    is_last && finding.part.is_some() && !finding.leaves_the_cause_open;
            }
            if found.findings.iter().all(|earlier| earlier.part != finding.part) {
                found.findings.push(finding);
            }
            if is_last || found.findings.len() == FEW {
                break;
            }
        }
        found.crashes = Some(self.count(|run| run.verdict == Verdict::RuntimeError));
        self.error.map_or(Ok(found), Err)
    }

    /// A test that is `wanted`, reached by at most so many edits of a board.
    pub fn edited(
        &mut self,
        start: J::Board,
        steps: usize,
        wanted: impl Fn(&Test<J>) -> bool,
    ) -> Option<Test<J>> {
        let problem = self.problem;
        let alone = |board: &J::Board| Test::allowed(problem, vec![board.clone()]);
        let score = |board: &J::Board| if wanted(&alone(board)) { SUMMIT } else { 0 };
        let (board, score) = climb(problem, start, Size::Any, steps, &mut self.rng, score);
        (score == SUMMIT).then(|| alone(&board))
    }
}

/// The most findings to give.
const FEW: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It accounts for every failure, so nothing after it is asked.
    Whole,
    /// It finds one fault, and there may be more.
    Clue,
    /// It is asked only if nothing else was found.
    Fallback,
}

/// The failures that a check can explain, its role, and the check itself.
pub struct Check<J: Problem>(pub &'static [Verdict], pub Role, pub fn(&mut Lab<J>) -> Checked<J>);

pub const WRONG: &[Verdict] = &[Verdict::WrongAnswer];
pub const STOPPED: &[Verdict] = &[Verdict::TimeLimit];
pub const ENDED: &[Verdict] = &[Verdict::WrongAnswer, Verdict::RuntimeError];
