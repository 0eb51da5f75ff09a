//! Textbook solutions with one flaw each. They are apart from the real solver, so that the real one
//! has no branch for any of this.

use std::collections::VecDeque;

use puzzle_core::snakes::{Board, Jump, square_at};

use super::flaw::{DepthFirstForm, Flaw, JumpCost, Lost, Marks, Misreading, Overwritten};
use crate::generate::levels::drifting_count;

/// One exact wrong program.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub flaw: Flaw,
    pub highest_first: bool,
    /// It is added to the count.
    pub offset: isize,
}

/// The program would loop for ever, or programs with this flaw would differ.
pub struct Unpredictable;

type Rolls = Option<usize>;

impl Model {
    /// The program's answer to each case of one input.
    pub fn solve_all(self, boards: &[Board]) -> Result<Vec<Rolls>, Unpredictable> {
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
            jumps.extend(board.jumps().iter().filter_map(|&jump| self.stored(jump, board.jumps())));
            let moved = if let Flaw::GoalMoved(by) = self.flaw { by } else { 0 };
            let goal = (board.rules().goal() as usize).saturating_add_signed(moved);
            let mut ends: Vec<usize> = (0..=goal).collect();
            for jump in jumps.iter().filter(|jump| (jump.from as usize) < goal) {
                ends[jump.from as usize] = goal.min(jump.to as usize);
            }
            Ok(self.solve(&ends)?.map(|rolls| rolls.saturating_add_signed(self.offset)))
        };
        boards.iter().map(&mut solve).collect()
    }

    /// What the program keeps of a jump.
    fn stored(self, jump @ Jump { from, to }: Jump, all: &[Jump]) -> Option<Jump> {
        let mut its_kind = all.iter().filter(|other| other.is_ladder() == jump.is_ladder());
        match self.flaw {
            Flaw::Loses(which, lost) if which.has(jump.is_ladder()) => match lost {
                Lost::AllButTheFirst => its_kind.next().copied().filter(|&first| first == jump),
                Lost::AllButTheLast => its_kind.next_back().copied().filter(|&last| last == jump),
                Lost::TheLast => (its_kind.next_back() != Some(&jump)).then_some(jump),
            },
            Flaw::Drops(which) if which.has(jump.is_ladder()) => None,
            Flaw::Reverses(which) if which.has(jump.is_ladder()) => {
                Some(Jump { from: to, to: from })
            }
            Flaw::Shifts { start, end } => Some(Jump {
                from: from.saturating_add_signed(start),
                to: to.saturating_add_signed(end),
            }),
            _ => Some(jump),
        }
    }

    /// `ends` says where landing on each square leads; its last index is the goal.
    fn solve(self, ends: &[usize]) -> Result<Rolls, Unpredictable> {
        Ok(match self.flaw {
            Flaw::Greedy => Some(greedy(ends)?),
            Flaw::Passes(passes) => forward_passes(ends, passes),
            Flaw::FollowsChains => self.search(&chains_followed(ends)?),
            Flaw::DepthFirst(form) if form != DepthFirstForm::Stack => {
                self.recurse(ends, 1, 0, &mut vec![false; ends.len()])
            }
            Flaw::StartIsUnmarked => self.overwriting(ends, None, true)?,
            Flaw::Overwrites { what, stops_at_goal } => {
                self.overwriting(ends, Some(what), stops_at_goal)?
            }
            Flaw::LevelsDrift(test) => {
                let goal = ends.len() - 1;
                let moves = |from| self.landings(from, goal).map(|landed| ends[landed]);
                drifting_count(1, moves, |square| square == goal, test)
            }
            Flaw::JumpLosesCount { restarts_at } => self.jumping_late(ends, restarts_at),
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
        let (mut queue, mut pops) = (VecDeque::from([(start, 0)]), 0);
        let is_stack = matches!(self.flaw, Flaw::DepthFirst(_));
        while let Some((from, rolls)) = if is_stack { queue.pop_back() } else { queue.pop_front() }
        {
            if from == goal {
                return Some(if self.flaw == Flaw::CountsPops { pops } else { rolls });
            }
            pops += 1;
            let mut visit = |marked: &mut [bool], square: usize, cost: usize| {
                if !std::mem::replace(&mut marked[square], true) {
                    queue.push_back((square, rolls + cost));
                }
            };
            if let Flaw::JumpCosts(cost @ (JumpCost::Forced | JumpCost::Optional)) = self.flaw
                && ends[from] != from
            {
                visit(&mut marked, ends[from], 1);
                if cost == JumpCost::Forced {
                    continue;
                }
            }
            for landed in self.landings(from, goal) {
                let to = ends[landed];
                match self.flaw {
                    Flaw::MarksSecondSquare if landed == 2 => {}
                    Flaw::StopsAtVisited if marked[to] => break,
                    _ if to == landed => visit(&mut marked, to, 1),
                    Flaw::JumpIsFree => visit(&mut marked, to, 0),
                    Flaw::GoalBeforeJump if to == goal => {}
                    Flaw::StopsAtJump => {
                        visit(&mut marked, to, 1);
                        break;
                    }
                    Flaw::JumpCosts(JumpCost::Doubled) => visit(&mut marked, to, 2),
                    Flaw::JumpCosts(_) => visit(&mut marked, landed, 1),
                    Flaw::Declines(which) if which.has(to > landed) => {
                        visit(&mut marked, to, 1);
                        visit(&mut marked, landed, 1);
                    }
                    Flaw::MarksJumpStart(
                        Marks::OnLandingAndChecks | Marks::ForItsEnd | Marks::BothEnds,
                    ) if marked[landed] => {}
                    Flaw::MarksJumpStart(Marks::WithItsEnd | Marks::ForItsEnd) if marked[to] => {}
                    Flaw::MarksJumpStart(marks) => {
                        marked[landed] = true;
                        marked[to] &= marks != Marks::BothEnds;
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
        let (low, high) = match self.flaw {
            Flaw::Faces(low, high) => (low.into(), high.into()),
            Flaw::RollsBackToo => (-6, 6),
            _ => (1, 6),
        };
        let rolls = (low..=high)
            .map(move |roll: isize| if self.highest_first { low + high - roll } else { roll });
        let distance =
            move |roll| if self.flaw == Flaw::RollsAddUp { roll * (roll + 1) / 2 } else { roll };
        rolls
            .filter_map(move |roll| from.checked_add_signed(distance(roll)))
            .filter(move |landed| (1..=goal).contains(landed))
    }

    /// It marks every square but the goal for good.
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
        let mut counts = self.landings(from, goal).filter_map(onward);
        match self.flaw {
            Flaw::DepthFirst(DepthFirstForm::KeepsFirst) => counts.next(),
            Flaw::DepthFirst(DepthFirstForm::KeepsLast) => counts.last(),
            _ => counts.min(),
        }
    }

    fn jumping_late(self, ends: &[usize], restarts_at: usize) -> Rolls {
        let goal = ends.len() - 1;
        let mut rolls = vec![None; ends.len()];
        rolls[1] = Some(0);
        let mut queue = VecDeque::from([1]);
        while let Some(from) = queue.pop_front().map(|landed| ends[landed]) {
            let next = rolls[from].map_or(restarts_at, |rolls| rolls + 1);
            for landed in self.landings(from, goal) {
                if rolls[landed].is_none() {
                    rolls[landed] = Some(next);
                    queue.push_back(landed);
                }
            }
        }
        rolls[goal]
    }

    /// A search that keeps its counts in an array. With nothing else overwritten, the start is.
    fn overwriting(
        self,
        ends: &[usize],
        what: Option<Overwritten>,
        stops_at_goal: bool,
    ) -> Result<Rolls, Unpredictable> {
        const MOST_PUSHES: usize = 20_000;
        let goal = ends.len() - 1;
        let (mut rolls, mut marked) = (vec![None; ends.len()], vec![false; ends.len()]);
        (rolls[1], marked[1]) = (Some(0), what.is_some());
        let (mut queue, mut head) = (vec![1], 0);
        while let Some(&from) = queue.get(head).filter(|&&from| from != goal || !stops_at_goal) {
            head += 1;
            for landed in self.landings(from, goal) {
                let to = ends[landed];
                let (tested, marks) = match what {
                    Some(Overwritten::JumpEndsOnce) => (landed, [landed, to]),
                    Some(Overwritten::MarkingTheLanding) => (landed, [landed, landed]),
                    Some(Overwritten::AndRequeued) => (landed, [to, to]),
                    Some(Overwritten::JumpEnds | Overwritten::All) | None => (to, [to, to]),
                };
                let is_set_again = what == Some(Overwritten::All)
                    || what == Some(Overwritten::JumpEnds) && to != landed;
                if !marked[tested] || is_set_again {
                    rolls[to] = rolls[from].map(|rolls: usize| rolls + 1);
                }
                if !marked[tested] {
                    marks.into_iter().for_each(|square| marked[square] = true);
                    queue.push(to);
                }
            }
            if queue.len() > MOST_PUSHES {
                return Err(Unpredictable);
            }
        }
        Ok(rolls[goal])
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
            Misreading::Mirrored => (row, row % 2 == 0),
            Misreading::Transposed => (row, row % 2 == 1),
        };
        let column = if is_reversed { side - 1 - along } else { along };
        let (row, column) = if misreading == Misreading::Transposed {
            (side - 1 - column, from_top)
        } else {
            (row, column)
        };
        let cell = square_at(row, column, side) as usize;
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
