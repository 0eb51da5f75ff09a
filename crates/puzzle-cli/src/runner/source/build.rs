//! Building a copy of a source in a temporary folder, which lives as long as the program.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};

use super::tools::{TOOL_TIME, Toolbox, Tools, VARIABLES, run_tool};
use super::{Language, Source, leetcode, sanitizer};
use crate::puzzle::Site;
use crate::runner::folder::Folder;
use crate::runner::{Answer, End, Limit, Limits, Program, Run, Runner, Spent};

/// How the judge runs programs.
#[derive(Clone, Copy)]
pub struct Setting {
    pub site: Site,
    /// The problem's time limit, before a language's allowance.
    pub seconds: u64,
    /// A wall-clock limit in place of that.
    pub timeout: Option<Duration>,
}

/// The files of a build.
pub struct Plan {
    /// The copy's name, and its text. Every line keeps its number.
    pub name: String,
    pub text: String,
    pub beside: Vec<(&'static str, String)>,
    /// What to compile in place of the copy, and what along with it.
    pub compiled: Option<&'static str>,
    pub also_compiled: &'static [&'static str],
    pub entry: Entry,
    pub notes: Vec<String>,
}

/// What an interpreter is told to start.
pub enum Entry {
    TheCopy,
    Script(&'static str),
    Class(String),
}

impl Plan {
    /// A fixed name spares the tools the user's, and cannot hide a module, as `queue.py` would.
    pub fn as_it_is(source: &Source, _site: Site) -> Self {
        Self {
            name: format!("solution.{}", source.language.extensions[0]),
            text: source.text.clone(),
            beside: Vec::new(),
            compiled: None,
            also_compiled: &[],
            entry: Entry::TheCopy,
            notes: Vec::new(),
        }
    }
}

pub enum Build {
    Done(Box<Built>),
    /// With the compiler's words.
    Failed(String),
}

pub struct Built {
    program: Program,
    /// Its second build, where the language and the compiler have sanitizers.
    pub sanitized: Option<Program>,
    language: &'static Language,
    opens_a_file: Option<(usize, String)>,
    workshop: Workshop,
}

impl Source {
    /// `note` is told what the judge would want otherwise.
    pub fn build(
        &self,
        setting: Setting,
        toolbox: &mut Toolbox,
        note: impl Fn(&str),
    ) -> Result<Build> {
        let language = self.language;
        let (plan, answer) = self.plan(setting.site)?;
        plan.notes.iter().for_each(|text| note(text));
        let workshop = Workshop::open(self, plan, toolbox.find(language)?)?;

        let (failure, sanitized) = thread::scope(|scope| {
            let second = language
                .has_sanitizers
                .then(|| scope.spawn(|| workshop.compile(language, "sanitized", sanitizer::FLAGS)));
            let first = workshop.compile(language, "solution", &[]);
            (first, second.map(|second| second.join().expect("compiling does not panic")))
        });
        if let Some(words) = failure? {
            return Ok(Build::Failed(words));
        }

        let judged = language.limits(setting.seconds);
        let limits = setting.timeout.map_or(judged, |wall| Limits { cpu: None, wall, ..judged });
        let program = |exe, limits, variables: &[_]| {
            let mut words = workshop.words(language.run, exe);
            Program {
                name: words.remove(0),
                args: words,
                variables: variables.into(),
                limits,
                answer,
                is_isolated: true,
            }
        };
        let has_sanitized = sanitized.transpose()?.is_some_and(|failure| failure.is_none());
        Ok(Build::Done(Box::new(Built {
            program: program("solution", limits, VARIABLES),
            sanitized: has_sanitized
                .then(|| program("sanitized", sanitizer::LIMITS, sanitizer::VARIABLES)),
            language,
            opens_a_file: self.line_that_opens_a_file(),
            workshop,
        })))
    }

    fn plan(&self, site: Site) -> Result<(Plan, Answer)> {
        let mut plan = (self.language.plan)(self, site);
        if site != Site::LeetCode || !leetcode::is_solution(&self.outline()) {
            return Ok((plan, Answer::of_a_whole_program(site)));
        }
        let wrap = self.language.wrap.with_context(|| {
            format!(
                "a LeetCode solution in {} cannot be wrapped; give it a main that reads the matrix and prints the answer",
                self.language.name
            )
        })?;
        wrap(self, &mut plan);
        Ok((plan, Answer::File))
    }
}

impl Built {
    pub fn limits(&self) -> Limits {
        self.program.limits
    }

    /// The copy's name, by which the sanitizers know it.
    pub fn copy_name(&self) -> &str {
        &self.workshop.plan.name
    }
}

impl Runner for Built {
    fn run(&self, input: &str, give_up: &dyn Fn(Spent) -> bool) -> Result<Run> {
        let mut run = self.program.run(input, give_up)?;
        if matches!(run.end, End::Crashed(_))
            && self.language.out_of_memory.iter().any(|words| run.stderr.contains(words))
        {
            run.end = End::Over(Limit::Memory(self.limits().memory));
        }
        run.stderr = self.workshop.in_users_terms(&run.stderr);
        Ok(run)
    }

    fn reads(&self, input: &str, give_up: &dyn Fn(Spent) -> bool) -> Result<bool> {
        // A wrapped solution is handed its board.
        Ok(self.program.answer == Answer::File || self.program.reads(input, give_up)?)
    }

    fn line_that_opens_a_file(&self) -> Option<(usize, &str)> {
        self.opens_a_file.as_ref().map(|(number, line)| (*number, &**line))
    }
}

/// The temporary folder, with a plan's files in it.
struct Workshop {
    folder: Folder,
    plan: Plan,
    tools: Tools,
    users_name: String,
}

impl Workshop {
    fn open(source: &Source, plan: Plan, tools: Tools) -> Result<Self> {
        let folder = Folder::new()?;
        let files = plan.beside.iter().map(|(name, text)| (*name, text));
        for (name, text) in files.chain([(&*plan.name, &plan.text)]) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::write(&path, text))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let users_name = source.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { folder, plan, tools, users_name })
    }

    /// The compiler's words, if it fails.
    fn compile(&self, language: &Language, exe: &str, flags: &[&str]) -> Result<Option<String>> {
        let words = self.words(language.build, exe);
        let mut command = Command::new(&words[0]);
        self.folder.confine(command.args(&words[1..]).args(self.plan.also_compiled).args(flags));
        let finished = run_tool(command)?;
        let why = match finished.end {
            End::Finished => return Ok(None),
            End::Crashed(_) | End::Abandoned => String::new(),
            End::Over(Limit::Output) => {
                "The compiler was stopped after 1 MiB of messages.\n".into()
            }
            End::Over(Limit::Memory(_)) => {
                "The compiler was stopped for the memory that it took.\n".into()
            }
            End::Over(Limit::Wall(_) | Limit::Cpu(_)) => {
                format!("The compiler was stopped after {} s.\n", TOOL_TIME.as_secs())
            }
        };
        Ok(Some(why + &self.in_users_terms(&(finished.stderr.head() + &finished.stdout.head()))))
    }

    /// A command of the table of languages, filled in.
    fn words(&self, template: &[&str], exe: &str) -> Vec<OsString> {
        let inside = |name: &str| self.folder.path().join(name).into();
        let fill = |&word: &&str| match (word, &self.plan.entry) {
            ("{tool}", _) => self.tools.tool.clone().into(),
            ("{runtime}", _) => self.tools.runtime.clone().into(),
            ("{file}", _) => self.plan.compiled.unwrap_or(&self.plan.name).into(),
            ("{exe}", _) => inside(&format!("{exe}{EXE_SUFFIX}")),
            ("{folder}", _) => self.folder.path().into(),
            ("{entry}", Entry::TheCopy) => inside(&self.plan.name),
            ("{entry}", Entry::Script(name)) => inside(name),
            ("{entry}", Entry::Class(name)) => name.into(),
            _ => word.into(),
        };
        template.iter().map(fill).collect()
    }

    /// A tool's message, naming the user's file in place of our copy.
    fn in_users_terms(&self, message: &str) -> String {
        let prefix = |folder: &Path| format!("{}{MAIN_SEPARATOR}", folder.display());
        let real = fs::canonicalize(self.folder.path()).unwrap_or(self.folder.path().into());
        let message = message.replace(&prefix(&real), "").replace(&prefix(self.folder.path()), "");
        message.replace(&self.plan.name, &self.users_name)
    }
}
