//! The user's own compilers and interpreters, each looked for once.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::languages::{Language, Locate};
use crate::runner::process::{CannotStart, Finished, Progress, supervise};
use crate::runner::{End, Limit, Limits};

pub const TOOL_TIME: Duration = Duration::from_secs(30);

/// What every tool and program gets in place of the user's own settings.
pub const VARIABLES: &[(&str, &str)] = &[
    // In any other locale, Java cannot name a class in Korean.
    #[cfg(target_os = "linux")]
    ("LC_ALL", "C.UTF-8"),
    // Node.js would read these certificates at every start, which can triple a run.
    ("NODE_EXTRA_CA_CERTS", ""),
];

#[derive(Clone)]
pub struct Tools {
    pub tool: PathBuf,
    /// The interpreter behind the tool, or the tool again.
    pub runtime: PathBuf,
}

#[derive(Default)]
pub struct Toolbox(HashMap<&'static str, Tools>);

impl Toolbox {
    pub(super) fn find(&mut self, language: &Language) -> Result<Tools> {
        if let Some(tools) = self.0.get(language.name) {
            return Ok(tools.clone());
        }
        let mut found = language.tools.iter().filter_map(|name| which::which(name).ok()).peekable();
        let problem =
            if found.peek().is_some() { "on PATH does not work" } else { "is not on PATH" };
        for tool in found {
            let tool = std::path::absolute(tool)?;
            let runtime = match &language.locate {
                Some(locate) => runtime(&tool, locate)?,
                None => Some(tool.clone()),
            };
            if let Some(runtime) = runtime {
                return Ok(self.0.entry(language.name).or_insert(Tools { tool, runtime }).clone());
            }
        }
        Err(anyhow!(
            "`{}` {problem}; install {} to run {}",
            language.tools[0],
            language.install,
            language.name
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
    command.stdin(Stdio::null()).envs(VARIABLES.iter().copied());
    supervise(
        command,
        Limits::wall_clock(TOOL_TIME),
        |Progress { stdout_flooded, stderr_flooded, .. }| {
            (stdout_flooded || stderr_flooded).then_some(End::Over(Limit::Output))
        },
    )
}
