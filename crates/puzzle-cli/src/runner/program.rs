//! A real program as a [`Runner`]: where its input comes from, and where its answer goes.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::Mutex;

use anyhow::{Context, Result};

use super::captured::Captured;
use super::confine::terms::Role;
use super::confine::{Confinement, environment};
use super::folder::Folder;
use super::limits::{Limit, Limits, MAX_OUTPUT, Spent};
use super::process::{Finished, Progress, supervise};
use super::run::{End, Run, Runner, Site, Watch, one_line};
use super::source::traces::{Errors, Raised, Trace};

/// HackerRank's name for the file that a program writes its answer to.
const OUTPUT_PATH: &str = "OUTPUT_PATH";

/// Where a program's answer is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Stdout,
    /// In the file of `OUTPUT_PATH` if it writes anything there, as on HackerRank.
    FileOrStdout,
    /// In that file alone, where the wrapper of a LeetCode solution puts what it returns.
    File,
}

impl Answer {
    pub fn of_a_whole_program(site: Site) -> Self {
        match site {
            Site::HackerRank => Self::FileOrStdout,
            Site::Baekjoon | Site::LeetCode => Self::Stdout,
        }
    }
}

#[derive(Clone)]
pub struct Program {
    pub name: OsString,
    pub args: Vec<OsString>,
    pub variables: Vec<(&'static str, &'static str)>,
    pub limits: Limits,
    pub answer: Answer,
    /// How its runtime prints an error, if we know which runtime that is.
    pub errors: Option<&'static Errors>,
    /// With these, each run is confined to a fresh folder, and may read only these besides.
    pub readable: Option<Vec<PathBuf>>,
    /// Making a home takes a good part of a quick run, so one that a run has left untouched is used again.
    pub spare_homes: Arc<Mutex<Vec<Home>>>,
}

/// The folder that a run works in, and what keeps it there.
pub struct Home {
    pub folder: Folder,
    confinement: Option<Confinement>,
}

impl Runner for Program {
    fn run(&self, input: &str, watch: Watch) -> Result<Run> {
        let spare = self.spare_homes.lock().ok().and_then(|mut homes| homes.pop());
        let home = spare.map_or_else(|| self.new_home(), Ok)?;
        let run = self.run_in(&home, input, watch)?;
        if home.folder.is_untouched()
            && let Ok(mut homes) = self.spare_homes.lock()
        {
            homes.push(home);
        }
        Ok(run)
    }

    fn reads(&self, input: &str, watch: Watch) -> Result<bool> {
        let home = self.new_home()?;
        let mut file = file_with(input, home.folder.path())?;
        let run = self.run_on(file.try_clone()?.into(), &home, watch)?;
        if file.stream_position()? > 0 || run.end == End::Abandoned {
            return Ok(true);
        }
        // Opening /dev/stdin moves no offset of ours, but it empties a pipe. Any pipe holds a judge's input.
        let (pipe, mut feed) = io::pipe()?;
        feed.write_all(input.as_bytes())?;
        drop(feed);
        let on_pipe = self.run_on(pipe.try_clone()?.into(), &self.new_home()?, watch)?;
        if io::read_to_string(pipe)?.len() < input.len() {
            return Ok(true);
        }
        // A program that maps its input can do that only with a file. One that prints at random differs anyway.
        let is_the_same = |other: Run| (&other.end, &other.answer) == (&run.end, &run.answer);
        Ok(!is_the_same(on_pipe) && is_the_same(self.run(input, watch)?))
    }
}

impl Program {
    pub fn new_home(&self) -> Result<Home> {
        let folder = Folder::new()?;
        folder.furnish().context("cannot write to a temporary folder")?;
        Ok(Home { confinement: self.confinement(&[&folder])?, folder })
    }

    pub fn run_in(&self, home: &Home, input: &str, watch: Watch) -> Result<Run> {
        self.run_on(file_with(input, home.folder.path())?.into(), home, watch)
    }

    pub fn answer_file(folder: &Folder) -> PathBuf {
        folder.path().join("puzzle-answer")
    }

    pub fn command(&self, folder: &Folder) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.args);
        if self.readable.is_some() {
            environment::settle(&mut command, folder);
        }
        if self.answer != Answer::Stdout {
            command.env(OUTPUT_PATH, Self::answer_file(folder));
        }
        command.envs(self.variables.iter().copied());
        command
    }

    pub fn confinement(&self, own: &[&Folder]) -> io::Result<Option<Confinement>> {
        self.readable
            .as_ref()
            .map(|readable| Confinement::new(Role::Program, own, readable))
            .transpose()
    }

    fn run_on(
        &self,
        stdin: Stdio,
        Home { folder, confinement }: &Home,
        watch: Watch,
    ) -> Result<Run> {
        let mut command = self.command(folder);
        command.stdin(stdin);
        let file = (self.answer != Answer::Stdout).then(|| Self::answer_file(folder));

        let file_size = || Some(fs::metadata(file.as_ref()?).ok()?.len());
        let Finished { end, spent, stdout, stderr } = supervise(
            command,
            confinement.as_ref(),
            confinement.as_ref().and(Some(folder)),
            self.limits,
            |Progress { spent, stdout_flooded, .. }| {
                let is_flood = match file_size() {
                    Some(size) => size > MAX_OUTPUT as u64,
                    None => stdout_flooded && self.answer != Answer::File && !watch.may_flood,
                };
                if is_flood {
                    Some(End::Over(Limit::Output))
                } else {
                    (watch.give_up)(spent).then_some(End::Abandoned)
                }
            },
        )?;
        let written = file.as_deref().map(Captured::of_file).unwrap_or_default();
        Ok(self.run_of(end, spent, [stdout, stderr, written], watch.may_flood))
    }

    /// Sorts what a run wrote to stdout, to stderr and to its file into answer and debug output.
    pub fn run_of(&self, end: End, spent: Spent, outputs: [Captured; 3], may_flood: bool) -> Run {
        let [stdout, stderr, written] = outputs;
        let (answer, is_flood, debug) = if self.answer == Answer::File || !written.is_empty() {
            (written.head(), written.is_flooded, stdout.tail())
        } else if stdout.is_flooded && may_flood {
            (stdout.head() + "\n" + &stdout.tail(), false, String::new())
        } else {
            (stdout.head(), stdout.is_flooded, String::new())
        };
        let end = if is_flood { End::Over(Limit::Output) } else { end };
        self.with_its_error(Run { end, spent, answer, debug, stderr: stderr.tail(), refusal: None })
    }

    /// A runtime that meets a limit may raise an error before we see it happen.
    fn with_its_error(&self, mut run: Run) -> Run {
        let Some(errors) = self.errors else { return run };
        let Some(Trace { error, .. }) = (errors.last)(&run.stderr) else { return run };
        let has_crashed = matches!(run.end, End::Crashed(_));
        match errors.kind_of(error) {
            Raised::OutOfMemory if has_crashed => {
                run.end = End::Over(Limit::Memory(self.limits.memory))
            }
            Raised::FileTooLarge if has_crashed => run.end = End::Over(Limit::Files),
            Raised::Refused => run.refusal = Some(one_line(error)),
            _ => {}
        }
        run
    }
}

/// Some programs ask for their input's size, or map it, which a pipe does not allow. Many open it again
/// as `/dev/stdin`, so it must lie in their own folder. It has no name there.
fn file_with(input: &str, folder: &Path) -> Result<File> {
    let write = || -> io::Result<File> {
        let mut file = tempfile::tempfile_in(folder)?;
        file.write_all(input.as_bytes())?;
        file.rewind().map(|()| file)
    };
    write().context("cannot write the input to a temporary file")
}
