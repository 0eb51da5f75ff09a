//! Warm runs. Nearly all of a run in Java, Python or JavaScript is start-up, so a worker starts the runtime once,
//! and runs the program afresh for each board. A failure is repeated in a fresh process, but most of the
//! boards of an `AC` are only run warm. So a worker must never be kinder than the real runtime.
//!
//! A worker says `ready` when it has started. For each line that it is sent, it runs the program on
//! the file `input` of its side folder, leaves `stdout`, `stderr` and `answer` there, and says
//! `done CODE MEMORY`, or `last CODE MEMORY` if it cannot be used again. Anything else means that it cannot
//! hold this program.

use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::Stdio;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};

use super::captured::Captured;
use super::clock::Stopwatch;
use super::folder::Folder;
use super::group::Group;
use super::limits::{MAX_OUTPUT, Spent};
use super::meter::Meter;
use super::program::Program;
use super::run::{Crash, End, Run, Runner, Watch};
use crate::term::signals;

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// A warm run may use this share of each limit. One that needs more gains little by being warm,
/// and is too near the limit to be judged so.
const SHARE_OF_TIME: u32 = 4;
const SHARE_OF_MEMORY: u64 = 2;

/// A worker cannot run this program as a fresh process would.
#[derive(Debug, thiserror::Error)]
#[error(
    "this program cannot share a process between boards, so each board now gets its own process, which is slower"
)]
struct CannotHold;

pub struct Warm<'a> {
    /// What starts a worker, given its side folder as one more word.
    worker: &'a Program,
    /// For the runs that outgrow their share, and for all runs once a worker could not hold the program.
    cold: &'a dyn Runner,
    has_given_up: AtomicBool,
    note: &'a (dyn Fn(&str) + Sync),
    idle: Mutex<Vec<Worker>>,
}

impl<'a> Warm<'a> {
    pub fn new(worker: &'a Program, cold: &'a dyn Runner, note: &'a (dyn Fn(&str) + Sync)) -> Self {
        Self { worker, cold, has_given_up: AtomicBool::new(false), note, idle: Mutex::default() }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_outgrown(&self, worker: &Worker, spent: Spent) -> bool {
        let limits = self.worker.limits;
        spent.memory > limits.memory / SHARE_OF_MEMORY
            || limits.cpu.is_some_and(|cpu| spent.cpu > cpu / SHARE_OF_TIME)
            || spent.wall > limits.wall / SHARE_OF_TIME
            || spent.processes > limits.processes
            || worker.is_flooded()
    }

    fn run_in_a_worker(&self, input: &str, watch: Watch) -> Result<Run> {
        let idle = self.idle().pop();
        let mut worker = idle.map_or_else(|| Worker::start(self.worker), Ok)?;
        worker.hand(input).map_err(|_| CannotHold)?;

        let mut meter = Meter::join(worker.group.id());
        let reply = loop {
            if let Some(reply) = worker.reply()? {
                break Some(reply);
            }
            let spent = meter.read();
            if (watch.give_up)(spent) {
                return Ok(worker.run_so_far(self.worker, End::Abandoned, spent));
            }
            if meter.is_a_threat() || self.is_outgrown(&worker, spent) {
                break None;
            }
        };
        let mut spent = meter.read();
        if let Some(reply) = reply {
            let Reply { is_last, end, memory } = Reply::of(&reply).ok_or(CannotHold)?;
            spent.memory = spent.memory.max(memory);
            if !self.is_outgrown(&worker, spent) {
                let run = worker.run_so_far(self.worker, end, spent);
                if !is_last && worker.clear().is_ok() {
                    self.idle().push(worker);
                }
                return Ok(run);
            }
        }
        drop(worker);
        self.cold.run(input, watch)
    }
}

impl Runner for Warm<'_> {
    fn run(&self, input: &str, watch: Watch) -> Result<Run> {
        if !self.has_given_up.load(SeqCst) {
            match self.run_in_a_worker(input, watch) {
                Err(error) if error.is::<CannotHold>() => {}
                run => return run,
            }
            if !self.has_given_up.swap(true, SeqCst) {
                (self.note)(&CannotHold.to_string());
            }
        }
        self.cold.run(input, watch)
    }
}

struct Reply {
    is_last: bool,
    end: End,
    memory: u64,
}

impl Reply {
    fn of(line: &str) -> Option<Self> {
        let [word @ ("done" | "last"), code, memory] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let end = if code == "0" { End::Finished } else { End::Crashed(Crash::Code(code.into())) };
        Some(Self { is_last: word == "last", end, memory: memory.parse().ok()? })
    }
}

/// The fields are dropped in this order, so the process is dead before its folders go.
struct Worker {
    group: Group,
    requests: PipeWriter,
    replies: Receiver<String>,
    /// Where the program works.
    home: Folder,
    side: Folder,
}

impl Worker {
    fn start(program: &Program) -> Result<Self> {
        let (home, side) = (Folder::new()?, Folder::new()?);
        let ((its_requests, requests), (pipe, its_replies)) = (io::pipe()?, io::pipe()?);
        home.furnish()?;
        let mut command = program.command(&home);
        command.arg(side.path()).stdin(its_requests).stdout(its_replies).stderr(Stdio::null());
        let group = (program.confinement(&[&home, &side])?)
            .and_then(|confinement| confinement.start(command).ok())
            .ok_or(CannotHold)?;

        let (sender, replies) = mpsc::sync_channel(1);
        let relay =
            move || BufReader::new(pipe).lines().try_for_each(|line| sender.send(line.ok()?).ok());
        thread::Builder::new().spawn(relay).context("cannot run so many --jobs")?;

        let (worker, starting) =
            (Self { group, requests, replies, home, side }, Stopwatch::start());
        while starting.elapsed() < program.limits.wall {
            match worker.reply()?.as_deref() {
                Some("ready") => return Ok(worker),
                Some(_) => break,
                None => {}
            }
        }
        Err(CannotHold.into())
    }

    fn hand(&mut self, input: &str) -> io::Result<()> {
        // The file must be new, so that no link that the program has left can lead this write elsewhere.
        File::create_new(self.side.path().join("input"))?.write_all(input.as_bytes())?;
        self.requests.write_all(b"\n")
    }

    /// Its next line, if that comes soon.
    fn reply(&self) -> Result<Option<String>> {
        signals::check()?;
        match self.replies.recv_timeout(BETWEEN_LOOKS) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(CannotHold.into()),
        }
    }

    fn is_flooded(&self) -> bool {
        let files = ["stdout", "stderr", "answer"].map(|name| self.side.path().join(name));
        let is_large = |file| fs::metadata(file).is_ok_and(|file| file.len() > MAX_OUTPUT as u64);
        files.into_iter().chain([Program::answer_file(&self.home)]).any(is_large)
            || self.home.is_full()
    }

    fn run_so_far(&self, program: &Program, end: End, spent: Spent) -> Run {
        let file = |name| Captured::of_file(&self.side.path().join(name));
        program.run_of(end, spent, [file("stdout"), file("stderr"), file("answer")], false)
    }

    /// Leaves nothing for the next run to find.
    fn clear(&self) -> io::Result<()> {
        self.side.clear()?;
        self.home.clear()?;
        self.home.furnish()
    }
}
