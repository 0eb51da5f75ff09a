//! All that has been seen of one program, and the means to see more.

use rustc_hash::{FxHashMap, FxHashSet};

use super::claim::{Plain, Unproved};
use super::run::{Observation, Origin, Run, Subject, Symptom};
use crate::boards::{Problem, Rng, SUMMIT, Size, Test, bulk, climb, in_turn, wander};

/// Tests go out in batches, so that one bad result can spare the rest. Each run that has to be
/// stopped costs a wait, so a program that is known for those gets small ones.
const BATCH: usize = 8;
const RUNAWAYS_BATCH: usize = 2;

/// The boards around the failure that a survey tries.
const NEIGHBOURS: usize = 24;

/// After so many runs that had to be stopped, boards that invite another are left out.
const RUNAWAYS: usize = 3;

pub type Runs<P> = Result<Vec<Run<P>>, Unproved>;

pub struct Lab<'a, P: Problem> {
    pub problem: P,
    /// The failure that the user will see, and its kind.
    pub failed: Run<P>,
    pub symptom: Symptom,
    pub stock: &'a Stock<P>,
    /// Each check gets its own.
    pub rng: Rng,
    /// Whether any run that was wanted was not made for lack of time.
    pub is_cut_short: bool,
    /// Every run, with `failed` first.
    runs: Vec<Run<P>>,
    /// Where each test is in `runs`.
    tried: FxHashMap<Test<P>, usize>,
    subject: &'a mut dyn Subject<P>,
}

/// The tests that every program gets.
#[derive(Debug)]
pub struct Stock<P: Problem> {
    pub probes: Vec<Test<P>>,
    /// The plainest first.
    pub plain: Vec<(Plain, Test<P>)>,
}

impl<'a, P: Problem> Lab<'a, P> {
    pub fn new(
        failed: Observation<P>,
        others: Vec<Observation<P>>,
        stock: &'a Stock<P>,
        subject: &'a mut dyn Subject<P>,
    ) -> Self {
        let failed = Run::new(failed, Origin::Derived);
        let mut lab = Self {
            problem: failed.test.problem(),
            symptom: failed.symptom().unwrap_or(Symptom::WrongAnswer),
            failed: failed.clone(),
            stock,
            rng: Rng::new(0),
            is_cut_short: false,
            runs: Vec::new(),
            tried: FxHashMap::default(),
            subject,
        };
        lab.record(failed);
        others.into_iter().for_each(|other| lab.record(Run::new(other, Origin::Independent)));
        lab
    }

    fn record(&mut self, run: Run<P>) {
        if !self.tried.contains_key(&run.test) {
            self.tried.insert(run.test.clone(), self.runs.len());
            self.runs.push(run);
        }
    }

    pub fn run_on(&self, test: &Test<P>) -> Option<&Run<P>> {
        self.tried.get(test).map(|&index| &self.runs[index])
    }

    /// Whether a run failed as the user's did.
    pub fn is_alike(&self, run: &Run<P>) -> bool {
        run.symptom() == Some(self.symptom)
    }

    /// A run that ended too soon to show the symptom says nothing of it.
    fn is_evidence(&self, run: &Run<P>) -> bool {
        match run.symptom() {
            Some(Symptom::Runaway) => self.symptom == Symptom::Runaway,
            Some(Symptom::Crash) => self.symptom == Symptom::Crash,
            Some(Symptom::WrongAnswer) | None => true,
        }
    }

    pub fn evidence(&self) -> impl Iterator<Item = &Run<P>> + Clone {
        self.runs.iter().filter(|run| self.is_evidence(run))
    }

    /// The runs that are no evidence too.
    pub fn every_run(&self) -> &[Run<P>] {
        &self.runs
    }

    /// The runs that failed as the user's did, with that first.
    pub fn failures(&self) -> impl Iterator<Item = &Run<P>> + Clone {
        self.runs.iter().filter(|run| self.is_alike(run))
    }

    /// The failures of one board each: the user's, then the independent ones, the smallest first.
    pub fn failing_boards(&self, most: usize) -> Vec<P::Board> {
        let mut others: Vec<_> =
            self.failures().filter(|run| run.origin == Origin::Independent).collect();
        others.sort_by_cached_key(|run| bulk(&run.test));
        [&self.failed]
            .into_iter()
            .chain(others)
            .filter_map(Run::board)
            .take(most)
            .cloned()
            .collect()
    }

    /// The plain boards that have been run, the plainest first.
    pub fn plain_runs(&self) -> impl Iterator<Item = (Plain, &Run<P>)> + Clone {
        let runs =
            self.stock.plain.iter().filter_map(|(plain, test)| Some((*plain, self.run_on(test)?)));
        runs.filter(|(_, run)| self.is_evidence(run))
    }

    /// Runs tests whose results are not to count as evidence.
    pub fn run_aside(&mut self, tests: &[Test<P>]) -> Runs<P> {
        let conducts = if tests.is_empty() { Vec::new() } else { self.subject.run(tests) };
        if conducts.len() < tests.len() {
            self.is_cut_short = true;
            return Err(Unproved::OutOfTime);
        }
        let run = |(test, conduct): (&Test<P>, _)| {
            Run::new(Observation { test: test.clone(), conduct }, Origin::Derived)
        };
        Ok(tests.iter().zip(conducts).map(run).collect())
    }

    /// The evidence from some tests, each run only if it is new.
    pub fn observe(&mut self, tests: &[Test<P>], origin: Origin) -> Runs<P> {
        self.observe_until(tests, origin, |_| false)
    }

    /// The same, until a result `refutes` the claim.
    pub fn observe_until(
        &mut self,
        tests: &[Test<P>],
        origin: Origin,
        refutes: impl Fn(&Run<P>) -> bool,
    ) -> Runs<P> {
        let (mut results, mut listed) = (Vec::new(), FxHashSet::default());
        let tests: Vec<_> = tests.iter().filter(|&test| listed.insert(test)).collect();
        let is_runaway = self.symptom == Symptom::Runaway;
        for batch in tests.chunks(if is_runaway { RUNAWAYS_BATCH } else { BATCH }) {
            let runaways = self.runs.iter().filter(|run| run.symptom() == Some(Symptom::Runaway));
            let is_wary = !is_runaway && runaways.count() >= RUNAWAYS;
            let is_wanted = |test: &Test<P>| {
                !self.tried.contains_key(test)
                    && (!is_wary || test.is_predictable() && !test.is_heavy())
            };
            let new: Vec<_> =
                batch.iter().copied().filter(|test| is_wanted(test)).cloned().collect();
            for run in self.run_aside(&new)? {
                self.record(Run { origin, ..run });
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

    /// What it does on one board, if the judge allows that and the run is evidence.
    pub fn try_board(&mut self, board: P::Board) -> Result<Run<P>, Unproved> {
        self.observe(&self.tests_of([board]), Origin::Derived)?.pop().ok_or(Unproved::Refuted)
    }

    /// A test for each board that the judge allows.
    pub fn tests_of(&self, boards: impl IntoIterator<Item = P::Board>) -> Vec<Test<P>> {
        boards.into_iter().filter_map(|board| Test::new(self.problem, vec![board])).collect()
    }

    /// Tries the plain boards, the probes and the failure's neighbours. If that would leave no time
    /// for testing what they suggest, it tries fewer, and the study counts as cut short.
    pub fn survey(&mut self) -> Result<(), Unproved> {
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
            (self.stock.plain.iter().map(|(_, test)| test.clone()).collect(), Origin::Derived),
            (self.stock.probes.clone(), Origin::Independent),
            (self.tests_of(neighbours), Origin::Derived),
        ];
        let wanted: usize = lists.iter().map(|(tests, _)| tests.len()).sum();
        // The probes open with small boards only, so a short survey takes every so many.
        let stride = wanted.div_ceil((self.subject.runs_left() / 3 * 2).max(1));
        self.is_cut_short |= stride > 1;
        for (tests, origin) in lists {
            self.observe(&tests.into_iter().step_by(stride).collect::<Vec<_>>(), origin)?;
        }
        Ok(())
    }

    /// A test that is `wanted`, reached by at most so many edits of a board.
    pub fn edited(
        &mut self,
        start: P::Board,
        steps: usize,
        wanted: impl Fn(&Test<P>) -> bool,
    ) -> Option<Test<P>> {
        let problem = self.problem;
        let alone = |board: &P::Board| Test::allowed(problem, vec![board.clone()]);
        let score = |board: &P::Board| if wanted(&alone(board)) { SUMMIT } else { 0 };
        let (board, score) = climb(problem, start, Size::Any, steps, &mut self.rng, score);
        (score == SUMMIT).then(|| alone(&board))
    }

    /// Up to `count` tests that are `wanted`, and have nothing to do with any failure.
    pub fn fresh(&mut self, count: usize, wanted: impl Fn(&Test<P>) -> bool) -> Vec<Test<P>> {
        let attempt = |turn: usize| {
            let size = in_turn(&[Size::Any, Size::Small, Size::Any, Size::Largest], turn);
            let start = self.problem.random(size, &mut self.rng);
            self.edited(start, 100, &wanted)
        };
        (0..8 * count).filter_map(attempt).take(count).collect()
    }
}
