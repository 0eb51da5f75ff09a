//! The known mistakes, as the whole story or a part of it.

use super::{Ending, Finding, Lab, Origin, Seen};
use crate::hunt::diagnose::{self, same_counts};
use crate::hunt::mix::aimed;
use crate::hunt::{Mistake, Problem, Suspect, Test, wander};

/// The most mistakes to make boards for, and the boards for each.
const RIVALS: usize = 3;
const WITNESSES: usize = 10;

/// With fewer boards seen, a mistake that is not on the list could pass for one that is.
const LEAST_BOARDS: usize = 40;

/// One of a mistake's forms predicts every wrong answer.
pub fn known_mistake<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let suspects = lab.problem.suspects();
    let predicts_all = |lab: &Lab<P>, model| {
        lab.failures()
            .filter(|seen| seen.ending == Ending::Normal)
            .all(|seen| predicts(model, seen) != Some(false))
    };
    let fitting =
        |suspect: &Suspect<P::Model>| {
            suspect.models.iter().copied().find(|&model| {
                predicts(model, &lab.failed) == Some(true) && predicts_all(lab, model)
            })
        };
    let rivals: Vec<_> = suspects.iter().filter_map(fitting).take(RIVALS).collect();
    if rivals.is_empty() {
        return None;
    }
    for model in rivals {
        // A survey that was cut short has left out some of the probes that tell mistakes apart.
        let mut tests: Vec<_> =
            lab.probes.iter().filter(|probe| probe.exposes(model)).cloned().collect();
        tests.sort_by_key(|test| std::cmp::Reverse(P::fewest(&test.boards()[0])));
        tests.truncate(WITNESSES);
        tests.extend(witnesses(lab, model));
        // The longest boards come first, and are the ones that cannot be done without.
        let (longest, others) = tests.split_at(tests.len().min(WITNESSES / 3));
        lab.observe(longest, Origin::Independent)?;
        lab.observe(others, Origin::Independent);
    }

    let answered = lab.seen.iter().filter(|seen| seen.ending == Ending::Normal);
    let answers: Vec<_> = answered.map(|seen| (seen.test.clone(), seen.output.clone())).collect();
    let (mistake, _) =
        diagnose::best(&suspects, &answers).filter(|_| answers.len() >= LEAST_BOARDS)?;
    let wrong = lab.failures().filter(|seen| seen.ending == Ending::Normal).count();
    let text = format!(
        "{} That predicts all {wrong} wrong answers on {} boards.",
        mistake.advice,
        answers.len()
    );
    Some(Finding { mistake: Some(mistake), ..Finding::new(mistake.name, text) })
}

/// A mistake predicts this very output and many other failures, but more is wrong.
pub fn partly_fits<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let (mistake, model) = widest_fit(lab)?;
    let witnesses = witnesses(lab, model);
    let on_witnesses = lab.observe(&witnesses, Origin::Independent)?;

    // A program that is wrong nearly everywhere would fail those too. So it must pass their like.
    let mut control = |witness: &Test<P>| {
        let is_like =
            |test: &Test<P>| test.expected() == witness.expected() && !test.exposes(model);
        lab.edited(witness.boards().last()?.clone(), 400, is_like)
    };
    let controls: Vec<_> = witnesses.iter().filter_map(&mut control).collect();
    let controls = lab.observe(&controls, Origin::Derived)?;
    let passed = controls.iter().filter(|seen| seen.is_right).count();
    let is_specific = controls.len() >= WITNESSES / 2 && 2 * passed > controls.len();

    // Long boards trip up many a program, so the rate must hold on these small fresh ones too.
    let failed = on_witnesses.iter().filter(|seen| !seen.is_right).count();
    let is_sensitive = on_witnesses.len() >= WITNESSES / 2 && 5 * failed >= 4 * on_witnesses.len();

    let (predicted, failures) = (explained(lab, model)?, lab.failures().count());
    let text = format!(
        "{} predicts this output and {} of its other {} failures, but not the rest. One fault may be this: {}",
        mistake.name,
        predicted - 1,
        failures - 1,
        mistake.advice
    );
    (is_specific && is_sensitive && predicted > WITNESSES / 2 && predicted < failures)
        .then(|| Finding { mistake: Some(mistake), ..Finding::new("partly-fits", text) })
}

/// Of the models that predict the user's failure, the one that explains most.
fn widest_fit<P: Problem>(lab: &Lab<P>) -> Option<(Mistake, P::Model)> {
    let suspects = lab.problem.suspects();
    let models = suspects
        .iter()
        .flat_map(|suspect| suspect.models.iter().map(|&model| (suspect.mistake, model)));
    let fitting = models.filter(|&(_, model)| predicts(model, &lab.failed) == Some(true));
    let scored =
        fitting.filter_map(|(mistake, model)| Some((explained(lab, model)?, mistake, model)));
    scored
        .rev()
        .max_by_key(|&(explained, ..)| explained)
        .map(|(_, mistake, model)| (mistake, model))
}

/// The failures that a model predicts, if the program fails nearly wherever it does, and mostly alike.
fn explained<P: Problem>(lab: &Lab<P>, model: P::Model) -> Option<usize> {
    let exposing: Vec<_> = lab.seen.iter().filter(|seen| seen.test.exposes(model)).collect();
    let wrong = exposing.iter().filter(|seen| !seen.is_right).count();
    let alike = exposing.iter().filter(|seen| predicts(model, seen) == Some(true)).count();
    (8 * wrong >= 7 * exposing.len() && 2 * alike >= exposing.len()).then_some(alike)
}

/// Whether the model gives the very wrong answer that was seen; `None` if it could give any.
fn predicts<P: Problem>(model: P::Model, seen: &Seen<P>) -> Option<bool> {
    let predicted = seen.test.predict(model)?;
    Some(
        seen.ending == Ending::Normal
            && !seen.test.accepts(&predicted)
            && same_counts(&seen.test, &predicted, &seen.output),
    )
}

/// Fresh tests that expose a model. Where such boards are rare, some are the user's, much edited.
fn witnesses<P: Problem>(lab: &mut Lab<P>, model: P::Model) -> Vec<Test<P>> {
    let Lab { problem, ref failed, ref mut rng, .. } = *lab;
    let mut tests: Vec<_> = (0..4 * WITNESSES)
        .filter_map(|attempt| aimed(problem, model, attempt, rng))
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
