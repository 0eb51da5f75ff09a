//! The tuned solver, which the commands use. Tests hold it equal to [`search`](super::search).
//!
//! The queue is first in, first out and tilts are tried as U, D, L, R, so each position is first
//! reached by its first shortest route in dictionary order.
//!
//! Only tilts across the last one are tried. A tilt that drops nothing leaves each marble in its
//! open stretch of the lane, and in the same order. So left then right ends just as right alone
//! does, and left twice as left once: the same axis never helps twice running.

mod bitboard;
mod seen;
mod stops;

use self::bitboard::{Bitboard, Entry};
use self::seen::Seen;
use self::stops::{Pair, Stops};
use super::{Board, Judge, Marbles, Tilt};

/// The limit on positions is tested after each level, and after so many positions of a long one.
const BETWEEN_TESTS: usize = 1024;

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[error("the search went over its limit of {0} marble positions")]
pub struct TooManyStates(u32);

#[derive(Clone, Copy, Debug)]
struct Node {
    marbles: Pair,
    /// The index of the node before, and the tilt from there. Both mean nothing for the start.
    parent: u32,
    tilt: Tilt,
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
    stops: Stops,
    queue: Vec<Node>,
    seen: Seen,
    bitboard_queue: Vec<Entry>,
}

impl Solver {
    /// The first shortest winning route in dictionary order, or `None` if there is no win within
    /// the tilt limit.
    pub fn solve(
        &mut self,
        board: &Board,
        limits: Limits,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        match Self::as_bitboard(board, limits) {
            Some(small) => {
                let win = small.search(limits.max_tilts, &mut self.bitboard_queue);
                Ok(win.map(|win| win.route(&self.bitboard_queue)))
            }
            None => self.explore(board, limits),
        }
    }

    /// The bitboard does not count positions, so it is used only where their limit is out of reach.
    #[inline(always)]
    fn as_bitboard(board: &Board, limits: Limits) -> Option<Bitboard> {
        if (limits.max_states as usize) < bitboard::POSITIONS { None } else { Bitboard::of(board) }
    }

    /// The same as [`solve`](Self::solve) for a grid of any size. It also keeps the positions that
    /// it has [`reached`](Self::reached).
    pub fn explore(
        &mut self,
        board: &Board,
        limits: Limits,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        let start = self.stops.load(board);
        self.seen.reset(board.cells().len());
        self.seen.insert(start);
        self.queue.clear();
        self.queue.push(Node { marbles: start, parent: 0, tilt: Tilt::Up });

        let (mut head, mut tilts) = (0, 0);
        while head < self.queue.len() && limits.max_tilts != Some(tilts) {
            let level = head..self.queue.len();
            head = level.end;
            for (done, index) in (1..).zip(level) {
                if let Some(last) = self.expand(index) {
                    return Ok(Some(self.route(index, last)));
                }
                let is_due = done % BETWEEN_TESTS == 0 || index + 1 == head;
                if is_due && self.queue.len() > limits.max_states as usize {
                    return Err(TooManyStates(limits.max_states));
                }
            }
            tilts += 1;
        }
        Ok(None)
    }

    /// Appends a judge's output for a board. Where that has no route in it, none is worked out.
    pub fn answer(
        &mut self,
        judge: Judge,
        board: &Board,
        limits: Limits,
        output: &mut String,
    ) -> Result<(), TooManyStates> {
        match judge {
            Judge::Boj15644 => judge.answer(self.solve(board, limits)?.as_deref(), output),
            _ => judge.answer_count(self.fewest_tilts(board, limits)?, output),
        }
        Ok(())
    }

    /// The length of the route that [`solve`](Self::solve) would give.
    pub fn fewest_tilts(
        &mut self,
        board: &Board,
        limits: Limits,
    ) -> Result<Option<usize>, TooManyStates> {
        match Self::as_bitboard(board, limits) {
            Some(small) => {
                Ok(small.search(limits.max_tilts, &mut self.bitboard_queue).map(|win| win.tilts))
            }
            None => Ok(self.explore(board, limits)?.map(|route| route.len())),
        }
    }

    /// Queues what is new of all that one node leads to, or returns the tilt that wins from it.
    fn expand(&mut self, index: usize) -> Option<Tilt> {
        let Node { marbles: from, tilt: last, .. } = self.queue[index];
        let tilts: &[Tilt] = match last {
            _ if index == 0 => &Tilt::ALL,
            Tilt::Up | Tilt::Down => &[Tilt::Left, Tilt::Right],
            Tilt::Left | Tilt::Right => &[Tilt::Up, Tilt::Down],
        };
        for &tilt in tilts {
            let marbles = self.stops.tilt(from, tilt);
            if marbles.blue == self.stops.hole {
                continue;
            }
            if marbles.red == self.stops.hole {
                return Some(tilt);
            }
            if self.seen.insert(marbles) {
                self.queue.push(Node { marbles, parent: index as u32, tilt });
            }
        }
        None
    }

    /// The positions that [`explore`](Self::explore) last reached on this board, nearest first.
    pub fn reached(&self, board: &Board) -> impl ExactSizeIterator<Item = Marbles> {
        let position =
            |Pair { red, blue }| Marbles { red: board.position(red), blue: board.position(blue) };
        self.queue.iter().map(move |node| position(node.marbles))
    }

    /// Among those positions, the first route whose last tilt leaves the marbles as `wanted`.
    pub(super) fn first_route(
        &self,
        board: &Board,
        wanted: impl Fn(Marbles) -> bool,
    ) -> Option<Vec<Tilt>> {
        self.reached(board).enumerate().find_map(|(index, from)| {
            let last = Tilt::ALL.into_iter().find(|&tilt| wanted(board.tilt(from, tilt)))?;
            Some(self.route(index, last))
        })
    }

    /// The tilts that lead to a node, and then `last`.
    fn route(&self, mut index: usize, last: Tilt) -> Vec<Tilt> {
        let mut route = Vec::with_capacity(16);
        route.push(last);
        while index != 0 {
            route.push(self.queue[index].tilt);
            index = self.queue[index].parent as usize;
        }
        route.reverse();
        route
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marbles::{Cell, search};

    /// A large grid with scattered walls, and the hole at one of its cells.
    fn scattered(hole: usize) -> Board {
        const SIDE: usize = 75;
        let is_wall = |index: usize| (index * index * 31 + index / SIDE * 17) % 101 < 18;
        let mut cells: Vec<Cell> = (0..SIDE * SIDE)
            .map(|index| if is_wall(index) { Cell::Wall } else { Cell::Floor })
            .collect();
        (cells[SIDE * 30 + 30], cells[SIDE * 45 + 40], cells[hole]) =
            (Cell::Red, Cell::Blue, Cell::Hole);
        Board::new(SIDE, &cells).unwrap()
    }

    #[test]
    fn long_levels_are_queued_as_the_plain_search_queues_them() {
        let mut widest = 0;
        for hole in [0, 74, 700, 5000, 5624] {
            let (board, mut solver) = (scattered(hole), Solver::default());
            let plain = search(&board, Some(25));
            assert_eq!(solver.solve(&board, Limits::tilts(Some(25))), Ok(plain.route()));

            let expanded = &plain.levels()[..plain.levels().len() - 1];
            let queued = expanded.concat();
            assert!(solver.reached(&board).take(queued.len()).eq(queued), "hole {hole}");
            widest = expanded.iter().map(Vec::len).fold(widest, usize::max);
        }
        assert!(widest > 3 * BETWEEN_TESTS, "the widest level has only {widest} positions");
    }
}
