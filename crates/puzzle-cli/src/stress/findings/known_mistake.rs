//! Checks that compare a program with the models, which are solvers with one mistake each.
//!
//! A wrong name is worse than none. So a mistake is named only if no other fits as well.

use std::cmp::Reverse;

use super::finding::Finding;
use crate::generate::{Cause, Demand, Mistake, Part, Problem, Test, aimed, wander};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Check, Checked, Lab, Origin, Role, Unproved, WRONG, require};
use crate::term::say;

impl<J: Problem> Check<J> {
    pub const ONE_MISTAKE: Self = Self(WRONG, Role::Whole, predicts_all);
    pub const PARTLY_ONE_MISTAKE: Self = Self(WRONG, Role::Clue, predicts_part);
    pub const FITS_SIMPLE_BOARDS: Self = Self(WRONG, Role::Clue, predicts_simple_boards);
}

/// How much of what a program prints is predicted by a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// All its wrong answers.
    Whole,
    /// Many of its wrong answers, including the one that is shown.
    Partly,
    /// All its answers on the simple boards.
    OnSimpleBoards,
}

/// The most mistakes to make boards for, and the boards for each.
const RIVALS: usize = 3;
const EXAMPLES: usize = 10;

/// With fewer boards seen, a mistake that is not on the list could look like one that is.
const LEAST_BOARDS: usize = 40;

/// With fewer wrong answers on the simple boards, too many models would fit them.
const LEAST_SIMPLE_FAILURES: usize = 4;

fn mistakes<J: Problem>(problem: J) -> Vec<Mistake<J::Model>> {
    [problem.known_mistakes(), problem.nameless_mistakes()].concat()
}

/// Whether a model gives the very wrong answer that the user will see.
fn predicts_the_failure<J: Problem>(lab: &Lab<J>, model: J::Model) -> bool {
    Agreement::of(model, [&lab.failed]).same == 1
}

/// One model predicts every wrong answer.
fn predicts_all<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let mut mistakes = mistakes(lab.problem);
    // The wrong answers rule out most models at once.
    let narrow = |lab: &Lab<J>, mistakes: &mut Vec<Mistake<J::Model>>| {
        let explains = |&model: &J::Model| {
            predicts_the_failure(lab, model)
                && lab.failures().all(|run| Agreement::of(model, [run]).unexplained() == 0)
        };
        mistakes.iter_mut().for_each(|mistake| mistake.models.retain(explains));
        mistakes.retain(|mistake| !mistake.models.is_empty());
    };
    narrow(lab, &mut mistakes);
    for model in mistakes.iter().take(RIVALS).map(|mistake| mistake.models[0]) {
        // A short survey leaves out some of the longest test boards, which are what tell mistakes apart.
        let mut tests: Vec<_> =
            lab.test_boards.tests.iter().filter(|test| test.exposes(model)).cloned().collect();
        tests.sort_by_key(|test| Reverse(J::fewest(&test.boards()[0])));
        tests.truncate(EXAMPLES);
        tests.extend(examples(lab, model));
        lab.observe(&tests, Origin::Independent)?;
    }
    narrow(lab, &mut mistakes);
    require(lab.evidence().count() >= LEAST_BOARDS)?;
    let cause =
        closest::<J>(&mistakes, &Vec::from_iter(lab.evidence())).ok_or(Unproved::Refuted)?;
    Ok(finding(cause, Fit::Whole).into())
}

/// Of the mistakes that predict every wrong answer, the one that is wrong least often elsewhere.
pub fn closest<'m, J: Problem>(
    mistakes: &'m [Mistake<J::Model>],
    runs: &[&JudgedRun<J>],
) -> Option<&'m Cause> {
    let distance = |mistake: &'m Mistake<J::Model>| {
        let all = mistake.models.iter().map(|&model| Agreement::of(model, runs.iter().copied()));
        let fitting =
            all.filter(|fit| fit.same >= 2 && fit.unexplained() == 0 && fit.meets(mistake.demand));
        Some((fitting.map(|fit| fit.model_only).min()?, &mistake.cause))
    };
    let ranked: Vec<_> = mistakes.iter().filter_map(distance).collect();
    let &(least, cause) = ranked.iter().min_by_key(|(distance, _)| distance)?;
    // A known mistake ties only with another known one, and a nameless one with one of another part.
    let ties = |&(distance, other): &(usize, &Cause)| {
        distance == least
            && match cause.name {
                Some(name) => other.name.is_some_and(|other| other != name),
                None => other.part != cause.part,
            }
    };
    (!ranked.iter().any(ties)).then_some(cause)
}

/// A model predicts this very output and many other failures, but not all.
fn predicts_part<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    /// Of the model's fresh boards, the program must fail on this many tenths.
    const FAILED_TENTHS: usize = 8;
    /// A model that explains this many tenths of what the best one does is as good.
    const RIVAL_TENTHS: usize = 9;

    let (_, model, _) = *widest_fits(lab).first().ok_or(Unproved::Refuted)?;
    let examples = examples(lab, model);
    // Many programs trip on long boards, so the fit must hold on small fresh ones too.
    let runs = lab.observe(&examples, Origin::Independent)?;
    let failed = runs.iter().filter(|run| run.failed()).count();
    require(runs.len() >= EXAMPLES / 2 && 10 * failed >= FAILED_TENTHS * runs.len())?;

    // A program that is wrong nearly everywhere would fail those too. So it must mostly pass similar
    // boards on which the model is right.
    let mut control = |example: &Test<J>| {
        let is_like =
            |test: &Test<J>| test.expected() == example.expected() && !test.exposes(model);
        lab.edited(example.boards().last()?.clone(), 400, is_like)
    };
    let controls: Vec<_> = examples.iter().filter_map(&mut control).collect();
    let controls = lab.observe(&controls, Origin::Derived)?;
    let passed = controls.iter().filter(|run| run.passed()).count();
    require(controls.len() >= EXAMPLES / 2 && 2 * passed > controls.len())?;

    // It must still lead, and no model of another part may explain nearly as much.
    let (fits, explained) = (widest_fits(lab), Agreement::of(model, lab.evidence()).same);
    let (cause, _, most) = fits.first().ok_or(Unproved::Refuted)?;
    let is_rival = |(other, _, theirs): &(Cause, _, usize)| {
        other.part != cause.part && 10 * theirs >= RIVAL_TENTHS * most
    };
    require(*most == explained && !fits.iter().any(is_rival))?;
    require((EXAMPLES..lab.failures().count()).contains(most))?;
    Ok(finding(cause, Fit::Partly).into())
}

/// The models that predict the user's failure and many more, with how many; the most first.
fn widest_fits<J: Problem>(lab: &Lab<J>) -> Vec<(Cause, J::Model, usize)> {
    let mut fits = Vec::new();
    for Mistake { cause, models, .. } in mistakes(lab.problem) {
        for model in models.into_iter().filter(|&model| predicts_the_failure(lab, model)) {
            let fit = Agreement::of(model, lab.evidence());
            // Where the model is wrong, the program must mostly be wrong in the same way.
            if fit.meets(Demand::NearlyAll) && fit.same >= 2 * (fit.different + fit.model_only) {
                fits.push((cause.clone(), model, fit.same));
            }
        }
    }
    fits.sort_by_key(|&(.., explained)| Reverse(explained));
    fits
}

/// Models of one part, and of no other, predict every answer on the simple boards.
fn predicts_simple_boards<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let wrong = lab.simple_runs().filter(|run| run.failed()).count();
    // A program that finds no win at all may have any of too many faults.
    require(wrong >= LEAST_SIMPLE_FAILURES && !lab.simple_runs().all(JudgedRun::says_no_win))?;
    let is_exact = |&model: &J::Model| {
        let fit = Agreement::of(model, lab.simple_runs());
        fit.same == wrong && fit.model_only + fit.unknown == 0
    };
    let mut fitting = mistakes(lab.problem);
    fitting.retain(|mistake| mistake.models.iter().any(is_exact));
    let cause = &fitting.first().ok_or(Unproved::Refuted)?.cause;
    require(fitting.iter().all(|other| other.cause.part == cause.part))?;
    Ok(lab.on_the_simplest(finding(cause, Fit::OnSimpleBoards)))
}

/// Fresh tests that expose a model. Where such boards are rare, some are the user's, much edited.
fn examples<J: Problem>(lab: &mut Lab<J>, model: J::Model) -> Vec<Test<J>> {
    let Lab { problem, ref failed, ref mut rng, .. } = *lab;
    let mut tests: Vec<_> = (0..4 * EXAMPLES)
        .filter_map(|attempt| aimed(problem, model, attempt, rng, |_| true))
        .take(EXAMPLES)
        .collect();
    while tests.len() < EXAMPLES
        && let Some(board) = failed.board()
    {
        let alone = |board: &J::Board| Test::allowed(problem, vec![board.clone()]);
        tests.push(alone(&wander(problem, board.clone(), 200, rng, |board| {
            alone(board).exposes(model)
        })));
    }
    tests
}

pub fn finding(cause: &Cause, fit: Fit) -> Finding {
    let text = match fit {
        Fit::Whole => say!(
            "{} This mistake explains every wrong answer that we saw.", cause.advice;
            "{} 확인한 오답이 모두 이 실수로 설명됩니다.", cause.advice),
        Fit::Partly => say!(
            "{} This explains many of the wrong answers, but not all.", cause.advice;
            "{} 많은 오답이 이것으로 설명되지만, 전부는 아닙니다.", cause.advice),
        Fit::OnSimpleBoards => say!(
            "{} This explains its answers on simple boards, but more may be wrong.", cause.advice;
            "{} 간단한 입력의 답은 이것으로 설명되지만, 다른 실수가 더 있을 수 있습니다.", cause.advice),
    };
    let name = match (cause.name, fit, cause.part) {
        (Some(name), Fit::Whole, _) => name,
        (Some(_), ..) => "partly-fits",
        (None, Fit::Whole, Part::Collisions) => "fails-on-axis",
        (None, _, part) => name_of_a_fault_in(part),
    };
    // A search can get its order wrong in many ways, and only its queue shows which.
    let is_open = fit != Fit::Whole || cause.part == Part::Queue;
    Finding {
        mistake: cause.name,
        ..Finding::new(name, text).about(cause.part).with_the_cause_open(is_open)
    }
}

/// The name of a fault that is not a known mistake, but that lies in this part.
fn name_of_a_fault_in(part: Part) -> &'static str {
    match part {
        Part::Reading | Part::Mapping => "faulty-board",
        Part::Roll | Part::Collisions | Part::Hole | Part::Jumps => "faulty-move",
        Part::Visited | Part::Queue => "faulty-search",
        Part::Count | Part::Limit | Part::Printing => "faulty-count",
    }
}

/// Code seldom matches a model to the last detail, so one right answer in this many is forgiven.
const FORGIVEN: usize = 8;

/// The runs on which the model and the program are not simply both right.
#[derive(Clone, Copy, Default)]
pub struct Agreement {
    /// Both give the same wrong answer.
    pub same: usize,
    /// Both are wrong, in different ways.
    pub different: usize,
    /// Only the model is wrong.
    pub model_only: usize,
    /// Only the program is wrong.
    pub program_only: usize,
    /// The model could print anything.
    pub unknown: usize,
}

impl Agreement {
    pub fn of<'r, J: Problem>(
        model: J::Model,
        runs: impl IntoIterator<Item = &'r JudgedRun<J>>,
    ) -> Self {
        let mut agreement = Self::default();
        for run in runs {
            *match run.test.predict(model) {
                None => &mut agreement.unknown,
                Some(predicted) => match (run.test.accepts(&predicted), run.passed()) {
                    (true, true) => continue,
                    (true, false) => &mut agreement.program_only,
                    (false, true) => &mut agreement.model_only,
                    (false, false) if has_same_counts(run, &predicted) => &mut agreement.same,
                    (false, false) => &mut agreement.different,
                },
            } += 1;
        }
        agreement
    }

    /// The program's wrong answers that the model does not predict.
    pub fn unexplained(self) -> usize {
        self.different + self.program_only
    }

    /// Whether the program fails on enough of the boards where the model does.
    pub fn meets(self, demand: Demand) -> bool {
        match demand {
            Demand::Some => true,
            Demand::NearlyAll => FORGIVEN * self.model_only <= self.same + self.different,
            Demand::All => self.model_only == 0,
        }
    }
}

/// Routes differ with the order of trying the moves, so only the counts are compared.
fn has_same_counts<J: Problem>(run: &JudgedRun<J>, predicted: &str) -> bool {
    let (problem, printed) = (run.test.problem(), &run.answer);
    // Where every board has a win, a program whose search fails prints whatever it has left.
    if !problem.may_take(None) && predicted.trim_ascii() == "-1" {
        return !printed.trim_ascii().parse().is_ok_and(|moves| problem.may_take(Some(moves)));
    }
    let words = if problem.wants_route() { 1 } else { usize::MAX };
    predicted.split_ascii_whitespace().take(words).eq(printed.split_ascii_whitespace().take(words))
}
