//! All that has been seen of one program, the means to see more, and the checks that use them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::findings::finding::Finding;
use super::judged::{JudgedRun, Verdict};
use crate::generate::climb::climb;
use crate::generate::{Problem, Rng, SUMMIT, Size, Test, TestBoards, bulk, in_turn, wander};
use crate::runner::End;

/// Tests go out in batches, so that one bad result can spare the rest. Each run that has to be
/// stopped costs a wait, so a program that is known for those gets small ones.
const BATCH: usize = 8;
const RUNAWAYS_BATCH: usize = 2;

/// The boards around the failure that a survey tries.
const NEIGHBOURS: usize = 24;

/// After so many runs that had to be stopped, boards that invite another are left out.
const RUNAWAYS: usize = 3;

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

/// Runs the program on each test, in order. Fewer results mean that the time is up.
pub type RunAll<'a, J> = &'a mut dyn FnMut(&[Test<J>]) -> Vec<JudgedRun<J>>;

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

pub struct Lab<'a, J: Problem> {
    pub problem: J,
    /// The failure that the user will see.
    pub failed: JudgedRun<J>,
    pub test_boards: &'a TestBoards<J>,
    /// It starts afresh for each check, so that no check depends on those before it.
    pub rng: Rng,
    /// Every run, with `failed` first.
    runs: Vec<JudgedRun<J>>,
    /// Where each test is in `runs`, and where it came from.
    tried: FxHashMap<Test<J>, (usize, Origin)>,
    run_all: RunAll<'a, J>,
}

impl<'a, J: Problem> Lab<'a, J> {
    pub fn new(
        failed: JudgedRun<J>,
        test_boards: &'a TestBoards<J>,
        run_all: RunAll<'a, J>,
    ) -> Self {
        Self {
            problem: failed.test.problem(),
            test_boards,
            rng: Rng::new(0),
            runs: vec![failed.clone()],
            tried: FxHashMap::from_iter([(failed.test.clone(), (0, Origin::Derived))]),
            failed,
            run_all,
        }
    }

    pub fn record(&mut self, run: JudgedRun<J>, origin: Origin) {
        if !self.tried.contains_key(&run.test) {
            self.tried.insert(run.test.clone(), (self.runs.len(), origin));
            self.runs.push(run);
        }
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

    /// The runs on the simple boards, the simplest first.
    pub fn simple_runs(&self) -> impl Iterator<Item = &JudgedRun<J>> + Clone {
        self.test_boards
            .simple
            .iter()
            .filter_map(|test| self.run_on(test))
            .filter(|run| self.is_evidence(run))
    }

    /// A finding, with the simplest failure as its example.
    pub fn on_the_simplest(&self, finding: Finding) -> Proved<J> {
        Proved { example: self.simple_runs().find(|run| run.failed()).cloned(), ..finding.into() }
    }

    /// Runs tests whose results are not to count as evidence.
    pub fn run_aside(&mut self, tests: &[Test<J>]) -> Runs<J> {
        let runs = (self.run_all)(tests);
        if runs.len() < tests.len() { Err(Unproved::OutOfTime) } else { Ok(runs) }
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
            let runaways = self.runs.iter().filter(|run| run.was_stopped());
            let is_wary = !is_runaway && runaways.count() >= RUNAWAYS;
            let is_wanted = |test: &Test<J>| {
                !self.tried.contains_key(test)
                    && (!is_wary || test.is_predictable() && !test.is_heavy())
            };
            let new: Vec<_> =
                batch.iter().copied().filter(|test| is_wanted(test)).cloned().collect();
            for run in self.run_aside(&new)? {
                self.record(run, origin);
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

    /// Tries the simple boards, the test boards and the failure's neighbours. If that would leave no time
    /// for testing what they suggest, it tries fewer, and says that it is out of time.
    pub fn survey(&mut self, runs_left: usize) -> Result<(), Unproved> {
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
        let lists = [
            (self.test_boards.simple.clone(), Origin::Derived),
            (self.test_boards.tests.clone(), Origin::Independent),
            (Test::of_each(self.problem, neighbours), Origin::Derived),
        ];
        let wanted: usize = lists.iter().map(|(tests, _)| tests.len()).sum();
        // The test boards open with small boards only, so a short survey takes every so many.
        let stride = wanted.div_ceil((runs_left / 3 * 2).max(1));
        for (tests, origin) in lists {
            self.observe(&tests.into_iter().step_by(stride).collect::<Vec<_>>(), origin)?;
        }
        if stride > 1 { Err(Unproved::OutOfTime) } else { Ok(()) }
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

    /// Up to `count` tests that are `wanted`, and have nothing to do with any failure.
    pub fn fresh(&mut self, count: usize, wanted: impl Fn(&Test<J>) -> bool) -> Vec<Test<J>> {
        let attempt = |turn: usize| {
            let size = in_turn(&[Size::Any, Size::Small, Size::Any, Size::Largest], turn);
            let start = self.problem.random(size, &mut self.rng);
            self.edited(start, 100, &wanted)
        };
        (0..8 * count).filter_map(attempt).take(count).collect()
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

/// The findings that hold, best first, and the example of the first.
pub fn ask<J: Problem>(
    lab: &mut Lab<J>,
    checks: &[Check<J>],
) -> (Vec<Finding>, Option<JudgedRun<J>>) {
    let (mut findings, mut example): (Vec<Finding>, _) = (Vec::new(), None);
    for &Check(symptoms, role, check) in checks {
        if !symptoms.contains(&lab.failed.symptom())
            || role == Role::Fallback && !findings.is_empty()
        {
            continue;
        }
        lab.rng = Rng::new(1);
        // A check that runs out of time claims nothing.
        let Ok(proved) = check(lab) else { continue };
        let is_last = role == Role::Whole || proved.explains_every_failure;
        if findings.is_empty() {
            example = proved.example;
        }
        if findings.iter().all(|earlier| earlier.part != proved.finding.part) {
            findings.push(proved.finding);
        }
        if is_last || findings.len() == FEW {
            break;
        }
    }
    (findings, example)
}
