//! The files of a build.

use std::path::{Path, PathBuf};

use super::outline::Outline;
use crate::runner::limits::MAX_OUTPUT;
use crate::runner::run::Site;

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

pub const HARNESS: &str = "puzzleharness";

/// What to make of a plan.
#[derive(Clone, Copy)]
pub struct Target {
    pub exe: &'static str,
    pub standard: &'static str,
    pub flags: &'static str,
    /// Sources of ours that go into this build only.
    pub linked: &'static [&'static str],
}

impl Target {
    /// The build that is judged.
    pub fn plain(standard: &'static str) -> Self {
        Self { exe: "solution", standard, flags: "", linked: &[] }
    }
}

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

    /// Changes the text of every file that is there so far. Each line must keep its number.
    pub fn rewrite(&mut self, change: impl Fn(&str) -> String) {
        let helpers = self.helpers.iter_mut().map(|helper| &mut helper.text);
        let ours = self.beside.iter_mut().map(|(_, text)| text);
        for text in helpers.chain(ours).chain([&mut self.text]) {
            *text = change(text);
        }
    }

    /// A harness, with its blanks filled in.
    pub fn filled(&self, harness: &str) -> String {
        harness.replace("PUZZLE_FILE", &self.name).replace("PUZZLE_ROOM", &MAX_OUTPUT.to_string())
    }

    /// The path from the tool's folder to a helper, or to a folder of helpers.
    pub fn way_to(&self, helper: &Path) -> PathBuf {
        let up = self.folder.iter().map(|_| "..");
        PathBuf::from_iter(["."].into_iter().chain(up)).join(helper)
    }
}
