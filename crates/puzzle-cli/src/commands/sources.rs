//! From the SOURCEs of a command line to submissions, and to the judge that they were written for.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::boards::Problem;
use crate::files::{entries_under, has_extension};
use crate::puzzle::Puzzle;
use crate::runner::Site;
use crate::runner::source::project::join_helpers;
use crate::runner::source::{Language, Source};
use crate::show::join;
use crate::stress::Submission;
use crate::term::messages;

/// Files that tools make, or that belong to tests. Nobody hands one in as a solution.
const CLUTTER: &str = "in out ans class o obj exe pdb pyc h hpp md json xml toml lock iml cmake sln vcxproj filters csv";

/// Files that are taken for a submission only if they lie directly in the class's folder.
const DOCUMENTS: &str = "txt pdf doc docx hwp hwpx png jpg jpeg";

pub fn read(words: &[PathBuf]) -> Result<Vec<Submission>> {
    // `pypy3 a.py` is a command that lacks its `--`, and not a class of two.
    if let Some(first) = words.first().filter(|first| !first.is_dir())
        && (words.len() == 1 || !first.is_file())
        && let Err(why) = Language::wanted(first)
    {
        let hint = if has_extension(first, "zip txt") {
            ""
        } else {
            "; a command to run as it is goes after `--`"
        };
        bail!("{}: {why}{hint}", first.display());
    }
    let mut submissions = Vec::new();
    for word in words {
        if word.is_dir() {
            submissions.extend(under(word)?);
        } else {
            submissions.push(Submission {
                path: word.clone(),
                source: source_at(word),
                is_other: false,
            });
        }
        // `class/*` names each student's folder, and one with no source in it still gets a row.
        if !submissions.last().is_some_and(|last| last.path.starts_with(word)) {
            submissions.push(empty(word));
        }
    }
    if let Some(first) = submissions.first().filter(|_| submissions.iter().all(|one| one.is_other))
        && let Err(why) = &first.source
    {
        let (extensions, folders) =
            (Language::usual_extensions(), join(words.iter().map(|word| word.display()), " or "));
        let cause = if first.path.is_file() {
            format!("; {}: {why}", first.path.display())
        } else {
            String::new()
        };
        bail!("there is no source file ({extensions}) under {folders}{cause}");
    }
    Ok(submissions)
}

fn source_at(file: &Path) -> Result<Source> {
    Source::read(file, Language::wanted(file)?)
}

/// A link in a student's folder could bring any file of the teacher's into that student's report. Only
/// the teacher can have made a link at the top of the class's folder.
fn check_is_inside(root: &Path, file: &Path) -> Result<()> {
    let top = file.ancestors().find(|entry| entry.parent() == Some(root)).unwrap_or(root);
    ensure!(
        file.canonicalize()?.starts_with(top.canonicalize()?),
        "this is a link to a file outside the student's folder"
    );
    Ok(())
}

fn empty(folder: &Path) -> Submission {
    let source = Err(anyhow!("there is no source file in this folder"));
    Submission { path: folder.into(), source, is_other: true }
}

/// One for each program under a folder, and one for each student who handed in something else.
fn under(root: &Path) -> Result<Vec<Submission>> {
    let entries = entries_under(root, is_no_submission)?;
    let (mut sources, mut all) = (Vec::new(), Vec::new());
    for file in entries.iter().filter(|entry| entry.is_file()) {
        match check_is_inside(root, file).and_then(|()| source_at(file)) {
            Ok(source) => sources.push(source),
            Err(_) if is_clutter(root, file) => {}
            source => all.push(Submission {
                path: file.clone(),
                source,
                is_other: Language::of(file).is_none(),
            }),
        }
    }
    for source in join_helpers(root, sources) {
        all.push(Submission { path: source.path.clone(), source: Ok(source), is_other: false });
    }
    all.sort_by_cached_key(|row| entries.iter().position(|entry| *entry == row.path));

    // Each file or folder at the top is one student's.
    let mut rows = Vec::new();
    for top in entries.iter().filter(|entry| entry.parent() == Some(root)) {
        let own = Vec::from_iter(all.extract_if(.., |row| row.path.starts_with(top)));
        let files = || entries.iter().filter(|entry| entry.starts_with(top));
        // A folder of tests is nobody's, and a folder of helpers has become part of a program.
        let is_used = files().any(|file| has_extension(file, "in") || Language::of(file).is_some());
        if own.is_empty() && top.is_dir() && !is_used {
            rows.push(empty(top));
        }
        rows.extend(worth_a_row(own));
    }
    Ok(rows)
}

fn is_clutter(root: &Path, file: &Path) -> bool {
    let is_a_misnamed_source =
        has_extension(file, "txt") && Language::of(&file.with_extension("")).is_some();
    let is_a_document = has_extension(file, DOCUMENTS) && !is_a_misnamed_source;
    file.extension().is_none()
        || has_extension(file, CLUTTER)
        || is_a_document && file.parent() != Some(root)
}

/// Of one student's files: the programs, or else the other sources, or else the first of the rest.
fn worth_a_row(mut own: Vec<Submission>) -> Vec<Submission> {
    if own.iter().all(|row| row.is_other) {
        own.truncate(1);
        return own;
    }
    own.retain(|row| !row.is_other);
    let is_idle = |row: &Submission| {
        row.source.as_ref().is_ok_and(|source| !source.is_a_program() && source.project.is_none())
    };
    if !own.iter().all(is_idle) {
        for row in own.extract_if(.., |row| is_idle(row)) {
            messages::note(&format!("skipped {}, which reads no input", row.path.display()));
        }
    }
    own
}

/// Whether a folder is one that tools make.
fn is_no_submission(folder: &Path) -> bool {
    const NAMES: [&str; 6] =
        ["venv", "__MACOSX", "node_modules", "CMakeFiles", "__pycache__", "site-packages"];
    const SIGNS: [&str; 3] = ["pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"];
    let name = folder.file_name().unwrap_or_default();
    NAMES.iter().any(|known| name == *known) || SIGNS.iter().any(|sign| folder.join(sign).exists())
}

/// The judge that most of them were written for, if that is plain to see.
pub fn plainly_meant<P: Puzzle>(submissions: &[Submission]) -> Option<P> {
    let sites: Vec<Option<Site>> =
        submissions.iter().filter_map(|one| one.source.as_ref().ok()).map(Source::site).collect();
    let is_most =
        |site: &Site| 2 * sites.iter().filter(|&&other| other == Some(*site)).count() > sites.len();
    let site = sites.iter().copied().flatten().find(is_most)?;
    let puzzle =
        P::Judge::all().iter().map(|&judge| P::from(judge)).find(|puzzle| puzzle.site() == site)?;
    messages::note(&format!("written for {site:?}, so using `{}`", puzzle.selector()));
    Some(puzzle)
}
