//! When to give up on a run before its limit, so that a hang does not cost many limits.

use std::time::Duration;

use crate::runner::{Limits, Spent};

pub const LEAST: Duration = Duration::from_millis(250);

/// The shares of the time limit after which a run is slow, and is suspected of a hang.
pub const SLOW_SHARE: u32 = 20;
const SUSPECT_SHARE: u32 = 5;

/// How many times as long a program may wait without using the processor.
pub const WAITING: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    ToTheLimit,
    /// A run is given up after this much CPU time.
    For(Duration),
}

impl Patience {
    pub fn is_over(self, Spent { wall, cpu, .. }: Spent) -> bool {
        matches!(self, Self::For(time) if cpu > time || wall > WAITING * time)
    }

    /// Until a run is suspected of a hang, unless the limit itself is that near.
    pub fn until_suspect(limits: Limits) -> Self {
        let time = limits.time() / SUSPECT_SHARE;
        if time > LEAST / 2 { Self::For(time) } else { Self::ToTheLimit }
    }
}

/// Whether a run took a noticeable part of the time limit.
pub fn is_slow(spent: Spent, limits: Limits) -> bool {
    spent.cpu > limits.time() / SLOW_SHARE
}
