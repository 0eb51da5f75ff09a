//! Input that is typed or pasted at a terminal.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The parts of one paste come closer together than this.
const PAUSE: Duration = Duration::from_millis(100);

type Chunks = Receiver<io::Result<Vec<u8>>>;

/// Reads to the end of the input, or to a pause at which the text `is_enough`.
pub fn read_until(is_enough: impl Fn(&[u8]) -> bool) -> io::Result<Vec<u8>> {
    let (chunks, mut text) = (read_in_background()?, Vec::new());
    while let Ok(chunk) = chunks.recv() {
        text.extend(chunk?);
        if read_to_a_pause(&chunks, &mut text)? && is_enough(&text) {
            // A paste's last line may have no end, and the shell would get it.
            let _by_keys = lines::Unbuffered::begin();
            read_to_a_pause(&chunks, &mut text)?;
            break;
        }
    }
    Ok(text)
}

/// Returns false if the input has ended.
fn read_to_a_pause(chunks: &Chunks, text: &mut Vec<u8>) -> io::Result<bool> {
    loop {
        match chunks.recv_timeout(PAUSE) {
            Ok(chunk) => text.extend(chunk?),
            Err(why) => return Ok(why == RecvTimeoutError::Timeout),
        }
    }
}

/// No portable read has a time limit, so a thread does the waiting.
fn read_in_background() -> io::Result<Chunks> {
    let (sender, chunks) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            let chunk = io::stdin().read(&mut buffer).map(|count| buffer[..count].to_vec());
            let is_last = chunk.is_err();
            if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() || is_last {
                return;
            }
        }
    })?;
    Ok(chunks)
}

#[cfg(unix)]
mod lines {
    use std::io::stdin;

    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    /// While it lives, the terminal hands over what it holds without waiting for a line's end.
    pub struct Unbuffered(Termios);

    impl Unbuffered {
        pub fn begin() -> Option<Self> {
            let before = tcgetattr(stdin()).ok()?;
            let mut settings = before.clone();
            settings.local_modes.remove(LocalModes::ICANON);
            tcsetattr(stdin(), OptionalActions::Now, &settings).ok().map(|()| Self(before))
        }
    }

    impl Drop for Unbuffered {
        fn drop(&mut self) {
            let _ = tcsetattr(stdin(), OptionalActions::Now, &self.0);
        }
    }
}

#[cfg(windows)]
mod lines {
    /// The console's unfinished line belongs to our waiting read, and ends with it.
    pub struct Unbuffered;

    impl Unbuffered {
        pub fn begin() -> Self {
            Self
        }
    }
}
