//! Claims of the form "it is wrong only on such boards", and the one test that all of them face.

use super::{Ending, Finding, Lab, Origin, Seen, count};
use crate::hunt::{Problem, Test, mix};

/// Fewer independent failures than this show no pattern.
const LEAST_FAILURES: usize = 4;

/// How unlikely it must be that failures which strike at random would all fall inside.
const CHANCE: f64 = 0.001;

/// The fresh boards to make inside a pattern, and outside it.
const INSIDE: usize = 16;
const REFUTERS: usize = 48;
const LEAST_REFUTERS: usize = 12;

/// The most patterns of one kind to spend runs on.
const ATTEMPTS: usize = 3;

/// Something that is so of some boards. To add a finding of this kind, add one to a puzzle's list.
pub struct Condition<Judge, Board> {
    /// "boards where ..."
    pub boards: &'static str,
    pub advice: &'static str,
    pub holds: fn(Judge, &Board) -> bool,
}

/// A size that a program may fail from.
pub struct Measure<Board> {
    /// Given a size, "grids with ... or more rows".
    pub boards: fn(usize) -> String,
    pub of: fn(&Board) -> usize,
    /// Any fault needs some room to show, so a size below this says nothing.
    pub least: usize,
}

type Predicate<'a, P> = Box<dyn Fn(&Test<P>) -> bool + 'a>;

pub struct Pattern<'a, P: Problem> {
    name: &'static str,
    boards: String,
    advice: String,
    holds: Predicate<'a, P>,
    /// Of how many boards inside it one at least must fail.
    one_in: usize,
}

impl<'a, P: Problem + 'a> Pattern<'a, P> {
    /// The tests in which some board is such.
    pub fn of_boards(
        name: &'static str,
        boards: String,
        advice: String,
        holds: impl Fn(&P::Board) -> bool + 'a,
    ) -> Self {
        let holds = Box::new(move |test: &Test<P>| test.boards().iter().any(&holds));
        Self { name, boards, advice, holds, one_in: usize::MAX }
    }

    pub fn failing_one_in(self, one_in: usize) -> Self {
        Self { one_in, ..self }
    }

    fn covers(&self, lab: &Lab<P>) -> bool {
        lab.failures().all(|seen| (self.holds)(&seen.test))
    }

    /// The finding, if fresh boards fail to refute it.
    pub fn test(&self, lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
        if !self.covers(lab) {
            return None;
        }
        if !self.is_beyond_chance(lab) {
            let mut inside: Vec<_> = lab
                .probes
                .iter()
                .filter(|test| (self.holds)(test) && !lab.has_tried(test))
                .take(INSIDE)
                .cloned()
                .collect();
            inside.extend(lab.fresh(INSIDE - inside.len(), &self.holds));
            inside.truncate(lab.runs_left() / 3);
            lab.observe(&inside, Origin::Independent)?;
        }
        if !self.is_beyond_chance(lab) || !self.covers(lab) {
            return None;
        }
        let mut refuters = self.refuters(lab);
        refuters.truncate(lab.runs_left() / 3 * 2);
        if lab.observe_until(&refuters, Origin::Derived, |seen| !seen.is_right)?.len()
            < LEAST_REFUTERS
        {
            return None;
        }
        let inside = lab.seen.iter().filter(|seen| (self.holds)(&seen.test)).count();
        let (wrong, others) = (lab.failures().count(), lab.seen.len() - inside);
        let share = if wrong == inside { "all".into() } else { format!("{wrong} of") };
        let text = format!(
            "It fails on {share} {inside} {}, and on none of {others} others. {}",
            self.boards, self.advice
        );
        Some(Finding::new(self.name, text))
    }

    fn is_beyond_chance(&self, lab: &Lab<P>) -> bool {
        let independent: Vec<&Seen<P>> =
            lab.seen.iter().filter(|seen| seen.origin == Origin::Independent).collect();
        let inside = independent.iter().filter(|seen| (self.holds)(&seen.test)).count();
        let wrong = independent.iter().filter(|seen| !seen.is_right).count();
        let chance = (inside as f64 / independent.len() as f64).powi(wrong as i32);
        wrong >= LEAST_FAILURES && chance <= CHANCE && wrong.saturating_mul(self.one_in) >= inside
    }

    /// Boards outside the pattern that are as likely to fail as can be managed.
    fn refuters(&self, lab: &mut Lab<P>) -> Vec<Test<P>> {
        let is_outside = |test: &Test<P>| !(self.holds)(test);
        let mut failing = lab.failing_boards(REFUTERS / 2);
        failing
            .extend(lab.failures().flat_map(|seen| seen.test.boards()).take(REFUTERS / 2).cloned());

        // The same game in another shape, or with a piece cut out.
        let reshaped = failing.iter().flat_map(|board| {
            [vec![board.clone()], lab.problem.reshaped(board), lab.problem.smaller(board)].concat()
        });
        let mut reshaped: Vec<_> = lab.tests_of(reshaped).into_iter().filter(is_outside).collect();
        lab.rng.shuffle(&mut reshaped);
        reshaped.truncate(REFUTERS / 2);

        // Boards a few edits away that are just as hard, and boards on which a like mistake shows.
        let (mut edited, mut aimed) = (Vec::new(), Vec::new());
        let mut models: Vec<_> =
            lab.problem.suspects().into_iter().flat_map(|suspect| suspect.models).collect();
        lab.rng.shuffle(&mut models);
        for board in failing.iter().cycle().take(REFUTERS) {
            let (before, moves) =
                (Test::allowed(lab.problem, vec![board.clone()]), P::fewest(board));
            let is_as_hard = |test: &Test<P>| {
                is_outside(test)
                    && P::fewest(&test.boards()[0]).is_none_or(|now| Some(now + 1) >= moves)
            };
            edited.extend(lab.edited(board.clone(), 100, is_as_hard));
            if aimed.len() < REFUTERS / 3
                && let Some(&model) = models.iter().find(|&&model| before.exposes(model))
            {
                aimed.extend(
                    lab.edited(board.clone(), 400, |test| test.exposes(model) && is_outside(test)),
                );
                lab.rng.shuffle(&mut models);
            }
        }
        let mut all: Vec<_> =
            aimed.into_iter().chain(reshaped).chain(edited).take(REFUTERS).collect();
        // A second fault, of quite another kind, would refute it too.
        for suspect in lab.problem.suspects() {
            let witness =
                |attempt| mix::aimed(lab.problem, suspect.models[0], attempt, &mut lab.rng);
            all.extend((0..ATTEMPTS).filter_map(witness).find(is_outside));
        }
        // Any first part is then a fair sample, if there is no time for all.
        lab.rng.shuffle(&mut all);
        all.extend(lab.fresh((REFUTERS / 2).saturating_sub(all.len()), is_outside));
        all
    }
}

/// The narrowest pattern that holds up.
fn narrowest<P: Problem>(
    lab: &mut Lab<P>,
    mut patterns: Vec<Pattern<P>>,
) -> Option<Finding<P::Board>> {
    patterns.retain(|pattern| pattern.covers(lab));
    patterns.sort_by_cached_key(|pattern| {
        lab.seen.iter().filter(|seen| (pattern.holds)(&seen.test)).count()
    });
    let mut attempts = 0;
    patterns.iter().find_map(|pattern| {
        // What refuted one has often refuted the next, at no cost.
        attempts += usize::from(pattern.covers(lab));
        if attempts <= ATTEMPTS { pattern.test(lab) } else { None }
    })
}

fn patterns<'a, P: Problem + 'a>(
    name: &'static str,
    problem: P,
    conditions: Vec<Condition<P, P::Board>>,
) -> impl Iterator<Item = Pattern<'a, P>> {
    conditions.into_iter().map(move |Condition { boards, advice, holds }| {
        Pattern::of_boards(name, boards.into(), advice.into(), move |board| holds(problem, board))
    })
}

pub fn fails_on_shape<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    const NAME: &str = "fails-on-shape";
    let mut all: Vec<_> = patterns(NAME, lab.problem, lab.problem.shapes()).collect();
    for Measure { boards, of, least } in lab.problem.measures() {
        let size =
            lab.failures().filter_map(|seen| seen.test.boards().iter().map(of).max()).min()?;
        let advice = "Check the sizes of its arrays, and the bounds of the loops that fill them.";
        all.extend((size >= least).then(|| {
            Pattern::of_boards(NAME, boards(size), advice.into(), move |board| of(board) >= size)
        }));
    }
    let mut all: Vec<_> = all.into_iter().map(|pattern| pattern.failing_one_in(5)).collect();
    let answers = lab.failed.output.split_ascii_whitespace().count();
    let advice = match lab.failed.test.boards().len() {
        cases if answers < cases && lab.failed.ending == Ending::Normal => format!(
            "Here it prints {} for {cases} cases: check that every case is read, and gets a line of its own.",
            count(answers, "answer")
        ),
        _ => "Something may be left over from one case to the next: check that every array and queue is reset in full.".into(),
    };
    all.push(Pattern {
        name: NAME,
        boards: "inputs with several cases".into(),
        advice,
        holds: Box::new(|test| test.boards().len() > 1),
        one_in: usize::MAX,
    });
    narrowest(lab, all)
}

pub fn fails_when<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let all = patterns("fails-when", lab.problem, lab.problem.events()).collect();
    narrowest(lab, all)
}
