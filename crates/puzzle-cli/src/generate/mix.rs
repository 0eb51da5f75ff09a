//! The default mix of tests. It comes in rounds, each with a board aimed at every known mistake,
//! between extreme boards and plain random ones.
//!
//! The opening rounds are small, so that the first failure is easy to read. In the very first, no
//! known mistake loops for ever: a wrong answer can be diagnosed, and a timeout cannot.

use rustc_hash::FxHashSet;

use super::climb::{SUMMIT, climb};
use super::coverage::Coverage;
use super::problem::{Problem, Size};
use super::rng::Rng;
use super::test::Test;

const OPENING_ROUNDS: usize = 3;

/// These make about 500 boards. Later rounds are mostly random boards, which are quick to make and
/// find faults that nobody has thought of.
const CAREFUL_ROUNDS: usize = 8;

/// Edits in one climb towards a mistake, and in making the result catch more of its forms.
const CLIMB_STEPS: usize = 400;
const POLISH_STEPS: usize = 300;
const POLISH_RUNS: usize = 8000;

#[derive(Clone, Copy, Debug)]
enum Slot {
    /// At the mistake with this index.
    Aimed(usize),
    Extreme,
    Random,
}

/// An endless stream of distinct tests, aimed at the mistakes that programs really make.
#[derive(Clone, Debug)]
pub struct Mix<J: Problem> {
    problem: J,
    rng: Rng,
    /// Whether to keep to small boards throughout.
    only_small: bool,
    coverage: Coverage<J>,
    seen: FxHashSet<Test<J>>,
    /// How many rounds have begun.
    round: usize,
    /// What is left of this round, last first.
    slots: Vec<Slot>,
    extremes: usize,
}

impl<J: Problem> Mix<J> {
    /// The mix for a judge.
    pub fn new(problem: J, seed: u64) -> Self {
        let mut mistakes = [problem.known_mistakes(), problem.nameless_mistakes()].concat();
        mistakes.retain(|mistake| mistake.is_aimed_at);
        Self {
            problem,
            rng: Rng::new(seed),
            only_small: false,
            coverage: Coverage::of(mistakes),
            seen: FxHashSet::default(),
            round: 0,
            slots: Vec::new(),
            extremes: 0,
        }
    }

    pub fn small(problem: J, seed: u64) -> impl Iterator<Item = Test<J>> {
        Self { only_small: true, ..Self::new(problem, seed) }
            .filter(|test| J::is_small(test.boards()))
    }

    fn plan_round(&mut self) {
        self.round += 1;
        let mut mistakes: Vec<usize> = (0..self.coverage.missed.len()).collect();
        self.rng.shuffle(&mut mistakes);
        for (turn, mistake) in mistakes.into_iter().enumerate() {
            let (extremes, randoms) = match self.round {
                1 => (0, usize::from(turn == 0)),
                round if round <= OPENING_ROUNDS => (1, usize::from(turn % 3 == 0)),
                round if round <= CAREFUL_ROUNDS => (2, 1),
                _ => (1, 20),
            };
            self.slots.extend([Slot::Random].repeat(randoms));
            self.slots.extend([Slot::Extreme].repeat(extremes));
            self.slots.push(Slot::Aimed(mistake));
        }
    }

    fn fill(&mut self, slot: Slot) -> Option<Test<J>> {
        let size = if self.only_small || self.round <= OPENING_ROUNDS {
            Size::Small
        } else {
            self.rng.pick(&[Size::Small, Size::Any, Size::Any, Size::Largest])
        };
        let problem = self.problem;
        // Where an input may hold several cases, have one, the most, and anything between.
        let between = 1 + self.rng.below(problem.cases());
        let cases =
            if size == Size::Small { 1 } else { self.rng.pick(&[1, between, problem.cases()]) };
        let boards = match slot {
            Slot::Aimed(mistake) => return self.aim(mistake, size),
            Slot::Random => (0..cases).map(|_| problem.random(size, &mut self.rng)).collect(),
            Slot::Extreme => {
                self.extremes += 1;
                let mut boards: Vec<_> =
                    (1..cases).map(|_| problem.random(Size::Any, &mut self.rng)).collect();
                boards.push(problem.extreme(self.extremes - 1, &mut self.rng)?);
                boards
            }
        };
        Some(Test::allowed(problem, boards))
    }

    /// A test that exposes a mistake, in the forms that have got away so far if there are any.
    fn aim(&mut self, mistake: usize, size: Size) -> Option<Test<J>> {
        let Self { problem, ref mut rng, round, .. } = *self;
        let (mistake, missed) = (&self.coverage.mistakes[mistake], &self.coverage.missed[mistake]);
        let targets = if missed.is_empty() { &mistake.models } else { missed };
        let climbs = if missed.is_empty() { 4 } else { 40 };
        (0..climbs).find_map(|attempt| {
            let model = rng.pick(targets);
            let serves =
                |test: &Test<J>| test.exposes(model) && (round > 1 || test.is_predictable());
            let found = climb_towards(problem, model, attempt, size, rng, serves)?;
            let (board, before) = found.boards().split_last()?;
            let breadth = |board: &J::Board| match after_cases(problem, before, board) {
                test if !serves(&test) => -1,
                test => match missed.iter().filter(|&&other| test.exposes(other)).count() {
                    count if count == missed.len() => SUMMIT,
                    count => count as i64,
                },
            };
            // Each step tries every form that has got away, so the more they are, the fewer the steps.
            let steps = POLISH_STEPS.min(POLISH_RUNS / missed.len().max(1));
            let (board, _) = climb(problem, board.clone(), size, steps, rng, breadth);
            Some(after_cases(problem, before, &board))
        })
    }
}

/// One try at a small test that exposes a model, and is `wanted`.
pub fn aimed<J: Problem>(
    problem: J,
    model: J::Model,
    attempt: usize,
    rng: &mut Rng,
    wanted: impl Fn(&Test<J>) -> bool,
) -> Option<Test<J>> {
    climb_towards(problem, model, attempt, Size::Small, rng, |test| {
        test.exposes(model) && wanted(test)
    })
}

fn climb_towards<J: Problem>(
    problem: J,
    model: J::Model,
    attempt: usize,
    size: Size,
    rng: &mut Rng,
    serves: impl Fn(&Test<J>) -> bool,
) -> Option<Test<J>> {
    // A mistake may show only after another case.
    let before: Vec<_> =
        (1..problem.cases().min(1 + attempt % 2)).map(|_| problem.random(size, rng)).collect();
    let nearness = |board: &J::Board| {
        if serves(&after_cases(problem, &before, board)) {
            SUMMIT
        } else {
            J::closeness(model, board)
        }
    };
    let start = problem.head_start(model, size, rng).unwrap_or_else(|| problem.random(size, rng));
    let (board, score) = climb(problem, start, size, CLIMB_STEPS, rng, nearness);
    (score == SUMMIT).then(|| after_cases(problem, &before, &board))
}

fn after_cases<J: Problem>(problem: J, before: &[J::Board], board: &J::Board) -> Test<J> {
    Test::allowed(problem, [before, std::slice::from_ref(board)].concat())
}

impl<J: Problem> Iterator for Mix<J> {
    type Item = Test<J>;

    fn next(&mut self) -> Option<Test<J>> {
        loop {
            let Some(slot) = self.slots.pop() else {
                self.plan_round();
                continue;
            };
            if let Some(test) = self.fill(slot)
                && (self.round > 1 || test.is_predictable())
                && self.seen.insert(test.clone())
            {
                self.coverage.add(&test);
                return Some(test);
            }
        }
    }
}
