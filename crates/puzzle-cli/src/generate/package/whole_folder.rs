//! A new folder that appears with all its files, or not at all.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub struct WholeFolder {
    path: PathBuf,
}

impl WholeFolder {
    /// Refuses a path that holds anything.
    pub fn at(path: &Path) -> Result<Self> {
        let context = || format!("cannot use {} as a folder", path.display());
        let path = match fs::read_dir(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => std::path::absolute(path),
            entries => {
                let is_empty = entries.with_context(context)?.next().is_none();
                ensure!(is_empty, "{} is not empty; give a new folder", path.display());
                fs::canonicalize(path)
            }
        };
        Ok(Self { path: path.with_context(context)? })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Each file is a path within the folder, and a text.
    pub fn write(&self, files: &[(String, String)]) -> io::Result<()> {
        // An empty folder may be a shell's own, or a mount, so it is filled and not replaced.
        let is_there = self.path.is_dir();
        let home = self.path.parent().filter(|_| !is_there).unwrap_or(&self.path);
        fs::create_dir_all(home)?;
        let scratch = tempfile::tempdir_in(home)?;
        let staged = scratch.path().join("staged");
        for (path, text) in files {
            let path = staged.join(path);
            fs::create_dir_all(path.parent().unwrap_or(&staged))?;
            fs::write(path, text)?;
        }
        if !is_there {
            return fs::rename(staged, &self.path);
        }
        fs::read_dir(staged)?.try_for_each(|entry| {
            let entry = entry?;
            fs::rename(entry.path(), self.path.join(entry.file_name()))
        })
    }
}
