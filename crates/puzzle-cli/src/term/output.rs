//! Standard output, gathered into large writes, and the exit code.

use std::cell::{Cell, RefCell};
use std::io::{self, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};

const FULL: usize = 32 * 1024;

#[derive(Default)]
pub struct Output {
    pending: RefCell<String>,
    is_closed: Cell<bool>,
}

impl Output {
    /// Lets `write` append to the output. Its colours reach only a terminal that wants them.
    pub fn append<T>(&self, write: impl FnOnce(&mut String) -> Result<T>) -> Result<T> {
        let result = write(&mut self.pending.borrow_mut())?;
        if self.pending.borrow().len() >= FULL {
            self.flush()?;
        }
        Ok(result)
    }

    pub fn print(&self, text: &str) -> Result<()> {
        self.pending.borrow_mut().push_str(text);
        self.flush()
    }

    /// After a failure the text is still pending, so the last flush of the run reports the cause.
    /// A closed pipe is no failure: it must not change what the run would have exited with.
    pub fn flush(&self) -> Result<()> {
        let mut pending = self.pending.borrow_mut();
        let mut stdout = anstream::stdout().lock();
        match stdout.write_all(pending.as_bytes()).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed.set(true),
            written => written.context("cannot write the output")?,
        }
        pending.clear();
        Ok(())
    }

    /// Whether the reader has gone, so that work which only prints may as well end.
    pub fn is_closed(&self) -> bool {
        self.is_closed.get()
    }

    /// Wraps an input so that every answer is out before the wait for the next board. It fails
    /// once nobody reads the answers.
    pub fn flushing_before(&self, input: impl Read) -> impl Read {
        struct Flushing<'a, R>(&'a Output, R);
        impl<R: Read> Read for Flushing<'_, R> {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                self.0.flush().map_err(io::Error::other)?;
                if self.0.is_closed() {
                    Err(io::ErrorKind::BrokenPipe.into())
                } else {
                    self.1.read(buffer)
                }
            }
        }
        Flushing(self, input)
    }
}

/// How a run ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// The user's program or route is wrong.
    Failed = 1,
    /// Bad usage, bad input, a limit or an I/O error.
    Refused = 2,
    /// What a shell reports for a command that Ctrl-C ended.
    Interrupted = 130,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
