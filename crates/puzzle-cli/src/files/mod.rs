//! Folders that `puzzle` reads, and files that it writes. Each of those appears whole or not at all.

mod folder;
mod picture;
mod reports;
mod walk;
mod whole_folder;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

pub use self::folder::CaseFolder;
pub use self::picture::PictureFile;
pub use self::reports::ReportFolder;
pub use self::walk::{entries_under, has_extension};
pub use self::whole_folder::WholeFolder;

/// Writes a new file. It fails if the name is taken.
fn create(path: &Path, text: &str) -> io::Result<()> {
    stage(path.parent().unwrap_or(path), text.as_bytes())?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a file under a temporary name, ready to be moved into place.
fn stage(folder: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the usual permissions, where tempfile's own are private.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(content)?;
    Ok(file)
}
