//! Programs that are spread over several files. All of a student's sources are copied, and the compiler or
//! the runtime takes those that it needs.

use std::path::{Path, PathBuf};

use regex::Regex;

use super::file::{Source, read_text};
use super::outline::{Comments, Outline};
use super::plan::{HEADERS, Helper, Plan};
use crate::term::has_extension;

/// What GCC, Clang and rustc say when the link fails.
const LINKER_SIGNS: [&str; 3] = ["ld returned", "linker command failed", "linking with"];

pub fn link_failed(words: &str) -> bool {
    LINKER_SIGNS.iter().any(|sign| words.contains(sign))
}

impl Source {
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

    pub fn has_helpers(&self) -> bool {
        !self.helpers.is_empty()
    }

    /// The file beside it that it was not given, if a tool's `words` say that this file is missing.
    pub fn missing_neighbour(&self, words: &str) -> Option<PathBuf> {
        let folder = self.path.parent().filter(|_| self.helpers.is_empty())?;
        let candidates = missing_names(self.language.missing, words).into_iter().flat_map(|name| {
            let name = PathBuf::from(name.trim_start_matches("./"));
            [name.with_added_extension(self.language.extensions[0]), name]
        });
        // A report must not tell what lies in any other folder.
        let is_beside =
            |name: &PathBuf| name.is_relative() && !name.iter().any(|part| part == "..");
        candidates
            .filter(is_beside)
            .find(|name| folder.join(name).exists() && folder.join(name) != self.path)
    }
}

fn missing_names<'a>(pattern: &str, words: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).expect("the patterns are valid");
    pattern.captures_iter(words).map(|found| found.extract::<1>().1[0]).collect()
}

/// After a failed link, offers the linker the student's other sources. It takes only those that define
/// something that is missing, and it comes to those with a `main` last.
pub fn offer_the_other_sources(source: &Source, plan: &mut Plan, words: &str) -> bool {
    if !link_failed(words) || !plan.library.is_empty() {
        return false;
    }
    let is_another =
        |helper: &&Helper| helper.path != source.place && !has_extension(&helper.path, HEADERS);
    let mut others = Vec::from_iter(source.helpers.iter().filter(is_another));
    others
        .sort_by_key(|helper| Outline::of(&helper.text, Comments::Slashes).has_run(&["main", "("]));
    plan.library = others.iter().map(|helper| helper.path.clone()).collect();
    !plan.library.is_empty()
}

/// `javac` finds a class only in the file of its name. This gives it a file in which a missing class
/// stands beside another one.
pub fn offer_a_missing_class(source: &Source, plan: &mut Plan, words: &str) -> bool {
    let missing = missing_names(source.language.missing, words);
    let declares_one = |helper: &&Helper| {
        let outline = Outline::of(&helper.text, Comments::Slashes);
        outline.top_classes().iter().any(|class| missing.contains(class))
    };
    let is_new = |helper: &&Helper| !plan.also_compiled.contains(&helper.path);
    let found =
        plan.helpers.iter().filter(is_new).find(declares_one).map(|helper| helper.path.clone());
    plan.also_compiled.extend(found.clone());
    found.is_some()
}
