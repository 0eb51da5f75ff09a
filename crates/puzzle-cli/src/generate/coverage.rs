//! Which of the known mistakes a set of tests catches.

use super::mistake::Mistake;
use super::problem::Problem;
use super::test::Test;

/// How well some tests catch a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caught {
    /// In every known form, and whatever the order of trying the moves.
    Always,
    /// In some forms or orders only.
    Sometimes,
    /// Not at all.
    Never,
}

/// Tracks the known mistakes that a growing set of tests catches.
#[derive(Clone, Debug)]
pub struct Coverage<J: Problem> {
    pub mistakes: Vec<Mistake<J::Model>>,
    /// For each mistake, the models that no test has exposed.
    pub missed: Vec<Vec<J::Model>>,
    /// For each mistake, the tests that exposed a model first.
    catchers: Vec<Vec<usize>>,
    tests: usize,
}

impl<J: Problem> Coverage<J> {
    /// Starts with no tests.
    pub fn new(problem: J) -> Self {
        Self::of(problem.known_mistakes())
    }

    pub fn of(mistakes: Vec<Mistake<J::Model>>) -> Self {
        Self {
            missed: mistakes.iter().map(|mistake| mistake.models.clone()).collect(),
            catchers: vec![Vec::new(); mistakes.len()],
            tests: 0,
            mistakes,
        }
    }

    /// Counts a test in.
    pub fn add(&mut self, test: &Test<J>) {
        for (models, catchers) in self.missed.iter_mut().zip(&mut self.catchers) {
            let before = models.len();
            models.retain(|&model| !test.exposes(model));
            if models.len() < before {
                catchers.push(self.tests);
            }
        }
        self.tests += 1;
    }

    /// For each of [`caught`](Self::caught), the tests that first caught some form of it, counted
    /// from 0 as they were added.
    pub fn catchers(&self) -> impl Iterator<Item = &[usize]> {
        self.catchers.iter().map(Vec::as_slice)
    }

    /// Every mistake that applies to the judge.
    pub fn caught(&self) -> impl Iterator<Item = (&'static str, Caught)> {
        self.mistakes.iter().zip(&self.missed).filter_map(|(mistake, missed)| {
            let caught = match missed.len() {
                0 => Caught::Always,
                count if count < mistake.models.len() => Caught::Sometimes,
                _ => Caught::Never,
            };
            Some((mistake.cause.name?, caught))
        })
    }
}
