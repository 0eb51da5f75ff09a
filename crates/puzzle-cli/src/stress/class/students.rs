//! Who the students are, and what each one has handed in.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::tree::{Entry, Kind};
use crate::runner::{ARCHIVES, Language, Source};
use crate::term::{has_extension, join, messages};

/// A reason names no more of a student's files than this.
const FILES_NAMED: usize = 4;

pub struct Student {
    /// Their file or their folder.
    pub path: PathBuf,
    pub sources: Vec<Source>,
    /// All their files, whatever is in them.
    pub files: Vec<PathBuf>,
    /// The first thing of theirs that could not be read, and why.
    pub trouble: Option<(PathBuf, String)>,
}

/// Why a student has no program to judge.
pub struct Absence {
    pub path: PathBuf,
    pub reason: String,
    /// Whether we failed to read something. To hand in the wrong kind of file is not an error of the run.
    pub is_an_error: bool,
}

/// The students that the SOURCEs of a command line name. `ours` are the folders of tests and reports.
pub fn students_in(words: &[PathBuf], ours: &[&PathBuf]) -> Result<Vec<Student>> {
    let is_wanted = |entry: &Entry| {
        let is_ours =
            ours.iter().any(|path| same_file::is_same_file(path, &entry.path).unwrap_or(false));
        !is_ours || entry.leaves().iter().any(|leaf| leaf.is_a_source())
    };
    let mut entries = Vec::from_iter(words.iter().map(|word| Entry::named(word)));
    entries.iter_mut().for_each(|entry| entry.prune(&is_wanted));
    let students = match &entries[..] {
        [Entry { path, kind: Kind::Unreadable(error) }] => {
            bail!("cannot read {}: {error}", path.display())
        }
        [class] if class.is_a_folder() => of_a_group(class),
        // `class/*` means the same as `class`.
        _ => entries.iter().filter(|entry| is_wanted(entry)).flat_map(of_an_entry).collect(),
    };
    if students.iter().all(|student| student.sources.is_empty() && student.trouble.is_none()) {
        let folders = join(words.iter().map(|word| word.display()), " or ");
        let first = students.first().map(Student::absence).filter(|first| first.path.is_file());
        let cause = first
            .map_or(String::new(), |first| format!("; {}: {}", first.path.display(), first.reason));
        bail!("there is no source file ({}) under {folders}{cause}", Language::usual_extensions());
    }
    Ok(students)
}

/// The students of a class, of an unzipped export, or of a section.
fn of_a_group(group: &Entry) -> Vec<Student> {
    let entries = group.entries();
    // A `main` may leave the reading to another file.
    let is_a_program = if count_programs(group) > 0 { looks_like_a_program } else { has_a_main };
    let count = |entry| sources_in(entry).filter(is_a_program).count();
    if count(group) == 1 && group.own_sources().any(|own| count(own) == 1) {
        return of_one_project(group);
    }
    let is_an_export = entries.iter().filter(|entry| entry.is_a_folder()).count() == 1
        && !entries.iter().any(Entry::is_a_source);
    let students = |entry: &Entry| match is_an_export && !entry.entries().is_empty() {
        true => of_a_group(entry),
        false => of_an_entry(entry),
    };
    entries.iter().flat_map(students).collect()
}

/// A folder with only one program is one student's. But an archive beside it may be another's.
fn of_one_project(folder: &Entry) -> Vec<Student> {
    let (archives, own): (Vec<_>, Vec<_>) =
        folder.entries().iter().partition(|entry| has_extension(&entry.path, ARCHIVES));
    if own.len() > 1 {
        let name = folder.path.display();
        messages::note(&format!(
            "{name} has only one program, so it is taken for one student's folder"
        ));
    }
    let student = Student::of(&folder.path, own.into_iter().flat_map(Entry::leaves));
    [student].into_iter().chain(archives.into_iter().flat_map(of_an_entry)).collect()
}

/// One student, unless the entry is a section: a folder with a program in each of two subfolders.
fn of_an_entry(entry: &Entry) -> Vec<Student> {
    let with_a_program = entry.entries().iter().filter(|inner| count_programs(inner) > 0);
    if entry.own_sources().next().is_none() && with_a_program.count() > 1 {
        return of_a_group(entry);
    }
    vec![Student::of(&entry.path, entry.leaves())]
}

fn sources_in(entry: &Entry) -> impl Iterator<Item = Source> {
    let files = entry.leaves().into_iter().filter(|leaf| leaf.is_a_source() && leaf.path.is_file());
    files.filter_map(|leaf| source_at(&leaf.path).ok())
}

fn count_programs(entry: &Entry) -> usize {
    sources_in(entry).filter(looks_like_a_program).count()
}

fn has_a_main(source: &Source) -> bool {
    source.language.needs_main && source.can_start()
}

/// Nothing can be built until we know whose files are whose, so this goes by the text.
fn looks_like_a_program(source: &Source) -> bool {
    source.can_start() && source.is_a_program() && !is_a_test(&source.path)
}

/// Whether a file is named as test runners want theirs to be.
pub fn is_a_test(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.starts_with("test_")
        || ["_test", ".test", ".spec"].iter().any(|end| stem.ends_with(end))
        || has_extension(file, "java") && stem.ends_with("Test")
}

pub fn source_at(file: &Path) -> Result<Source> {
    Source::read(file, Language::wanted(file)?)
}

impl Student {
    fn of<'a>(path: &Path, leaves: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut student =
            Self { path: path.into(), sources: Vec::new(), files: Vec::new(), trouble: None };
        for leaf in leaves {
            if let Err(error) = student.add(leaf) {
                student.trouble.get_or_insert((leaf.path.clone(), format!("{error:#}")));
            }
        }
        student
    }

    fn add(&mut self, Entry { path, kind }: &Entry) -> Result<()> {
        match kind {
            Kind::Unreadable(error) => bail!("cannot read this folder: {error}"),
            Kind::Link if !self.holds_the_target_of(path) => {
                let kind = if path.is_dir() { "folder" } else { "file" };
                bail!("this is a link to a {kind} outside the student's folder")
            }
            _ => {}
        }
        if Language::of(path).is_some() {
            // Reading a pipe or a device could wait for ever.
            ensure!(path.is_file() || !path.exists(), "this is not a plain file");
            self.sources.push(source_at(path)?);
        }
        if path.is_file() {
            self.files.push(path.clone());
        }
        Ok(())
    }

    fn holds_the_target_of(&self, link: &Path) -> bool {
        let ends = link.canonicalize().ok().zip(self.path.canonicalize().ok());
        *link != self.path && ends.is_some_and(|(target, folder)| target.starts_with(folder))
    }

    /// For a student with no source.
    pub fn absence(&self) -> Absence {
        if let Some((path, reason)) = self.trouble.clone() {
            return Absence { path, reason, is_an_error: true };
        }
        let name =
            |file: &PathBuf| file.strip_prefix(&self.path).unwrap_or(file).display().to_string();
        let (path, reason) = match &self.files[..] {
            [] => (&self.path, "there is no source file in this folder".into()),
            [file] => {
                (file, Language::wanted(file).err().map(|why| why.to_string()).unwrap_or_default())
            }
            files => {
                let names = join(files.iter().take(FILES_NAMED).map(name), ", ");
                let more = if files.len() > FILES_NAMED { ", ..." } else { "" };
                (&self.path, format!("there is no source file in this folder, only {names}{more}"))
            }
        };
        Absence { path: path.clone(), reason, is_an_error: false }
    }

    /// The SOURCE that judges this program of theirs again. It never names a classmate's work.
    pub fn source_that_repeats<'a>(&'a self, program: &'a Source) -> &'a Path {
        // A folder with two programs would be taken for a class.
        let is_one_project =
            self.sources.iter().filter(|one| looks_like_a_program(one)).count() <= 1;
        if !program.helpers.is_empty() && is_one_project { &self.path } else { &program.path }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::generate::rng::Rng;

    const READS: &str = "int main() { cin; }";

    /// The names in a student's folder. Those with `main` in them are programs.
    const WITH_A_PROGRAM: [&[&str]; 6] = [
        &["main.cpp"],
        &["main.cpp", "old_main.cpp", "util.cpp"],
        &["src/main.cpp", "include/die.h", "backup/main.cpp"],
        &["code/main.cpp", "tests/test_main.cpp"],
        &["main.cpp", "pyvenv.cfg", "lib/site-packages/main.cpp"],
        &["project/src/week3/main.cpp", "notes.md"],
    ];
    const WITHOUT: [&[&str]; 3] = [&["a.class", "sample.in"], &["code"], &["util.cpp"]];
    const LONE_FILES: [&str; 5] = ["", ".md", ".exe", ".zip", "-main.cpp"];

    #[test]
    fn every_student_is_found_once_and_has_only_their_own_files() {
        for seed in 0..200 {
            let (class, rng) = (tempfile::tempdir().unwrap(), &mut Rng::new(seed));
            let groups: &[&str] = rng.pick(&[
                &[""][..],
                &["export"],
                &["one", "two"],
                &["", "late"],
                &["all/a", "all/b"],
            ]);
            let mut expected = Vec::new();
            for group in groups {
                for number in 0..2 + rng.below(4) {
                    let mut path = class.path().join(group).join(format!("s{number}"));
                    let inside =
                        |names: &[&str]| Vec::from_iter(names.iter().map(|name| path.join(name)));
                    let files = match rng.below(3) {
                        // A section is known by two programs, and by having no source of its own.
                        kind if kind == 0 || number < 2 => inside(rng.pick(&WITH_A_PROGRAM)),
                        1 => inside(rng.pick(&WITHOUT)),
                        _ => {
                            path.as_mut_os_string().push(rng.pick(&LONE_FILES[..6 - groups.len()]));
                            vec![path.clone()]
                        }
                    };
                    for file in files {
                        let is_a_program =
                            file.file_name().unwrap().to_string_lossy().contains("main");
                        fs::create_dir_all(file.parent().unwrap()).unwrap();
                        fs::write(file, if is_a_program { READS } else { "" }).unwrap();
                    }
                    expected.push(path);
                }
            }
            let students = students_in(&[class.path().into()], &[]).unwrap();
            let mut found = Vec::from_iter(students.iter().map(|student| student.path.clone()));
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "seed {seed}");
            assert!(
                students.iter().all(|one| one.files.iter().all(|file| file.starts_with(&one.path)))
            );
        }
    }
}
