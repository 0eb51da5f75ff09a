//! One process, a user's program or a compiler, which can neither block `stress` nor outlive it.

use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

use anyhow::{Context, Result};

use super::group::Group;
use super::limits::{Limit, Limits, Spent};
use super::meter::{Meter, credible, credible_peak};
use super::run::{Crash, End};
use super::tap::{Captured, Tap};
use crate::signals;

pub struct Finished {
    pub end: End,
    pub spent: Spent,
    pub stdout: Captured,
    pub stderr: Captured,
}

/// What the caller sees of a process that is still running.
pub struct Progress {
    pub spent: Spent,
    pub stdout_flooded: bool,
    pub stderr_flooded: bool,
}

/// The system would not start the process.
#[derive(Debug)]
pub struct CannotStart {
    pub name: String,
    pub error: io::Error,
}

impl std::fmt::Display for CannotStart {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "cannot start `{}`: {}", self.name, self.error)
    }
}

impl std::error::Error for CannotStart {}

/// Runs a command until it ends, passes a limit, or `stop` gives a reason to kill it.
pub fn supervise(
    mut command: Command,
    limits: Limits,
    stop: impl Fn(Progress) -> Option<End>,
) -> Result<Finished> {
    const NO_PIPE: &str = "cannot make a pipe for the program; fewer --jobs may help";
    signals::check()?;
    let (stdout, stdout_end) = Tap::open().context(NO_PIPE)?;
    let (stderr, stderr_end) = Tap::open().context(NO_PIPE)?;
    command.stdout(stdout_end).stderr(stderr_end);
    let name = command.get_program().to_string_lossy().into_owned();
    let mut group = Group::spawn(command).map_err(|error| CannotStart { name, error })?;

    let mut meter = Meter::start(group.id());
    let stopped = watch(&mut group, &mut meter, limits, |spent| {
        stop(Progress {
            spent,
            stdout_flooded: stdout.is_flooded(),
            stderr_flooded: stderr.is_flooded(),
        })
    });
    let seen = meter.read();
    // Even after a normal exit there may be children left.
    let used = group.finish().context("cannot wait for the program")?;
    let (stdout, stderr) = (stdout.close(), stderr.close());

    let cpu = seen.cpu.max(credible(used.rusage.utime + used.rusage.stime));
    let spent = Spent { cpu, memory: seen.memory.max(credible_peak(used.rusage.maxrss)), ..seen };
    // One that ended by itself is late only if we were, so its wall time is not held against it.
    let passed = || limits.passed(Spent { wall: Duration::ZERO, ..spent }).map(End::Over);
    let end = stopped?.or_else(passed).unwrap_or_else(|| end_of(used.status));
    Ok(Finished { end, spent, stdout, stderr })
}

/// Waits for the process to exit, or else says why it must be killed.
fn watch(
    group: &mut Group,
    meter: &mut Meter,
    limits: Limits,
    stop: impl Fn(Spent) -> Option<End>,
) -> Result<Option<End>> {
    loop {
        signals::check()?;
        let spent = meter.read();
        if group.has_exited().context("cannot wait for the program")? {
            return Ok(None);
        }
        let threat = meter.is_a_threat().then_some(Limit::Memory(spent.memory));
        if let Some(end) = limits.passed(spent).or(threat).map(End::Over).or_else(|| stop(spent)) {
            return Ok(Some(end));
        }
        // Look often at first, since most programs end within a millisecond or two.
        thread::sleep(
            (spent.wall / 16).clamp(Duration::from_micros(100), Duration::from_millis(10)),
        );
    }
}

fn end_of(status: ExitStatus) -> End {
    match status.code() {
        Some(0) => End::Finished,
        // Windows tells of a crash by a status code, which is known in hexadecimal.
        Some(code @ ..0) => End::Crashed(Crash::Code(format!("{code:#X}"))),
        Some(code) => End::Crashed(Crash::Code(code.to_string())),
        None => End::Crashed(Crash::Signal(status.to_string())),
    }
}
