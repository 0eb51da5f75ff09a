//! The files and folders of a class, less those that belong to tools. No link is followed, because a
//! student's link could bring any file of the teacher's into that student's report.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::runner::Language;
use crate::term::{is_hidden, messages, natural_order};

/// Folders of other people's code. Nobody keeps a solution in one.
const LIBRARIES: [&str; 5] =
    ["__MACOSX", "node_modules", "CMakeFiles", "__pycache__", "site-packages"];

/// What tools leave at the top of a folder that they have made.
const SIGNS_OF_A_TOOL: [&str; 3] = ["pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"];

pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    File,
    Link,
    /// Its entries are in natural order.
    Folder(Vec<Entry>),
    Unreadable(io::Error),
}

impl Entry {
    /// A path that the teacher has named. It is followed even if it is a link.
    pub fn named(path: &Path) -> Self {
        let kind = match path.is_dir().then(|| entries_of(path)) {
            Some(entries) => entries.map_or_else(Kind::Unreadable, Kind::Folder),
            None => Kind::File,
        };
        Self { path: path.into(), kind }
    }

    pub fn entries(&self) -> &[Self] {
        if let Kind::Folder(entries) = &self.kind { entries } else { &[] }
    }

    pub fn is_a_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder(_) | Kind::Unreadable(_))
    }

    pub fn is_a_source(&self) -> bool {
        matches!(self.kind, Kind::File) && Language::of(&self.path).is_some()
    }

    /// The sources at its top, and its folder `src`. A folder with any of these is someone's project.
    pub fn own_sources(&self) -> impl Iterator<Item = &Self> {
        self.entries().iter().filter(|entry| entry.is_a_source() || entry.path.ends_with("src"))
    }

    /// All that is in it, apart from the folders that could be read.
    pub fn leaves(&self) -> Vec<&Self> {
        match &self.kind {
            Kind::Folder(entries) => entries.iter().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }

    /// Leaves out the entries that are not wanted, at any depth.
    pub fn prune(&mut self, is_wanted: &impl Fn(&Self) -> bool) {
        if let Kind::Folder(entries) = &mut self.kind {
            entries.retain(is_wanted);
            entries.iter_mut().for_each(|entry| entry.prune(is_wanted));
        }
    }
}

fn entries_of(folder: &Path) -> io::Result<Vec<Entry>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort_by(|one, other| natural_order(one, other));
    let mut entries = Vec::new();
    for path in paths {
        let entry = if is_hidden(&path) || LIBRARIES.iter().any(|name| path.ends_with(name)) {
            None
        } else if fs::symlink_metadata(&path)?.is_symlink() {
            Some(Entry { path: path.clone(), kind: Kind::Link })
        } else {
            Some(Entry::named(&path)).filter(|entry| !belongs_to_a_tool(entry))
        };
        if entry.is_none() && path.is_dir() {
            messages::note(&format!("skipped the folder {}", path.display()));
        }
        entries.extend(entry);
    }
    Ok(entries)
}

/// Some students make a venv of the very folder that their program is in.
fn belongs_to_a_tool(folder: &Entry) -> bool {
    let has_a_sign = SIGNS_OF_A_TOOL.iter().any(|sign| folder.path.join(sign).exists());
    (has_a_sign || folder.path.ends_with("venv")) && folder.own_sources().next().is_none()
}
