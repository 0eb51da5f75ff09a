//! The file of `--svg`: written whole or not at all, and never over a file that we did not draw.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::svg::is_a_card;
use crate::term::{files, has_extension, signals};

/// Names that promise another kind of picture.
const OTHER_FORMATS: &str = "png apng jpg jpeg gif webp avif heic bmp ico tif tiff pdf eps ps svgz";

/// As many links as a system follows.
const MOST_LINKS: usize = 40;

pub enum PictureFile {
    At(PathBuf),
    /// The path is standard output itself. Replacing that file would lose what is printed.
    Stdout,
}

impl PictureFile {
    /// Checks the path before any work is done. An `input` of `None` is standard input.
    pub fn new(path: &Path, input: Option<&Path>) -> Result<Self> {
        ensure!(path != Path::new("-"), "--svg needs the name of a file, not -");
        ensure!(
            !has_extension(path, OTHER_FORMATS),
            "--svg writes SVG only, so {} is the wrong name; use {}",
            path.display(),
            path.with_extension("svg").display()
        );
        let is_stdout = path.is_file()
            && Handle::from_path(path)
                .is_ok_and(|file| Handle::stdout().is_ok_and(|stdout| file == stdout));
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
            ensure!(
                is_stdout || is_ours_or_empty(path),
                "--svg would overwrite {name}, which is not a picture that `puzzle` drew"
            );
        }
        Ok(if is_stdout { Self::Stdout } else { Self::At(path.into()) })
    }

    /// `stdout` is what is about to be printed.
    pub fn write(&self, svg: &str, stdout: &mut String) -> Result<()> {
        match self {
            Self::At(path) => replace(path, svg.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?,
            Self::Stdout => *stdout += svg,
        }
        Ok(())
    }
}

fn is_ours_or_empty(path: &Path) -> bool {
    /// The background comes right after the title and the description.
    const ENOUGH: u64 = 1 << 20;
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(ENOUGH).read_to_end(&mut start)).is_ok()
        && (start.is_empty() || is_a_card(&String::from_utf8_lossy(&start)))
}

/// The file that a path leads to, even if it is not there yet.
fn behind_links(mut path: PathBuf) -> io::Result<PathBuf> {
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of links"))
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
    let path = behind_links(std::path::absolute(path)?)?;
    // Ctrl-C then leaves no temporary file.
    let _deferred = signals::defer().map_err(io::Error::other)?;
    let temporary = files::stage(path.parent().unwrap_or(&path), content)?;
    if let Some(metadata) = existing {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    temporary.persist(&path)?;
    Ok(())
}
