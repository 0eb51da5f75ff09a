//! Draining one of a program's output streams, so that a flood never blocks it or fills memory.
//!
//! The end of the pipe cannot be waited for: a child that has left the process group may hold it
//! open for ever. So once the program is over, we write a marker into the pipe ourselves.
//! Everything that the program printed lies before it.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, JoinHandle};

use memchr::memmem;

/// Short enough to be written in one piece, and nothing that a program prints by chance.
const MARKER: &[u8] = b"\0\xF5puzzle\xFE9c41e7d2\0\xF7";

/// Which bytes of the stream to keep.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

pub struct Tap {
    pipe: PipeWriter,
    overflowed: Arc<AtomicBool>,
    drain: JoinHandle<Vec<u8>>,
}

impl Tap {
    /// Also returns the end of the pipe to give to the program.
    pub fn open(keep: Keep) -> io::Result<(Self, PipeWriter)> {
        let (reader, pipe) = io::pipe()?;
        let overflowed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&overflowed);
        let drain = thread::Builder::new().spawn(move || drain(reader, keep, &flag))?;
        Ok((Self { pipe: pipe.try_clone()?, overflowed, drain }, pipe))
    }

    /// Whether more has come than is kept.
    pub fn overflowed(&self) -> bool {
        self.overflowed.load(SeqCst)
    }

    /// The text that was kept, and whether there was more.
    pub fn close(mut self) -> (String, bool) {
        // The program may have made the pipe non-blocking.
        while self.pipe.write_all(MARKER).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
        {
            thread::yield_now();
        }
        let kept = self.drain.join().expect("draining does not panic");
        (String::from_utf8_lossy(&kept).into_owned(), self.overflowed.load(SeqCst))
    }
}

fn drain(mut pipe: PipeReader, keep: Keep, overflowed: &AtomicBool) -> Vec<u8> {
    let (mut kept, mut unsure, mut chunk) = (Vec::new(), Vec::new(), [0; 16 * 1024]);
    loop {
        let count = match pipe.read(&mut chunk) {
            Ok(count @ 1..) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            _ => return kept,
        };
        unsure.extend_from_slice(&chunk[..count]);
        // The last few bytes may be the start of the marker, so they wait for the next read.
        let marker = memmem::find(&unsure, MARKER);
        kept.extend(unsure.drain(..marker.unwrap_or(unsure.len().saturating_sub(MARKER.len()))));
        let (Keep::First(most) | Keep::Last(most)) = keep;
        if kept.len() > most {
            overflowed.store(true, SeqCst);
            match keep {
                Keep::First(_) => kept.truncate(most),
                Keep::Last(_) => drop(kept.drain(..kept.len() - most)),
            }
        }
        if marker.is_some() {
            return kept;
        }
    }
}
