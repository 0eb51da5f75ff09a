//! The folder of `--reports`: one text file for each student.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

use crate::show::join;

/// File systems allow 255 bytes in a name, and a number and `.txt` may be added.
const LONGEST_NAME: usize = 200;

pub struct ReportFolder(PathBuf);

impl ReportFolder {
    /// Makes the folder if need be.
    pub fn open(path: &Path) -> Result<Self> {
        fs::create_dir_all(path)
            .with_context(|| format!("cannot use {} as a folder", path.display()))?;
        Ok(Self(path.into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The report on `class/kim/Main.java` is `class_kim_Main.java.txt`. If that name is taken, the
    /// report gets a number, so no file is ever overwritten.
    pub fn add(&self, source: &Path, report: &str) -> Result<()> {
        let parts = source.components().filter(|part| matches!(part, Component::Normal(_)));
        let name =
            join(parts.map(|part| part.as_os_str().display()), "_").replace(char::is_control, "_");
        let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
        let mut path = self.0.join(format!("{name}.txt"));
        let text = anstream::adapter::strip_str(report).to_string();
        let mut copy = 1;
        loop {
            match super::atomic::create(&path, &text) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    copy += 1;
                    path.set_file_name(format!("{name}-{copy}.txt"));
                }
                result => {
                    return result.with_context(|| format!("cannot write {}", path.display()));
                }
            }
        }
    }
}
