//! Programs that are spread over several files.

use std::path::{Component, Path, PathBuf};

use regex::Regex;
use walkdir::WalkDir;

use super::file::{Helper, Source};
use super::languages::Language;
use super::leetcode;

/// How a language names the other files of a program.
#[derive(Clone, Copy)]
pub enum Imports {
    /// A header in quotes. The source of the same name is compiled too.
    Headers,
    /// A class, which may be in any package.
    Classes,
    /// A file or a folder, whose name is in the first group of this pattern. Commas separate several.
    Modules(&'static str),
}

/// What compilers and runtimes say about a file of the program that is not there.
const MISSING: [&str; 6] = [
    "No module named",
    "Cannot find module",
    "No such file",
    "file not found",
    "cannot find symbol",
    "does not exist",
];

/// Takes the sources under a folder, and joins each program to the files that it needs. Those are then
/// no longer sources of their own.
pub fn join_helpers(root: &Path, sources: Vec<Source>) -> Vec<Source> {
    let mut sources = join_classes(root, sources);
    let programs =
        Vec::from_iter(sources.iter().filter(|one| one.is_a_program()).map(|one| one.path.clone()));
    for source in &mut sources {
        let folder = source.folder().to_owned();
        let others = programs.iter().filter(|program| program.starts_with(&folder));
        let is_the_only_program = others.eq([&source.path]);
        // Beside a file at the top of a class lie the classmates' files. A folder with one program is no class.
        let may_have_helpers = folder != root || is_the_only_program;
        if may_have_helpers && !matches!(source.language.imports, Imports::Classes) {
            source.helpers = source.neighbours();
        }
        if source.project.is_none() && !source.helpers.is_empty() {
            source.project = Some(if is_the_only_program { folder } else { root.into() });
        }
    }
    let imports = |one: &Source, other: &Source| {
        one.helpers.iter().any(|helper| one.folder().join(&helper.path) == other.path)
    };
    // Of two files that import each other, the one that reads the input is the program.
    let is_a_helper = |one: &Source| {
        sources
            .iter()
            .any(|other| imports(other, one) && !(imports(one, other) && one.is_a_program()))
    };
    let helpers =
        Vec::from_iter(sources.iter().filter(|one| is_a_helper(one)).map(|one| one.path.clone()));
    sources.retain(|source| !helpers.contains(&source.path));
    sources
}

impl Source {
    /// The file beside it that it was not given, if that is why it failed with these words.
    pub fn missing_neighbour(&self, words: &str) -> Option<PathBuf> {
        if !self.helpers.is_empty() || !MISSING.iter().any(|sign| words.contains(sign)) {
            return None;
        }
        let is_named = |path: &PathBuf| words.contains(&*path.with_extension("").to_string_lossy());
        self.neighbours().into_iter().map(|helper| helper.path).find(is_named)
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }

    /// The files in its folder that it imports, and those that they import in turn.
    fn neighbours(&self) -> Vec<Helper> {
        let (mut helpers, mut wanted) = (Vec::<Helper>::new(), self.imported_names());
        let mut named = wanted.clone();
        while let Some(name) = wanted.pop() {
            for file in self.files_called(&name) {
                let path = file.path.strip_prefix(self.folder()).unwrap_or(&file.path).to_owned();
                if helpers.iter().any(|helper| helper.path == path) {
                    continue;
                }
                // A helper names files beside itself, and in Python also files beside the program.
                let names = file.imported_names().into_iter();
                wanted.extend(names.flat_map(|name| [path.with_file_name(&name), name]));
                named.extend(wanted.iter().cloned());
                helpers.push(Helper { path, text: file.text, is_compiled: false });
            }
        }
        if matches!(self.language.imports, Imports::Headers) {
            for helper in &mut helpers {
                helper.is_compiled = !named.contains(&helper.path);
            }
        }
        helpers
    }

    /// Only names that stay inside the folder count.
    fn imported_names(&self) -> Vec<PathBuf> {
        let pattern = match self.language.imports {
            Imports::Headers => r#"# include "(.*?)""#,
            Imports::Classes => r"\b([A-Z]\w*)",
            Imports::Modules(pattern) => pattern,
        };
        let (pattern, code) =
            (Regex::new(pattern).expect("the patterns are valid"), self.outline().spaced());
        let lists = pattern.captures_iter(&code).map(|found| found.extract::<1>().1[0]);
        // In Python, `a . b as c` needs the file or the folder `a`.
        let names = lists
            .flat_map(|list| list.split(" , "))
            .filter_map(|name| name.split(" . ").next()?.split(" as ").next());
        let paths = names.map(|name| PathBuf::from(name.trim_start_matches("./")));
        paths
            .filter(|path| path.components().all(|part| matches!(part, Component::Normal(_))))
            .collect()
    }

    /// The files that an import of this name may mean: the name with or without an extension, or a folder.
    fn files_called(&self, name: &Path) -> Vec<Source> {
        let (named, language) = (self.folder().join(name), self.language);
        let is_of_the_language =
            |file: &PathBuf| Language::of(file).is_some_and(|other| other.name == language.name);
        let inside =
            WalkDir::new(&named).min_depth(1).into_iter().flatten().map(|entry| entry.into_path());
        let mut files = Vec::from_iter(inside.filter(is_of_the_language));
        files.extend(language.extensions.iter().map(|extension| named.with_extension(extension)));
        if named.extension().is_some() {
            files.push(named.clone());
        }
        let real = |file: &Path| file.canonicalize().ok();
        // A link must not bring in a file from anywhere else.
        let is_its_own = |file: &PathBuf| {
            let is_inside = real(file)
                .zip(real(self.folder()))
                .is_some_and(|(file, folder)| file.starts_with(folder));
            is_inside && file.is_file() && real(file) != real(&self.path)
        };
        let sources = files
            .iter()
            .filter(|file| is_its_own(file))
            .filter_map(|file| Source::read(file, language).ok());
        // In C, another program may well have the same name as a header.
        let is_a_rival =
            |file: &Source| file.path != named && file.outline().has_run(&["int", "main", "("]);
        sources.filter(|file| !is_a_rival(file)).collect()
    }
}

/// Joins each Java file that has no `main` to the one program in the nearest folder that has any.
fn join_classes(root: &Path, mut sources: Vec<Source>) -> Vec<Source> {
    let java =
        || sources.iter().filter(|source| matches!(source.language.imports, Imports::Classes));
    let (mains, others): (Vec<_>, Vec<_>) = java().partition(|source| source.can_start());
    let programs = sources.iter().filter(|source| source.is_a_program()).count();
    let program_of = |helper: &Source| {
        let mut folders = helper.path.ancestors().take_while(|folder| folder.starts_with(root));
        let mains_in = |folder| mains.iter().filter(move |main| main.path.starts_with(folder));
        let folder = folders.find(|&folder| mains_in(folder).next().is_some())?;
        let [main] = mains_in(folder).collect::<Vec<_>>()[..] else { return None };
        // The root may hold a whole class, where a file with no `main` is another student's.
        let is_used = java().any(|source| source.uses_class_of(helper));
        let belongs = folder != root || is_used && programs <= 1;
        belongs.then(|| (helper.path.clone(), main.path.clone(), folder.to_owned()))
    };
    let joins: Vec<_> = others.into_iter().filter_map(program_of).collect();
    for (file, main, folder) in joins {
        let path = file.strip_prefix(&folder).unwrap_or(&file).into();
        let helper = sources.extract_if(.., |source| source.path == file).next();
        let main = sources.iter_mut().find(|source| source.path == main);
        if let (Some(Source { text, .. }), Some(main)) = (helper, main) {
            main.helpers.push(Helper { path, text, is_compiled: true });
            main.project = Some(folder);
        }
    }
    sources
}

impl Source {
    fn can_start(&self) -> bool {
        let outline = self.outline();
        outline.after(&["void", "main", "("]).next().is_some() || leetcode::is_solution(&outline)
    }

    fn uses_class_of(&self, other: &Source) -> bool {
        let (outline, class) = (self.outline(), other.path.file_stem().unwrap_or_default());
        let class = &*class.to_string_lossy();
        self.path != other.path
            && outline.has(class)
            && outline.after(&["class", class]).count() == 0
    }
}
