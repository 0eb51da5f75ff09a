//! One run of the user's program, which can neither block `stress` nor outlive it.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::tap::{Keep, Tap};

const MAX_STDOUT: usize = 1024 * 1024;
const KEPT_STDERR: usize = 2048;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED_EXIT: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Each run holds this for reading while its processes live.
static RUNNING: RwLock<()> = RwLock::new(());

pub enum End {
    Exited(ExitStatus),
    /// Killed while still running.
    Stopped,
    /// It passed the limit on stdout.
    Flooded,
}

pub struct Run {
    pub end: End,
    pub stdout: String,
    /// Its end only.
    pub stderr: String,
}

pub struct Program<'a> {
    name: &'a OsString,
    args: &'a [OsString],
    timeout: Duration,
}

impl<'a> Program<'a> {
    /// Also takes over Ctrl-C and SIGTERM, which would not reach a group of the program's own.
    pub fn new(words: &'a [OsString], timeout: Duration) -> Result<Self> {
        let (name, args) = words.split_first().context("no program to run")?;
        ctrlc::set_handler(|| {
            INTERRUPTED.store(true, SeqCst);
            let _all_runs_over = RUNNING.write();
            std::process::exit(INTERRUPTED_EXIT);
        })?;
        Ok(Self { name, args, timeout })
    }

    /// Runs to the end, to the time limit, or until the run is `unwanted`.
    pub fn run(&self, input: &str, unwanted: impl Fn() -> bool) -> Result<Run> {
        let running = RUNNING.read();
        let run = (!INTERRUPTED.load(SeqCst))
            .then(|| self.supervise(input, || unwanted() || INTERRUPTED.load(SeqCst)));
        drop(running);
        match run {
            Some(run) if !INTERRUPTED.load(SeqCst) => run,
            // The handler is about to exit, and a run that it cut short must not be reported.
            _ => loop {
                thread::park();
            },
        }
    }

    fn supervise(&self, input: &str, unwanted: impl Fn() -> bool) -> Result<Run> {
        const NO_PIPE: &str = "cannot make a pipe for the program; fewer --jobs may help";
        // A judge's input is under 4 KiB, which any pipe holds, so it need never be read.
        let (stdin, mut feed) = io::pipe().context(NO_PIPE)?;
        feed.write_all(input.as_bytes()).context(NO_PIPE)?;
        drop(feed);
        let (stdout, stdout_end) = Tap::open(Keep::First(MAX_STDOUT)).context(NO_PIPE)?;
        let (stderr, stderr_end) = Tap::open(Keep::Last(KEPT_STDERR)).context(NO_PIPE)?;

        let mut command = Command::new(self.name);
        command.args(self.args).stdin(stdin).stdout(stdout_end).stderr(stderr_end);
        let mut child = spawn_in_group(command).map_err(|error| self.cannot_start(&error))?;
        let status = self.wait(child.as_mut(), || unwanted() || stdout.overflowed());
        // Even after a normal exit there may be children left. If none are, this fails harmlessly.
        let _ = child.start_kill();
        let _ = child.inner_mut().kill();

        let ((stdout, flooded), (stderr, _)) = (stdout.close(), stderr.close());
        let end = match status.context("cannot wait for the program")? {
            _ if flooded => End::Flooded,
            Some(status) => End::Exited(status),
            None => End::Stopped,
        };
        Ok(Run { end, stdout, stderr })
    }

    fn wait(
        &self,
        child: &mut dyn ChildWrapper,
        give_up: impl Fn() -> bool,
    ) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            let status = child.inner_mut().try_wait()?;
            if status.is_some() || started.elapsed() >= self.timeout || give_up() {
                return Ok(status);
            }
            // Look often at first, since most programs end within a millisecond or two.
            thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
    }

    fn cannot_start(&self, error: &io::Error) -> anyhow::Error {
        let name = self.name.to_string_lossy();
        let hint = match error.kind() {
            ErrorKind::NotFound if Path::new(self.name).is_file() && !name.contains('/') => {
                format!("; for a file in this folder, write ./{name}")
            }
            ErrorKind::NotFound if name.contains(' ') => {
                "; no shell is used, so give each word apart".into()
            }
            ErrorKind::PermissionDenied => {
                "; a source file needs compiling, or its interpreter before it".into()
            }
            _ => String::new(),
        };
        anyhow::anyhow!("cannot start `{name}`: {error}{hint}")
    }
}

fn spawn_in_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}
