//! A search that counts by levels, but asks for the queue's size again before each entry.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashSet;

/// When a position is tested for the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinTest {
    WhenReached,
    WhenTaken,
}

impl WinTest {
    pub const BOTH: [Self; 2] = [Self::WhenReached, Self::WhenTaken];
}

/// What `for (i = 0; i < queue.size(); i++)` counts, as the loop over one level.
pub fn drifting_count<Position: Copy + Eq + Hash, Moves: Iterator<Item = Position>>(
    start: Position,
    moves: impl Fn(Position) -> Moves,
    is_goal: impl Fn(Position) -> bool,
    test: WinTest,
) -> Option<usize> {
    let (mut visited, mut queue) = (FxHashSet::from_iter([start]), VecDeque::from([start]));
    let (mut level, mut taken) = (0, 0);
    while let Some(from) = queue.pop_front() {
        if is_goal(from) {
            return Some(level);
        }
        for to in moves(from) {
            if test == WinTest::WhenReached && is_goal(to) {
                return Some(level + 1);
            }
            if visited.insert(to) {
                queue.push_back(to);
            }
        }
        taken += 1;
        if taken >= queue.len() {
            (level, taken) = (level + 1, 0);
        }
    }
    None
}
