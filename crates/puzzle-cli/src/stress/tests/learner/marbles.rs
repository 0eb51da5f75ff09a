//! The usual solution of marbles: a table of steps, a roll that counts its cells, and a step back.

use std::collections::VecDeque;

use puzzle_core::marbles::{Board, Cell, Judge, Pos};
use rustc_hash::FxHashSet;

use super::Bug::{self, *};
use super::{Learner, Levels, MOST_PUSHES, Printed, no_win};
use crate::stress::tests::conduct::Ending;

type At = (i16, i16);

impl Learner for Judge {
    fn answer(self, bugs: &[Bug], boards: &[Board], output: &mut String) -> Printed {
        let (board, has) = (&boards[0], |bug| bugs.contains(&bug));
        if has(SwapsSides) && board.rows() > board.columns()
            || has(RoomForNine) && board.columns() > 9
        {
            return Err(Ending::Crash);
        }
        let limits = [
            (Limit8, 8),
            (Limit9, 9),
            (Limit10, 10),
            (Limit11, 11),
            (Limit20, 20),
            (NoLimit, usize::MAX),
        ];
        let own = limits.into_iter().find(|&(bug, _)| has(bug)).map(|(_, limit)| limit);
        let limit = own.unwrap_or(self.max_tilts().map_or(usize::MAX, |limit| limit as usize));
        let found = search(board, bugs, limit, output)?;
        *output += &match (found, self) {
            (found, Judge::Boj13459) => format!("{}\n", u8::from(found.is_some())),
            (None, _) => no_win(bugs).into(),
            (Some((count, mut route)), Judge::Boj15644) => {
                if has(RouteLacksLast) {
                    route.pop();
                }
                if has(RouteBackwards) {
                    route = route.chars().rev().collect();
                }
                if has(RouteMirrored) {
                    route = route.replace('L', "l").replace('R', "L").replace('l', "R");
                }
                format!("{count}\n{route}\n")
            }
            (Some((count, _)), _) => format!("{count}\n"),
        };
        Ok(())
    }
}

fn search(
    board: &Board,
    bugs: &[Bug],
    limit: usize,
    output: &mut String,
) -> Result<Option<(usize, String)>, Ending> {
    let has = |bug| bugs.contains(&bug);
    let at = |pos: Pos| (pos.row as i16, pos.column as i16);
    let cell = |(row, column): At| board.cell(Pos { row: row as u16, column: column as u16 });
    let shift = |at: At, way: At, times: i16| (at.0 + times * way.0, at.1 + times * way.1);
    let hole = if has(ZeroForO) { (-1, -1) } else { at(board.hole()) };
    let roll = |mut at: At, way, other: At, most: i16, falls: bool| {
        let blocks = |next| {
            cell(next) == Cell::Wall
                || has(StartsAreWalls) && matches!(cell(next), Cell::Red | Cell::Blue)
                || has(RearFirst) && next == other
        };
        let mut cells = 0;
        while !blocks(shift(at, way, 1)) && (at != hole || !falls) && cells < most {
            (at, cells) = (shift(at, way, 1), cells + 1);
        }
        (at, cells)
    };
    let keys = |red: At, blue: At| match () {
        _ if has(RemembersRedOnly) => [(red, (0, 0)); 2],
        _ if has(RemembersApart) => [(red, (0, 0)), ((0, 0), blue)],
        _ if has(RowsAreOneList) => [((0, 0), (0, blue.1)); 2],
        _ if has(KeyTypo) => [(red, (blue.0, blue.0)); 2],
        _ if has(KeyIsASum) => [((red.0 + blue.0, red.1 + blue.1), (0, 0)); 2],
        _ => [(red, blue); 2],
    };
    let ways = [
        ('R', (0, 1)),
        ('D', (1, if has(DiagonalStep) { 1 } else { 0 })),
        ('L', (0, if has(NeverLeft) { 1 } else { -1 })),
        ('U', (-1, 0)),
    ];

    let (red, blue) = (at(board.start().red), at(board.start().blue));
    let mut seen = FxHashSet::from_iter(if has(MarksWrongStart) {
        keys((red.1, red.0), blue)
    } else {
        keys(red, blue)
    });
    let mut queue = VecDeque::from([(red, blue, usize::from(has(CountsFromOne)), String::new())]);
    let (mut levels, mut found) = (Levels::default(), None);
    for pops in 0..MOST_PUSHES {
        let level = levels.next(queue.len());
        let next = if has(NeverPops) {
            queue.front().cloned()
        } else if has(UsesAStack) {
            queue.pop_back()
        } else {
            queue.pop_front()
        };
        let Some((mut from_red, mut from_blue, mut count, route)) = next else {
            return if has(PopsEmptyQueue) { Err(Ending::Crash) } else { Ok(found) };
        };
        if has(NeverPops) && pops > 0 {
            break;
        }
        if has(PrintsEachPop) {
            *output += &format!("{} {}\n", from_red.0, from_red.1);
        }
        count = if has(CountsPops) {
            pops
        } else if has(SizeInLoop) {
            level
        } else {
            count
        };
        match count >= limit {
            true if has(UsesAStack) => continue,
            true => return Ok(found),
            false => {}
        }
        for (letter, way) in ways {
            let most = if has(OneCell) { 1 } else { i16::MAX };
            let (mut red, mut red_cells) =
                roll(from_red, way, from_blue, most, !has(RollsOverHole));
            let most = if has(IgnoresBlue) {
                0
            } else if has(StopsWithRed) {
                red_cells
            } else {
                most
            };
            let (mut blue, mut blue_cells) = roll(
                from_blue,
                way,
                from_red,
                most,
                !has(RollsOverHole) && !has(BlueRollsOverHole),
            );
            if has(EndlessRoll) && blue_cells > 0 && letter == 'U' {
                return Err(Ending::Runaway);
            }
            if has(SkipsStillRed) && red_cells == 0 || has(SkipsStillBlue) && blue_cells == 0 {
                continue;
            }
            let route = format!("{route}{letter}");
            match (red == hole, blue == hole) {
                (true, true) if has(PlaysOnAfterBoth) => [red, blue] = [shift(red, way, -1); 2],
                (true, true) if has(BothFallWins) => return Ok(Some((count + 1, route))),
                (true, false) if has(SearchesOn) => {
                    found = Some((count + 1, route));
                    continue;
                }
                (true, false) => return Ok(Some((count + 1, route))),
                (_, true) if has(GivesUpAtBlue) => return Ok(None),
                (_, true) if !has(PlaysOnAfterBlue) => continue,
                _ => {}
            }
            if has(StepsWrongMarble) || has(SwapsGoingLeft) && letter == 'L' {
                (red_cells, blue_cells) = (blue_cells, red_cells);
            }
            let do_meet = match has(MeetsByRow) {
                true => red.0 == blue.0 && red_cells > 0 && blue_cells > 0,
                false => red == blue,
            };
            if do_meet
                && !(has(SharesCell) || has(IgnoresBlue) || has(SharesGoingUpOrDown) && way.0 != 0)
            {
                let behind = if red_cells > blue_cells && !has(RedStaysPut) || has(BlueStaysPut) {
                    &mut red
                } else {
                    &mut blue
                };
                let far = shift(*behind, way, -2);
                *behind = if has(StepsBackTwo) && cell(far) == Cell::Floor {
                    far
                } else {
                    shift(*behind, way, -1)
                };
            }
            let is_full =
                has(RemembersTwenty) && seen.len() >= 20 || has(QueuesFour) && queue.len() >= 4;
            if has(QueuesNothing) || is_full {
                continue;
            }
            if has(KeepsLastTilt) {
                (from_red, from_blue) = (red, blue);
            }
            if keys(red, blue).into_iter().filter(|&key| seen.insert(key)).count() > 0
                || has(NoVisited)
            {
                queue.push_back((red, blue, count + 1, route));
            } else if has(BreaksAtVisited) {
                break;
            }
        }
    }
    Err(Ending::Runaway)
}
