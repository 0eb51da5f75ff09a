//! Textbook solutions with one flaw each. They are apart from the real solver, so that the real one
//! has no branch for any of this.

use std::collections::VecDeque;

use crate::snakes::{Board, Jump, square_at};

/// One exact wrong program.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub(super) flaw: Flaw,
    pub(super) highest_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    IgnoresSnakes,
    Declines(Declined),
    Passes(usize),
    Greedy,
    JumpCosts(Toll),
    FiveFaces,
    FollowsChains,
    ZeroIfUnreachable,
    MarksJumpStart(Marks),
    KeepsJumps,
    StartsOnZero,
    DepthFirst {
        is_recursive: bool,
    },
    /// `stops_at_goal`: the answer is read as the goal leaves the queue, and not at the end.
    Overwrites {
        what: Overwritten,
        stops_at_goal: bool,
    },
    Misreads(Misreading),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Declined {
    Ladders,
    Snakes,
    Both,
}

/// When a jump's start is marked as visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marks {
    OnLanding,
    /// And a marked square is not landed on.
    OnLandingAndChecks,
    /// Along with its end, if that was unmarked.
    WithItsEnd,
    /// In place of its end, if both were unmarked.
    ForItsEnd,
}

/// Which squares get their distance set again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overwritten {
    /// A jump's end, at every landing.
    JumpEnds,
    /// A jump's end, at the first landing, which also queues it again.
    JumpEndsOnce,
    All,
}

/// Which rows of a matrix are taken from right to left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Misreading {
    NoRows,
    EvenRowsFromTheTop,
    OddRowsFromTheTop,
    /// Those again, and square 1 is at the top as well.
    UpsideDown,
}

/// How a jump comes to cost a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Toll {
    /// It is the one move from its start.
    Forced,
    /// It is one more move from its start, beside the rolls.
    Optional,
    /// Its end is queued at once, two rolls later.
    Doubled,
}

/// The program would loop for ever, or programs with this flaw would differ.
pub(super) struct Unpredictable;

type Rolls = Option<usize>;

impl Model {
    /// The program's answer to each case of one input.
    pub(super) fn solve_all(self, boards: &[Board]) -> Result<Vec<Rolls>, Unpredictable> {
        let mut jumps: Vec<Jump> = Vec::new();
        let mut solve = |board: &Board| {
            if self.flaw != Flaw::KeepsJumps {
                jumps.clear();
            }
            // Where old and new jumps touch, the answer depends on how the program stores them.
            let touch = |old: &Jump, new: &Jump| {
                old.from == new.from || old.from == new.to || old.to == new.from
            };
            if jumps.iter().any(|old| board.jumps().iter().any(|new| touch(old, new))) {
                return Err(Unpredictable);
            }
            jumps.extend(
                board
                    .jumps()
                    .iter()
                    .filter(|jump| jump.is_ladder() || self.flaw != Flaw::IgnoresSnakes),
            );
            let mut ends: Vec<usize> = (0..=board.rules().goal() as usize).collect();
            jumps.iter().for_each(|jump| ends[jump.from as usize] = jump.to as usize);
            self.solve(&ends)
        };
        boards.iter().map(&mut solve).collect()
    }

    /// `ends` says where landing on each square leads; its last index is the goal.
    fn solve(self, ends: &[usize]) -> Result<Rolls, Unpredictable> {
        Ok(match self.flaw {
            Flaw::Greedy => Some(greedy(ends)?),
            Flaw::Passes(passes) => forward_passes(ends, passes),
            Flaw::FollowsChains => self.search(&chains_followed(ends)?),
            Flaw::DepthFirst { is_recursive: true } => {
                self.recurse(ends, 1, 0, &mut vec![false; ends.len()])
            }
            Flaw::Overwrites { what, stops_at_goal } => self.overwriting(ends, what, stops_at_goal),
            Flaw::Misreads(misreading) => self.search(&misread(ends, misreading)),
            Flaw::ZeroIfUnreachable => self.search(ends).or(Some(0)),
            _ => self.search(ends),
        })
    }

    fn search(self, ends: &[usize]) -> Rolls {
        let goal = ends.len() - 1;
        let start = usize::from(self.flaw != Flaw::StartsOnZero);
        let mut marked = vec![false; ends.len()];
        marked[start] = true;
        let mut queue = VecDeque::from([(start, 0)]);
        let is_stack = matches!(self.flaw, Flaw::DepthFirst { .. });
        while let Some((from, rolls)) = if is_stack { queue.pop_back() } else { queue.pop_front() }
        {
            if from == goal {
                return Some(rolls);
            }
            let mut visit = |marked: &mut [bool], square: usize, cost: usize| {
                if !std::mem::replace(&mut marked[square], true) {
                    queue.push_back((square, rolls + cost));
                }
            };
            if let Flaw::JumpCosts(toll @ (Toll::Forced | Toll::Optional)) = self.flaw
                && ends[from] != from
            {
                visit(&mut marked, ends[from], 1);
                if toll == Toll::Forced {
                    continue;
                }
            }
            for landed in self.landings(from, goal) {
                let to = ends[landed];
                match self.flaw {
                    _ if to == landed => visit(&mut marked, to, 1),
                    Flaw::JumpCosts(Toll::Doubled) => visit(&mut marked, to, 2),
                    Flaw::JumpCosts(_) => visit(&mut marked, landed, 1),
                    Flaw::Declines(declined)
                        if declined
                            != if to > landed { Declined::Snakes } else { Declined::Ladders } =>
                    {
                        visit(&mut marked, to, 1);
                        visit(&mut marked, landed, 1);
                    }
                    Flaw::MarksJumpStart(Marks::OnLandingAndChecks | Marks::ForItsEnd)
                        if marked[landed] => {}
                    Flaw::MarksJumpStart(Marks::WithItsEnd | Marks::ForItsEnd) if marked[to] => {}
                    Flaw::MarksJumpStart(marks) => {
                        marked[landed] = true;
                        visit(&mut marked, to, 1);
                        marked[to] &= marks != Marks::ForItsEnd;
                    }
                    _ => visit(&mut marked, to, 1),
                }
            }
        }
        None
    }

    /// The squares that the program's rolls land on, in its order.
    fn landings(self, from: usize, goal: usize) -> impl Iterator<Item = usize> {
        let faces = if self.flaw == Flaw::FiveFaces { 5 } else { 6 };
        let rolls =
            (1..=faces).map(move |roll| if self.highest_first { faces + 1 - roll } else { roll });
        rolls.map(move |roll| from + roll).filter(move |&landed| landed <= goal)
    }

    /// It marks every square but the goal for good, and keeps the fewest rolls that it meets.
    fn recurse(self, ends: &[usize], from: usize, rolls: usize, marked: &mut [bool]) -> Rolls {
        let goal = ends.len() - 1;
        if from == goal {
            return Some(rolls);
        }
        marked[from] = true;
        let onward = |landed: usize| {
            if marked[ends[landed]] {
                None
            } else {
                self.recurse(ends, ends[landed], rolls + 1, marked)
            }
        };
        self.landings(from, goal).filter_map(onward).min()
    }

    fn overwriting(self, ends: &[usize], what: Overwritten, stops_at_goal: bool) -> Rolls {
        let goal = ends.len() - 1;
        let (mut rolls, mut marked) = (vec![None; ends.len()], vec![false; ends.len()]);
        (rolls[1], marked[1]) = (Some(0), true);
        let mut queue = VecDeque::from([1]);
        while let Some(from) = queue.pop_front().filter(|&from| from != goal || !stops_at_goal) {
            for landed in self.landings(from, goal) {
                let to = ends[landed];
                let is_new = match what {
                    Overwritten::JumpEndsOnce => !std::mem::replace(&mut marked[landed], true),
                    Overwritten::JumpEnds | Overwritten::All => !marked[to],
                };
                if is_new
                    || what == Overwritten::All
                    || what == Overwritten::JumpEnds && to != landed
                {
                    rolls[to] = rolls[from].map(|rolls: usize| rolls + 1);
                }
                marked[to] |= is_new;
                queue.extend(is_new.then_some(to));
            }
        }
        rolls[goal]
    }
}

/// The table as it comes out when each square is looked up in another cell of the matrix.
fn misread(ends: &[usize], misreading: Misreading) -> Vec<usize> {
    let side = (ends.len() as u32 - 1).isqrt();
    let end_of = |square: u32| {
        let (row, along) = ((square - 1) / side, (square - 1) % side);
        let from_top = side - 1 - row;
        let (row, is_reversed) = match misreading {
            Misreading::NoRows => (row, false),
            Misreading::EvenRowsFromTheTop => (row, from_top.is_multiple_of(2)),
            Misreading::OddRowsFromTheTop => (row, from_top % 2 == 1),
            Misreading::UpsideDown => (from_top, row % 2 == 1),
        };
        let cell =
            square_at(row, if is_reversed { side - 1 - along } else { along }, side) as usize;
        if ends[cell] == cell { square as usize } else { ends[cell] }
    };
    [0].into_iter().chain((1..=side * side).map(end_of)).collect()
}

/// Where the six rolls from a square lead.
fn moves(ends: &[usize], from: usize) -> impl Iterator<Item = usize> {
    ends[from + 1..].iter().take(6).copied()
}

fn greedy(ends: &[usize]) -> Result<usize, Unpredictable> {
    let walk = std::iter::successors(Some(1), |&from| moves(ends, from).max());
    walk.take(ends.len()).position(|square| square == ends.len() - 1).ok_or(Unpredictable)
}

fn forward_passes(ends: &[usize], passes: usize) -> Rolls {
    let mut best: Vec<Rolls> = vec![None; ends.len()];
    best[1] = Some(0);
    for from in (0..passes).flat_map(|_| 1..ends.len()) {
        let Some(rolls) = best[from] else { continue };
        for to in moves(ends, from) {
            best[to] = Some(best[to].map_or(rolls + 1, |known| known.min(rolls + 1)));
        }
    }
    best[ends.len() - 1]
}

fn chains_followed(ends: &[usize]) -> Result<Vec<usize>, Unpredictable> {
    let last = |square| {
        let chain = std::iter::successors(Some(square), |&at: &usize| Some(ends[at]));
        chain.take(ends.len()).find(|&at| ends[at] == at).ok_or(Unpredictable)
    };
    (0..ends.len()).map(last).collect()
}
