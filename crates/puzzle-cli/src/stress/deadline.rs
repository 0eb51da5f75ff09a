//! How long each stage may keep the user waiting. Time goes by what the runs report, so tests need
//! no real clock.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::report::words::Stage;
use crate::term::Interrupted;

/// The time that one program's runs have taken so far.
#[derive(Default)]
pub struct Clock(Mutex<State>);

#[derive(Default)]
struct State {
    now: Duration,
    unfinished: BTreeSet<Stage>,
    is_interrupted: bool,
}

/// The time by which a stage must end. Whenever it refuses some work, the clock remembers the stage,
/// so the report cannot fail to mention it.
#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    clock: &'a Clock,
    at: Duration,
    stage: Stage,
}

impl Clock {
    /// A deadline that lies this far ahead.
    pub fn allow(&self, time: Duration, stage: Stage) -> Deadline<'_> {
        Deadline { clock: self, at: self.state().now.saturating_add(time), stage }
    }

    /// A deadline for work that must be finished.
    pub fn no_deadline(&self) -> Deadline<'_> {
        self.allow(Duration::MAX, Stage::Search)
    }

    pub fn spend(&self, time: Duration) {
        self.state().now += time;
    }

    pub fn unfinished(&self) -> Vec<Stage> {
        self.state().unfinished.iter().copied().collect()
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
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Deadline<'_> {
    pub fn left(self) -> Duration {
        let state = self.clock.state();
        if state.is_interrupted { Duration::ZERO } else { self.at.saturating_sub(state.now) }
    }

    /// A nearer deadline, for a stage that may use this many hundredths of the time that is left.
    pub fn share(self, percent: u32, stage: Stage) -> Self {
        self.clock.allow(self.left() / 100 * percent, stage)
    }

    /// Whether there is time for work that takes this long. Ask only about work that is wanted.
    pub fn allows(self, time: Duration) -> bool {
        let allows = time < self.left();
        if !allows {
            self.miss();
        }
        allows
    }

    /// Records that the stage has left some work out.
    pub fn miss(self) {
        self.clock.state().unfinished.insert(self.stage);
    }
}
