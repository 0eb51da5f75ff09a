//! When to give up on a run before its limit, and when not to start one. A hang must not cost many limits.

use std::time::Duration;

use rustc_hash::FxHashMap;

use super::heavy_boards::{HEAVY, pushes};
use super::judged::JudgedRun;
use crate::generate::{Problem, Test};
use crate::runner::{Limits, Spent};

/// A run is given up at so many times the usual, but no sooner than `LEAST`.
const TIMES_THE_USUAL: u32 = 5;
const LEAST: Duration = Duration::from_millis(250);

/// A run is slow after this share of the time limit.
const SLOW_SHARE: u32 = 20;

/// How many times as long a program may wait without using the processor.
const WAITING: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    ToTheLimit,
    /// A run is given up after this much CPU time.
    For(Duration),
}

impl Patience {
    pub fn is_over(self, spent: Spent) -> bool {
        matches!(self, Self::For(time) if effort(spent) > time)
    }

    /// For the search, which must not suspect a run that is only as slow as some that have ended.
    pub fn in_the_search(ended: &[Spent], limits: Limits) -> Self {
        let slowest = ended.iter().copied().map(effort).max().unwrap_or_default();
        let time = (TIMES_THE_USUAL * slowest).max(limits.time() / SLOW_SHARE);
        // A run that is given up must be made again, so it is quicker to finish one that is half done.
        if 2 * time > limits.time() { Self::ToTheLimit } else { Self::within(limits, time) }
    }

    /// For the study of a failure, where a run that is given up only goes without its answer.
    pub fn in_the_study(ended: &[Spent], limits: Limits) -> Self {
        let mut times = Vec::from_iter(ended.iter().copied().map(effort));
        times.sort_unstable();
        let (usual, slowest) =
            times.get(times.len() / 2).copied().zip(times.last().copied()).unwrap_or_default();
        Self::within(limits, (TIMES_THE_USUAL * usual).max(2 * slowest.min(LEAST)))
    }

    /// Waits at least a few times as long as an earlier run took.
    pub fn enough_for(self, spent: Spent) -> Self {
        match self {
            Self::For(time) => Self::For(time.max(TIMES_THE_USUAL * effort(spent))),
            Self::ToTheLimit => self,
        }
    }

    fn within(limits: Limits, time: Duration) -> Self {
        if time.max(LEAST) < limits.time() { Self::For(time.max(LEAST)) } else { Self::ToTheLimit }
    }
}

fn effort(Spent { wall, cpu, .. }: Spent) -> Duration {
    cpu.max(wall / WAITING)
}

/// Whether a run took a noticeable part of the time limit.
pub fn is_slow(spent: Spent, limits: Limits) -> bool {
    spent.cpu > limits.time() / SLOW_SHARE
}

/// What tends to decide whether a faulty program ends on a board.
#[derive(PartialEq, Eq, Hash)]
struct Kind {
    is_lost: bool,
    /// Whether some known mistake would loop on it.
    has_a_loop: bool,
    /// For how many of the ways to waste work it is heavy.
    weight: usize,
}

impl Kind {
    fn of<J: Problem>(test: &Test<J>) -> Self {
        let weight = J::wastes().iter().filter(|waste| pushes(waste, test) >= HEAVY).count();
        Self { is_lost: test.is_lost(), has_a_loop: !test.is_predictable(), weight }
    }
}

/// How a program has fared on one kind of board.
#[derive(Clone, Copy, Default)]
pub struct Fared {
    pub stopped: usize,
    pub ended: usize,
}

/// How it has fared on each kind.
#[derive(Default)]
pub struct Stops(FxHashMap<Kind, Fared>);

impl Stops {
    pub fn count<J: Problem>(&mut self, judged: &JudgedRun<J>) {
        let fared = self.0.entry(Kind::of(&judged.test)).or_default();
        *if judged.was_stopped() { &mut fared.stopped } else { &mut fared.ended } += 1;
    }

    pub fn on_boards_like<J: Problem>(&self, test: &Test<J>) -> Fared {
        self.0.get(&Kind::of(test)).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finishes_a_run_that_it_would_give_up_after_half_the_limit() {
        let limits = Limits::judged(Duration::from_secs(5), 1 << 29);
        let after = |millis| {
            let cpu = Duration::from_millis(millis);
            Patience::in_the_search(&[Spent { cpu, wall: cpu, ..Spent::default() }], limits)
        };
        assert!(after(400) == Patience::For(Duration::from_secs(2)));
        assert!(after(600) == Patience::ToTheLimit);
    }
}
