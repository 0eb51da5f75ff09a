//! What a program with one flaw makes of each tilt. It is apart from the real solver, so that the
//! real one has no branch for any of this. `search.rs` has the loop around it.

use puzzle_core::marbles::{Board, Cell, Marbles, Pos, SIDES, Tilt};

use super::flaw::{AfterBlue, First, Flaw, GiveUp};

/// One exact wrong program.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub flaw: Flaw,
    pub order: [Tilt; 4],
    /// It is added to a count that is not the length of a route.
    pub offset: isize,
}

/// What the program makes of one tilt.
pub(super) enum Decision {
    Queue(Marbles),
    Win,
    SkipTilt,
    SkipPosition,
    Stop,
}

impl Model {
    /// How far what it marks in the start's place lies from the nearest position of a shortest route.
    pub fn distance_from_route(self, board: &Board) -> i64 {
        let marked = self.marked_start(board.start());
        let route = Self { flaw: Flaw::Limit(None), ..self }.solve(board, None).unwrap_or_default();
        let (mut at, mut nearest) = (board.start(), *SIDES.end());
        for &tilt in &route[..route.len().saturating_sub(1)] {
            at = board.tilt(at, tilt);
            nearest = nearest.min(distance(at.red, marked.red) + distance(at.blue, marked.blue));
        }
        nearest.into()
    }

    /// What it marks in the start's place.
    pub(super) fn marked_start(self, start @ Marbles { red, blue }: Marbles) -> Marbles {
        let Flaw::MarksWrongStart(places) = self.flaw else { return start };
        let [a, b, c, d] = places.map(|place| [red.row, red.column, blue.row, blue.column][place]);
        Marbles { red: Pos { row: a, column: b }, blue: Pos { row: c, column: d } }
    }

    pub(super) fn judge(self, board: &Board, from: Marbles, tilt: Tilt) -> Decision {
        let rolled = self.roll(board, from, tilt);
        let to = self.separate(from, rolled, tilt);
        let checked =
            if self.flaw == (Flaw::RollsOverHole { separated_first: true }) { to } else { rolled };
        let (red_in, blue_in) = (checked.red == board.hole(), checked.blue == board.hole());
        match self.flaw {
            Flaw::BothFallWins { if_red_is_first }
                if red_in && (!if_red_is_first || red_is_nearer(from, board.hole())) =>
            {
                Decision::Win
            }
            Flaw::PlaysOn(AfterBlue::Gone) if red_in && from.blue == board.hole() => Decision::Win,
            Flaw::PlaysOn(_) if blue_in && !red_in => Decision::Queue(to),
            Flaw::PlaysOn(AfterBlue::SeparatedAndRollsOut | AfterBlue::SeparatedAndStays)
                if blue_in =>
            {
                Decision::Queue(to)
            }
            Flaw::GivesUp(GiveUp::Always) if blue_in => Decision::Stop,
            Flaw::GivesUp(GiveUp::IfAlone) if blue_in && !red_in => Decision::Stop,
            Flaw::GivesUp(GiveUp::IfWithRed) if blue_in && red_in => Decision::Stop,
            Flaw::GivesUp(GiveUp::OnThisPosition) if blue_in => Decision::SkipPosition,
            Flaw::SkipsStillRed { only_at_a_wall: false } if to.red == from.red => {
                Decision::SkipTilt
            }
            Flaw::SkipsStillRed { .. } if board.cell(tilt.step(from.red)) == Cell::Wall => {
                Decision::SkipTilt
            }
            Flaw::SkipsStillBlue if to.blue == from.blue => Decision::SkipTilt,
            Flaw::BothStopShort if blue_in && red_in => {
                let back = |at| tilt.reverse().step(at);
                Decision::Queue(Marbles { red: back(to.red), blue: back(to.blue) })
            }
            Flaw::NeverTilts(never) if tilt == never => Decision::SkipTilt,
            Flaw::BarsStartCell(First::Red) if to.red == board.start().red && !red_in => {
                Decision::SkipTilt
            }
            Flaw::BarsStartCell(First::Blue) if to.blue == board.start().blue && !red_in => {
                Decision::SkipTilt
            }
            _ if blue_in => Decision::SkipTilt,
            _ if red_in => Decision::Win,
            _ => Decision::Queue(to),
        }
    }

    /// Where the program rolls the marbles to, before it separates them.
    fn roll(self, board: &Board, from: Marbles, tilt: Tilt) -> Marbles {
        let hole = board.hole();
        let falls_in = !matches!(self.flaw, Flaw::RollsOverHole { .. });
        let stays_in = falls_in
            && !matches!(
                self.flaw,
                Flaw::PlaysOn(AfterBlue::RollsOut | AfterBlue::SeparatedAndRollsOut)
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
            Flaw::NoBlue => Marbles { red: roll(from.red, &[]), ..from },
            Flaw::BlueNeverMoves => Marbles { red: roll(from.red, &[from.blue]), ..from },
            Flaw::RollsOneCell => cut_short(from, alone(&[]), tilt, 1),
            Flaw::StopTogether { with_either } => {
                let to = alone(&[]);
                let (red, blue) = (distance(from.red, to.red), distance(from.blue, to.blue));
                cut_short(from, to, tilt, if with_either { red.min(blue) } else { red })
            }
            _ => alone(&[]),
        }
    }

    /// Steps one marble back, if both have rolled to the same cell.
    fn separate(self, from: Marbles, rolled: Marbles, tilt: Tilt) -> Marbles {
        let Marbles { red, blue } = rolled;
        let red_stays = match self.flaw {
            _ if red != blue => return rolled,
            Flaw::SharesCell | Flaw::NoBlue => return rolled,
            Flaw::PartsWrongly { tilts, shares: true } if tilts.has(tilt) => return rolled,
            Flaw::PartsWrongly { tilts, .. } if tilts.has(tilt) => !red_is_nearer(from, red),
            Flaw::MovesFirst { first, .. } => first == First::Red,
            Flaw::StepsLeaderBack => !red_is_nearer(from, red),
            _ => red_is_nearer(from, red),
        };
        let back = |at| tilt.reverse().step(at);
        if red_stays { Marbles { red, blue: back(blue) } } else { Marbles { red: back(red), blue } }
    }
}

fn distance(one: Pos, other: Pos) -> u16 {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}

/// Whether red had the shorter way to where both marbles ended.
fn red_is_nearer(from: Marbles, end: Pos) -> bool {
    distance(from.red, end) < distance(from.blue, end)
}

/// Where the marbles end if neither rolls more than so many cells.
fn cut_short(from: Marbles, to: Marbles, tilt: Tilt, cells: u16) -> Marbles {
    let roll = |from, to| (0..distance(from, to).min(cells)).fold(from, |at, _| tilt.step(at));
    Marbles { red: roll(from.red, to.red), blue: roll(from.blue, to.blue) }
}
