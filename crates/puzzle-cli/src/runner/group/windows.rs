//! A job object. It is held by handles, so it can never be mistaken for another process.

use std::any::Any;
use std::io;
use std::process::{Child, Command};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job};

pub struct Members(Box<dyn ChildWrapper>);

impl Members {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    /// Should ending the job fail, the first process at least must not be waited for in vain.
    pub fn kill(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
    }

    pub fn reap(mut self) -> io::Result<ResUse> {
        let child: &mut dyn Any = self.0.inner_mut();
        let child = child.downcast_mut::<Child>().ok_or(io::ErrorKind::Unsupported)?;
        child.wait()?;
        child.try_wait4()?.ok_or(io::ErrorKind::WouldBlock.into())
    }
}

/// A job around ourselves, and so around every program. However we die, its handle is then closed,
/// which kills all that is in it.
pub struct Watchdog {
    _job: Job,
}

impl Watchdog {
    pub fn start() -> Option<Self> {
        let job =
            Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
        job.assign_current_process().ok().map(|()| Self { _job: job })
    }

    /// A new process is in the job by birth.
    pub fn guard(&mut self, _groups: impl Iterator<Item = u32>) {}
}
