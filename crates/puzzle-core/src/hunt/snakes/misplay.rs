//! Textbook solutions with one flaw each. They are apart from the real solver, so that the real one
//! has no branch for any of this.

use std::collections::VecDeque;

use crate::snakes::{Board, Jump};

/// One exact wrong program.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub(super) flaw: Flaw,
    pub(super) highest_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    IgnoresSnakes,
    /// Ladders, or else snakes.
    Declines {
        ladders: bool,
    },
    Passes(usize),
    Greedy,
    JumpCosts(Toll),
    FiveFaces,
    FollowsChains,
    ZeroIfUnreachable,
    /// `checks_it`: a marked square is not landed on either.
    MarksJumpStart {
        checks_it: bool,
    },
    KeepsJumps,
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
            Flaw::ZeroIfUnreachable => self.search(ends).or(Some(0)),
            _ => self.search(ends),
        })
    }

    fn search(self, ends: &[usize]) -> Rolls {
        let goal = ends.len() - 1;
        let faces = if self.flaw == Flaw::FiveFaces { 5 } else { 6 };
        let mut marked = vec![false; ends.len()];
        marked[1] = true;
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((from, rolls)) = queue.pop_front() {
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
            let order =
                (1..=faces).map(|roll| if self.highest_first { faces + 1 - roll } else { roll });
            for landed in order.map(|roll| from + roll).filter(|&landed| landed <= goal) {
                let to = ends[landed];
                match self.flaw {
                    _ if to == landed => visit(&mut marked, to, 1),
                    Flaw::JumpCosts(Toll::Doubled) => visit(&mut marked, to, 2),
                    Flaw::JumpCosts(_) => visit(&mut marked, landed, 1),
                    Flaw::Declines { ladders } if ladders == (to > landed) => {
                        visit(&mut marked, to, 1);
                        visit(&mut marked, landed, 1);
                    }
                    Flaw::MarksJumpStart { checks_it: true } if marked[landed] => {}
                    Flaw::MarksJumpStart { .. } => {
                        marked[landed] = true;
                        visit(&mut marked, to, 1);
                    }
                    _ => visit(&mut marked, to, 1),
                }
            }
        }
        None
    }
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
