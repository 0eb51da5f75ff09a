//! Draining one of a program's output streams, so that a flood never blocks it or fills memory.
//!
//! The end of the pipe cannot be waited for: a child that has left the process group may hold it
//! open for ever. So once the program is over, we write a marker into the pipe ourselves.
//! Everything that the program printed lies before it.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{self, JoinHandle};

use memchr::memmem;

use super::limits::MAX_OUTPUT;

/// Short enough to be written in one piece, and nothing that a program prints by chance.
const MARKER: &[u8] = b"\0\xF5puzzle\xFE9c41e7d2\0\xF7";

/// Room for a sanitizer's whole report, or the longest trace that Java prints.
const TAIL: usize = 96 * 1024;

/// Both ends of a stream.
#[derive(Default)]
pub struct Captured {
    head: Vec<u8>,
    tail: Vec<u8>,
    /// Whether there was more than the head holds.
    pub is_flooded: bool,
}

impl Captured {
    /// As much of a file as shows whether it is over the limit; nothing if it is not there. A link is
    /// not followed, because a program could point it at a file that it may not read itself.
    pub fn of_file(path: &Path) -> Self {
        let (mut start, mut captured) = (Vec::new(), Self::default());
        if let Ok(file) = open_in_place(path) {
            let _ = file.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut start);
        }
        captured.push(&start);
        captured
    }

    pub fn is_empty(&self) -> bool {
        self.head.is_empty()
    }

    pub fn head(&self) -> String {
        String::from_utf8_lossy(&self.head).into_owned()
    }

    pub fn tail(&self) -> String {
        String::from_utf8_lossy(&self.tail).into_owned()
    }

    fn push(&mut self, bytes: &[u8]) {
        let room = MAX_OUTPUT - self.head.len();
        self.is_flooded |= bytes.len() > room;
        self.head.extend_from_slice(&bytes[..bytes.len().min(room)]);
        self.tail.extend_from_slice(bytes);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL));
    }
}

/// Opens a file in a folder that a program can write to. It follows no link, and waits for no pipe.
fn open_in_place(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(target_os = "linux")]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        libc::O_NOFOLLOW | libc::O_NONBLOCK,
    );
    options.read(true).open(path)
}

pub struct Tap {
    pipe: PipeWriter,
    is_flooded: Arc<AtomicBool>,
    drain: JoinHandle<Captured>,
}

impl Tap {
    /// Also returns the end of the pipe to give to the program.
    pub fn open() -> io::Result<(Self, PipeWriter)> {
        let (reader, pipe) = io::pipe()?;
        let is_flooded = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_flooded);
        let drain = thread::Builder::new().spawn(move || drain(reader, &flag))?;
        Ok((Self { pipe: pipe.try_clone()?, is_flooded, drain }, pipe))
    }

    pub fn is_flooded(&self) -> bool {
        self.is_flooded.load(SeqCst)
    }

    pub fn close(mut self) -> Captured {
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
