//! What every program of one `stress` run shares, and the two ways to give a program.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use puzzle_core::hunt::Test;

use super::boards::Boards;
use super::examine::examine;
use super::outcome::{CutShort, Judged, Outcome};
use super::pool::Pool;
use super::status::Status;
use super::trial::Trial;
use super::{bounds, cores};
use crate::args::StressArgs;
use crate::puzzle::Puzzle;
use crate::runner::source::{Build, Setting, Source, Toolbox};
use crate::runner::{Answer, Limits, NotWarm, Program, Warm};
use crate::signals::Interrupted;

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
            is_isolated: false,
        };
        examine(
            Pool::new(self.puzzle, &program, &self.status, self.jobs),
            &self.boards,
            program.limits,
        )
    }

    /// If it fails, a `test_set` gains its board, unless one that is there fails it already.
    pub fn try_source(
        &mut self,
        source: &Source,
        test_set: Option<&mut Vec<Test<P::Judge>>>,
    ) -> Result<Outcome<P::Judge>> {
        let Self { puzzle, ref status, ref boards, jobs, timeout, .. } = *self;
        let site = puzzle.site();
        if let Some(other) = source.site().filter(|&other| other != site) {
            status.note(&format!(
                "this looks like a solution for {other:?}, but is judged as for {site:?}"
            ));
        }
        status.begin("building", None);
        let setting = Setting { site, seconds: puzzle.seconds_allowed(), timeout };
        let built = match source.build(setting, &mut self.toolbox, |text| status.note(text))? {
            Build::Done(built) => built,
            Build::Failed(words) => {
                source.obstacle(&words).inspect(|why| status.note(why));
                return Ok(Outcome {
                    boards: 0,
                    result: Judged::NotBuilt(words),
                    findings: Vec::new(),
                    cut_short: None,
                });
            }
        };

        let cold = Pool::new(puzzle, &*built, status, jobs);
        let mut outcome = match &built.worker {
            Some(worker) => examine(
                Pool { warm: Some(&Warm::new(worker, &*built)), ..cold },
                boards,
                built.limits(),
            ),
            None => examine(cold, boards, built.limits()),
        }
        .or_else(|error| {
            status.note(&error.downcast::<NotWarm>()?.to_string());
            examine(cold, boards, built.limits())
        })?;
        if let Judged::Failed(failure) = &mut outcome.result {
            source.obstacle(&failure.trial.run.stderr).inspect(|why| status.note(why));
            failure.trial.run.stderr = built.in_users_terms(&failure.trial.run.stderr);
        }
        if let Some((test_set, failure)) = test_set.zip(outcome.failure()) {
            let tried = Pool::new(puzzle, &*built, status, 1)
                .run_until(test_set.iter().cloned(), Trial::failed);
            if !tried.is_ok_and(|trials| trials.iter().any(Trial::failed)) {
                test_set.push(failure.trial.test.clone());
            }
        }
        if let Some(sanitized) = &built.sanitized {
            let pool = Pool::new(puzzle, sanitized, status, jobs.min(cores()));
            match bounds::check(pool, built.copy_name(), boards, &outcome) {
                Ok(finding) => outcome.add_best(finding),
                Err(error) if error.is::<Interrupted>() && outcome.failure().is_some() => {
                    outcome.cut_short = Some(CutShort::Interrupted);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(outcome)
    }
}
