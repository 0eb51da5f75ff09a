//! How long each stage may keep the user waiting.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::report::words::Stage;
use crate::term::Interrupted;

pub struct Clock<'a> {
    /// Tests bring their own time.
    now: &'a (dyn Fn() -> Duration + Sync),
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    unfinished: BTreeSet<Stage>,
    is_interrupted: bool,
    is_called_off: bool,
}

/// The time by which a stage must end. Whenever it refuses some work, the clock remembers the stage,
/// so the report cannot fail to mention it.
#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    clock: &'a Clock<'a>,
    at: Duration,
    stage: Stage,
}

impl<'a> Clock<'a> {
    pub fn new(now: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        Self { now, state: Mutex::default() }
    }

    /// A deadline that lies this far ahead.
    pub fn allow(&self, time: Duration, stage: Stage) -> Deadline<'_> {
        Deadline { clock: self, at: (self.now)().saturating_add(time), stage }
    }

    /// A deadline for work that must be finished.
    pub fn no_deadline(&self) -> Deadline<'_> {
        self.allow(Duration::MAX, Stage::Search)
    }

    pub fn unfinished(&self) -> Vec<Stage> {
        self.state().unfinished.iter().copied().collect()
    }

    /// A board that is not the smallest, or a search that was cut short, leaves no check undone.
    pub fn has_finished_the_checks(&self) -> bool {
        let state = self.state();
        let is_harmless = |stage| matches!(stage, &Stage::Search | &Stage::Shrinking);
        !state.is_interrupted && state.unfinished.iter().all(is_harmless)
    }

    /// Makes every deadline pass, because the work in hand is no longer wanted.
    pub fn call_off(&self) {
        self.state().is_called_off = true;
    }

    /// Forgets the work that has been thrown away.
    pub fn start_afresh(&self) {
        let mut state = self.state();
        *state = State { is_interrupted: state.is_interrupted, ..State::default() };
    }

    /// Ends a stage that follows a failure. After Ctrl-C the stage has found nothing, and every
    /// deadline has passed. What the earlier stages found is still reported.
    pub fn survive<T: Default>(&self, stage: Result<T>) -> Result<T> {
        match stage {
            Err(error) if error.is::<Interrupted>() => {
                self.state().is_interrupted = true;
                Ok(T::default())
            }
            stage => stage,
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.state().is_interrupted
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Deadline<'_> {
    fn left(self) -> Duration {
        let state = self.clock.state();
        let is_over = state.is_interrupted || state.is_called_off;
        if is_over { Duration::ZERO } else { self.at.saturating_sub((self.clock.now)()) }
    }

    /// A nearer deadline, for a stage that may use this many hundredths of the time that is left.
    pub fn share(self, percent: u32, stage: Stage) -> Self {
        self.clock.allow(self.left() / 100 * percent, stage)
    }

    /// Ask only about work that is wanted.
    pub fn has_passed(self) -> bool {
        let has_passed = self.left().is_zero();
        if has_passed {
            self.clock.state().unfinished.insert(self.stage);
        }
        has_passed
    }
}
