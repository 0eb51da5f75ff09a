//! What every program of one `stress` run shares, and the two ways to give a program.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::deadline::Clock;
use super::exam::Exam;
use super::examine::examine;
use super::findings::{needs_another_file, not_allowed};
use super::judged::Verdict;
use super::outcome::{Ending, Explained, Outcome, Score};
use super::patience::Patience;
use super::reading::Reading;
use super::status::Status;
use super::subject::Subject;
use crate::generate::{TEST_BOARDS, Test};
use crate::runner::{
    Answer, Build, Built, End, Limits, Program, Runner, Setting, Source, Toolbox, Warm, Watch,
    refusal_of_a_compiler,
};

/// The wall-clock limit of a command, which no judge has set.
const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Session<J: Exam> {
    pub judge: J,
    pub boards: Boards<J>,
    pub jobs: usize,
    pub timeout: Option<Duration>,
    pub status: Status,
    pub toolbox: Toolbox,
}

impl<J: Exam> Session<J> {
    pub fn subject<'a>(
        &'a self,
        cold: &'a dyn Runner,
        limits: Limits,
        built: Option<&'a Built>,
        warm: Option<&'a dyn Runner>,
    ) -> Subject<'a, J> {
        let Self { judge, ref boards, jobs, ref status, .. } = *self;
        Subject { judge, boards, cold, warm, built, limits, jobs, status, clock: Clock::default() }
    }

    /// A command, run as it is in our own folder.
    pub fn try_command(&self, name: &OsString, args: &[OsString]) -> Result<Outcome<J>> {
        let program = Program {
            name: name.clone(),
            args: args.into(),
            variables: Vec::new(),
            limits: Limits::wall_clock(self.timeout.unwrap_or(TIMEOUT)),
            answer: Answer::of_a_whole_program(self.judge.site()),
            errors: None,
            readable: None,
        };
        examine(&self.subject(&program, program.limits, None, None))
    }

    /// If it fails, a `test_set` gains its board, unless one that is there fails it already.
    pub fn try_source(
        &mut self,
        source: &Source,
        test_set: Option<&mut Vec<Test<J>>>,
    ) -> Result<Outcome<J>> {
        let (site, status) = (self.judge.site(), &self.status);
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
        let subject = self.subject(&*built, built.limits(), Some(&built), warm);
        let mut outcome = examine(&subject)?;
        if let Ending::Failed(failure) = &mut outcome.ending
            && !subject.clock.is_interrupted()
        {
            self.check_the_blame(&built, failure)?;
            if let Some(test_set) = test_set {
                subject.clock.survive(add_unless_caught(
                    &subject,
                    test_set,
                    &failure.shown.test,
                ))?;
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
        let input = self.judge.write(self.boards.get(0).boards());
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
        let (site, seconds) = (self.judge.site(), self.judge.seconds_allowed());
        Setting { site, seconds, timeout: self.timeout }
    }

    fn not_built(
        &self,
        source: &Source,
        words: String,
        obstacle: Option<&'static str>,
    ) -> Result<Outcome<J>> {
        obstacle.inspect(|why| self.status.note(why));
        let refusal = refusal_of_a_compiler(&words).map(|error| not_allowed::refused(&error));
        let neighbour = needs_another_file::check(source, &words);
        let score = self.boards.is_for_a_class.then_some(Score { right: 0, of: TEST_BOARDS });
        let ending = Ending::NotBuilt(words, obstacle);
        Ok(Outcome::new(ending, Vec::from_iter(refusal.or(neighbour)), score, &Clock::default()))
    }

    /// Fails if a crash is this machine's fault, and not the program's.
    fn check_the_blame(&self, built: &Built, failure: &Explained<J>) -> Result<()> {
        if failure.shown.verdict != Verdict::RuntimeError {
            return Ok(());
        }
        let obstacle = built.obstacle(&failure.shown.run)?;
        obstacle.inspect(|why| self.status.note(why));
        if failure.boards == 1 && failure.stop.is_none() { built.check_tool() } else { Ok(()) }
    }
}

fn add_unless_caught<J: Exam>(
    subject: &Subject<J>,
    test_set: &mut Vec<Test<J>>,
    test: &Test<J>,
) -> Result<()> {
    for known in &*test_set {
        if subject.run_alone(known, Reading::Whole)?.failed() {
            return Ok(());
        }
    }
    test_set.push(test.clone());
    Ok(())
}
