//! A job object. It is held by handles, so it can never be mistaken for another process.

use std::any::Any;
use std::io;
use std::process::{Child, Command};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use wait4::{ResUse, Wait4};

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
