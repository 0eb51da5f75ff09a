//! Claims of the form "it fails only on such boards", and the one test that all of them face.

use super::finding::{Condition, Finding, Measure};
use crate::generate::{Problem, Test, aimed};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Checked, Lab, Origin, Unproved, require};

/// Fewer independent failures than this show no pattern.
const LEAST_FAILURES: usize = 4;

/// How unlikely it must be that failures which strike at random would all fall inside.
const CHANCE: f64 = 0.001;

/// The fresh boards to make inside a pattern, and outside it.
const INSIDE: usize = 16;
const REFUTERS: usize = 48;
const LEAST_REFUTERS: usize = 12;

/// The most patterns of one kind to spend runs on, and the tries at a board for each known mistake.
const ATTEMPTS: usize = 3;

/// A fault that is in a board's shape shows on at least one of so many such boards.
const SHAPES_ONE_IN: usize = 5;

type Predicate<'a, P> = Box<dyn Fn(&Test<P>) -> bool + 'a>;

pub struct Pattern<'a, P: Problem> {
    condition: Condition,
    holds: Predicate<'a, P>,
}

impl<'a, P: Problem + 'a> Pattern<'a, P> {
    pub fn new(condition: Condition, holds: impl Fn(&Test<P>) -> bool + 'a) -> Self {
        Self { condition, holds: Box::new(holds) }
    }

    /// The tests that have such a board.
    pub fn of_boards(condition: Condition, holds: impl Fn(&P::Board) -> bool + 'a) -> Self {
        Self::new(condition, move |test| test.boards().iter().any(&holds))
    }

    /// The tests that are at least as large as the smallest failure. Any fault needs some room to
    /// show, so a size below `least` means nothing.
    pub fn at_least(
        lab: &Lab<P>,
        measure: Measure,
        least: usize,
        size: fn(&P::Board) -> usize,
    ) -> Option<Self> {
        let largest = |run: &JudgedRun<P>| run.test.boards().iter().map(size).max();
        let smallest = lab.failures().filter_map(largest).min().filter(|&size| size >= least)?;
        Some(Self::of_boards(Condition::AtLeast(smallest, measure), move |board| {
            size(board) >= smallest
        }))
    }

    fn covers(&self, lab: &Lab<P>) -> bool {
        lab.failures().all(|run| (self.holds)(&run.test))
    }

    /// The claim, if fresh boards fail to refute it.
    pub fn test(&self, lab: &mut Lab<P>) -> Checked<P> {
        require(self.covers(lab))?;
        if !self.is_beyond_chance(lab) {
            let untried = lab
                .test_boards
                .tests
                .iter()
                .filter(|test| (self.holds)(test) && lab.run_on(test).is_none());
            let mut inside: Vec<_> = untried.take(INSIDE).cloned().collect();
            inside.extend(lab.fresh(INSIDE - inside.len(), &self.holds));
            lab.observe(&inside, Origin::Independent)?;
        }
        require(self.is_beyond_chance(lab) && self.covers(lab))?;
        let (refuters, symptom) = (self.refuters(lab), lab.failed.symptom());
        let passed =
            lab.observe_until(&refuters, Origin::Derived, |run| run.symptom() == symptom)?;
        require(passed.len() >= LEAST_REFUTERS)?;
        Ok(Finding::Only(self.condition).into())
    }

    fn is_beyond_chance(&self, lab: &Lab<P>) -> bool {
        let independent = lab.evidence().filter(|run| lab.is_independent(run));
        let inside = independent.clone().filter(|run| (self.holds)(&run.test)).count();
        let wrong = independent.clone().filter(|run| lab.is_alike(run)).count();
        let chance = (inside as f64 / independent.count() as f64).powi(wrong as i32);
        let is_shape = !self.condition.is_an_event()
            && !matches!(self.condition, Condition::Length { .. } | Condition::SeveralCases);
        wrong >= LEAST_FAILURES
            && chance <= CHANCE
            && (!is_shape || wrong * SHAPES_ONE_IN >= inside)
    }

    /// Boards outside the pattern that are as likely to fail as can be managed.
    fn refuters(&self, lab: &mut Lab<P>) -> Vec<Test<P>> {
        let is_outside = |test: &Test<P>| !(self.holds)(test);
        let mut failing = lab.failing_boards(REFUTERS / 2);
        failing
            .extend(lab.failures().flat_map(|run| run.test.boards()).take(REFUTERS / 2).cloned());

        // The same game in another shape, or with a piece cut out.
        let reshaped = failing.iter().flat_map(|board| {
            [vec![board.clone()], lab.problem.reshaped(board), lab.problem.smaller(board)].concat()
        });
        let mut all: Vec<_> =
            Test::of_each(lab.problem, reshaped).into_iter().filter(is_outside).collect();
        lab.rng.shuffle(&mut all);
        all.truncate(REFUTERS / 2);

        // Boards a few edits away that are just as hard.
        for board in failing.iter().cycle().take(REFUTERS / 2) {
            let moves = P::fewest(board);
            let is_as_hard = |test: &Test<P>| {
                is_outside(test)
                    && P::fewest(&test.boards()[0]).is_none_or(|now| Some(now + 1) >= moves)
            };
            all.extend(lab.edited(board.clone(), 100, is_as_hard));
        }

        // A second fault would refute it too, and so would another cause of the same failures.
        for mistake in lab.problem.known_mistakes() {
            let is_like = mistake.models.iter().any(|&model| lab.failed.test.exposes(model));
            let exposing = |attempt| {
                let model = lab.rng.pick(&mistake.models);
                aimed(lab.problem, model, attempt, &mut lab.rng, is_outside)
            };
            all.extend((0..ATTEMPTS).filter_map(exposing).take(if is_like { ATTEMPTS } else { 1 }));
        }
        lab.rng.shuffle(&mut all);
        all.extend(lab.fresh((REFUTERS / 2).saturating_sub(all.len()), is_outside));
        all
    }
}

/// The narrowest pattern that holds up.
pub fn narrowest<P: Problem>(lab: &mut Lab<P>, mut patterns: Vec<Pattern<P>>) -> Checked<P> {
    patterns.retain(|pattern| pattern.covers(lab));
    patterns.sort_by_cached_key(|pattern| {
        lab.evidence().filter(|run| (pattern.holds)(&run.test)).count()
    });
    let mut attempts = 0;
    for pattern in patterns {
        // What refuted one has often refuted the next, at no cost.
        attempts += usize::from(pattern.covers(lab));
        require(attempts <= ATTEMPTS)?;
        match pattern.test(lab) {
            Err(Unproved::Refuted) => {}
            checked => return checked,
        }
    }
    Err(Unproved::Refuted)
}

pub fn fails_with_several_cases<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    Pattern::new(Condition::SeveralCases, |test| test.boards().len() > 1).test(lab)
}
