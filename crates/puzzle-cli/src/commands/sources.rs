//! From the SOURCEs of a command line to files, and to the judge that they were written for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::hints::Hints;
use crate::boards::Problem;
use crate::files::files_under;
use crate::puzzle::Puzzle;
use crate::runner::Site;
use crate::runner::source::{Language, Source};
use crate::term::messages;

/// Each file, and its text or the reason that it has none.
pub fn read(words: &[PathBuf], hints: &Hints) -> Result<Vec<(PathBuf, Result<Source>)>> {
    // `pypy3 a.py` is a command that lacks its `--`, and no class of two.
    if let Some(first) =
        words.first().filter(|first| Language::of(first).is_none() && !first.is_dir())
        && (words.len() == 1 || !first.is_file())
    {
        return Err(hints.no_source(words, first));
    }
    let mut files = Vec::new();
    for word in words {
        if word.is_dir() {
            let known = files.len();
            let (sources, others): (Vec<_>, Vec<_>) = files_under(word, is_no_submission)?
                .into_iter()
                .partition(|file| Language::of(file).is_some());
            files.extend(sources);
            for other in others.iter().filter(|file| !is_beside_a_source(file)) {
                messages::note(&format!(
                    "not judged, since it is in no language that `stress` runs: {}",
                    other.display()
                ));
            }
            ensure!(
                files.len() > known,
                "there is no source file ({}) under {}",
                Language::usual_extensions(),
                word.display()
            );
        } else {
            files.push(word.clone());
        }
    }
    let read =
        |file: &Path| Source::read(file, Language::of(file).context("this is no source file")?);
    Ok(files.into_iter().map(|file| (file.clone(), read(&file))).collect())
}

/// Whether a folder is one that tools make.
fn is_no_submission(folder: &Path) -> bool {
    const NAMES: [&str; 5] = ["venv", "node_modules", "CMakeFiles", "__pycache__", "site-packages"];
    const SIGNS: [&str; 3] = ["pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"];
    let name = folder.file_name().unwrap_or_default();
    NAMES.iter().any(|known| name == *known) || SIGNS.iter().any(|sign| folder.join(sign).exists())
}

/// Whether a file is of a kind that nobody would hand in as a solution.
fn is_beside_a_source(file: &Path) -> bool {
    const EXTENSIONS: &str = "in out ans class o obj exe pdb pyc h hpp md json xml toml lock iml cmake sln vcxproj filters";
    file.extension().is_none_or(|extension| {
        EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
    })
}

/// The judge that most of them were written for, if that is plain to see.
pub fn plainly_meant<P: Puzzle>(sources: &[(PathBuf, Result<Source>)]) -> Option<P> {
    let sites: Vec<Option<Site>> =
        sources.iter().filter_map(|(_, source)| source.as_ref().ok()).map(Source::site).collect();
    let is_most =
        |site: &Site| 2 * sites.iter().filter(|&&other| other == Some(*site)).count() > sites.len();
    let site = sites.iter().copied().flatten().find(is_most)?;
    let puzzle =
        P::Judge::all().iter().map(|&judge| P::from(judge)).find(|puzzle| puzzle.site() == site)?;
    messages::note(&format!("written for {site:?}, so using `{}`", puzzle.selector()));
    Some(puzzle)
}
