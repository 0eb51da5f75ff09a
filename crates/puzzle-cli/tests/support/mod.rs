//! Running the binary as a user would.

// Each test file uses its own part.
#![allow(dead_code)]

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A `PATH` on which this folder comes first.
pub fn path_with(folder: &Path) -> OsString {
    let others = std::env::var_os("PATH").unwrap();
    std::env::join_paths([folder.into()].into_iter().chain(std::env::split_paths(&others))).unwrap()
}

pub fn path_with_puzzle() -> OsString {
    path_with(Path::new(PUZZLE).parent().unwrap())
}

/// Sends a command's temporary files to a folder.
pub fn in_temporary<'c>(command: &'c mut Command, folder: &Path) -> &'c mut Command {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(workspace().join("fixtures").join(name)).unwrap()
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub exit: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// With its paths written the same on every platform.
    pub fn with_slashes(self) -> Self {
        let even = |text: String| text.replace(std::path::MAIN_SEPARATOR, "/");
        Self { exit: self.exit, stdout: even(self.stdout), stderr: even(self.stderr) }
    }

    /// All that a user would see, for a snapshot.
    pub fn transcript(&self, command: &str) -> String {
        let stream = |name, text: &str| {
            if text.is_empty() { String::new() } else { format!("--- {name}\n{text}") }
        };
        format!(
            "$ puzzle {command}\n{}{}--- exit {}\n",
            stream("stdout", &self.stdout),
            stream("stderr", &self.stderr),
            self.exit
        )
    }
}

/// A command whose output does not depend on the terminal that runs the tests.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_remove("COLUMNS").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.env_remove("PUZZLE_LANG");
    command
}

/// `puzzle` with these arguments, which are separated by spaces.
pub fn puzzle(args: &str) -> Command {
    let mut command = command(PUZZLE);
    command.args(args.split_whitespace());
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output().unwrap();
    Run {
        exit: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
