//! A process group. Its leader is reaped last, because until then no other process can take its
//! number: so no signal ever reaches a stranger.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
use wait4::{ResUse, Wait4};

pub struct Members(Child);

impl Members {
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

    /// The leader may have left its own group. Either call fails harmlessly if nobody is there.
    pub fn kill(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = kill_process(Pid::from_child(&self.0), Signal::KILL);
    }

    pub fn reap(self) -> io::Result<ResUse> {
        self.0.wait4()
    }
}
