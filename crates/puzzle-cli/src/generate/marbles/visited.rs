//! A model's visited set.

use puzzle_core::marbles::{Marbles, Pos, SIDES};
use rustc_hash::FxHashSet;

use super::flaw::{Coordinate, DepthFirstForm, Flaw, Marking, Memory};
use super::misplay::Model;

/// The most cells that a judge allows, few enough for a bit each in a `u128`.
const CELLS: usize = SIDES.end().pow(2) as usize;

pub struct Visited {
    flaw: Flaw,
    /// For each cell of red, the cells of blue that are marked with it.
    positions: [u128; CELLS],
    /// The cells where each marble has been marked, for a program that remembers them apart.
    red: u128,
    blue: u128,
    /// What a program that marks late has queued, and after how many tilts.
    queued: FxHashSet<(Marbles, usize)>,
}

fn index(at: Pos) -> usize {
    usize::from(at.row * SIDES.end() + at.column)
}

impl Visited {
    pub fn new(model: Model, start: Marbles) -> Self {
        let (flaw, queued) = (model.flaw, FxHashSet::default());
        let mut visited = Self { flaw, positions: [0; CELLS], red: 0, blue: 0, queued };
        if visited.marking() == Marking::Queued && !visited.marks_late() {
            visited.mark(model.marked_start(start));
            visited.mark_apart(start);
        }
        visited
    }

    /// Is told of each position that leaves the queue. For a program that marks late, it returns
    /// whether the position was new.
    pub fn take(&mut self, marbles: Marbles) -> bool {
        if self.marking() == Marking::Taken {
            self.mark_apart(marbles);
        }
        self.marks_late() && self.mark(marbles)
    }

    /// Whether the program queues a position that it has reached after so many tilts.
    pub fn may_queue(&mut self, marbles: Marbles, tilts: usize) -> bool {
        if self.marks_late() {
            let (red, blue) = self.key(marbles);
            // Further copies at one depth come after the first, and so change nothing.
            return self.positions[red] & blue == 0 && self.queued.insert((marbles, tilts));
        }
        let is_new = !self.recalls_apart(marbles) && self.mark(marbles);
        if is_new && self.marking() != Marking::Taken {
            self.mark_apart(marbles);
        }
        is_new
    }

    fn marking(&self) -> Marking {
        match self.flaw {
            Flaw::Forgets(_, marking) | Flaw::SharesRows(marking) => marking,
            _ => Marking::Queued,
        }
    }

    /// Whether a whole position is marked only as it leaves the queue, so that it may join more than once.
    fn marks_late(&self) -> bool {
        matches!(
            self.flaw,
            Flaw::Leaks { marks_late: true, .. } | Flaw::DepthFirst(DepthFirstForm::Recursion)
        )
    }

    /// Returns whether the position was new.
    fn mark(&mut self, marbles: Marbles) -> bool {
        let (red, blue) = self.key(marbles);
        let is_new = self.positions[red] & blue == 0;
        self.positions[red] |= blue;
        is_new
    }

    /// What the program files a position under.
    fn key(&self, mut marbles: Marbles) -> (usize, u128) {
        match self.flaw {
            Flaw::KeyLacks(Coordinate::RedRow) => marbles.red.row = 0,
            Flaw::KeyLacks(Coordinate::RedColumn) => marbles.red.column = 0,
            Flaw::KeyLacks(Coordinate::BlueRow) => marbles.blue.row = 0,
            Flaw::KeyLacks(Coordinate::BlueColumn) => marbles.blue.column = 0,
            Flaw::SharesRows(_) => return (0, 1 << marbles.blue.column),
            _ => {}
        }
        (index(marbles.red), 1 << index(marbles.blue))
    }

    fn mark_apart(&mut self, marbles: Marbles) {
        self.red |= 1 << index(marbles.red);
        self.blue |= 1 << index(marbles.blue);
    }

    fn recalls_apart(&self, marbles: Marbles) -> bool {
        let Flaw::Forgets(memory, _) = self.flaw else { return false };
        let red = self.red >> index(marbles.red) & 1 == 1;
        let blue = self.blue >> index(marbles.blue) & 1 == 1;
        match memory {
            Memory::RedOnly => red,
            Memory::BothSeen => red && blue,
            Memory::EitherSeen => red || blue,
        }
    }
}
