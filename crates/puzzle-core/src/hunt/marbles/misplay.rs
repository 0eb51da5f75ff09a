//! A textbook search with one flaw, for boards of a judge's size. It is apart from the real solver,
//! so that the real one has no branch for any of this.

use super::orders::{Dive, Leak, diving, leaking};
use crate::marbles::{Board, Cell, Marbles, Pos, SIDES, Tilt};

/// The most cells that a judge allows, few enough for a bit each in a `u128`.
const CELLS: usize = SIDES.end().pow(2) as usize;

/// One exact wrong program.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub(super) flaw: Flaw,
    pub(super) order: [Tilt; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Limit(Option<u32>),
    BothFallWins {
        if_red_is_first: bool,
    },
    PlaysOn(AfterBlue),
    GivesUp(GiveUp),
    Forgets(Memory, Marking),
    SharesCell,
    StepsLeaderBack,
    /// `passes_through`: the first to move is not stopped by the other, which then steps back.
    MovesFirst {
        first: First,
        passes_through: bool,
    },
    StartsAreWalls,
    /// `parted_first`: meeting marbles are parted before the hole is checked for.
    RollsOverHole {
        parted_first: bool,
    },
    SkipsStillRed {
        only_at_a_wall: bool,
    },
    SkipsStillBlue,
    /// Marbles that would both fall are left in the two cells before the hole.
    BothStopShort,
    KeyLacks(Coordinate),
    Leaks {
        leak: Leak,
        marks_late: bool,
    },
    DepthFirst(Dive),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coordinate {
    RedRow,
    RedColumn,
    BlueRow,
    BlueColumn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum First {
    Red,
    Blue,
    Rear,
}

/// What becomes of a fallen blue. "Parted" marbles that fall together are stepped apart as usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AfterBlue {
    Gone,
    RollsOut,
    PartedAndRollsOut,
    PartedAndStays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GiveUp {
    Always,
    IfAlone,
    IfWithRed,
    /// A `break` where `continue` belongs.
    OnThisPosition,
}

/// When a position passes for visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Memory {
    RedOnly,
    BothSeen,
    EitherSeen,
}

/// A position is marked when it is...
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marking {
    Queued,
    QueuedButNotTheStart,
    Taken,
}

/// What the program makes of one tilt.
enum Verdict {
    Queue(Marbles),
    Win,
    SkipTilt,
    SkipPosition,
    Stop,
}

/// The cells where each marble has been marked.
#[derive(Default)]
struct Marks {
    red: u128,
    blue: u128,
}

fn index(at: Pos) -> usize {
    usize::from(at.row * SIDES.end() + at.column)
}

impl Marks {
    fn mark(&mut self, marbles: Marbles) {
        self.red |= 1 << index(marbles.red);
        self.blue |= 1 << index(marbles.blue);
    }

    fn recalls(&self, marbles: Marbles, memory: Memory) -> bool {
        let (red, blue) =
            (self.red >> index(marbles.red) & 1 == 1, self.blue >> index(marbles.blue) & 1 == 1);
        match memory {
            Memory::RedOnly => red,
            Memory::BothSeen => red && blue,
            Memory::EitherSeen => red || blue,
        }
    }
}

impl Model {
    /// The route that the program believes in.
    pub(super) fn solve(self, board: &Board, max_tilts: Option<u32>) -> Option<Vec<Tilt>> {
        match self.flaw {
            Flaw::Leaks { leak, marks_late } => leaking(board, self.order, leak, marks_late),
            Flaw::DepthFirst(dive) => diving(board, self.order, dive, max_tilts),
            Flaw::Limit(own) => self.search(board, own),
            _ => self.search(board, max_tilts),
        }
    }

    /// What the program files a position under.
    fn key(self, mut marbles: Marbles) -> (usize, u128) {
        match self.flaw {
            Flaw::KeyLacks(Coordinate::RedRow) => marbles.red.row = 0,
            Flaw::KeyLacks(Coordinate::RedColumn) => marbles.red.column = 0,
            Flaw::KeyLacks(Coordinate::BlueRow) => marbles.blue.row = 0,
            Flaw::KeyLacks(Coordinate::BlueColumn) => marbles.blue.column = 0,
            _ => {}
        }
        (index(marbles.red), 1 << index(marbles.blue))
    }

    fn search(self, board: &Board, max_tilts: Option<u32>) -> Option<Vec<Tilt>> {
        let (memory, marking) = match self.flaw {
            Flaw::Forgets(memory, marking) => (Some(memory), marking),
            _ => (None, Marking::Queued),
        };
        let (mut marks, mut queued) = (Marks::default(), [0u128; CELLS]);
        if marking == Marking::Queued {
            marks.mark(board.start());
            let (red, blue) = self.key(board.start());
            queued[red] |= blue;
        }
        // Each entry: a position, its tilts so far, and the entry and the tilt that it came by.
        let mut queue = vec![(board.start(), 0, None)];
        for head in 0.. {
            let &(from, tilts, _) = queue.get(head).filter(|entry| Some(entry.1) != max_tilts)?;
            if marking == Marking::Taken {
                marks.mark(from);
            }
            for tilt in self.order {
                let to = match self.judge(board, from, tilt) {
                    Verdict::Queue(to) => to,
                    Verdict::SkipTilt => continue,
                    Verdict::SkipPosition => break,
                    Verdict::Stop => return None,
                    Verdict::Win => {
                        let back =
                            std::iter::successors(Some((head, tilt)), |&(entry, _)| queue[entry].2);
                        let mut route: Vec<Tilt> = back.map(|(_, tilt)| tilt).collect();
                        route.reverse();
                        return Some(route);
                    }
                };
                let (red, blue) = self.key(to);
                if queued[red] & blue == 0
                    && !memory.is_some_and(|memory| marks.recalls(to, memory))
                {
                    queued[red] |= blue;
                    queue.push((to, tilts + 1, Some((head, tilt))));
                    if marking != Marking::Taken {
                        marks.mark(to);
                    }
                }
            }
        }
        None
    }

    fn judge(self, board: &Board, from: Marbles, tilt: Tilt) -> Verdict {
        let rolled = self.roll(board, from, tilt);
        let to = self.part(from, rolled, tilt);
        let checked =
            if self.flaw == (Flaw::RollsOverHole { parted_first: true }) { to } else { rolled };
        let (red_in, blue_in) = (checked.red == board.hole(), checked.blue == board.hole());
        match self.flaw {
            Flaw::BothFallWins { if_red_is_first }
                if red_in && (!if_red_is_first || red_is_nearer(from, board.hole())) =>
            {
                Verdict::Win
            }
            Flaw::PlaysOn(AfterBlue::Gone) if red_in && from.blue == board.hole() => Verdict::Win,
            Flaw::PlaysOn(_) if blue_in && !red_in => Verdict::Queue(to),
            Flaw::PlaysOn(AfterBlue::PartedAndRollsOut | AfterBlue::PartedAndStays) if blue_in => {
                Verdict::Queue(to)
            }
            Flaw::GivesUp(GiveUp::Always) if blue_in => Verdict::Stop,
            Flaw::GivesUp(GiveUp::IfAlone) if blue_in && !red_in => Verdict::Stop,
            Flaw::GivesUp(GiveUp::IfWithRed) if blue_in && red_in => Verdict::Stop,
            Flaw::GivesUp(GiveUp::OnThisPosition) if blue_in => Verdict::SkipPosition,
            Flaw::SkipsStillRed { only_at_a_wall: false } if to.red == from.red => {
                Verdict::SkipTilt
            }
            Flaw::SkipsStillRed { .. } if board.cell(tilt.step(from.red)) == Cell::Wall => {
                Verdict::SkipTilt
            }
            Flaw::SkipsStillBlue if to.blue == from.blue => Verdict::SkipTilt,
            Flaw::BothStopShort if blue_in && red_in => {
                let back = |at| tilt.reverse().step(at);
                Verdict::Queue(Marbles { red: back(to.red), blue: back(to.blue) })
            }
            _ if blue_in => Verdict::SkipTilt,
            _ if red_in => Verdict::Win,
            _ => Verdict::Queue(to),
        }
    }

    /// Where the program rolls the marbles to, before it parts them.
    fn roll(self, board: &Board, from: Marbles, tilt: Tilt) -> Marbles {
        let hole = board.hole();
        let falls_in = !matches!(self.flaw, Flaw::RollsOverHole { .. });
        let stays_in = falls_in
            && !matches!(
                self.flaw,
                Flaw::PlaysOn(AfterBlue::RollsOut | AfterBlue::PartedAndRollsOut)
            );
        let roll = |start: Pos, obstacles: &[Pos]| {
            let mut at = start;
            while !(at == hole && if at == start { stays_in } else { falls_in })
                && board.cell(tilt.step(at)) != Cell::Wall
                && !obstacles.contains(&tilt.step(at))
            {
                at = tilt.step(at);
            }
            at
        };
        let alone = |obstacles: &[Pos]| Marbles {
            red: roll(from.red, obstacles),
            blue: roll(from.blue, obstacles),
        };
        match self.flaw {
            Flaw::MovesFirst { first, passes_through: false } => {
                let in_turn = |one: Pos, other: Pos| {
                    let one = roll(one, &[other]);
                    (one, roll(other, Some(one).filter(|&one| one != hole).as_slice()))
                };
                let red_is_behind =
                    (from.red < from.blue) == matches!(tilt, Tilt::Down | Tilt::Right);
                if first == First::Red || first == First::Rear && red_is_behind {
                    let (red, blue) = in_turn(from.red, from.blue);
                    Marbles { red, blue }
                } else {
                    let (blue, red) = in_turn(from.blue, from.red);
                    Marbles { red, blue }
                }
            }
            Flaw::StartsAreWalls => alone(&[board.start().red, board.start().blue]),
            _ => alone(&[]),
        }
    }

    /// Steps one marble back, if both have rolled to the same cell.
    fn part(self, from: Marbles, rolled: Marbles, tilt: Tilt) -> Marbles {
        let Marbles { red, blue } = rolled;
        let red_stays = match self.flaw {
            _ if red != blue => return rolled,
            Flaw::SharesCell => return rolled,
            Flaw::MovesFirst { first, .. } => first == First::Red,
            Flaw::StepsLeaderBack => !red_is_nearer(from, red),
            _ => red_is_nearer(from, red),
        };
        let back = |at| tilt.reverse().step(at);
        if red_stays { Marbles { red, blue: back(blue) } } else { Marbles { red: back(red), blue } }
    }
}

/// Whether red had the shorter way to where both marbles ended.
fn red_is_nearer(from: Marbles, end: Pos) -> bool {
    let distance = |at: Pos| at.row.abs_diff(end.row) + at.column.abs_diff(end.column);
    distance(from.red) < distance(from.blue)
}
