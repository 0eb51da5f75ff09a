//! Other systems cannot confine a process.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::terms::{Role, Support};
use crate::runner::folder::Folder;
use crate::runner::group::Group;

pub fn support() -> Support {
    Support::NotFiles
}

pub struct Confinement;

impl Confinement {
    pub fn new(_: Role, _own: &[&Folder], _readable: &[PathBuf]) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn start(&self, command: Command) -> io::Result<Group> {
        Group::spawn(command)
    }
}
