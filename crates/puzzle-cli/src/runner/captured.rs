//! What a program has written, kept within bounds.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::limits::MAX_OUTPUT;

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
        String::from_utf8_lossy(&self.tail[self.tail.len().saturating_sub(TAIL)..]).into_owned()
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let room = MAX_OUTPUT - self.head.len();
        self.is_flooded |= bytes.len() > room;
        self.head.extend_from_slice(&bytes[..bytes.len().min(room)]);
        self.tail.extend_from_slice(bytes);
        // Moving the tail takes time, so it is left to grow for a while.
        if self.tail.len() > 2 * TAIL {
            self.tail.drain(..self.tail.len() - TAIL);
        }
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
