//! Known mistakes, and which of them a set of tests catches.

use super::{Problem, Test};

/// A mistake that learners often make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// A fixed name, in lower case with hyphens.
    pub name: &'static str,
    /// What such a program does, and how to mend it.
    pub advice: &'static str,
}

/// A row in a puzzle's table of mistakes.
pub(crate) struct Known<Judge: 'static, Flaw: 'static> {
    pub(crate) name: &'static str,
    pub(crate) advice: &'static str,
    pub(crate) judges: &'static [Judge],
    pub(crate) forms: &'static [Flaw],
}

impl<Judge: PartialEq, Flaw: Copy> Known<Judge, Flaw> {
    /// The rows that apply to a judge, with each form spread into its `models`.
    pub(crate) fn suspects<Models: Iterator>(
        table: &[Self],
        judge: Judge,
        models: impl Fn(Flaw) -> Models,
        demand: fn(&[Flaw]) -> Demand,
    ) -> Vec<Suspect<Models::Item>> {
        let suspect = |known: &Self| Suspect {
            mistake: Mistake { name: known.name, advice: known.advice },
            models: known.forms.iter().flat_map(|&flaw| models(flaw)).collect(),
            demand: demand(known.forms),
        };
        table.iter().filter(|known| known.judges.contains(&judge)).map(suspect).collect()
    }
}

/// A mistake, and the ways in which programs make it.
#[derive(Clone, Debug)]
pub struct Suspect<Model> {
    pub(super) mistake: Mistake,
    pub(super) models: Vec<Model>,
    pub(super) demand: Demand,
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
    pub(super) suspects: Vec<Suspect<P::Model>>,
    /// For each suspect, the models that no test has exposed.
    pub(super) missed: Vec<Vec<P::Model>>,
    /// For each suspect, the tests that exposed a model first.
    catchers: Vec<Vec<usize>>,
    tests: usize,
}

impl<P: Problem> Coverage<P> {
    /// Starts with no tests.
    pub fn new(problem: P) -> Self {
        let suspects = problem.suspects();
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
        self.suspects.iter().zip(&self.missed).map(|(suspect, missed)| {
            let caught = match missed.len() {
                0 => Caught::Always,
                count if count < suspect.models.len() => Caught::Sometimes,
                _ => Caught::Never,
            };
            (suspect.mistake, caught)
        })
    }
}
