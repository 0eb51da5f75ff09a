//! Findings: claims about what a wrong program does, each tested before it is stated.
//!
//! A check is a function from the [`Lab`] to a finding. It looks for its pattern in what has been
//! seen, then has the program run on fresh boards made to refute it. An untrue finding is worse
//! than none, so a check that runs out of evidence says nothing.

mod known;
mod lab;
mod length;
mod output;
mod pattern;
mod reading;
mod work;

use std::sync::OnceLock;

pub use self::lab::{Conduct, Ending, Lab, Lean, Observation, Origin, Seen, Subject};
pub use self::pattern::{Condition, Measure};
pub use self::reading::Reading;
use super::{Mistake, Problem, Test, diagnose};

/// The most findings to give.
const FEW: usize = 3;

/// The name that several checks, of both puzzles, report under.
pub const FIRST_WRONG_STEP: &str = "first-wrong-step";

pub type Check<P> = fn(&mut Lab<P>) -> Option<Finding<<P as Problem>::Board>>;

/// A claim that was tested.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding<Board> {
    /// A fixed name, in lower case with hyphens.
    pub name: &'static str,
    /// The claim, its evidence, and where to look.
    pub text: String,
    /// The known mistake that it is, or that fits in part.
    pub mistake: Option<Mistake>,
    /// A position, and the move from it that is in doubt, as `--play` takes it.
    pub step: Option<(Board, String)>,
}

impl<Board> Finding<Board> {
    pub(super) fn new(name: &'static str, text: String) -> Self {
        Self { name, text, mistake: None, step: None }
    }
}

/// Looks into wrong programs. Keep one for many programs: it makes its probes once.
///
/// ```
/// use puzzle_core::hunt::{Conduct, Ending, Investigator, Mix, Observation, Subject, Test};
/// use puzzle_core::snakes::Judge;
///
/// struct Seven;
/// impl Subject<Judge> for Seven {
///     fn run(&mut self, tests: &[Test<Judge>]) -> Vec<Conduct> {
///         vec![Conduct { output: "7\n".into(), ending: Ending::Normal }; tests.len()]
///     }
/// }
///
/// let test = Mix::new(Judge::Boj16928, 1).find(|test| !test.accepts("7")).unwrap();
/// let failed = Observation { conduct: Seven.run(&[test.clone()]).remove(0), test };
/// let findings = Investigator::new(Judge::Boj16928).investigate(failed, Vec::new(), &mut Seven);
/// assert_eq!(findings[0].name, "constant-output");
/// ```
#[derive(Debug)]
pub struct Investigator<P: Problem> {
    problem: P,
    probes: OnceLock<Vec<Test<P>>>,
}

impl<P: Problem> Investigator<P> {
    /// For programs written for this judge.
    pub fn new(problem: P) -> Self {
        Self { problem, probes: OnceLock::new() }
    }

    fn probes(&self) -> &[Test<P>] {
        self.probes.get_or_init(|| diagnose::probes(self.problem))
    }

    /// If the answer comes with other output: how to pick it out, and the finding `extra-output`.
    pub fn find_extra_output(
        &self,
        failed: &Observation<P>,
        subject: &mut dyn Subject<P>,
    ) -> Option<(Reading, Finding<P::Board>)> {
        reading::find(failed, || self.probes(), subject)
    }

    /// The few findings that say most about a program, best first. `failed` is the failure that
    /// the user will see, and `others` are any earlier runs.
    pub fn investigate(
        &self,
        failed: Observation<P>,
        others: Vec<Observation<P>>,
        subject: &mut dyn Subject<P>,
    ) -> Vec<Finding<P::Board>> {
        let lab = &mut Lab::new(failed, others, self.probes(), subject);
        if let Some(finding) = work::repeats_work(lab) {
            return vec![finding];
        }
        // These two mostly take few runs, so even a slow program gets this far.
        let step = P::first_wrong_step(lab);
        let other_judge = output::other_judge(lab);
        lab.survey();
        if let Some(finding) = other_judge {
            return vec![known::known_mistake(lab).unwrap_or(finding)];
        }

        // Each of these accounts for every failure, so it implies all that come after it.
        let whole_stories: [Check<P>; 8] = [
            output::no_output,
            output::constant_output,
            output::crashes_after_answer,
            known::known_mistake,
            output::off_by_one,
            output::no_way_misprinted,
            length::fails_past_length,
            pattern::fails_on_shape,
        ];
        if let Some(finding) =
            P::own_stories().into_iter().chain(whole_stories).find_map(|check| check(lab))
        {
            return vec![finding];
        }
        // Where more than one thing is wrong, "only when" is too easily untrue.
        let partly_or_when: Check<P> =
            |lab| known::partly_fits(lab).or_else(|| pattern::fails_when(lab));
        let clues = P::own_clues().into_iter().chain([partly_or_when]);
        let mut findings: Vec<_> = clues.filter_map(|check| check(lab)).take(FEW - 1).collect();
        findings.extend(output::misprints_no_way_too(lab).or(step));
        if findings.is_empty() {
            findings.extend(output::leans_one_way(lab));
        }
        findings
    }
}

/// "1 tilt", "2 tilts".
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A program's output, short and on one line, for use in a sentence.
pub(super) fn quoted(output: &str) -> String {
    const LONGEST: usize = 24;
    let line = output.split_ascii_whitespace().take(LONGEST).collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(LONGEST) {
        _ if line.is_empty() => "nothing".into(),
        _ if line.parse::<i64>().is_ok() => line,
        Some((end, _)) => format!("`{}...`", &line[..end]),
        None => format!("`{line}`"),
    }
}
