//! A process group. Its leader is reaped last, because until then no other process can take its
//! number: so no signal ever reaches a stranger.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, Stdio};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
use signal_hook::consts::{SIGSTOP, SIGTSTP};
use signal_hook::iterator::Signals;
use wait4::{ResUse, Wait4};

use crate::term::{join, signals};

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

    pub fn pause(&self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::STOP);
    }

    pub fn resume(&self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::CONT);
    }

    pub fn reap(self) -> io::Result<ResUse> {
        self.0.wait4()
    }
}

/// A shell that is sent the list of live groups at every change. However we die, its input then
/// ends, and it kills those of the last list.
pub struct Watchdog(ChildStdin);

impl Watchdog {
    pub fn start() -> Option<Self> {
        const SCRIPT: &str = "while read -r now; do live=$now; done; for group in $live; do kill -s KILL -- -$group; done";
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", SCRIPT])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        shell.process_group(0).spawn().ok()?.stdin.map(Self)
    }

    pub fn guard(&mut self, groups: impl Iterator<Item = u32>) {
        let _ = self.0.write_all((join(groups, " ") + "\n").as_bytes());
    }
}

/// The terminal stops only our own group. `around` is handed what stops us, which returns at `fg`.
pub fn on_ctrl_z(around: fn(stop_us: fn())) -> io::Result<()> {
    if signals::is_ignored(SIGTSTP) {
        return Ok(());
    }
    let mut signals = Signals::new([SIGTSTP])?;
    let stop_us = || drop(signal_hook::low_level::raise(SIGSTOP));
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| around(stop_us)))?;
    Ok(())
}
