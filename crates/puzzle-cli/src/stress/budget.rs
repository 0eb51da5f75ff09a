//! How long the user is kept waiting. It goes by what the runs report, so tests need no clock.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::runner::Limits;

/// What the search for a failure may take. Everything after a failure may take the same again.
const USUAL: Duration = Duration::from_secs(15);

/// The length of each of those two budgets. A long `--timeout` says that the user will wait longer.
pub fn allowance(limits: Limits) -> Duration {
    let for_a_slow_program =
        if limits.cpu.is_some() { Duration::ZERO } else { limits.wall.saturating_mul(3) };
    USUAL.max(for_a_slow_program)
}

pub struct Budget(Mutex<State>);

struct State {
    left: Duration,
    /// The part of that which is kept for later stages.
    kept: Duration,
    has_refused: bool,
}

impl Budget {
    pub fn new(time: Duration) -> Self {
        Self(Mutex::new(State { left: time, kept: Duration::ZERO, has_refused: false }))
    }

    /// Starts again, with this much time.
    pub fn reset(&self, time: Duration) {
        *self.state() = State { left: time, kept: Duration::ZERO, has_refused: false };
    }

    /// Begins a stage that may use this many hundredths of what is left.
    pub fn share(&self, percent: u32) {
        let mut state = self.state();
        state.kept = state.left / 100 * (100 - percent);
    }

    /// What the current stage has left.
    pub fn left(&self) -> Duration {
        let state = self.state();
        state.left.saturating_sub(state.kept)
    }

    pub fn spend(&self, time: Duration) {
        let mut state = self.state();
        state.left = state.left.saturating_sub(time);
    }

    /// Whether work that has taken this long so far may go on.
    pub fn allows(&self, time: Duration) -> bool {
        let allows = time < self.left();
        self.state().has_refused |= !allows;
        allows
    }

    /// Whether any work was left undone.
    pub fn has_refused(&self) -> bool {
        self.state().has_refused
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
