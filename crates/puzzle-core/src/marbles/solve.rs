//! Breadth-first search over the positions of both marbles.
//!
//! The queue is first in, first out and tilts are tried as U, D, L, R, so each position is first
//! reached by its first shortest route in dictionary order. Two tricks make it quick:
//!
//! - **Only tilts across the last one are tried.** A tilt that drops nothing leaves each marble in
//!   its open stretch of the lane, and in the same order. So left then right ends just as right
//!   alone does, and left twice as left once: the same axis never helps twice running.
//! - **The tables outlive the board.** They are emptied before each search, so nothing but their
//!   memory carries over.

use std::ops::ControlFlow;

use super::seen::Seen;
use super::{Board, Marbles, Tilt};

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The longest route that counts as a win; `None` allows any.
    pub max_tilts: Option<u32>,
    /// The most positions to search before giving up.
    pub max_states: u32,
}

impl Limits {
    /// The given tilt limit, and room for ten million positions.
    pub const fn tilts(max_tilts: Option<u32>) -> Self {
        Self { max_tilts, max_states: 10_000_000 }
    }
}

/// The search passed [`Limits::max_states`], so the answer is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search passed its limit of {0} marble positions")]
pub struct TooManyStates(u32);

#[derive(Clone, Copy, Debug)]
struct Node {
    marbles: Marbles,
    /// The index of the node before, and the tilt from there. The start has no tilt.
    parent: u32,
    tilt: Option<Tilt>,
}

/// Finds shortest routes. Keep one for many boards: it reuses its memory.
///
/// ```
/// use puzzle_core::marbles::{Board, Cell::*, Limits, Solver, Tilt};
///
/// let board = Board::new(3, &[
///     Floor, Floor, Hole,
///     Floor, Wall,  Floor,
///     Red,   Blue,  Floor,
/// ])?;
/// let mut solver = Solver::default();
/// assert_eq!(solver.solve(&board, Limits::tilts(Some(10)))?, Some(vec![Tilt::Up, Tilt::Right]));
/// assert_eq!(solver.solve(&board, Limits::tilts(Some(1)))?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    queue: Vec<Node>,
    seen: Seen,
}

impl Solver {
    /// The first shortest winning route in dictionary order, or `None` if there is no win within
    /// the tilt limit.
    pub fn solve(
        &mut self,
        board: &Board,
        limits: Limits,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        self.queue.clear();
        self.seen.reset(board);
        self.seen.insert(board.start());
        self.queue.push(Node { marbles: board.start(), parent: 0, tilt: None });

        let (mut head, mut tilts) = (0, 0);
        while head < self.queue.len() && limits.max_tilts.is_none_or(|max| tilts < max) {
            let level = head..self.queue.len();
            (head, tilts) = (level.end, tilts + 1);
            for index in level {
                if let ControlFlow::Break(last) = self.expand(board, index) {
                    return Ok(Some(self.route(index, last)));
                }
                if self.queue.len() > limits.max_states as usize {
                    return Err(TooManyStates(limits.max_states));
                }
            }
        }
        Ok(None)
    }

    /// Queues what one node leads to, or breaks with the tilt that wins from it.
    #[inline]
    fn expand(&mut self, board: &Board, index: usize) -> ControlFlow<Tilt> {
        let last = self.queue[index].tilt;
        if last.is_none_or(|tilt| !tilt.is_vertical()) {
            self.try_tilt(board, index, Tilt::Up)?;
            self.try_tilt(board, index, Tilt::Down)?;
        }
        if last.is_none_or(Tilt::is_vertical) {
            self.try_tilt(board, index, Tilt::Left)?;
            self.try_tilt(board, index, Tilt::Right)?;
        }
        ControlFlow::Continue(())
    }

    // Inlined so that each of the four calls compiles for its own direction.
    #[inline(always)]
    fn try_tilt(&mut self, board: &Board, index: usize, tilt: Tilt) -> ControlFlow<Tilt> {
        let marbles = board.tilt(self.queue[index].marbles, tilt);
        if marbles.blue != board.hole() {
            if marbles.red == board.hole() {
                return ControlFlow::Break(tilt);
            }
            if self.seen.insert(marbles) {
                self.queue.push(Node { marbles, parent: index as u32, tilt: Some(tilt) });
            }
        }
        ControlFlow::Continue(())
    }

    /// The positions that the last search reached, by index.
    pub(super) fn reached(&self) -> impl Iterator<Item = Marbles> {
        self.queue.iter().map(|node| node.marbles)
    }

    /// The tilts that lead to a node of the last search, and then `last`.
    pub(super) fn route(&self, mut index: usize, last: Tilt) -> Vec<Tilt> {
        let mut route = vec![last];
        while let Node { parent, tilt: Some(tilt), .. } = self.queue[index] {
            route.push(tilt);
            index = parent as usize;
        }
        route.reverse();
        route
    }
}
