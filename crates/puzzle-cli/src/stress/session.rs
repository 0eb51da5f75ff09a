//! What every program of one `stress` run shares, and the two ways to give a program.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::deadline::Clock;
use super::examine::examine;
use super::findings::finding::{Breach, Finding};
use super::outcome::{Ending, Explained, Outcome, Score};
use super::patience::Patience;
use super::pool::Pool;
use super::reading::Reading;
use super::status::Status;
use super::verdict::Verdict;
use crate::generate::{TEST_BOARDS, Test};
use crate::runner::{
    Answer, Build, Built, End, Limits, Program, Runner, Setting, Source, Toolbox, Warm, Watch,
    refusal_of_a_compiler,
};
use crate::solve::Puzzle;
use crate::term::shown_path;

/// The wall-clock limit of a command, which no judge has set.
const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Session<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub boards: Boards<P::Judge>,
    pub jobs: usize,
    pub timeout: Option<Duration>,
    pub status: Status,
    pub toolbox: Toolbox,
}

impl<P: Puzzle> Session<'_, P> {
    pub fn pool<'a>(
        &'a self,
        cold: &'a dyn Runner,
        limits: Limits,
        built: Option<&'a Built>,
        warm: Option<&'a dyn Runner>,
    ) -> Pool<'a, P> {
        let Self { puzzle, ref boards, jobs, ref status, .. } = *self;
        Pool { puzzle, boards, cold, warm, built, limits, jobs, status, clock: Clock::default() }
    }

    /// A command, run as it is in our own folder.
    pub fn try_command(&self, name: &OsString, args: &[OsString]) -> Result<Outcome<P::Judge>> {
        let program = Program {
            name: name.clone(),
            args: args.into(),
            variables: Vec::new(),
            limits: Limits::wall_clock(self.timeout.unwrap_or(TIMEOUT)),
            answer: Answer::of_a_whole_program(self.puzzle.site()),
            errors: None,
            readable: None,
        };
        examine(&self.pool(&program, program.limits, None, None))
    }

    /// If it fails, a `test_set` gains its board, unless one that is there fails it already.
    pub fn try_source(
        &mut self,
        source: &Source,
        test_set: Option<&mut Vec<Test<P::Judge>>>,
    ) -> Result<Outcome<P::Judge>> {
        let (site, status) = (self.puzzle.site(), &self.status);
        let note = |text: &str| status.note(text);
        if let Some(other) = source.site().filter(|&other| other != site) {
            note(&format!(
                "this looks like a solution for {other:?}, but the chosen judge is on {site:?}"
            ));
        }
        status.begin("building", None);
        let built = match source.build(self.setting(), &mut self.toolbox, note)? {
            Build::Done(built) => built,
            Build::Failed { words, obstacle } => return self.not_built(source, words, obstacle),
        };

        let warm = built.worker.as_ref().map(|worker| Warm::new(worker, &*built, &note));
        let warm = warm.as_ref().map(|warm| warm as &dyn Runner);
        let pool = self.pool(&*built, built.limits(), Some(&built), warm);
        let mut outcome = examine(&pool)?;
        if let Ending::Failed(failure) = &mut outcome.ending
            && !pool.clock.is_interrupted()
        {
            self.check_the_blame(&built, failure)?;
            if let Some(test_set) = test_set {
                pool.clock.survive(add_unless_caught(&pool, test_set, &failure.shown.test))?;
            }
        }
        if let Ending::Failed(failure) = &mut outcome.ending {
            failure.shown.run.stderr =
                built.stderr_to_show(&failure.shown.run, failure.stop.as_ref());
        }
        Ok(outcome)
    }

    /// Whether it reads the first board, and then prints something or fails.
    pub fn answers_a_board(&mut self, source: &Source) -> Result<bool> {
        self.status.begin("looking for the program", None);
        let Build::Done(built) = source.build(self.setting(), &mut self.toolbox, |_| {})? else {
            return Ok(false);
        };
        let input = self.puzzle.write(self.boards.get(0).boards());
        let patience = Patience::until_suspect(built.limits());
        let watch = Watch { give_up: &|spent| patience.is_over(spent), may_flood: true };
        let run = built.run(&input, watch)?;
        Ok(match run.end {
            End::Finished if run.answer.trim().is_empty() => false,
            // It may not have come to its reading yet.
            End::Abandoned => source.is_a_program(),
            _ => built.reads(&input, watch)?,
        })
    }

    fn setting(&self) -> Setting {
        let (site, seconds) = (self.puzzle.site(), self.puzzle.seconds_allowed());
        Setting { site, seconds, timeout: self.timeout }
    }

    fn not_built(
        &self,
        source: &Source,
        words: String,
        obstacle: Option<&'static str>,
    ) -> Result<Outcome<P::Judge>> {
        obstacle.inspect(|why| self.status.note(why));
        let refusal =
            refusal_of_a_compiler(&words).map(|error| Finding::NotAllowed(Breach::Refused(error)));
        let neighbour = source
            .missing_neighbour(&words)
            .map(|file| Finding::NeedsAnotherFile(shown_path(&file)));
        let score = self.boards.is_for_a_class.then_some(Score { right: 0, of: TEST_BOARDS });
        let ending = Ending::NotBuilt(words, obstacle);
        Ok(Outcome::new(ending, Vec::from_iter(refusal.or(neighbour)), score, &Clock::default()))
    }

    /// Fails if a crash is this machine's fault, and not the program's.
    fn check_the_blame(&self, built: &Built, failure: &Explained<P::Judge>) -> Result<()> {
        if failure.shown.verdict != Verdict::RuntimeError {
            return Ok(());
        }
        let obstacle = built.obstacle(&failure.shown.run)?;
        obstacle.inspect(|why| self.status.note(why));
        if failure.boards == 1 && failure.stop.is_none() { built.check_tool() } else { Ok(()) }
    }
}

fn add_unless_caught<P: Puzzle>(
    pool: &Pool<P>,
    test_set: &mut Vec<Test<P::Judge>>,
    test: &Test<P::Judge>,
) -> Result<()> {
    for known in &*test_set {
        if pool.run_alone(known, Reading::Whole)?.failed() {
            return Ok(());
        }
    }
    test_set.push(test.clone());
    Ok(())
}
