//! A child and all that it starts, which end together.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::collections::BTreeMap;
use std::io;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use wait4::ResUse;

#[cfg(unix)]
use self::unix::Members;
#[cfg(windows)]
use self::windows::Members;

/// Every group that has not been reaped, by its first process, so that a panic can end them all.
static LIVE: Mutex<BTreeMap<u32, Members>> = Mutex::new(BTreeMap::new());

fn live() -> MutexGuard<'static, BTreeMap<u32, Members>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Group(u32);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        // Under the lock, no process can exist that `kill_all` does not know of.
        let mut live = live();
        let members = Members::spawn(command)?;
        let id = members.id();
        live.insert(id, members);
        Ok(Self(id))
    }

    pub fn id(&self) -> u32 {
        self.0
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        live().get_mut(&self.0).map_or(Ok(true), Members::has_exited)
    }

    /// Kills whatever is left, and tells how the first process ended.
    pub fn finish(self) -> io::Result<ResUse> {
        let mut live = live();
        let mut members = live.remove(&self.0).ok_or(io::ErrorKind::NotFound)?;
        members.kill();
        drop(live);
        members.reap()
    }
}

/// For a process that is about to abort. It then keeps the lock, so that nothing new starts.
pub fn kill_all() {
    let mut live = live();
    live.values_mut().for_each(Members::kill);
    if cfg!(panic = "abort") {
        std::mem::forget(live);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn kill_all_ends_a_group_that_nobody_watches() {
        let mut command = Command::new("sleep");
        command.arg("600");
        let mut group = Group::spawn(command).unwrap();
        kill_all();
        while !group.has_exited().unwrap() {}
        assert!(!group.finish().unwrap().status.success());
    }
}
