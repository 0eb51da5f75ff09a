//! The user's own boards, from `--cases`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzle_core::hunt::Test;
use puzzle_parse::{Check, ErrorKind, Options, Reader};
use walkdir::WalkDir;

use crate::messages;
use crate::puzzle::Puzzle;

/// The file itself, or the `.in` files under a folder by name, less those that the judge forbids.
pub fn load<P: Puzzle>(puzzle: &P, path: &Path) -> Result<Vec<(PathBuf, Test<P::Judge>)>> {
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    let mut files = Vec::new();
    if fs::metadata(path).with_context(|| cannot_read(path))?.is_dir() {
        for entry in WalkDir::new(path).sort_by_file_name() {
            let file = entry.with_context(|| cannot_read(path))?.into_path();
            files.extend(
                (file.extension().is_some_and(|extension| extension == "in") && file.is_file())
                    .then_some(file),
            );
        }
    } else {
        files.push(path.into());
    }
    if files.is_empty() {
        messages::note(&format!("there is no .in file under {}", path.display()));
    }

    let mut tests = Vec::new();
    for file in files {
        let text = File::open(&file).with_context(|| cannot_read(&file))?;
        match Reader::new(text, puzzle.format(), Options::new(false, Check::Constraints))
            .next_input()
        {
            Ok(boards) => {
                let test = boards.and_then(|boards| Test::new(puzzle.judge(), boards.to_vec()));
                tests.extend(test.map(|test| (file, test)));
            }
            Err(error) if matches!(error.kind, ErrorKind::Io(_)) => {
                return Err(error).with_context(|| cannot_read(&file));
            }
            Err(error) => messages::note(&format!("skipped {}: {error}", file.display())),
        }
    }
    Ok(tests)
}
