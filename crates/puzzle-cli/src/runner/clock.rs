//! Wall time, less the time that Ctrl-Z has held everything still.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

static PAUSED: Mutex<Duration> = Mutex::new(Duration::ZERO);

fn paused() -> MutexGuard<'static, Duration> {
    PAUSED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// No stopwatch can be read during `pause`, and none counts it afterwards.
#[cfg(unix)]
pub fn leave_out(pause: impl FnOnce()) {
    let (mut paused, started) = (paused(), Instant::now());
    pause();
    *paused += started.elapsed();
}

/// The time since this was first called.
pub fn now() -> Duration {
    static SINCE_THE_START: LazyLock<Stopwatch> = LazyLock::new(Stopwatch::start);
    SINCE_THE_START.elapsed()
}

pub struct Stopwatch {
    started: Instant,
    paused_before: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        let paused = paused();
        Self { started: Instant::now(), paused_before: *paused }
    }

    pub fn elapsed(&self) -> Duration {
        let paused = paused();
        self.started.elapsed().saturating_sub(*paused - self.paused_before)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_pause_is_not_counted() {
        const PAUSE: Duration = Duration::from_millis(5);
        let (outer, stopwatch) = (Instant::now(), Stopwatch::start());
        leave_out(|| std::thread::sleep(PAUSE));
        assert!(stopwatch.elapsed() + PAUSE <= outer.elapsed());
    }
}
