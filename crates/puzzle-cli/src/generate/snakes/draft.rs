//! Placing and moving jumps at random, within what a judge allows.

use puzzle_core::snakes::{Board, Judge, Jump, Rules, Square};

use self::Change::*;
use crate::generate::problem::Problem;
use crate::generate::rng::Rng;

/// Jumps on their way to being a board.
pub struct Draft<'r> {
    judge: Judge,
    pub rules: Rules,
    pub jumps: Vec<Jump>,
    pub rng: &'r mut Rng,
}

impl<'r> Draft<'r> {
    pub fn of(judge: Judge, board: &Board, rng: &'r mut Rng) -> Self {
        Self { judge, rules: board.rules(), jumps: board.jumps().to_vec(), rng }
    }

    /// No jumps yet. The side counts only where the judge has a choice of sides.
    pub fn empty(judge: Judge, side: Square, rng: &'r mut Rng) -> Self {
        let rules =
            Rules::matrix(side).filter(|_| judge.sides().is_some()).unwrap_or(Rules::CLASSIC);
        Self { judge, rules, jumps: Vec::new(), rng }
    }

    pub fn finish(self) -> Option<Board> {
        Board::new(self.rules, &self.jumps).ok().filter(|board| self.judge.allows(board))
    }

    /// Adds a jump, unless it is off the board or takes a square that it may not.
    pub fn add(&mut self, from: Square, to: Square) -> bool {
        let clashes = |other: &Jump| match self.judge.wants_distinct_ends() {
            true => [from, to].iter().any(|square| [other.from, other.to].contains(square)),
            false => other.from == from,
        };
        let fits = from != to
            && (self.rules.start() + 1..self.rules.goal()).contains(&from)
            && self.judge.ends(self.rules).contains(&to)
            && !self.jumps.iter().any(clashes);
        self.jumps.extend(fits.then_some(Jump { from, to }));
        fits
    }

    /// Adds a ladder or a snake from a square, to wherever it fits.
    fn add_from(&mut self, from: Square, ladder: bool) -> bool {
        let room =
            if ladder { self.rules.goal().saturating_sub(from) } else { from.saturating_sub(1) };
        let room = if self.rng.one_in(4) { room.min(8) } else { room };
        (0..4).any(|_| {
            let length = self.rng.within(1..=room.max(1));
            self.add(from, if ladder { from + length } else { from.saturating_sub(length) })
        })
    }

    pub fn square(&mut self) -> Square {
        self.rng.within(2..=self.rules.goal() - 1)
    }

    /// Adds so many jumps of a kind, or as many as readily fit.
    pub fn scatter(&mut self, count: usize, ladder: bool) {
        for _ in 0..count {
            (0..20).any(|_| {
                let from = self.square();
                self.add_from(from, ladder)
            });
        }
    }

    /// Adds jumps of a kind on adjacent squares.
    pub fn run(&mut self, first: Square, length: u32, ladder: bool) {
        for from in first..first + length {
            self.add_from(from, ladder);
        }
    }

    /// A square within a roll of this one.
    fn near(&mut self, square: Square) -> Square {
        (square + self.rng.within(0..=12)).saturating_sub(6)
    }

    pub fn change(&mut self) {
        let (ladder, anywhere) = (self.rng.one_in(2), self.square());
        if self.jumps.is_empty() {
            self.add_from(anywhere, ladder);
            return;
        }
        let index = self.rng.below(self.jumps.len());
        let Jump { from, to } = self.jumps[index];
        let (near_from, near_to) = (self.near(from), self.near(to));
        let change = self.rng.pick(&CHANGES);
        if matches!(change, Remove | NudgeStart | NudgeEnd | MoveEnd | Replace) {
            self.jumps.remove(index);
        }
        let length = self.rng.within(2..=6);
        match change {
            Remove => {}
            NudgeStart => _ = self.add(near_from, to),
            NudgeEnd => _ = self.add(from, near_to),
            MoveEnd => _ = self.add(from, anywhere),
            Replace | Add => _ = self.add_from(anywhere, ladder),
            AddBeside => _ = self.add_from(near_from, from < to),
            AddNearEnd => _ = self.add_from(near_to, ladder),
            AddChain => _ = self.add(anywhere, from) || self.add(anywhere, near_from),
            AddRun => self.run(anywhere, length, ladder),
        }
    }
}

/// What an edit does with, or beside, one jump.
#[derive(Clone, Copy)]
enum Change {
    Remove,
    NudgeStart,
    NudgeEnd,
    MoveEnd,
    Replace,
    Add,
    /// Another of its kind, within a roll.
    AddBeside,
    AddNearEnd,
    /// One that ends on its start, where the judge allows that, or else nearly.
    AddChain,
    AddRun,
}

/// Removing comes thrice, or boards would only ever grow.
#[rustfmt::skip]
const CHANGES: [Change; 12] = [
    Remove, Remove, Remove, NudgeStart, NudgeEnd, MoveEnd, Replace, Add, AddBeside, AddNearEnd, AddChain, AddRun,
];
