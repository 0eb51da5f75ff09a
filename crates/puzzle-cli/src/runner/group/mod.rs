//! A child and all that it starts, which end together.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::collections::BTreeMap;
use std::io;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use wait4::ResUse;

use self::system::{Members, Watchdog};
#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;

static LIVE: Mutex<Live> = Mutex::new(Live { groups: BTreeMap::new(), watchdog: None });

/// Each thread that starts a process holds this to read. Ctrl-Z holds it to write, so it misses none.
static STARTING: RwLock<()> = RwLock::new(());

struct Live {
    /// Every group that has not been reaped, by its first process.
    groups: BTreeMap<u32, Members>,
    /// What ends them all if we die with no chance to.
    watchdog: Option<Watchdog>,
}

impl Live {
    fn tell_the_watchdog(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            watchdog.guard(self.groups.keys().copied());
        }
    }
}

fn live() -> MutexGuard<'static, Live> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on every group stops when we are stopped, and ends when we die.
pub fn tie_to_us() -> io::Result<()> {
    live().watchdog = Watchdog::start();
    #[cfg(unix)]
    unix::on_ctrl_z(|stop_us| {
        let _no_more_starts = STARTING.write();
        let live = live();
        live.groups.values().for_each(Members::pause);
        super::clock::leave_out(stop_us);
        live.groups.values().for_each(Members::resume);
    })?;
    Ok(())
}

/// It is killed when it is dropped.
pub struct Group(u32);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let _starting = STARTING.read();
        let members = Members::spawn(command)?;
        let (id, mut live) = (members.id(), live());
        live.groups.insert(id, members);
        live.tell_the_watchdog();
        Ok(Self(id))
    }

    pub fn id(&self) -> u32 {
        self.0
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        live().groups.get_mut(&self.0).map_or(Ok(true), Members::has_exited)
    }

    /// Kills whatever is left, and tells how the first process ended.
    pub fn finish(self) -> io::Result<ResUse> {
        // Once reaped, its number may be another group's.
        std::mem::ManuallyDrop::new(self).end()
    }

    fn end(&self) -> io::Result<ResUse> {
        let mut live = live();
        let mut members = live.groups.remove(&self.0).ok_or(io::ErrorKind::NotFound)?;
        members.kill();
        live.tell_the_watchdog();
        drop(live);
        members.reap()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}
