//! Ctrl-C and similar signals. While something needs tidying, a signal only raises a flag: the work sees
//! it and unwinds with [`Interrupted`], killing its programs and removing its files on the way.

use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::{consts, flag};

use super::output::Exit;

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(windows)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether a signal may end the process on the spot.
static IS_TIDY: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The error with which interrupted work unwinds.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Holds signals back until it is dropped. A command makes one at most.
pub struct Deferred(());

pub fn defer() -> Result<Deferred> {
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        flag::register_conditional_shutdown(signal, Exit::Interrupted as c_int, IS_TIDY.clone())
            .and_then(|_| flag::register(signal, RAISED.clone()))
            .context("cannot handle signals")?;
    }
    Ok(Deferred(()))
}

impl Drop for Deferred {
    fn drop(&mut self) {
        IS_TIDY.store(true, SeqCst);
    }
}

pub fn check() -> Result<(), Interrupted> {
    if RAISED.load(SeqCst) { Err(Interrupted) } else { Ok(()) }
}

/// Whether our parent, such as `nohup`, set the signal to be ignored. Asking the system directly
/// would take `unsafe` code.
#[cfg(target_os = "linux")]
pub fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// A child inherits an ignored signal, and so survives it.
#[cfg(all(unix, not(target_os = "linux")))]
pub fn is_ignored(signal: c_int) -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &format!("ulimit -c 0; kill -{signal} $$")]);
    shell.status().is_ok_and(|status| status.success())
}

#[cfg(windows)]
fn is_ignored(_signal: c_int) -> bool {
    false
}
