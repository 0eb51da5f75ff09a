//! A real program as a [`Runner`]: where its input comes from, and where its answer goes.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::folder::Folder;
use super::limits::MAX_OUTPUT;
use super::process::{Progress, supervise};
use super::{End, Limit, Limits, Run, Runner, Spent};
use crate::puzzle::Site;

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

pub struct Program {
    pub name: OsString,
    pub args: Vec<OsString>,
    pub variables: Vec<(&'static str, &'static str)>,
    pub limits: Limits,
    pub answer: Answer,
    /// Whether each run works in a fresh folder, and not in ours.
    pub is_isolated: bool,
}

impl Runner for Program {
    fn run(&self, input: &str, give_up: &dyn Fn(Spent) -> bool) -> Result<Run> {
        // Some programs ask for their input's size, or map it, which a pipe does not allow.
        let stdin = file_with(input).context("cannot write the input to a temporary file")?;
        self.run_on(stdin.into(), give_up)
    }

    fn reads(&self, input: &str, give_up: &dyn Fn(Spent) -> bool) -> Result<bool> {
        let mut file = file_with(input)?;
        let run = self.run_on(file.try_clone()?.into(), give_up)?;
        if file.stream_position()? > 0 || run.end == End::Abandoned {
            return Ok(true);
        }
        // Opening /dev/stdin moves no offset of ours, but it empties a pipe. Any pipe holds a judge's input.
        let (pipe, mut feed) = io::pipe()?;
        feed.write_all(input.as_bytes())?;
        drop(feed);
        let on_pipe = self.run_on(pipe.try_clone()?.into(), give_up)?;
        Ok(io::read_to_string(pipe)?.len() < input.len()
            || (on_pipe.end, on_pipe.answer) != (run.end, run.answer))
    }
}

impl Program {
    fn run_on(&self, stdin: Stdio, give_up: &dyn Fn(Spent) -> bool) -> Result<Run> {
        let mut command = Command::new(&self.name);
        command.args(&self.args).envs(self.variables.iter().copied()).stdin(stdin);
        let needs_folder = self.is_isolated || self.answer != Answer::Stdout;
        let folder = needs_folder.then(Folder::new).transpose()?;
        if let Some(folder) = folder.as_ref().filter(|_| self.is_isolated) {
            folder.confine(&mut command);
        }
        let file = folder.as_ref().filter(|_| self.answer != Answer::Stdout);
        let file = file.map(|folder| folder.path().join("puzzle-answer"));
        command.envs(file.iter().map(|file| (OUTPUT_PATH, file)));

        let file_size = || Some(fs::metadata(file.as_ref()?).ok()?.len());
        let finished =
            supervise(command, self.limits, |Progress { spent, stdout_flooded, .. }| {
                let is_flood = match file_size() {
                    Some(size) => size > MAX_OUTPUT as u64,
                    None => stdout_flooded && self.answer != Answer::File,
                };
                if is_flood {
                    Some(End::Over(Limit::Output))
                } else {
                    give_up(spent).then_some(End::Abandoned)
                }
            })?;

        let written = file.as_deref().map(start_of).unwrap_or_default();
        let (answer, is_flood, debug) = if self.answer == Answer::File || !written.is_empty() {
            (
                String::from_utf8_lossy(&written).into_owned(),
                written.len() > MAX_OUTPUT,
                finished.stdout.tail(),
            )
        } else {
            (finished.stdout.head(), finished.stdout.is_flooded, String::new())
        };
        let end = if is_flood { End::Over(Limit::Output) } else { finished.end };
        Ok(Run { end, spent: finished.spent, answer, debug, stderr: finished.stderr.tail() })
    }
}

fn file_with(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// As much of a file as shows whether it is over the limit; nothing if it is not there.
fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path)
            .and_then(|file| file.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut start));
    }
    start
}
