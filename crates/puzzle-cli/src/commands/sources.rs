//! From the SOURCEs of a command line to submissions, and to the judge that they were written for.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::boards::Problem;
use crate::files::{entries_under, has_extension};
use crate::puzzle::Puzzle;
use crate::runner::Site;
use crate::runner::source::project::join_helpers;
use crate::runner::source::{Language, Source};
use crate::stress::Submission;
use crate::term::messages;

/// Files that tools make, or that belong to tests. Nobody hands one in as a solution.
const CLUTTER: &str = "in out ans class o obj exe pdb pyc h hpp md json xml toml lock iml cmake sln vcxproj filters csv";

/// Files that are taken for a submission only if they lie directly in the class's folder.
const DOCUMENTS: &str = "txt pdf doc docx hwp hwpx png jpg jpeg";

pub fn read(words: &[PathBuf]) -> Result<Vec<Submission>> {
    // `pypy3 a.py` is a command that lacks its `--`, and not a class of two.
    if let Some(first) =
        words.first().filter(|first| Language::of(first).is_none() && !first.is_dir())
        && (words.len() == 1 || !first.is_file())
    {
        bail!(
            "{} is not a source file that `stress` builds ({}); a command to run as it is goes after `--`",
            first.display(),
            Language::usual_extensions()
        );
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
    ensure!(
        words.is_empty() || submissions.iter().any(|submission| !submission.is_other),
        "there is no source file ({}) under {}",
        Language::usual_extensions(),
        crate::show::join(words.iter().map(|word| word.display()), " or ")
    );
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
    let is_at_the_top = |entry: &Path| entry.parent().is_some_and(|folder| folder == root);
    let (mut sources, mut rows) = (Vec::new(), Vec::new());
    for file in entries.iter().filter(|entry| entry.is_file()) {
        let is_clutter = file.extension().is_none()
            || has_extension(file, CLUTTER)
            || has_extension(file, DOCUMENTS) && !is_at_the_top(file);
        match check_is_inside(root, file).and_then(|()| source_at(file)) {
            Ok(source) => sources.push(source),
            Err(_) if is_clutter => {}
            source => rows.push(Submission {
                path: file.clone(),
                source,
                is_other: Language::of(file).is_none(),
            }),
        }
    }
    let is_used = |folder: &Path| {
        let tests = entries.iter().filter(|entry| has_extension(entry, "in"));
        let mut paths = sources
            .iter()
            .map(|source| &source.path)
            .chain(rows.iter().map(|row| &row.path))
            .chain(tests);
        paths.any(|path| path.starts_with(folder))
    };
    let unused =
        entries.iter().filter(|entry| entry.is_dir() && is_at_the_top(entry) && !is_used(entry));
    rows.extend(unused.map(|folder| empty(folder)).collect::<Vec<_>>());
    for source in join_helpers(root, sources) {
        rows.push(Submission { path: source.path.clone(), source: Ok(source), is_other: false });
    }
    rows.sort_by_cached_key(|row| entries.iter().position(|entry| *entry == row.path));
    Ok(rows)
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
