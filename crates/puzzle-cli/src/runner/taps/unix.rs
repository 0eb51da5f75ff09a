//! One `poll` waits for both pipes, and on Linux for the end of the process too.

use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{ioctl_fionbio, ioctl_fionread};

use crate::runner::captured::Captured;

/// A wait that ends with the process can be this long, however young the process is.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

pub struct Taps {
    taps: [Tap; 2],
    /// It can be read once the process has ended.
    end: Option<OwnedFd>,
}

struct Tap {
    /// It is `None` once nobody can write to it any more.
    pipe: Option<PipeReader>,
    captured: Captured,
}

impl Taps {
    /// Also returns the ends to give to the program as its stdout and its stderr.
    pub fn open() -> io::Result<(Self, [PipeWriter; 2])> {
        let ((stdout, stdout_end), (stderr, stderr_end)) = (Tap::open()?, Tap::open()?);
        Ok((Self { taps: [stdout, stderr], end: None }, [stdout_end, stderr_end]))
    }

    /// From now on a wait ends when this process does, if the system can tell us.
    pub fn follow(&mut self, process: u32) {
        self.end = end_of(process);
    }

    /// Waits until something happens, or for about this long.
    pub fn wait(&mut self, time: Duration) {
        let time = if self.end.is_some() { BETWEEN_LOOKS } else { time };
        let pipes = self.taps.iter().flat_map(|tap| &tap.pipe).map(AsFd::as_fd);
        let files = pipes.chain(self.end.iter().map(AsFd::as_fd));
        let mut polled =
            Vec::from_iter(files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN)));
        // A signal only makes the wait shorter.
        let _ = poll(&mut polled, time.try_into().ok().as_ref());
        self.taps.iter_mut().for_each(Tap::read);
    }

    pub fn are_flooded(&self) -> [bool; 2] {
        self.taps.each_ref().map(|tap| tap.captured.is_flooded)
    }

    pub fn close(mut self) -> [Captured; 2] {
        self.taps.iter_mut().for_each(Tap::read);
        self.taps.map(|tap| tap.captured)
    }
}

impl Tap {
    fn open() -> io::Result<(Self, PipeWriter)> {
        let (pipe, end) = io::pipe()?;
        // The program could empty its own pipe, and then a read would wait for ever.
        ioctl_fionbio(&pipe, true)?;
        Ok((Self { pipe: Some(pipe), captured: Captured::default() }, end))
    }

    /// Takes only what is there now, because a child that has left the process group may go on writing.
    fn read(&mut self) {
        let Some(pipe) = &mut self.pipe else { return };
        let mut bytes = vec![0; ioctl_fionread(&*pipe).map_or(1, |count| count.max(1) as usize)];
        match pipe.read(&mut bytes) {
            Ok(0) => self.pipe = None,
            Ok(count) => self.captured.push(&bytes[..count]),
            Err(_) => {}
        }
    }
}

#[cfg(target_os = "linux")]
fn end_of(process: u32) -> Option<OwnedFd> {
    use rustix::process::{Pid, PidfdFlags, pidfd_open};
    pidfd_open(Pid::from_raw(process.cast_signed())?, PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn end_of(_process: u32) -> Option<OwnedFd> {
    None
}
