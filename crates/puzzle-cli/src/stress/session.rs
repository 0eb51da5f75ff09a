//! What every program of one `stress` run shares, and the two ways to give a program.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::deadline::Clock;
use super::exam::Exam;
use super::examine::examine;
use super::findings::{needs_another_file, not_allowed};
use super::judged::{JudgedRun, Verdict};
use super::outcome::{Ending, Explained, Outcome, Score};
use super::patience::Patience;
use super::reading::Reading;
use super::status::Status;
use super::study::manner_of_a_study;
use super::table::{Subject, Table, Way};
use crate::generate::{Problem, TEST_BOARDS, Test};
use crate::runner::{
    Answer, Build, Built, End, Limits, Program, Runner, Setting, Source, Toolbox, Warm, Watch, now,
    refusal_of_a_compiler,
};

/// The wall-clock limit of a command, which no judge has set.
const TIMEOUT: Duration = Duration::from_secs(5);

/// To find out whether a source is a program, it may use this share of the time limit.
const TRIAL_SHARE: u32 = 5;

pub struct Session<J: Exam> {
    pub judge: J,
    pub boards: Boards<J>,
    pub jobs: usize,
    pub timeout: Option<Duration>,
    pub status: Status,
    pub toolbox: Toolbox,
}

impl<J: Exam> Session<J> {
    fn subject<'a>(
        &'a self,
        cold: &'a dyn Runner,
        limits: Limits,
        clock: &'a Clock,
    ) -> Subject<'a, J> {
        let Self { ref boards, jobs, ref status, .. } = *self;
        Subject { boards, cold, warm: None, built: None, limits, jobs, status, clock }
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
            spare_homes: Arc::default(),
            readable: None,
        };
        examine(&Table::new(self.subject(&program, program.limits, &Clock::new(&now))))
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
        let (setting, total) = (self.setting(), self.boards.total(source.language.is_native()));
        let build =
            self.boards.prepare_during(total, || source.build(setting, &mut self.toolbox, note));
        let built = match build? {
            Build::Done(built) => built,
            Build::Failed { words, obstacle } => return self.not_built(source, words, obstacle),
        };

        let warm = built.worker.as_ref().map(|worker| Warm::new(worker, &*built, &note));
        let warm = warm.as_ref().map(|warm| warm as &dyn Runner);
        let clock = &Clock::new(&now);
        let table = Table::new(Subject {
            warm,
            built: Some(&built),
            ..self.subject(&*built, built.limits(), clock)
        });
        let mut outcome = examine(&table)?;
        if let Ending::Failed(failure) = &mut outcome.ending
            && !clock.is_interrupted()
        {
            self.check_the_blame(&built, failure)?;
            if let Some(test_set) = test_set {
                clock.survive(add_unless_caught(&table, test_set, &failure.shown.test))?;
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
        let patience = Patience::For(built.limits().time() / TRIAL_SHARE);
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
        Ok(Outcome::new(ending, Vec::from_iter(refusal.or(neighbour)), score, &Clock::new(&now)))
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

fn add_unless_caught<J: Problem>(
    table: &Table<J>,
    test_set: &mut Vec<Test<J>>,
    test: &Test<J>,
) -> Result<()> {
    let manner = manner_of_a_study(table, Reading::Whole, table.subject.clock.no_deadline());
    let catches = |judged: &JudgedRun<J>| judged.failed() && !judged.was_given_up();
    let runs =
        table.runs_in(table.way().max(Way::Cold), test_set.iter().cloned(), manner, catches)?;
    if !runs.iter().any(catches) && !test_set.contains(test) {
        test_set.push(test.clone());
    }
    Ok(())
}
