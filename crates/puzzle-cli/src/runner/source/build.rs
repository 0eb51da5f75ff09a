//! Building a copy of a source in a temporary folder, which lives as long as the program.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use anyhow::{Context, Result, bail};

use super::file::Source;
use super::leetcode;
use super::messages::{first_error, in_users_terms, without_quotations, without_warnings};
use super::obstacles::first_obstacle;
use super::outline::Outline;
use super::plan::{Draft, Plan, Target};
use super::second_build::SecondBuild;
use super::standards::{Attempt, best_attempt};
use super::tools::{TOOL_TIME, Toolbox, Tools};
use super::workshop::{Compiled, Workshop};
use crate::runner::language::Language;
use crate::runner::languages::c::sanitizer;
use crate::runner::limits::Limits;
use crate::runner::program::{Answer, Program};
use crate::runner::run::{End, Run, Runner, Site, Watch};

/// How the judge runs programs.
#[derive(Clone, Copy)]
pub struct Setting {
    pub site: Site,
    /// The problem's time limit, before a language's allowance.
    pub seconds: u64,
    /// A wall-clock limit in place of that.
    pub timeout: Option<Duration>,
}

pub enum Build<'a> {
    Done(Box<Built<'a>>),
    Failed {
        /// The compiler's own.
        words: String,
        /// Why the file cannot run as it is, if that is known.
        obstacle: Option<&'static str>,
    },
}

pub struct Built<'a> {
    pub source: &'a Source,
    pub program: Program,
    /// What starts a worker for warm runs, where the language has them.
    pub worker: Option<Program>,
    /// Its second build, where the language has sanitizers.
    second_build: Option<SecondBuild>,
    /// What the compiler said.
    pub warnings: String,
    pub workshop: Arc<Workshop>,
    pub site: Site,
    pub target: Target,
}

impl Source {
    /// `note` is told what the judge would want otherwise.
    pub fn build(
        &self,
        setting: Setting,
        toolbox: &mut Toolbox,
        note: impl Fn(&str),
    ) -> Result<Build<'_>> {
        let language = self.language;
        if self.is_empty() {
            let words = "the file is empty: it has no code".into();
            return Ok(Build::Failed { words, obstacle: None });
        }
        self.check_is_whole()?;
        let (mut plan, answer) = self.plan(setting.site)?;
        let tools = toolbox.find(language.name, &language.tool)?;
        let (workshop, Attempt { target, compiled, sanitized }) = loop {
            let workshop = Arc::new(Workshop::open(plan.clone(), tools.clone())?);
            let attempt = best_attempt(&workshop, language, answer)?;
            if attempt.compiled.is_done
                || !(language.offer_helpers)(
                    &self.draft(setting.site),
                    &mut plan,
                    &attempt.compiled.words,
                )
            {
                break (workshop, attempt);
            }
        };
        let tool_works = if compiled.is_done {
            Ok(())
        } else {
            check_tool(language, workshop.tools.clone(), "")
        };
        if tool_works.is_err() && toolbox.use_the_wrapper(language.name, &language.tool) {
            return self.build(setting, toolbox, note);
        }
        workshop.plan.notes.iter().for_each(|text| note(text));
        if !compiled.is_done {
            let unlike = workshop.tools.location.unlike_the_judges;
            let errors = self.in_users_terms(&without_warnings(&compiled.words), &workshop);
            // A full disk may show only in a line about our own files.
            let words = without_quotations(&format!("{errors}\n{}", compiled.words));
            let of_the_tool = unlike.into_iter().flat_map(|unlike| unlike.obstacles);
            let obstacles = language.obstacles.iter().chain(of_the_tool);
            let obstacle = first_obstacle(obstacles, &words, &self.outline(), setting.site)?;
            tool_works?;
            unlike.inspect(|unlike| note(unlike.remark));
            if let (Some(line), _) = first_error(&errors)
                && self.could_not_decode(line)
            {
                let name = self.path.display();
                bail!("line {line} of {name} is not UTF-8; save the file as UTF-8, and try again");
            }
            return Ok(Build::Failed { words: errors, obstacle });
        }

        let judged = language.limits(setting.seconds);
        let limits = setting.timeout.map_or(judged, |wall| Limits { cpu: None, wall, ..judged });
        let program = Program {
            errors: Some(language.errors),
            ..workshop.program(language.run, target, limits, answer)
        };
        let (warnings, site) = (compiled.words, setting.site);
        let mut built = Built {
            source: self,
            program,
            worker: None,
            second_build: sanitized,
            warnings,
            workshop,
            site,
            target,
        };
        built.worker = language.worker.map(|worker| built.run_by(worker));
        // LeetCode judges C++ under the sanitizers.
        if built.is_wrapped()
            && let Some(program) = built.under_sanitizers(&[])
        {
            built.program = Program { limits, ..program };
            built.worker = Some(built.program.clone());
        }
        Ok(Build::Done(Box::new(built)))
    }

    /// HackerRank shows a function to fill in, but it runs the whole text of its editor.
    fn check_is_whole(&self) -> Result<()> {
        let outline = self.outline();
        ensure!(
            !outline.has("quickestWayUp")
                || outline.has("main")
                || outline.reads_stdin()
                || outline.file_opener().is_some(),
            "{} has only the function quickestWayUp; copy all the text of HackerRank's editor, with the part that reads the input",
            self.path.display()
        );
        Ok(())
    }

    pub fn draft(&self, site: Site) -> Draft<'_> {
        let extension =
            self.path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        let (helpers, place) = (&self.helpers, &self.place);
        Draft { text: &self.text, outline: self.outline(), extension, site, helpers, place }
    }

    fn plan(&self, site: Site) -> Result<(Plan, Answer)> {
        let draft = self.draft(site);
        let mut plan = (self.language.plan)(&draft);
        if site != Site::LeetCode || !leetcode::is_solution(&draft.outline) {
            return Ok((plan, Answer::of_a_whole_program(site)));
        }
        let wrap = self.language.wrap.with_context(|| {
            format!(
                "a LeetCode solution in {} cannot be wrapped; give it a main that reads the matrix and prints the answer",
                self.language.name
            )
        })?;
        wrap(&draft, &mut plan);
        Ok((plan, Answer::File))
    }

    fn in_users_terms(&self, message: &str, workshop: &Workshop) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        in_users_terms(&workshop.without_folder(message), &workshop.plan, &name)
    }
}

/// A tool that cannot build and run an empty program must not pass for a fault of the file.
fn check_tool(language: &Language, tools: Tools, flags: &'static str) -> Result<()> {
    let text = language.trivial;
    let outline = Outline::of(text, language.comments);
    let plan = (language.plan)(&Draft {
        text,
        outline,
        extension: "",
        site: Site::Baekjoon,
        helpers: &[],
        place: Path::new(""),
    });
    let workshop = Workshop::open(plan, tools)?;
    let target = Target { flags, ..Target::plain(language.standards[0]) };
    let (step, words) = match workshop.compile(language.build, target, &|| false)? {
        Compiled { is_done: false, words } => ("build", words),
        _ => {
            let program = workshop.program(
                language.run,
                target,
                Limits::wall_clock(TOOL_TIME),
                Answer::Stdout,
            );
            match program.run("", Watch::TO_THE_END)? {
                Run { end: End::Finished, .. } => return Ok(()),
                run => ("run", run.stderr),
            }
        }
    };
    bail!(
        "{} cannot {step} even an empty program; install {} to run {}. It says: {}",
        workshop.tools.location.tool.display(),
        language.tool.install,
        language.name,
        words.lines().next().unwrap_or("nothing")
    )
}

impl Built<'_> {
    pub fn limits(&self) -> Limits {
        self.program.limits
    }

    /// The same build, started by another of its language's commands.
    pub fn run_by(&self, template: &str) -> Program {
        let Program { name, args, .. } =
            self.workshop.program(template, self.target, self.limits(), self.program.answer);
        Program { name, args, ..self.program.clone() }
    }

    /// The second build, with some more variables. It waits for the compiler.
    pub fn under_sanitizers(&self, variables: &[(&'static str, &'static str)]) -> Option<Program> {
        let target = self.second_build.as_ref()?.wait()?;
        let program = self.workshop.program(
            self.source.language.run,
            target,
            sanitizer::LIMITS,
            self.program.answer,
        );
        Some(Program {
            variables: [sanitizer::VARIABLES, variables].concat(),
            errors: self.program.errors,
            ..program
        })
    }

    /// The second build, made to stop quickly and with no lines. `None` if it is the one that is judged.
    pub fn sanitized(&self) -> Option<Program> {
        if self.is_wrapped() { None } else { self.under_sanitizers(sanitizer::WITH_NO_LINES) }
    }

    /// Whether it is a LeetCode solution. Its wrapper makes one call for each line of the input.
    pub fn is_wrapped(&self) -> bool {
        self.program.answer == Answer::File
    }

    /// Fails if no program from this tool can run here.
    pub fn check_tool(&self) -> Result<()> {
        check_tool(self.source.language, self.workshop.tools.clone(), self.target.flags)
    }

    /// Why a run that crashed could not work on the judge either. It fails if only this machine is at fault.
    pub fn obstacle(&self, crashed: &Run) -> Result<Option<&'static str>> {
        // The loader and the launcher raise no error of the language, and only print a line.
        let trace = (self.source.language.errors.last)(&crashed.stderr);
        let error = trace.map_or(&*crashed.stderr, |trace| trace.error);
        first_obstacle(self.source.language.obstacles, error, &self.source.outline(), self.site)
    }

    /// The copy's name, by which the runtimes know it.
    pub fn copy_name(&self) -> &str {
        &self.workshop.plan.name
    }

    /// A run's message, naming the user's file in place of our copy.
    pub fn in_users_terms(&self, message: &str) -> String {
        self.source.in_users_terms(message, &self.workshop)
    }
}

impl Runner for Built<'_> {
    fn run(&self, input: &str, watch: Watch) -> Result<Run> {
        self.program.run(input, watch)
    }

    fn reads(&self, input: &str, watch: Watch) -> Result<bool> {
        // A wrapped solution is handed its board.
        Ok(self.is_wrapped() || self.program.reads(input, watch)?)
    }
}
