//! All that has been seen of one program, and the means to see more.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hunt::shrink::bulk;
use crate::hunt::{Problem, Rng, SUMMIT, Size, Test, climb, wander};

/// Tests go out in batches of this size, so that one bad result can spare the rest.
const BATCH: usize = 8;

/// The boards around the failure that a survey tries.
const NEIGHBOURS: usize = 24;

/// After so many runs that had to be stopped, boards that invite another are left out.
const RUNAWAYS: usize = 3;

/// The program under study.
pub trait Subject<P: Problem> {
    /// What it does on each test, in order. Fewer results mean that the time is up. A test may be
    /// for another judge of the same puzzle, and is then to be written in that judge's format.
    fn run(&mut self, tests: &[Test<P>]) -> Vec<Conduct>;

    /// Roughly how many more runs there is time for.
    fn runs_left(&self) -> usize {
        usize::MAX
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With exit code 0.
    Normal,
    /// With another, or by a signal.
    Crash,
    /// It was stopped for its time, its memory or its output.
    Runaway,
}

/// What a program did in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conduct {
    /// Its answer.
    pub output: String,
    /// How it ended.
    pub ending: Ending,
}

/// A test, and what the program did on it.
#[derive(Clone, Debug)]
pub struct Observation<P: Problem> {
    /// The input.
    pub test: Test<P>,
    /// The result.
    pub conduct: Conduct,
}

/// Boards made from one failure are much alike, so only independent ones can show a rate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Independent,
    Derived,
}

/// Which way a wrong count is off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lean {
    /// Too high, or no way where there is one.
    Misses,
    /// Too low, or a way where there is none.
    Invents,
}

#[derive(Clone)]
pub struct Seen<P: Problem> {
    pub test: Test<P>,
    pub output: String,
    pub ending: Ending,
    pub is_right: bool,
    pub origin: Origin,
}

impl<P: Problem> Seen<P> {
    fn new(
        Observation { test, conduct: Conduct { output, ending } }: Observation<P>,
        origin: Origin,
    ) -> Self {
        Self {
            is_right: ending == Ending::Normal && test.accepts(&output),
            test,
            output,
            ending,
            origin,
        }
    }

    /// The board, unless there are several.
    pub fn board(&self) -> Option<&P::Board> {
        self.test.boards().first().filter(|_| self.test.boards().len() == 1)
    }

    /// For each board, the number expected and the number printed; `None` if it printed anything else.
    pub fn numbers(&self) -> Option<Vec<(i64, i64)>> {
        let cases = self.test.boards().len();
        let [expected, printed] = [self.test.expected(), &self.output].map(|text| {
            let mut words = text.split_ascii_whitespace();
            let numbers: Vec<i64> =
                words.by_ref().take(cases).map_while(|word| word.parse().ok()).collect();
            (numbers.len() == cases
                && (words.next().is_none() || self.test.problem().wants_route()))
            .then_some(numbers)
        });
        Some(expected?.into_iter().zip(printed?).collect())
            .filter(|_| self.ending == Ending::Normal)
    }

    /// Which way all its wrong counts are off, if it printed counts.
    pub fn lean(&self) -> Option<Lean> {
        let cost = |number| match (number, self.test.problem().wants_count()) {
            (-1, true) | (0, false) => Some(i64::MAX),
            (1.., true) | (1, false) => Some(number),
            _ => None,
        };
        let lean = |(expected, printed)| {
            Some(if cost(printed)? > cost(expected)? { Lean::Misses } else { Lean::Invents })
        };
        let mut leans =
            self.numbers()?.into_iter().filter(|(expected, printed)| expected != printed).map(lean);
        let first = leans.next()?;
        first.filter(|_| leans.all(|lean| lean == first))
    }
}

pub struct Lab<'a, P: Problem> {
    pub problem: P,
    /// The failure that the user will see.
    pub failed: Seen<P>,
    /// It comes first here too.
    pub seen: Vec<Seen<P>>,
    pub probes: &'a [Test<P>],
    pub rng: Rng,
    /// Where each test that was run is in `seen`, unless it showed nothing.
    tried: FxHashMap<Test<P>, Option<usize>>,
    runaways: usize,
    subject: &'a mut dyn Subject<P>,
}

impl<'a, P: Problem> Lab<'a, P> {
    pub(super) fn new(
        failed: Observation<P>,
        others: Vec<Observation<P>>,
        probes: &'a [Test<P>],
        subject: &'a mut dyn Subject<P>,
    ) -> Self {
        let (problem, failed) = (failed.test.problem(), Seen::new(failed, Origin::Derived));
        let (seen, tried, rng) = (Vec::new(), FxHashMap::default(), Rng::new(0));
        let mut lab = Self {
            problem,
            failed: failed.clone(),
            seen,
            probes,
            rng,
            tried,
            runaways: 0,
            subject,
        };
        lab.record(failed);
        others.into_iter().for_each(|other| lab.record(Seen::new(other, Origin::Independent)));
        lab
    }

    /// A program that is wrong in one way is often slow on other boards, which says nothing of that way.
    fn record(&mut self, seen: Seen<P>) {
        if !self.tried.contains_key(&seen.test) {
            let is_aside = seen.ending == Ending::Runaway && self.failed.ending != Ending::Runaway;
            self.runaways += usize::from(is_aside);
            self.tried.insert(seen.test.clone(), (!is_aside).then_some(self.seen.len()));
            self.seen.extend((!is_aside).then_some(seen));
        }
    }

    pub fn has_tried(&self, test: &Test<P>) -> bool {
        self.tried.contains_key(test)
    }

    pub fn runs_left(&self) -> usize {
        self.subject.runs_left()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Seen<P>> + Clone {
        self.seen.iter().filter(|seen| !seen.is_right)
    }

    /// The failures of one board each: the user's, then the independent ones, the smallest first.
    pub fn failing_boards(&self, most: usize) -> Vec<P::Board> {
        let mut others: Vec<_> =
            self.failures().skip(1).filter(|seen| seen.origin == Origin::Independent).collect();
        others.sort_by_cached_key(|seen| bulk(&seen.test));
        [&self.failed]
            .into_iter()
            .chain(others)
            .filter_map(Seen::board)
            .take(most)
            .cloned()
            .collect()
    }

    /// Runs tests whose results are not to count as evidence. `None` if the time is up.
    pub fn run_aside(&mut self, tests: &[Test<P>]) -> Option<Vec<Seen<P>>> {
        let conducts = self.subject.run(tests);
        let seen = |(test, conduct): (&Test<P>, _)| {
            Seen::new(Observation { test: test.clone(), conduct }, Origin::Derived)
        };
        (conducts.len() == tests.len()).then(|| tests.iter().zip(conducts).map(seen).collect())
    }

    /// The results of some tests, each run only if it is new. `None` if the time is up.
    pub fn observe(&mut self, tests: &[Test<P>], origin: Origin) -> Option<Vec<Seen<P>>> {
        self.observe_until(tests, origin, |_| false)
    }

    /// The same, but `None` as well once a result `refutes` a claim.
    pub fn observe_until(
        &mut self,
        tests: &[Test<P>],
        origin: Origin,
        refutes: impl Fn(&Seen<P>) -> bool,
    ) -> Option<Vec<Seen<P>>> {
        let (mut results, mut listed) = (Vec::new(), FxHashSet::default());
        let tests: Vec<_> = tests.iter().filter(|&test| listed.insert(test)).collect();
        for batch in tests.chunks(BATCH) {
            let is_worth_it = |test: &Test<P>| {
                self.runaways < RUNAWAYS || test.is_predictable() && !test.is_heavy()
            };
            let new: Vec<_> = batch
                .iter()
                .filter(|test| !self.tried.contains_key(test) && is_worth_it(test))
                .map(|&test| test.clone())
                .collect();
            for seen in self.run_aside(&new)? {
                self.record(Seen { origin, ..seen });
            }
            let known = results.len();
            results.extend(
                batch.iter().filter_map(|test| Some(self.seen[(*self.tried.get(test)?)?].clone())),
            );
            if results[known..].iter().any(&refutes) {
                return None;
            }
        }
        Some(results)
    }

    /// What it does on one board, if the judge allows that.
    pub fn try_board(&mut self, board: P::Board) -> Option<Seen<P>> {
        self.observe(&self.tests_of([board]), Origin::Derived)?.pop()
    }

    /// A test for each board that the judge allows.
    pub fn tests_of(&self, boards: impl IntoIterator<Item = P::Board>) -> Vec<Test<P>> {
        boards.into_iter().filter_map(|board| Test::new(self.problem, vec![board])).collect()
    }

    /// Tries the probes and the failure's neighbours, but leaves time for testing what they suggest.
    pub(super) fn survey(&mut self) {
        let share = self.runs_left() / 5 * 2;
        // The opening is all small boards, so a survey that is cut short takes every so many.
        let stride = self.probes.len().div_ceil(share.max(1));
        let probes: Vec<_> = self.probes.iter().step_by(stride).cloned().collect();
        self.observe(&probes, Origin::Independent);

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
        let neighbours: Vec<_> = (0..NEIGHBOURS.min(share / 4)).map(&mut neighbour).collect();
        self.observe(&self.tests_of(neighbours), Origin::Derived);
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
            let size =
                crate::hunt::in_turn(&[Size::Any, Size::Small, Size::Any, Size::Largest], turn);
            let start = self.problem.random(size, &mut self.rng);
            self.edited(start, 100, &wanted)
        };
        (0..8 * count).filter_map(attempt).take(count).collect()
    }
}
