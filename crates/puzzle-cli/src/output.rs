//! Standard output, gathered into large writes.

use std::cell::RefCell;
use std::io::{self, Read, Write};

use anyhow::{Context, Result};

const FULL: usize = 32 * 1024;

#[derive(Default)]
pub struct Output {
    pending: RefCell<String>,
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
    pub fn flush(&self) -> Result<()> {
        let mut pending = self.pending.borrow_mut();
        let mut stdout = anstream::stdout().lock();
        stdout
            .write_all(pending.as_bytes())
            .and_then(|()| stdout.flush())
            .context("cannot write the output")?;
        pending.clear();
        Ok(())
    }

    /// Wraps an input so that every answer is out before the wait for the next board.
    pub fn flushing_before(&self, input: impl Read) -> impl Read {
        struct Flushing<'a, R>(&'a Output, R);
        impl<R: Read> Read for Flushing<'_, R> {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                self.0.flush().map_err(io::Error::other)?;
                self.1.read(buffer)
            }
        }
        Flushing(self, input)
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
