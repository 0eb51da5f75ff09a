//! The variables that a source and its compiler get. The user's others may hold secrets, or settings
//! that no judge has.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::runner::folder::Folder;

/// These list the folders where a tool finds its libraries.
const LIBRARY_PATHS: &[&str] = &[
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "PYTHONHOME",
    "PYTHONPATH",
    "NODE_PATH",
];

/// Other systems need a few more to find their own parts, and their linkers.
const OF_THE_SYSTEM: &[&str] = if cfg!(windows) {
    &[
        "PATH",
        "PATHEXT",
        "SystemRoot",
        "APPDATA",
        "ProgramData",
        "ProgramFiles(x86)",
        "LIB",
        "INCLUDE",
    ]
} else {
    &["PATH", "SDKROOT", "DEVELOPER_DIR"]
};

/// Makes a command work in its own folder, with only the variables that are allowed.
pub fn settle(command: &mut Command, home: &Folder) {
    let kept = LIBRARY_PATHS.iter().chain(OF_THE_SYSTEM);
    command.env_clear().envs(kept.filter_map(|name| Some((name, env::var_os(name)?))));
    command.current_dir(home.path());
    command.envs(["HOME", "TMPDIR", "TMP", "TEMP"].map(|name| (name, home.path())));
    // In any other locale, Java cannot name a class in Korean.
    command.env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
    // With another HOME, Python would not find what `pip install --user` has installed.
    let usual =
        env::home_dir().filter(|_| cfg!(target_os = "linux")).map(|home| home.join(".local"));
    let user_base = env::var_os("PYTHONUSERBASE").map(PathBuf::from).or(usual);
    command.envs(user_base.map(|folder| ("PYTHONUSERBASE", folder)));
}

/// The folders that those variables name.
pub fn library_folders() -> Vec<PathBuf> {
    let lists = LIBRARY_PATHS.iter().filter_map(env::var_os);
    let folders = lists.flat_map(|list| Vec::from_iter(env::split_paths(&list)));
    folders.filter(|folder| folder.is_absolute()).collect()
}
