//! The files and folders under a folder, as a person would list them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::term::messages;

/// In natural order, so 20 before 106. Links are followed. Hidden files are left out, and so with
/// a note are hidden folders and those that are `unwanted`.
pub fn entries_under(folder: &Path, unwanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by(|one, other| {
        natord::compare_ignore_case(
            &one.file_name().to_string_lossy(),
            &other.file_name().to_string_lossy(),
        )
        .then_with(|| one.file_name().cmp(other.file_name()))
    });
    let is_wanted = |entry: &DirEntry| {
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_skipped_folder = entry.depth() > 0
            && entry.file_type().is_dir()
            && (is_hidden || unwanted(entry.path()));
        if is_skipped_folder {
            messages::note(&format!("skipped the folder {}", entry.path().display()));
        }
        !is_hidden && !is_skipped_folder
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
    extensions.split(' ').any(|known| found.eq_ignore_ascii_case(known))
}
