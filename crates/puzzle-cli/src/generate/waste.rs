//! How many entries a search pushes when its visited set does not do its job. They are counted
//! by copies of each state, a level at a time, so that a billion cost no more than a hundred.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Counting stops here, which no program reaches within a time limit.
pub const ENDLESS: u64 = 1 << 40;

/// The pushes that no program gets through within a time limit, with room to spare.
pub const TOO_MANY_PUSHES: u64 = 1_000_000_000;

/// The most levels to count, for a search that never ends but grows slowly.
const LEVELS: usize = 1000;

/// When a move's result is pushed.
#[derive(Clone, Copy)]
pub enum Pushed {
    /// The first time only, as it should be.
    Once,
    /// By every shortest route, since it is marked only as it leaves the queue.
    UntilPopped,
    Always,
}

/// A way to waste work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// It tests the square landed on, and so queues a jump's end at every landing.
    RequeuesJumps,
    MarksLate,
    NeverMarks,
}

pub struct Waste<Judge, Board> {
    pub excess: Excess,
    pub pushes: fn(Judge, &Board) -> u64,
}

/// The entries pushed in the first `levels` levels, or in all. Only states that go on are listed by `moves`.
pub fn count_pushes<State: Copy + Eq + Hash, Moves: Iterator<Item = (State, Pushed)>>(
    start: State,
    moves: impl Fn(State) -> Moves,
    levels: Option<usize>,
) -> u64 {
    let mut first_level = FxHashMap::from_iter([(start, 0)]);
    let (mut level, mut total) = (FxHashMap::from_iter([(start, 1)]), 0);
    for depth in 1..=levels.unwrap_or(LEVELS) {
        let mut next = FxHashMap::default();
        for (&from, &copies) in &level {
            for (to, pushed) in moves(from) {
                let is_new = !first_level.contains_key(&to);
                let is_in_this_level = *first_level.entry(to).or_insert(depth) == depth;
                let added: u64 = match pushed {
                    Pushed::Once if is_new => 1,
                    Pushed::UntilPopped if is_in_this_level => copies,
                    Pushed::Always => copies,
                    Pushed::Once | Pushed::UntilPopped => continue,
                };
                *next.entry(to).or_default() += added;
                total += added;
            }
        }
        if next.is_empty() || total >= ENDLESS {
            return total.min(ENDLESS);
        }
        level = next;
    }
    if levels.is_some() { total } else { ENDLESS }
}
