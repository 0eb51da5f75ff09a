//! One process, a user's program or a compiler, which can neither block `stress` nor outlive it.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result};

use super::captured::Captured;
use super::confine::Confinement;
use super::folder::Folder;
use super::group::Group;
use super::limits::{Limit, Limits, Spent};
use super::meter::{Meter, credible, credible_peak};
use super::run::{Crash, End};
use super::taps::Taps;
use crate::term::signals;

/// No program fills its folder sooner than this, so most runs need no look at the folder.
const TIME_TO_FILL: Duration = Duration::from_millis(5);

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
#[derive(Debug, thiserror::Error)]
#[error("cannot start `{name}`: {error}")]
pub struct CannotStart {
    pub name: String,
    pub error: io::Error,
}

/// Runs a command until it ends, goes over a limit, or `stop` gives a reason to kill it. The size of its `home` is limited too.
pub fn supervise(
    mut command: Command,
    confinement: Option<&Confinement>,
    home: Option<&Folder>,
    limits: Limits,
    stop: impl Fn(Progress) -> Option<End>,
) -> Result<Finished> {
    const NO_PIPE: &str = "cannot make a pipe for the program; fewer --jobs may help";
    signals::check()?;
    let (mut taps, [stdout_end, stderr_end]) = Taps::open().context(NO_PIPE)?;
    command.stdout(stdout_end).stderr(stderr_end);
    let name = command.get_program().to_string_lossy().into_owned();
    let started = match confinement {
        Some(confinement) => confinement.start(command),
        None => Group::spawn(command),
    };
    let mut group = started.map_err(|error| CannotStart { name, error })?;
    let fills_its_home =
        |spent: Spent| spent.wall > TIME_TO_FILL && home.is_some_and(|home| home.is_full());

    let mut meter = Meter::start(group.id());
    let stopped = watch(&mut group, &mut taps, &mut meter, limits, |progress| {
        if fills_its_home(progress.spent) {
            return Some(End::Over(Limit::Files));
        }
        stop(progress)
    });
    let seen = meter.read();
    // Even after a normal exit there may be children left.
    let used = group.finish().context("cannot wait for the program")?;
    let [stdout, stderr] = taps.close();

    let cpu = seen.cpu.max(credible(used.rusage.utime + used.rusage.stime));
    let spent = Spent { cpu, memory: seen.memory.max(credible_peak(used.rusage.maxrss)), ..seen };
    // One that ended by itself is late only if we were, so its wall time is not held against it.
    let over = || limits.exceeded(Spent { wall: Duration::ZERO, ..spent }).map(End::Over);
    let mut end = stopped?.or_else(over).unwrap_or_else(|| end_of(used.status));
    // The system sends this signal when a file would grow past its limit.
    let was_refused = matches!(&end, End::Crashed(Crash::Signal(name)) if name.contains("SIGXFSZ"));
    if fills_its_home(spent) || home.is_some() && was_refused {
        end = End::Over(Limit::Files);
    }
    Ok(Finished { end, spent, stdout, stderr })
}

/// Waits for the process to exit, or else says why it must be killed.
fn watch(
    group: &mut Group,
    taps: &mut Taps,
    meter: &mut Meter,
    limits: Limits,
    stop: impl Fn(Progress) -> Option<End>,
) -> Result<Option<End>> {
    taps.follow(group.id());
    loop {
        signals::check()?;
        let spent = meter.read();
        if group.has_exited().context("cannot wait for the program")? {
            return Ok(None);
        }
        let threat = meter.is_a_threat().then_some(Limit::Memory(spent.memory));
        let over = limits.exceeded(spent).or(threat).map(End::Over);
        let [stdout_flooded, stderr_flooded] = taps.are_flooded();
        if let Some(end) = over.or_else(|| stop(Progress { spent, stdout_flooded, stderr_flooded }))
        {
            return Ok(Some(end));
        }
        // Look often at first, since most programs end within a millisecond or two.
        taps.wait((spent.wall / 16).clamp(Duration::from_micros(100), Duration::from_millis(10)));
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
