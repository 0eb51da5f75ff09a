//! A temporary folder for a build or a run.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::limits::MAX_FILES;

/// A process that is still dying, or a virus scanner, can hold on to a folder for a moment.
const TRIES: usize = 40;
const BETWEEN_TRIES: Duration = Duration::from_millis(25);

/// Settles where temporary files go.
pub fn choose_parent() {
    // The programs run elsewhere, so a relative TMPDIR would lead them astray. An empty one names no folder.
    let parent = std::path::absolute(env::temp_dir()).unwrap_or_else(|_| "/tmp".into());
    let _ = tempfile::env::override_temp_dir(&parent);
}

/// It is removed when it is dropped.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Result<Self> {
        let made = TempDir::with_prefix("puzzle-");
        Ok(Self(made.context("cannot make a temporary folder")?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Baekjoon ran programs in the root folder, where `dev/stdin` is their input.
    pub fn furnish(&self) -> io::Result<()> {
        #[cfg(unix)]
        std::os::unix::fs::symlink("/dev", self.0.join("dev"))?;
        Ok(())
    }

    /// Whether it has only what `furnish` has put there.
    pub fn is_untouched(&self) -> bool {
        let is_our_link = |path: PathBuf| {
            path.ends_with("dev") && fs::read_link(path).is_ok_and(|to| to == Path::new("/dev"))
        };
        let entries = fs::read_dir(&self.0).map(|entries| Vec::from_iter(entries.flatten()));
        matches!(entries.as_deref(), Ok([only]) if is_our_link(only.path()))
    }

    pub fn clear(&self) -> io::Result<()> {
        fs::read_dir(&self.0)?.try_for_each(|entry| {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())
            } else {
                fs::remove_file(entry.path())
            }
        })
    }

    /// Whether its files hold more than a program may write.
    pub fn is_full(&self) -> bool {
        /// Even an empty file takes this much of a disk.
        const BLOCK: u64 = 4096;
        let files =
            WalkDir::new(&self.0).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
        files.map(|file| file.len().max(BLOCK)).fold(0, u64::saturating_add) > MAX_FILES
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        for _ in 0..TRIES {
            if fs::remove_dir_all(&self.0).is_ok() || !self.0.exists() {
                return;
            }
            thread::sleep(BETWEEN_TRIES);
        }
    }
}
