//! The user's own compilers and interpreters, each looked for once.
//!
//! Version managers keep a tool under the home folder, behind a shim. A confined shim could not read
//! its settings, and it makes every run slow. So each tool is asked where it really is.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::obstacles::Unlike;
use crate::runner::confine::readable::Private;
use crate::runner::confine::{Confinement, environment};
use crate::runner::limits::{Limit, Limits};
use crate::runner::process::{CannotStart, Finished, Progress, supervise};
use crate::runner::run::End;

pub const TOOL_TIME: Duration = Duration::from_secs(30);

/// The user's settings that could make a tool fail before it has said where it is.
const SETTINGS: [&str; 4] =
    ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "NODE_OPTIONS"];

/// The tool that a language needs.
pub struct Wanted {
    /// The first of these on `PATH` that works is used.
    pub names: &'static [&'static str],
    pub install: &'static str,
    /// The arguments that make it say where it is, and how to read what it says.
    pub question: &'static [&'static str],
    pub answer: fn(asked: &Path, words: &str) -> Option<Location>,
    /// The other programs on `PATH` that it starts.
    pub helpers: &'static [&'static str],
}

/// Where a tool really is.
#[derive(Clone)]
pub struct Location {
    pub tool: PathBuf,
    /// What runs the programs that the tool builds. Only Java's is not the tool itself.
    pub runtime: PathBuf,
    pub libraries: Vec<PathBuf>,
    /// It is `None` if the tool is of the kind that the judges use.
    pub unlike_the_judges: Option<&'static Unlike>,
}

impl Location {
    pub fn at(tool: PathBuf) -> Self {
        Self { runtime: tool.clone(), tool, libraries: Vec::new(), unlike_the_judges: None }
    }

    /// An interpreter prints its own path, and then the folders of its libraries.
    pub fn of_an_interpreter(_asked: &Path, words: &str) -> Option<Self> {
        let mut paths = words.lines().map(PathBuf::from).filter(|path| path.is_absolute());
        let tool = paths.find(|path| path.is_file())?;
        Some(Self { libraries: paths.collect(), ..Self::at(tool) })
    }
}

pub fn value_of<'a>(label: &str, words: &'a str) -> Option<&'a str> {
    words.lines().find_map(|line| line.trim().strip_prefix(label))
}

pub fn program_in(prefix: &Path, name: &str) -> Option<PathBuf> {
    let program = prefix.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    program.is_file().then_some(program)
}

#[derive(Clone)]
pub struct Tools {
    pub location: Location,
    /// What the tool and its programs may read.
    pub readable: Vec<PathBuf>,
    /// The tool as it was found on `PATH`.
    asked: PathBuf,
}

pub struct Toolbox {
    found: HashMap<&'static str, Tools>,
    private: Private,
}

impl Toolbox {
    pub fn new(private: Private) -> Self {
        Self { found: HashMap::new(), private }
    }

    pub fn find(&mut self, language: &'static str, wanted: &Wanted) -> Result<Tools> {
        if let Some(tools) = self.found.get(language) {
            return Ok(tools.clone());
        }
        let mut problem = "is not on PATH";
        for asked in on_path(wanted.names) {
            problem = "on PATH does not work";
            if let Some(location) = locate(&asked, wanted)? {
                return Ok(self.keep(language, wanted, asked, location));
            }
        }
        Err(anyhow!(
            "`{}` {problem}; install {} to run {language}",
            wanted.names[0],
            wanted.install
        ))
    }

    /// From now on, uses the tool on `PATH` in place of the real one behind it. Some compilers work only
    /// through their wrapper, as on Nix and macOS. Returns false if there is no wrapper to turn to.
    pub fn use_the_wrapper(&mut self, language: &'static str, wanted: &Wanted) -> bool {
        let Some(Tools { mut location, asked, .. }) = self.found.get(language).cloned() else {
            return false;
        };
        if location.tool == asked {
            return false;
        }
        if location.runtime == location.tool {
            location.runtime = asked.clone();
        }
        // The wrapper still starts the real one.
        location.libraries.extend(location.tool.ancestors().nth(2).map(Into::into));
        location.tool = asked.clone();
        self.keep(language, wanted, asked, location);
        true
    }

    fn keep(
        &mut self,
        language: &'static str,
        wanted: &Wanted,
        asked: PathBuf,
        location: Location,
    ) -> Tools {
        let Location { tool, runtime, libraries, .. } = location.clone();
        let programs = Vec::from_iter(on_path(wanted.helpers).chain([tool, runtime]));
        let libraries = [libraries, environment::library_folders()].concat();
        let tools =
            Tools { location, readable: self.private.readable(&programs, libraries), asked };
        self.found.insert(language, tools.clone());
        tools
    }
}

fn on_path(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    names.iter().filter_map(|name| std::path::absolute(which::which(name).ok()?).ok())
}

/// It asks in the user's own folder, where a version manager looks for its settings. No source is
/// involved yet, so nothing is confined.
fn locate(asked: &Path, wanted: &Wanted) -> Result<Option<Location>> {
    let mut command = Command::new(asked);
    command.args(wanted.question);
    for setting in SETTINGS {
        command.env_remove(setting);
    }
    match run_tool(command, None, &|| false) {
        Ok(Finished { end: End::Finished, stdout, stderr, .. }) => {
            Ok((wanted.answer)(asked, &(stdout.head() + &stderr.head())))
        }
        Err(error) if !error.is::<CannotStart>() => Err(error),
        Ok(_) | Err(_) => Ok(None),
    }
}

/// A tool is bounded like a program.
pub fn run_tool(
    mut command: Command,
    confinement: Option<&Confinement>,
    give_up: &dyn Fn() -> bool,
) -> Result<Finished> {
    command.stdin(Stdio::null());
    let stop = |Progress { stdout_flooded, stderr_flooded, .. }| {
        let flood = (stdout_flooded || stderr_flooded).then_some(End::Over(Limit::Output));
        flood.or_else(|| give_up().then_some(End::Abandoned))
    };
    supervise(command, confinement, None, Limits::wall_clock(TOOL_TIME), stop)
}
