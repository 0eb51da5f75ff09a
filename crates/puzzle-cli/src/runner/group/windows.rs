//! A job object. It is held by handles, so it can never be mistaken for another process.

use std::any::Any;
use std::io;
use std::process::{Child, Command};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use wait4::{ResUse, Wait4};

pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    /// Kills whatever is left, and tells how the first process ended.
    pub fn finish(mut self) -> io::Result<ResUse> {
        self.0.start_kill()?;
        let child: &mut dyn Any = self.0.inner_mut();
        let child = child.downcast_mut::<Child>().ok_or(io::ErrorKind::Unsupported)?;
        child.wait()?;
        child.try_wait4()?.ok_or(io::ErrorKind::WouldBlock.into())
    }
}
