//! The temporary folder, with a plan's files in it, and the commands that work there.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::plan::{Entry, HARNESS, Plan, Target};
use super::tools::{TOOL_TIME, Tools, run_tool};
use crate::runner::confine::terms::Role;
use crate::runner::confine::{Confinement, environment};
use crate::runner::folder::Folder;
use crate::runner::limits::{Limit, Limits, stack_kib_for_node, stack_option};
use crate::runner::program::{Answer, Program};
use crate::runner::run::End;

pub struct Workshop {
    folder: Folder,
    pub plan: Plan,
    pub tools: Tools,
}

pub struct Compiled {
    pub is_done: bool,
    /// The compiler's errors, or its warnings.
    pub words: String,
}

impl Workshop {
    pub fn open(plan: Plan, tools: Tools) -> Result<Self> {
        let workshop = Self { folder: Folder::new()?, plan, tools };
        let (plan, home) = (&workshop.plan, workshop.home());
        let helpers =
            plan.helpers.iter().map(|one| (workshop.folder.path().join(&one.path), &one.text));
        let ours = plan.beside.iter().map(|(name, text)| (home.join(name), text));
        for (path, text) in helpers.chain(ours).chain([(home.join(&plan.name), &plan.text)]) {
            fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::write(&path, text))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        fs::create_dir_all(home.join(HARNESS))?;
        Ok(workshop)
    }

    /// Where the copy lies.
    fn home(&self) -> PathBuf {
        self.folder.path().join(&self.plan.folder).components().collect()
    }

    pub fn compile(
        &self,
        template: &str,
        target: Target,
        give_up: &dyn Fn() -> bool,
    ) -> Result<Compiled> {
        let mut command = self.compiler(self.words(template, target), target);
        command.args(&self.plan.also_compiled).args(target.linked);
        if self.plan.library.is_empty() {
            return self.run(command, give_up);
        }
        let (library, errors) = self.make_the_library(template, target, give_up)?;
        command.arg(library).arg("-lm");
        let Compiled { is_done, words } = self.run(command, give_up)?;
        // An error in a helper matters only if the program cannot do without it.
        Ok(Compiled { is_done, words: if is_done { words } else { errors + &words } })
    }

    /// Returns its path, and the errors of the helpers that are not in it.
    fn make_the_library(
        &self,
        template: &str,
        target: Target,
        give_up: &dyn Fn() -> bool,
    ) -> Result<(String, String)> {
        let (library, mut errors) = (format!("{HARNESS}/{}.a", target.exe), String::new());
        let mut archiver = Command::new("ar");
        archiver.args(["rcs", &library]);
        for (number, helper) in self.plan.library.iter().enumerate() {
            let object = format!("{HARNESS}/{}-{number}.o", target.exe);
            let options = template.split_once("{file}").map_or(template, |(options, _)| options);
            let mut command = self.compiler(self.words(options, target), target);
            command.arg(self.plan.way_to(helper)).args(["-c", "-o", &object]);
            match self.run(command, give_up)? {
                Compiled { is_done: true, .. } => _ = archiver.arg(object),
                Compiled { words, .. } => errors += &words,
            }
        }
        self.run(archiver, give_up)?;
        Ok((library, errors))
    }

    fn compiler(&self, words: Vec<OsString>, target: Target) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(target.standard.split_whitespace());
        command.args(target.flags.split_whitespace()).args(&self.plan.options);
        command
    }

    fn run(&self, mut command: Command, give_up: &dyn Fn() -> bool) -> Result<Compiled> {
        environment::settle(&mut command, &self.folder);
        command.current_dir(self.home());
        let confinement = Confinement::new(Role::Compiler, &[&self.folder], &self.tools.readable)?;
        let finished = run_tool(command, Some(&confinement), give_up)?;
        let why = match finished.end {
            End::Finished | End::Crashed(_) | End::Abandoned => String::new(),
            End::Over(Limit::Output | Limit::Files | Limit::Processes) => {
                "The compiler was stopped after 1 MiB of messages.\n".into()
            }
            End::Over(Limit::Memory(_)) => {
                "The compiler was stopped because it used too much memory.\n".into()
            }
            End::Over(Limit::Wall(_) | Limit::Cpu(_)) => {
                format!("The compiler was stopped after {} s.\n", TOOL_TIME.as_secs())
            }
        };
        let words = why + &finished.stderr.head() + &finished.stdout.head();
        Ok(Compiled { is_done: finished.end == End::Finished, words })
    }

    /// What runs a build with one of the commands of the table of languages.
    pub fn program(
        &self,
        template: &str,
        target: Target,
        limits: Limits,
        answer: Answer,
    ) -> Program {
        let mut args = self.words(template, target);
        Program {
            name: args.remove(0),
            args,
            variables: Vec::new(),
            limits,
            answer,
            errors: None,
            spare_homes: Arc::default(),
            readable: Some([&self.tools.readable[..], &[self.folder.path().into()]].concat()),
        }
    }

    /// A command of the table of languages, filled in.
    fn words(&self, template: &str, target: Target) -> Vec<OsString> {
        let inside = |name: &str| self.home().join(name).into();
        // Runs work in folders beside this one. The whole path may hold a `:`, which would split a class path.
        let beside = Path::new("..").join(self.folder.path().file_name().unwrap_or_default());
        let is_gcc =
            self.tools.location.tool.file_stem().is_some_and(|name| name == "gcc" || name == "g++");
        let fill = |word: &str| {
            Some(match (word, &self.plan.entry) {
                ("{tool}", _) => self.tools.location.tool.clone().into(),
                ("{runtime}", _) => self.tools.location.runtime.clone().into(),
                ("{file}", _) => self.plan.compiled.unwrap_or(&self.plan.name).into(),
                ("{exe}", _) => inside(&format!("{HARNESS}/{}{EXE_SUFFIX}", target.exe)),
                ("{stack}", _) => stack_option(is_gcc)?.into(),
                ("{through}", _) => inside(self.plan.run_through?),
                ("{preloaded}", _) => self.plan.preloaded.into(),
                ("{folder}", _) => beside.clone().into(),
                ("{entry}", Entry::TheCopy) => inside(&self.plan.name),
                ("{entry}", Entry::Script(name)) => inside(name),
                ("{entry}", Entry::Class(name)) => name.into(),
                _ => match word.strip_prefix("{folder}/") {
                    Some(name) => inside(name),
                    None => word.replace("{node-stack}", &stack_kib_for_node().to_string()).into(),
                },
            })
        };
        template.split_whitespace().filter_map(fill).collect()
    }

    /// A message with this folder left out of its paths.
    pub fn without_folder(&self, message: &str) -> String {
        let folders = [self.home(), self.folder.path().into()].into_iter();
        let spellings =
            folders.flat_map(|folder| fs::canonicalize(&folder).into_iter().chain([folder]));
        spellings.fold(message.into(), |message, folder| {
            message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
        })
    }
}
