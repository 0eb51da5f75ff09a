//! A source file, and what can be told from its text.

use std::char::REPLACEMENT_CHARACTER;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;

use super::leetcode;
use super::outline::Outline;
use super::plan::Helper;
use crate::runner::language::Language;
use crate::runner::limits::MIB;
use crate::runner::run::Site;
use crate::term::{cut, has_extension};

const MAX_SOURCE: u64 = 4 * MIB;
const QUOTED_LINE: usize = 70;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: String,
    /// Whether some of its bytes were not text. Each such place in `text` has the character U+FFFD.
    is_damaged: bool,
    /// The student's sources and headers, if it has been given any.
    pub helpers: Vec<Helper>,
    /// Its own path inside the student's folder.
    pub place: PathBuf,
}

/// A file's text, and whether some of its bytes were not text.
pub fn read_text(path: &Path) -> Result<(String, bool)> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SOURCE + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= MAX_SOURCE,
        "{} is over the limit of 4 MiB for a source",
        path.display()
    );
    let (text, _, is_damaged) = UTF_8.decode(&bytes);
    Ok((text.into(), is_damaged))
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let (text, is_damaged) = read_text(path)?;
        let (helpers, place) = Default::default();
        Ok(Self { path: path.into(), language, text, is_damaged, helpers, place })
    }

    /// The same source, together with those of these files that its language could use. All lie in `folder`.
    pub fn with_helpers(&self, folder: &Path, files: &[PathBuf]) -> Self {
        let extensions =
            format!("{} {}", self.language.extensions.join(" "), self.language.companions);
        let inside = |path: &Path| Some(path.strip_prefix(folder).ok()?.to_owned());
        let helper =
            |file: &PathBuf| Some(Helper { path: inside(file)?, text: read_text(file).ok()?.0 });
        let usable = files.iter().filter(|file| has_extension(file, &extensions));
        let mut helpers = Vec::from_iter(usable.filter_map(helper));
        // Alone, the program needs no copy under its own name, where it could hide a library's module.
        if helpers.len() == 1 {
            helpers.clear();
        }
        let mut source = self.clone();
        (source.helpers, source.place) = (helpers, inside(&self.path).unwrap_or_default());
        source
    }

    /// Whether it could be the file that a run starts from. Any script could.
    pub fn can_start(&self) -> bool {
        let outline = self.outline();
        !self.language.needs_main
            || outline.has_run(&["main", "("])
            || leetcode::is_solution(&outline)
    }

    /// The site that it was plainly written for, unless that is Baekjoon or cannot be told.
    pub fn site(&self) -> Option<Site> {
        let outline = self.outline();
        if outline.has("quickestWayUp")
            || outline.has("OUTPUT_PATH")
            || outline.quotes("OUTPUT_PATH")
        {
            Some(Site::HackerRank)
        } else {
            (leetcode::is_solution(&outline) && !outline.reads_stdin()).then_some(Site::LeetCode)
        }
    }

    /// Whether it takes an input, and so is more than a board that is written as code.
    pub fn is_a_program(&self) -> bool {
        let outline = self.outline();
        outline.reads_stdin() || outline.file_opener().is_some() || self.site().is_some()
    }

    /// Whether it has nothing but spaces and comments.
    pub fn is_empty(&self) -> bool {
        self.outline().is_empty()
    }

    /// Whether its code has this name or number.
    pub fn has(&self, word: &str) -> bool {
        self.outline().has(word)
    }

    /// Whether some string or character in its code is just this text.
    pub fn quotes(&self, text: &str) -> bool {
        self.outline().quotes(text)
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    pub fn could_not_decode(&self, line: usize) -> bool {
        self.is_damaged && self.line(line).is_some_and(|text| text.contains(REPLACEMENT_CHARACTER))
    }

    /// The start of a line, for use in a sentence.
    pub fn quote(&self, number: usize) -> String {
        cut(self.line(number).unwrap_or_default().trim(), QUOTED_LINE)
    }

    /// The first line that compares something with one of these texts, or searches for one.
    pub fn line_that_looks_for(&self, texts: &[&str]) -> Option<usize> {
        Some(self.line_of(self.outline().looked_for(texts)?))
    }

    /// The first line that opens a file.
    pub fn file_opener(&self) -> Option<usize> {
        Some(self.line_of(self.outline().file_opener()?))
    }

    /// The line of a token of its outline.
    pub fn line_of(&self, token: &str) -> usize {
        self.text[..Outline::end_in(&self.text, token)].lines().count()
    }

    pub fn outline(&self) -> Outline<'_> {
        Outline::of(&self.text, self.language.comments)
    }
}
