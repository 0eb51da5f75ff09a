//! Findings: claims about what a wrong program does, each tested before it is stated.
//!
//! A check looks for its pattern in what the [`Lab`] has seen, then has the program run on fresh
//! boards made to refute it. An untrue finding is worse than none, so a check that runs out of
//! evidence or of time says nothing. `table.rs` ranks the checks, and `words/` words their claims.

mod claim;
pub mod fit;
mod judge;
mod lab;
mod length;
mod models;
mod output;
mod pattern;
mod plain;
mod reading;
mod run;
mod runaway;
mod symptoms;
mod table;
mod words;

use std::sync::OnceLock;

pub use self::claim::{
    Checked, Claim, Effect, Event, Held, Measure, Plain, Quote, Shape, Share, Task, Unproved,
    require,
};
pub use self::lab::Lab;
use self::lab::Stock;
pub use self::reading::Reading;
use self::run::Symptom;
pub use self::run::{Conduct, Ending, Lean, Observation, Origin, Run, Subject};
pub use self::symptoms::{Gauge, Holds, Symptoms};
use crate::boards::{Mistake, Part, Problem, Rng, Test};
use crate::language::Language;

/// A claim that was tested.
#[derive(Clone, Debug)]
pub struct Finding<Board> {
    /// A fixed name, in lower case with hyphens.
    pub name: &'static str,
    /// What to do, and then the evidence.
    pub text: String,
    /// The known mistake that it is, or that fits in part.
    pub mistake: Option<Mistake>,
    /// A position, and the move from it that is in doubt, as `--play` takes it.
    pub step: Option<(Board, String)>,
    /// The part of the program that it points at, if an experiment has isolated one.
    pub part: Option<Part>,
}

/// All that was learnt of one wrong program.
#[derive(Clone, Debug)]
pub struct Study<P: Problem> {
    /// Best first.
    pub findings: Vec<Finding<P::Board>>,
    /// The known mistake that predicts every wrong answer.
    pub mistake: Option<Mistake>,
    /// The failure that the first finding is about, if that is not the one that was given.
    pub plainest: Option<Observation<P>>,
    /// On how many probes it is right, and of how many; `None` unless all were run.
    pub score: Option<(usize, usize)>,
    /// Whether the first finding leaves the rest to a look at the search itself.
    pub needs_trace: bool,
    /// Whether it was right on no board that has a win.
    pub never_wins: bool,
    /// Whether some check lacked runs for lack of time.
    pub is_cut_short: bool,
}

/// Looks into wrong programs. Keep one for many programs: it makes its probes once.
#[derive(Debug)]
pub struct Investigator<P: Problem> {
    problem: P,
    stock: OnceLock<Stock<P>>,
}

impl<P: Problem> Investigator<P> {
    /// For programs written for this judge.
    pub fn new(problem: P) -> Self {
        Self { problem, stock: OnceLock::new() }
    }

    fn stock(&self) -> &Stock<P> {
        self.stock.get_or_init(|| {
            let plain = self.problem.plain_boards(&mut Rng::new(0)).into_iter();
            let test = |(plain, board)| Some((plain, Test::new(self.problem, vec![board])?));
            Stock { probes: fit::probes(self.problem), plain: plain.filter_map(test).collect() }
        })
    }

    /// If the answer comes with other output: how to pick it out, and the finding `extra-output`.
    pub fn find_extra_output(
        &self,
        failed: &Observation<P>,
        subject: &mut dyn Subject<P>,
    ) -> Option<(Reading, Finding<P::Board>)> {
        let lab = &mut Lab::new(failed.clone(), Vec::new(), self.stock(), subject);
        let (reading, held) = reading::extra_output(lab).ok()?;
        // What is extra here may be just what another judge asks for.
        judge::other_judge(lab).is_err().then(|| (reading, self.finding(&held)))
    }

    /// Like [`shrink`](super::shrink()), for a test on which the program had to be stopped. Each such
    /// run costs a wait, so it first tries the few small boards that stop most such programs.
    pub fn shrink_runaway<E>(
        &self,
        test: Test<P>,
        mut first_failing: impl FnMut(&[Test<P>]) -> Result<Option<usize>, E>,
    ) -> Result<Test<P>, E> {
        let mut likely = runaway::likely_to_stop(self.stock(), &test);
        match first_failing(&likely)? {
            Some(index) => Ok(likely.swap_remove(index)),
            None => crate::boards::shrink(test, first_failing),
        }
    }

    /// Finds what says most about a program. `failed` is the failure that the user will see, and
    /// `others` are any earlier runs.
    pub fn study(
        &self,
        failed: Observation<P>,
        others: Vec<Observation<P>>,
        subject: &mut dyn Subject<P>,
    ) -> Study<P> {
        let lab = &mut Lab::new(failed, others, self.stock(), subject);
        // Each further runaway would cost a wait. A survey that ends early has marked the lab.
        if lab.symptom != Symptom::Runaway {
            let _ = lab.survey();
        }
        let claims = table::ask(lab);

        let first = claims.first();
        let is_right: Option<Vec<bool>> =
            lab.stock.probes.iter().map(|probe| Some(lab.run_on(probe)?.is_right)).collect();
        Study {
            findings: claims.iter().map(|held| self.finding(held)).collect(),
            mistake: first
                .filter(|held| held.claim.is_whole_model())
                .and_then(|held| self.finding(held).mistake),
            plainest: first
                .and_then(|held| held.plainest.clone())
                .filter(|run| run.test != lab.failed.test)
                .map(run::Run::observation),
            score: is_right
                .map(|all| (all.iter().filter(|&&is_right| is_right).count(), all.len())),
            needs_trace: first.is_some_and(|held| held.claim.needs_trace()),
            never_wins: lab.every_run().iter().all(|run| !run.is_right || run.is_lost()),
            is_cut_short: lab.is_cut_short,
        }
    }

    fn finding(&self, Held { claim, step, .. }: &Held<P>) -> Finding<P::Board> {
        Finding {
            name: claim.name(),
            text: words::text(claim, Language::chosen()),
            mistake: if let Claim::Model { cause, .. } = claim {
                Mistake::of(*cause)
            } else {
                None
            },
            step: step.clone().map(|(board, tilt)| (board, tilt.to_string())),
            part: claim.part(),
        }
    }
}
