//! The folders that a source and its compiler may read, besides their own.

use std::path::{Path, PathBuf};
use std::{env, fs};

const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/libx32",
    "/etc",
    "/proc",
    "/sys",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    // Nix, Snap and Homebrew spread one tool over many folders of these.
    "/snap",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
];

/// What a tool needs of a folder that it shares with the user's own files, such as `~/.local`.
const PARTS_OF_A_TOOL: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/// The folders that must stay closed. No folder that holds one of them is opened either.
pub struct Private(Vec<PathBuf>);

impl Private {
    /// These folders, the home folder and the temporary one.
    pub fn with(folders: impl IntoIterator<Item = PathBuf>) -> Self {
        let home = env::home_dir().into_iter().flat_map(|home| [home.join(".local"), home]);
        let all = folders.into_iter().chain(home).chain([env::temp_dir()]);
        Self(real(all).collect())
    }

    fn lies_in(&self, folder: &Path) -> bool {
        self.0.iter().any(|private| private.starts_with(folder))
    }

    /// The system's folders, those where these programs are installed, and these libraries.
    pub fn readable(&self, programs: &[PathBuf], libraries: Vec<PathBuf>) -> Vec<PathBuf> {
        let system = real(SYSTEM.iter().map(PathBuf::from)).flat_map(|folder| self.around(folder));
        // A venv's `python` is a link, and needs the folders at both ends of it.
        let both_ends = programs.iter().cloned().chain(real(programs.iter().cloned()));
        let installed = both_ends.flat_map(|program| {
            let prefix = prefix_of(&program);
            PARTS_OF_A_TOOL.map(|part| prefix.join(part)).into_iter().chain([prefix, program])
        });
        let mut all = Vec::from_iter(real(installed.chain(libraries)));
        all.retain(|folder| !self.lies_in(folder));
        all.extend(system);
        // Each rule costs time at every start, so a folder inside another one goes.
        all.sort();
        all.dedup_by(|inner, outer| inner.starts_with(outer));
        all
    }

    /// A system folder, less any private one inside it, such as a class in `/usr/src/app`.
    fn around(&self, folder: PathBuf) -> Vec<PathBuf> {
        if !self.lies_in(&folder) {
            return vec![folder];
        }
        if self.0.contains(&folder) {
            return Vec::new();
        }
        let entries =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        entries.filter(|entry| !entry.is_symlink()).flat_map(|entry| self.around(entry)).collect()
    }
}

/// The folder in which a program was installed: its conda environment, or the one above its `bin`.
fn prefix_of(program: &Path) -> PathBuf {
    let conda = program.ancestors().find(|folder| folder.join("conda-meta").is_dir());
    let bin = program.parent().filter(|folder| folder.ends_with("bin"));
    conda.or(bin.and_then(Path::parent)).unwrap_or(program).into()
}

/// Those that exist, with their links followed.
fn real(paths: impl Iterator<Item = PathBuf>) -> impl Iterator<Item = PathBuf> {
    paths.filter_map(|path| fs::canonicalize(path).ok())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn tree(folders: &[&str]) -> (tempfile::TempDir, PathBuf) {
        let top = tempfile::tempdir().unwrap();
        folders.iter().for_each(|folder| fs::create_dir_all(top.path().join(folder)).unwrap());
        let path = top.path().canonicalize().unwrap();
        (top, path)
    }

    #[test]
    fn no_folder_that_holds_a_private_one_is_opened() {
        let (_kept, top) = tree(&["bin/tool", "lib", "course/class", "sdk/bin/tool", "modules"]);
        let private = Private(vec![top.join("course/class")]);
        let programs = ["bin/tool", "sdk/bin/tool"].map(|program| top.join(program));
        let libraries = ["course", "course/class", "modules"].map(|folder| top.join(folder));
        let mut readable = private.readable(&programs, libraries.into());
        readable.retain(|folder| folder.starts_with(&top));
        assert_eq!(readable, ["bin", "lib", "modules", "sdk"].map(|folder| top.join(folder)));
    }

    #[test]
    fn a_class_inside_a_system_folder_is_left_out_of_it() {
        let (_kept, usr) = tree(&["bin", "src/app/kim", "src/linux"]);
        let mut opened = Private(vec![usr.join("src/app")]).around(usr.clone());
        opened.sort();
        assert_eq!(opened, ["bin", "src/linux"].map(|folder| usr.join(folder)));
    }
}
