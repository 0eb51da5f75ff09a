//! A process group. Its leader is reaped last, because until then no other process can take its
//! number: so no signal ever reaches a stranger.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
use wait4::{ResUse, Wait4};

pub struct Group(Child);

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.0)), peek)?.is_some())
    }

    /// Kills whatever is left, and tells how the leader ended.
    pub fn finish(self) -> io::Result<ResUse> {
        kill(Pid::from_child(&self.0));
        self.0.wait4()
    }
}

/// The leader may have left its own group. Either call fails harmlessly if nobody is there.
fn kill(leader: Pid) {
    let _ = kill_process_group(leader, Signal::KILL);
    let _ = kill_process(leader, Signal::KILL);
}
