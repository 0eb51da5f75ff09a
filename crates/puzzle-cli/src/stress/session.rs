//! What every program of one `stress` run shares, and the two ways to give a program.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::budget::Budget;
use super::examine::examine;
use super::inspect::{inspect, overrun_elsewhere};
use super::outcome::Outcome;
use super::pool::Pool;
use super::status::Status;
use crate::args::StressArgs;
use crate::boards::Test;
use crate::diagnosis::{Breach, Finding, JudgedRun, Verdict};
use crate::puzzle::Puzzle;
use crate::runner::run::refusal_in;
use crate::runner::source::{Build, Built, Setting, Source, Toolbox};
use crate::runner::{Answer, End, Limit, Limits, NotWarm, Program, Warm};

/// How long the sanitized build may be tried after an `AC`.
const SANITIZING: Duration = Duration::from_secs(7);

pub struct Session<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub boards: Boards<P::Judge>,
    pub jobs: usize,
    pub timeout: Option<Duration>,
    pub status: Status,
    pub toolbox: Toolbox,
}

impl<P: Puzzle> Session<'_, P> {
    /// A command, run as it is in our own folder.
    pub fn try_command(&self, name: &OsString, args: &[OsString]) -> Result<Outcome<P::Judge>> {
        let program = Program {
            name: name.clone(),
            args: args.into(),
            variables: Vec::new(),
            limits: Limits::wall_clock(self.timeout.unwrap_or(StressArgs::TIMEOUT)),
            answer: Answer::of_a_whole_program(self.puzzle.site()),
            readable: None,
        };
        let budget = &Budget::new(Duration::MAX);
        examine(
            Pool::new(self.puzzle, &program, program.limits, &self.status, budget, self.jobs),
            &self.boards,
        )
    }

    /// If it fails, a `test_set` gains its board, unless one that is there fails it already.
    pub fn try_source(
        &mut self,
        source: &Source,
        test_set: Option<&mut Vec<Test<P::Judge>>>,
    ) -> Result<Outcome<P::Judge>> {
        self.boards.is_program_fast = source.language.is_native();
        let Self { puzzle, ref status, ref boards, jobs, timeout, .. } = *self;
        let site = puzzle.site();
        if let Some(other) = source.site().filter(|&other| other != site) {
            status.note(&format!(
                "this looks like a solution for {other:?}, but the chosen judge is on {site:?}"
            ));
        }
        status.begin("building", None);
        let setting = Setting { site, seconds: puzzle.seconds_allowed(), timeout };
        let built = match source.build(setting, &mut self.toolbox, |text| status.note(text))? {
            Build::Done(built) => built,
            Build::Failed(words) => {
                let obstacle = source.obstacle(&words).inspect(|why| status.note(why));
                let refusal = refusal_in(&words).map(Breach::Refused).map(Finding::NotAllowed);
                return Ok(Outcome::NotBuilt(words, obstacle, refusal));
            }
        };

        let budget = &Budget::new(Duration::MAX);
        let cold = Pool::new(puzzle, &*built, built.limits(), status, budget, jobs);
        let mut outcome = examine_warm(cold, &built, boards)?;
        match &mut outcome {
            Outcome::Failed(failure) => {
                let stage = inspect(cold, &built, boards, failure);
                failure.survive(stage)?;
                if failure.shown.verdict == Verdict::RuntimeError {
                    source.check_machine(&failure.shown.run.stderr, site)?;
                    if failure.passed.is_empty()
                        && failure.stop.is_none()
                        && failure.cut_short.is_none()
                    {
                        built.check_tool()?;
                    }
                }
                failure.is_limit_assumed = !puzzle.are_limits_known()
                    && match failure.shown.run.end {
                        End::Over(Limit::Cpu(_) | Limit::Wall(_)) => timeout.is_none(),
                        ref end => matches!(end, End::Over(Limit::Memory(_))),
                    };
                let stderr = &mut failure.shown.run.stderr;
                source.obstacle(stderr).inspect(|why| status.note(why));
                *stderr = built.in_users_terms(stderr);
            }
            Outcome::Passed(pass) => {
                pass.findings.extend(
                    pass.refusal.take().map(|error| Finding::NotAllowed(Breach::Refused(error))),
                );
                budget.reset(SANITIZING);
                pass.findings.extend(overrun_elsewhere(cold, &built, boards)?);
            }
            Outcome::NotBuilt(..) => {}
        }
        if let Some((test_set, failure)) = test_set.zip(outcome.failure()) {
            budget.reset(Duration::MAX);
            let tried =
                Pool { jobs: 1, ..cold }.run_until(test_set.iter().cloned(), JudgedRun::failed);
            if !tried.is_ok_and(|runs| runs.iter().any(JudgedRun::failed)) {
                test_set.push(failure.shown.test.clone());
            }
        }
        Ok(outcome)
    }
}

/// With warm runs where the language has them, and then from the start again if they will not do.
fn examine_warm<P: Puzzle>(
    cold: Pool<P>,
    built: &Built,
    boards: &Boards<P::Judge>,
) -> Result<Outcome<P::Judge>> {
    if let Some(worker) = &built.worker {
        match examine(Pool { warm: Some(&Warm::new(worker, built)), ..cold }, boards) {
            Err(error) if error.is::<NotWarm>() => cold.status.note(&error.to_string()),
            outcome => return outcome,
        }
    }
    examine(cold, boards)
}
