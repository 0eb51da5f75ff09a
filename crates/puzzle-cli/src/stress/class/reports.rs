//! The folder of `--reports`: one text file for each student, and the grade sheet.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

use crate::term::{files, join, path_text};

/// File systems allow 255 bytes in a name, and a number and `.txt` may be added.
const LONGEST_NAME: usize = 200;

pub struct ReportFolder(PathBuf);

impl ReportFolder {
    /// Makes the folder if need be, and checks that it can be written to.
    pub fn open(path: &Path) -> Result<Self> {
        files::check_is_writable(path)?;
        Ok(Self(path.into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The report on `class/kim/Main.java` is `class_kim_Main.java.txt`.
    pub fn add(&self, source: &Path, report: &str) -> Result<PathBuf> {
        let parts = source.components().filter(|part| matches!(part, Component::Normal(_)));
        let name = join(parts.map(|part| path_text(part.as_ref())), "_");
        let name = name.replace(|c: char| c.is_control() || c == '\\', "_");
        let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
        self.create(name, "txt", &anstream::adapter::strip_str(report).to_string())
    }

    pub fn add_grades(&self, sheet: &str) -> Result<PathBuf> {
        self.create("grades", "csv", sheet)
    }

    /// If the name is taken, the file gets a number, so no file is ever overwritten.
    fn create(&self, name: &str, extension: &str, text: &str) -> Result<PathBuf> {
        let (mut path, mut copy) = (self.0.join(format!("{name}.{extension}")), 1);
        loop {
            match files::create(&path, text) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
                result => {
                    result.with_context(|| format!("cannot write {}", path.display()))?;
                    return Ok(path);
                }
            }
            path.set_file_name(format!("{name}-{copy}.{extension}"));
        }
    }
}
