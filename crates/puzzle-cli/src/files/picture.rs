//! The file of `--svg`: written whole or not at all, and never over a board.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

pub struct PictureFile(PathBuf);

impl PictureFile {
    /// Checks the path before any work is done. An `input` of `None` is standard input.
    pub fn new(path: &Path, input: Option<&Path>) -> Result<Self> {
        ensure!(path != Path::new("-"), "--svg needs the name of a file, not -");
        if path.is_file() {
            // Opening a pipe only to compare it could take its text or block.
            let input = match input {
                Some(input) => input.is_file().then(|| Handle::from_path(input).ok()).flatten(),
                None => Handle::stdin().ok(),
            };
            let name = path.display();
            ensure!(
                input.is_none() || Handle::from_path(path).ok() != input,
                "--svg would overwrite the input, {name}"
            );
            // `--svg board.txt`, with the picture's name forgotten, must not cost the board.
            ensure!(is_picture_or_empty(path), "--svg would overwrite {name}, which is no picture");
        }
        Ok(Self(path.into()))
    }

    pub fn write(&self, svg: &str) -> Result<()> {
        replace(&self.0, svg.as_bytes())
            .with_context(|| format!("cannot write {}", self.0.display()))
    }
}

fn is_picture_or_empty(path: &Path) -> bool {
    let mut start = Vec::new();
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
        || File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok()
            && b"<svg".starts_with(&start)
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe is there to be written to, not replaced.
        return fs::write(path, content);
    }
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        // A rename would replace it all the same.
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // Write through a link, not over it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let temporary = super::stage(path.parent().unwrap_or(&path), content)?;
    if let Some(metadata) = existing {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    temporary.persist(&path)?;
    Ok(())
}
