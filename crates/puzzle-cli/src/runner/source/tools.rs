//! The user's own compilers and interpreters, each looked for once.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::runner::environment;
use crate::runner::limits::{Limit, Limits};
use crate::runner::process::{CannotStart, Finished, Progress, supervise};
use crate::runner::run::End;

pub const TOOL_TIME: Duration = Duration::from_secs(30);

/// The tool that a language needs.
pub struct Wanted {
    /// The first of these on `PATH` that works is used.
    pub names: &'static [&'static str],
    pub install: &'static str,
    pub locate: Option<Locate>,
}

/// How to ask a tool for the real interpreter. Through a version manager's shim, each run is slow.
pub struct Locate {
    pub args: &'static [&'static str],
    pub path_in: fn(line: &str) -> Option<PathBuf>,
}

#[derive(Clone)]
pub struct Tools {
    pub tool: PathBuf,
    /// The interpreter behind the tool, or the tool again.
    pub runtime: PathBuf,
}

#[derive(Default)]
pub struct Toolbox(HashMap<&'static str, Tools>);

impl Toolbox {
    pub(super) fn find(&mut self, language: &'static str, wanted: &Wanted) -> Result<Tools> {
        if let Some(tools) = self.0.get(language) {
            return Ok(tools.clone());
        }
        let mut found = wanted.names.iter().filter_map(|name| which::which(name).ok()).peekable();
        let problem =
            if found.peek().is_some() { "on PATH does not work" } else { "is not on PATH" };
        for tool in found {
            let tool = std::path::absolute(tool)?;
            let runtime = match &wanted.locate {
                Some(locate) => runtime(&tool, locate)?,
                None => Some(tool.clone()),
            };
            if let Some(runtime) = runtime {
                return Ok(self.0.entry(language).or_insert(Tools { tool, runtime }).clone());
            }
        }
        Err(anyhow!(
            "`{}` {problem}; install {} to run {}",
            wanted.names[0],
            wanted.install,
            language
        ))
    }
}

/// It asks in the user's own folder, where a version manager looks for its settings.
fn runtime(tool: &PathBuf, locate: &Locate) -> Result<Option<PathBuf>> {
    let mut command = Command::new(tool);
    command.args(locate.args);
    match run_tool(command) {
        Ok(Finished { end: End::Finished, stdout, stderr, .. }) => {
            Ok(stdout.head().lines().chain(stderr.head().lines()).find_map(locate.path_in))
        }
        Err(error) if !error.is::<CannotStart>() => Err(error),
        Ok(_) | Err(_) => Ok(None),
    }
}

/// A tool is bounded like a program.
pub fn run_tool(mut command: Command) -> Result<Finished> {
    environment::settle(command.stdin(Stdio::null()));
    supervise(
        command,
        None,
        Limits::wall_clock(TOOL_TIME),
        |Progress { stdout_flooded, stderr_flooded, .. }| {
            (stdout_flooded || stderr_flooded).then_some(End::Over(Limit::Output))
        },
    )
}
