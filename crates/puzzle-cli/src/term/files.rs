//! Lists a folder as a person would, and writes a file so that it appears whole or not at all.

use std::cmp::Ordering;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use super::messages;

/// Makes a folder if need be, and tries to write in it.
pub fn check_is_writable(folder: &Path) -> Result<()> {
    let trial = fs::create_dir_all(folder).and_then(|()| stage(folder, b"\n"));
    trial.map(drop).with_context(|| format!("cannot write in the folder {}", folder.display()))
}

/// Writes a new file. It fails if the name is taken.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    stage(path.parent().unwrap_or(path), text.as_bytes())?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a file under a temporary name, ready to be moved into place.
pub fn stage(folder: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the usual permissions, where tempfile's own are private.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(content)?;
    Ok(file)
}

/// Compares names as a person would, so 20 comes before 106.
pub fn natural_order(one: &Path, other: &Path) -> Ordering {
    natord::compare_ignore_case(&one.to_string_lossy(), &other.to_string_lossy())
        .then_with(|| one.cmp(other))
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// In natural order. Links are followed. Hidden files are left out, and so with a note are hidden folders.
pub fn entries_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).follow_links(true);
    let walk = walk.sort_by(|one, other| natural_order(one.path(), other.path()));
    let is_wanted = |entry: &DirEntry| {
        let is_skipped = entry.depth() > 0 && is_hidden(entry.path());
        if is_skipped && entry.file_type().is_dir() {
            messages::note(&format!("skipped the folder {}", entry.path().display()));
        }
        !is_skipped
    };
    let mut entries = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) => entries.push(entry.into_path()),
            // A link that dangles or loops spoils only itself.
            Err(error) if error.depth() > 0 => messages::note(&format!("skipped: {error}")),
            Err(error) => {
                return Err(error).with_context(|| format!("cannot read {}", folder.display()));
            }
        }
    }
    Ok(entries)
}

/// Whether a name ends in one of these extensions, in any letter case. They are separated by spaces.
pub fn has_extension(path: &Path, extensions: &str) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.split_whitespace().any(|known| found.eq_ignore_ascii_case(known))
}
