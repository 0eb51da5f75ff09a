//! The files of a build.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::outline::Outline;
use crate::runner::languages::c::sanitizer;
use crate::runner::run::Site;
use crate::term::has_extension;

/// What a plan is made from.
pub struct Draft<'a> {
    pub text: &'a str,
    pub outline: Outline<'a>,
    /// The user's own.
    pub extension: &'a str,
    pub site: Site,
    pub helpers: &'a [Helper],
    /// The source's path among the helpers.
    pub place: &'a Path,
}

/// A file of the same student, which the program may or may not use.
#[derive(Clone)]
pub struct Helper {
    /// Its path inside the student's folder.
    pub path: PathBuf,
    pub text: String,
}

#[derive(Clone)]
pub struct Plan {
    /// The copy's name, and its text. Every line keeps its number.
    pub name: String,
    pub text: String,
    /// What was put into a line of the copy.
    pub inserted: Option<&'static str>,
    pub helpers: Vec<Helper>,
    /// The helpers' folder in which the copy lies, and in which the tool works.
    pub folder: PathBuf,
    /// The helpers to make a library of, from which the linker takes what it needs.
    pub library: Vec<PathBuf>,
    /// More options for the compiler.
    pub options: Vec<PathBuf>,
    /// Our own files. Each has `HARNESS` in its name, in some letter case.
    pub beside: Vec<(PathBuf, String)>,
    /// What to compile in place of the copy, and what along with it.
    pub compiled: Option<&'static str>,
    pub also_compiled: Vec<PathBuf>,
    pub entry: Entry,
    /// A script of ours that the interpreter starts first, and that then runs the entry.
    pub run_through: Option<&'static str>,
    /// The modules that every run imports, which a worker may therefore load once.
    pub preloaded: &'static str,
    pub notes: Vec<String>,
}

pub const HEADERS: &str = "h hh hpp hxx inc inl ipp tpp";

pub const HARNESS: &str = "puzzleharness";

/// What an interpreter is told to start.
#[derive(Clone)]
pub enum Entry {
    TheCopy,
    Script(&'static str),
    Class(String),
}

impl Plan {
    /// A fixed name spares the tools the user's, and cannot hide a module, as `queue.py` would.
    /// No file that a student keeps beside the source has this name.
    pub fn of_a_copy(draft: &Draft, extension: &str) -> Self {
        Self {
            name: format!("puzzlemain.{extension}"),
            text: draft.text.into(),
            inserted: None,
            helpers: draft.helpers.into(),
            folder: draft.place.parent().unwrap_or(draft.place).into(),
            library: Vec::new(),
            options: Vec::new(),
            beside: Vec::new(),
            compiled: None,
            also_compiled: Vec::new(),
            entry: Entry::TheCopy,
            run_through: None,
            preloaded: "",
            notes: Vec::new(),
        }
    }

    pub fn add(&mut self, name: impl Into<PathBuf>, text: impl Into<String>) {
        self.beside.push((name.into(), text.into()));
    }

    pub fn add_compiled(&mut self, name: impl Into<PathBuf> + Copy, text: impl Into<String>) {
        self.add(name, text);
        self.also_compiled.push(name.into());
    }

    /// The path from the tool's folder to a helper, or to a folder of helpers.
    pub fn way_to(&self, helper: &Path) -> PathBuf {
        let up = self.folder.iter().map(|_| "..");
        PathBuf::from_iter(["."].into_iter().chain(up)).join(helper)
    }

    pub fn c(draft: &Draft) -> Self {
        let mut plan = Self::of_a_copy(draft, "c");
        // GCC allows U+FFFD in a name, so two names that could not be decoded might become one.
        plan.text = plan.text.replace(char::REPLACEMENT_CHARACTER, "@");
        if cfg!(target_os = "linux") && draft.outline.has("tmpfile") {
            plan.add_compiled("puzzleharness/tmpfile.c", include_str!("../languages/c/tmpfile.c"));
        }
        plan.add(sanitizer::SAMPLER, include_str!("../languages/c/sampler.c"));
        let headers = draft.helpers.iter().filter(|helper| has_extension(&helper.path, HEADERS));
        for folder in
            BTreeSet::from_iter(headers.flat_map(|header| header.path.ancestors().skip(1)))
        {
            // With a plain `-I`, a student's `time.h` would hide the system's.
            for option in ["-iquote", "-idirafter"] {
                plan.options.extend([option.into(), plan.way_to(folder)]);
            }
        }
        plan
    }

    pub fn cpp(draft: &Draft) -> Self {
        let mut plan = Self { name: "puzzlemain.cpp".into(), ..Self::c(draft) };
        plan.add("puzzleharness/bits/stdc++.h", include_str!("../languages/cpp/stdc++.h"));
        plan.add("puzzleharness/judge.h", include_str!("../languages/cpp/judge.h"));
        plan
    }

    pub fn python(draft: &Draft) -> Self {
        let mut plan = Self::of_a_copy(draft, "py");
        // The copy is UTF-8, so a comment that names another encoding must not count.
        let line = |(line, number): (&str, _)| match number {
            1 | 2 if line.trim_start().starts_with('#') => line.replace("coding", "      "),
            _ => line.into(),
        };
        plan.text = draft.text.split_inclusive('\n').zip(1..).map(line).collect();
        plan.add("puzzleharness/worker.py", include_str!("../languages/python/worker.py"));
        plan.add("puzzleharness/sampler.py", include_str!("../languages/python/sampler.py"));
        let values =
            include_str!("../languages/python/values.py").replace("PUZZLE_FILE", &plan.name);
        plan.add("puzzleharness/values.py", values);
        plan
    }

    pub fn javascript(draft: &Draft) -> Self {
        // `node --check` finds the errors in a module only if the file's name says that it is one.
        let imports = draft.outline.after(&["import"]).any(|rest| rest.first() != Some(&"("));
        let is_module = draft.extension == "mjs" || imports;
        let mut plan = Self::of_a_copy(draft, if is_module { "mjs" } else { "js" });
        // A package.json above the temporary folder must not decide what kind of script this is.
        let are_all_modules = imports && draft.extension == "js";
        plan.add("package.json", if are_all_modules { r#"{"type": "module"}"# } else { "{}" });
        plan.add("puzzleharness_worker.cjs", include_str!("../languages/javascript/worker.cjs"));
        plan.add("puzzleharness_linux.cjs", include_str!("../languages/javascript/linux.cjs"));
        plan
    }

    pub fn rust(draft: &Draft) -> Self {
        Self::of_a_copy(draft, "rs")
    }
}
