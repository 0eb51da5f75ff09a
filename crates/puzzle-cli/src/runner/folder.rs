//! A temporary folder for a build or a run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// A process that is still dying, or a virus scanner, can hold on to a folder for a moment.
const TRIES: usize = 40;
const BETWEEN_TRIES: Duration = Duration::from_millis(25);

/// It is removed when it is dropped.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Result<Self> {
        // The programs run elsewhere, so a relative TMPDIR would lead them astray.
        let made = std::path::absolute(env::temp_dir())
            .and_then(|parent| TempDir::with_prefix_in("puzzle-", parent));
        Ok(Self(made.context("cannot make a temporary folder")?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Keeps a command's files, temporary ones too, in here.
    pub fn confine(&self, command: &mut Command) {
        command.current_dir(&self.0).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.0)));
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
