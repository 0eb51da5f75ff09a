//! A thread drains each pipe, because Windows cannot wait for several at once.
//!
//! The end of the pipe cannot be waited for: a child that has left the process group may hold it
//! open for ever. So once the program is over, we write a marker into the pipe ourselves.
//! Everything that the program printed lies before it.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use memchr::memmem;

use crate::runner::captured::Captured;

/// Short enough to be written in one piece, and nothing that a program prints by chance.
const MARKER: &[u8] = b"\0\xF5puzzle\xFE9c41e7d2\0\xF7";

pub struct Taps([Tap; 2]);

impl Taps {
    pub fn open() -> io::Result<(Self, [PipeWriter; 2])> {
        let ((stdout, stdout_end), (stderr, stderr_end)) = (Tap::open()?, Tap::open()?);
        Ok((Self([stdout, stderr]), [stdout_end, stderr_end]))
    }

    pub fn follow(&mut self, _process: u32) {}

    pub fn wait(&mut self, time: Duration) {
        thread::sleep(time);
    }

    pub fn are_flooded(&self) -> [bool; 2] {
        self.0.each_ref().map(|tap| tap.is_flooded.load(SeqCst))
    }

    pub fn close(self) -> [Captured; 2] {
        self.0.map(Tap::close)
    }
}

struct Tap {
    pipe: PipeWriter,
    is_flooded: Arc<AtomicBool>,
    drain: JoinHandle<Captured>,
}

impl Tap {
    /// Also returns the end of the pipe to give to the program.
    fn open() -> io::Result<(Self, PipeWriter)> {
        let (reader, pipe) = io::pipe()?;
        let is_flooded = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_flooded);
        let drain = thread::Builder::new().spawn(move || drain(reader, &flag))?;
        Ok((Self { pipe: pipe.try_clone()?, is_flooded, drain }, pipe))
    }

    fn close(mut self) -> Captured {
        // The program may have made the pipe non-blocking.
        while self.pipe.write_all(MARKER).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
        {
            thread::yield_now();
        }
        self.drain.join().expect("draining does not panic")
    }
}

fn drain(mut pipe: PipeReader, is_flooded: &AtomicBool) -> Captured {
    let (mut captured, mut unsure, mut chunk) = (Captured::default(), Vec::new(), [0; 16 * 1024]);
    loop {
        let count = match pipe.read(&mut chunk) {
            Ok(count @ 1..) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            _ => return captured,
        };
        unsure.extend_from_slice(&chunk[..count]);
        // The last few bytes may be the start of the marker, so they wait for the next read.
        let marker = memmem::find(&unsure, MARKER);
        let sure = marker.unwrap_or(unsure.len().saturating_sub(MARKER.len()));
        captured.push(unsure.drain(..sure).as_slice());
        is_flooded.store(captured.is_flooded, SeqCst);
        if marker.is_some() {
            return captured;
        }
    }
}
