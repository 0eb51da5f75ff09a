//! Writes a file so that it appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

/// Makes a folder if need be, and tries to write in it.
pub fn check_is_writable(folder: &Path) -> anyhow::Result<()> {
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
