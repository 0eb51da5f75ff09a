//! Checks that hold a program against the models: the known mistakes, and their nameless kin.

use std::cmp::Reverse;

use super::claim::Unproved::Refuted;
use super::claim::{Checked, Claim, Fit, Share, require};
use super::fit::{self, same_counts};
use super::lab::Lab;
use super::run::{Origin, Run};
use crate::boards::{Cause, Problem, Suspect, Test, aimed, wander};

/// The most mistakes to make boards for, and the boards for each.
const RIVALS: usize = 3;
const WITNESSES: usize = 10;

/// With fewer boards seen, a mistake that is not on the list could pass for one that is.
const LEAST_BOARDS: usize = 40;

/// With fewer wrong answers on the plain boards, too many models would fit them.
const LEAST_PLAIN_FAILURES: usize = 4;

fn suspects<P: Problem>(problem: P) -> Vec<Suspect<P::Model>> {
    [problem.suspects(), problem.nameless_suspects()].concat()
}

fn models<P: Problem>(problem: P) -> impl Iterator<Item = (Cause, P::Model)> {
    suspects(problem).into_iter().flat_map(|Suspect { cause, models, .. }| {
        models.into_iter().map(move |model| (cause, model))
    })
}

/// One model predicts every wrong answer.
pub fn predicts_all<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let suspects = suspects(lab.problem);
    let fits = |&model: &P::Model| {
        predicts(model, &lab.failed) == Some(true)
            && lab.failures().all(|run| predicts(model, run) != Some(false))
    };
    let rivals: Vec<_> = suspects
        .iter()
        .filter_map(|suspect| suspect.models.iter().copied().find(fits))
        .take(RIVALS)
        .collect();
    require(!rivals.is_empty())?;
    for model in rivals {
        // A short survey has left out some of the probes that tell mistakes apart: the longest.
        let mut tests: Vec<_> =
            lab.stock.probes.iter().filter(|probe| probe.exposes(model)).cloned().collect();
        tests.sort_by_key(|test| Reverse(P::fewest(&test.boards()[0])));
        tests.truncate(WITNESSES);
        tests.extend(witnesses(lab, model));
        lab.observe(&tests, Origin::Independent)?;
    }

    let answers: Vec<_> =
        lab.evidence().map(|run| (run.test.clone(), run.output.clone())).collect();
    let (cause, model) = fit::best(&suspects, &answers).ok_or(Refuted)?;
    require(answers.len() >= LEAST_BOARDS && predicts(model, &lab.failed) == Some(true))?;
    let some = lab.failures().filter(|run| predicts(model, run) == Some(true)).count();
    Claim::Model { cause, fit: Fit::Whole(Share { some, of: answers.len() }) }.held()
}

/// A model predicts this very output and many other failures, but not all.
pub fn predicts_part<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let (_, model, _) = *widest_fits(lab).first().ok_or(Refuted)?;
    let witnesses = witnesses(lab, model);
    // Long boards trip up many a program, so the fit must hold on small fresh ones too.
    let on_witnesses = lab.observe(&witnesses, Origin::Independent)?;
    let failed = on_witnesses.iter().filter(|run| !run.is_right).count();
    require(on_witnesses.len() >= WITNESSES / 2 && 5 * failed >= 4 * on_witnesses.len())?;

    // A program that is wrong nearly everywhere would fail those too. So it must pass their like.
    let mut control = |witness: &Test<P>| {
        let is_like =
            |test: &Test<P>| test.expected() == witness.expected() && !test.exposes(model);
        lab.edited(witness.boards().last()?.clone(), 400, is_like)
    };
    let controls: Vec<_> = witnesses.iter().filter_map(&mut control).collect();
    let controls = lab.observe(&controls, Origin::Derived)?;
    let passed = controls.iter().filter(|run| run.is_right).count();
    require(controls.len() >= WITNESSES / 2 && 2 * passed > controls.len())?;

    // It must still lead, and no model of another part may explain nearly as much.
    let (fits, predicted) = (widest_fits(lab), explained(lab, model).ok_or(Refuted)?);
    let (cause, ..) = *fits.first().ok_or(Refuted)?;
    let is_rival = |&(other, _, theirs): &(Cause, _, usize)| {
        other.part() != cause.part() && 10 * theirs >= 9 * predicted
    };
    let failures = lab.failures().count();
    require(
        fits[0].2 == predicted
            && !fits.iter().any(is_rival)
            && (WITNESSES..failures).contains(&predicted),
    )?;
    Claim::Model { cause, fit: Fit::Partly(Share { some: predicted, of: failures }) }.held()
}

/// Models of one part, and of no other, predict every answer on the plain boards.
pub fn predicts_plain_boards<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let (runs, wrong) = (lab.plain_runs(), lab.plain_runs().filter(|(_, run)| !run.is_right));
    let share = Share { some: wrong.clone().count(), of: runs.clone().count() };
    // To find no win at all has too many causes.
    require(share.some >= LEAST_PLAIN_FAILURES && !runs.clone().all(|(_, run)| run.says_no_win()))?;
    let fits = |&(_, model): &(Cause, P::Model)| {
        runs.clone().all(|(_, run)| {
            run.test
                .predict(model)
                .is_some_and(|output| same_counts(&run.test, &output, &run.output))
        })
    };
    let causes: Vec<Cause> = models(lab.problem).filter(fits).map(|(cause, _)| cause).collect();
    let cause = *causes.first().ok_or(Refuted)?;
    require(causes.iter().all(|other| other.part() == cause.part()))?;
    let ((plain, _), (_, plainest)) = runs.last().zip(wrong.clone().next()).ok_or(Refuted)?;
    Claim::Model { cause, fit: Fit::OnPlainBoards(plain, share) }.held_on(plainest.clone())
}

/// The models that predict the user's failure, with the failures that each explains; the most first.
fn widest_fits<P: Problem>(lab: &Lab<P>) -> Vec<(Cause, P::Model, usize)> {
    let fitting =
        models(lab.problem).filter(|&(_, model)| predicts(model, &lab.failed) == Some(true));
    let mut fits: Vec<_> =
        fitting.filter_map(|(cause, model)| Some((cause, model, explained(lab, model)?))).collect();
    fits.sort_by_key(|&(.., explained)| Reverse(explained));
    fits
}

/// The failures that a model predicts, if the program fails nearly wherever it does, and mostly alike.
fn explained<P: Problem>(lab: &Lab<P>, model: P::Model) -> Option<usize> {
    let exposing: Vec<_> = lab.evidence().filter(|run| run.test.exposes(model)).collect();
    let wrong = exposing.iter().filter(|run| !run.is_right).count();
    let alike = exposing.iter().filter(|run| predicts(model, run) == Some(true)).count();
    (8 * wrong >= 7 * exposing.len() && 3 * alike >= 2 * exposing.len()).then_some(alike)
}

/// Whether the model gives the very wrong answer that was seen; `None` if it could give any.
fn predicts<P: Problem>(model: P::Model, run: &Run<P>) -> Option<bool> {
    let predicted = run.test.predict(model)?;
    Some(!run.test.accepts(&predicted) && same_counts(&run.test, &predicted, &run.output))
}

/// Fresh tests that expose a model. Where such boards are rare, some are the user's, much edited.
fn witnesses<P: Problem>(lab: &mut Lab<P>, model: P::Model) -> Vec<Test<P>> {
    let Lab { problem, ref failed, ref mut rng, .. } = *lab;
    let mut tests: Vec<_> = (0..4 * WITNESSES)
        .filter_map(|attempt| aimed(problem, model, attempt, rng, |_| true))
        .take(WITNESSES)
        .collect();
    while let Some(board) = failed.board().filter(|_| tests.len() < WITNESSES) {
        let alone = |board: &P::Board| Test::allowed(problem, vec![board.clone()]);
        tests.push(alone(&wander(problem, board.clone(), 200, rng, |board| {
            alone(board).exposes(model)
        })));
    }
    tests
}
