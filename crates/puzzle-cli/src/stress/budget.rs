//! How long the user is kept waiting. It goes by what the runs report, so tests need no clock.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use crate::runner::Limits;

/// What shrinking and diagnosing may take together.
const USUAL: Duration = Duration::from_secs(15);

pub struct Budget {
    micros_left: AtomicU64,
    has_refused: AtomicBool,
}

/// A long `--timeout` says that the program is slow, and that the user will wait.
pub fn after_a_failure(limits: Limits) -> Duration {
    if limits.cpu.is_some() { USUAL } else { USUAL.max(limits.wall.saturating_mul(3)) }
}

impl Budget {
    pub fn new(time: Duration) -> Self {
        Self {
            micros_left: AtomicU64::new(time.as_micros().try_into().unwrap_or(u64::MAX)),
            has_refused: false.into(),
        }
    }

    pub fn left(&self) -> Duration {
        Duration::from_micros(self.micros_left.load(SeqCst))
    }

    pub fn spend(&self, time: Duration) {
        let less = |left: u64| Some(left.saturating_sub(time.as_micros() as u64));
        let _ = self.micros_left.fetch_update(SeqCst, SeqCst, less);
    }

    /// Whether work that has taken this long so far may go on.
    pub fn allows(&self, time: Duration) -> bool {
        let allows = time < self.left();
        self.has_refused.fetch_or(!allows, SeqCst);
        allows
    }

    /// Whether any work went undone.
    pub fn has_refused(&self) -> bool {
        self.has_refused.load(SeqCst)
    }
}
