//! Known mistakes, and which of them a set of tests catches.

use super::cause::Cause;
use super::problem::Problem;
use super::test::Test;

/// A mistake that learners often make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A fixed name, in lower case with hyphens.
    pub name: &'static str,
}

impl Mistake {
    pub fn of(cause: Cause) -> Option<Self> {
        match cause {
            Cause::Known(known) => Some(Self { name: known.name() }),
            Cause::AsIf(_) => None,
        }
    }
}

/// A fault, and the ways in which programs have it.
#[derive(Clone, Debug)]
pub struct Suspect<Model> {
    pub cause: Cause,
    pub models: Vec<Model>,
    pub demand: Demand,
}

/// On how many of the boards that expose a model a program must fail, to be given its name.
#[derive(Clone, Copy, Debug)]
pub enum Demand {
    Some,
    /// Code seldom matches a model to the last detail.
    NearlyAll,
    All,
}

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
pub struct Coverage<P: Problem> {
    pub suspects: Vec<Suspect<P::Model>>,
    /// For each suspect, the models that no test has exposed.
    pub missed: Vec<Vec<P::Model>>,
    /// For each suspect, the tests that exposed a model first.
    catchers: Vec<Vec<usize>>,
    tests: usize,
}

impl<P: Problem> Coverage<P> {
    /// Starts with no tests.
    pub fn new(problem: P) -> Self {
        Self::of(problem.suspects())
    }

    pub fn of(suspects: Vec<Suspect<P::Model>>) -> Self {
        Self {
            missed: suspects.iter().map(|suspect| suspect.models.clone()).collect(),
            catchers: vec![Vec::new(); suspects.len()],
            tests: 0,
            suspects,
        }
    }

    /// Counts a test in.
    pub fn add(&mut self, test: &Test<P>) {
        for (models, catchers) in self.missed.iter_mut().zip(&mut self.catchers) {
            let before = models.len();
            models.retain(|&model| !test.exposes(model));
            catchers.extend((models.len() < before).then_some(self.tests));
        }
        self.tests += 1;
    }

    /// For each of [`mistakes`](Self::mistakes), the tests that first caught some form of it, counted
    /// from 0 as they were added.
    pub fn catchers(&self) -> impl Iterator<Item = &[usize]> {
        self.catchers.iter().map(Vec::as_slice)
    }

    /// Every mistake that applies to the judge.
    pub fn mistakes(&self) -> impl Iterator<Item = (Mistake, Caught)> {
        self.suspects.iter().zip(&self.missed).filter_map(|(suspect, missed)| {
            let caught = match missed.len() {
                0 => Caught::Always,
                count if count < suspect.models.len() => Caught::Sometimes,
                _ => Caught::Never,
            };
            Some((Mistake::of(suspect.cause)?, caught))
        })
    }
}
