//! The usual solution of snakes and ladders: an array of jumps, an array of counts, and a queue.

use std::collections::VecDeque;

use puzzle_core::snakes::{Board, Judge, Jump};

use super::Bug::{self, *};
use super::{Learner, Levels, MOST_PUSHES, Printed, no_win};
use crate::stress::tests::conduct::Ending;

/// Room for the largest matrix.
type Squares<T> = [T; 402];

impl Learner for Judge {
    fn answer(self, bugs: &[Bug], boards: &[Board], output: &mut String) -> Printed {
        let mut jumps = [0; _];
        for board in boards {
            if !bugs.contains(&KeepsJumps) {
                jumps = [0; _];
            }
            read(board, bugs, &mut jumps)?;
            let goal = board.rules().goal() as usize - usize::from(bugs.contains(&GoalIs99));
            let found = solve(&jumps, goal, bugs, output)?;
            *output += &found.map_or(no_win(bugs).into(), |count| format!("{count}\n"));
        }
        Ok(())
    }
}

fn read(board: &Board, bugs: &[Bug], jumps: &mut Squares<usize>) -> Printed {
    let has = |bug| bugs.contains(&bug);
    let (mut ladders, mut snakes): (Vec<Jump>, Vec<Jump>) =
        board.jumps().iter().partition(|jump| jump.is_ladder());
    if has(ReadsNTwice) && snakes.len() < ladders.len()
        || has(RoomForTwenty) && board.jumps().len() > 20
    {
        return Err(Ending::Crash);
    }
    snakes.truncate(if has(IgnoresSnakes) {
        0
    } else if has(ReadsNTwice) {
        ladders.len()
    } else {
        usize::MAX
    });
    if has(OnlyLastSnake) {
        snakes = Vec::from_iter(snakes.pop());
    }
    if has(DropsLastSnake) {
        snakes.pop();
    }
    ladders.truncate(if has(OnlyFirstLadder) { 1 } else { usize::MAX });
    let side = board.rules().goal().isqrt();
    for Jump { mut from, mut to } in ladders.into_iter().chain(snakes).filter(|_| !has(KeysAreText))
    {
        let (row, along) = ((from - 1) / side, (from - 1) % side);
        if has(NoTurningBack) && row % 2 == 1 || has(RowsFromTheTop) && side % 2 == 1 {
            from = row * side + side - along;
        }
        if has(JumpsBackwards) {
            (from, to) = (to, from);
        }
        jumps[from as usize] = to as usize - usize::from(has(EndsOneLower));
    }
    Ok(())
}

fn solve(
    jumps: &Squares<usize>,
    goal: usize,
    bugs: &[Bug],
    output: &mut String,
) -> Result<Option<usize>, Ending> {
    let has = |bug| bugs.contains(&bug);
    let jump = |square: usize| if jumps[square] == 0 { square } else { jumps[square].min(goal) };
    let rolls: &[isize] = match () {
        _ if has(FiveFaces) => &[1, 2, 3, 4, 5],
        _ if has(SevenFaces) => &[1, 2, 3, 4, 5, 6, 7],
        _ if has(RollsBack) => &[1, 2, 3, 4, 5, 6, -1, -2, -3, -4, -5, -6],
        _ if has(AddsRollsUp) => &[1, 3, 6, 10, 15, 21],
        _ => &[1, 2, 3, 4, 5, 6],
    };
    let landings = |from: usize| {
        rolls
            .iter()
            .map(move |&roll| from.saturating_add_signed(roll))
            .filter(|landed| (1..=goal).contains(landed))
    };
    let start = usize::from(!has(StartsOnZero));
    let mut counts: Squares<Option<usize>> = [None; _];
    counts[start] = Some(usize::from(has(CountsFromOne)));

    if has(Greedy) {
        let walk = std::iter::successors(Some(start), |&from| landings(from).map(jump).max());
        return walk.take(goal).position(|square| square == goal).map(Some).ok_or(Ending::Runaway);
    }
    if let Some(passes) = [OnePass, TwoPasses, ThreePasses].into_iter().position(has) {
        for from in (0..=passes).flat_map(|_| start..goal) {
            for to in landings(from).map(jump) {
                counts[to] =
                    counts[from].map(|count| count + 1).into_iter().chain(counts[to]).min();
            }
        }
        return Ok(counts[goal]);
    }

    let mut marked: Squares<bool> = [false; _];
    marked[start + usize::from(has(MarksWrongStart))] = true;
    let mut queue = VecDeque::from([(start, usize::from(has(CountsFromOne)))]);
    let mut levels = Levels::default();
    for pops in 0..MOST_PUSHES {
        let level = levels.next(queue.len());
        let Some((mut from, mut count)) =
            (if has(UsesAStack) { queue.pop_back() } else { queue.pop_front() })
        else {
            return if has(PopsEmptyQueue) { Err(Ending::Crash) } else { Ok(None) };
        };
        if has(NeverPops) && pops > 0 {
            break;
        }
        if has(PrintsEachPop) {
            *output += &format!("at {from}\n");
        }
        if has(JumpsOnPop) {
            from = jump(from);
        }
        count = if has(CountsPops) {
            pops
        } else if has(SizeInLoop) {
            level
        } else if has(JumpsOnPop) {
            counts[from].unwrap_or(0)
        } else if has(OverwritesCount) {
            counts[from].unwrap()
        } else {
            count
        };
        if from == goal {
            return Ok(Some(count));
        }
        for landed in landings(from) {
            if has(OverwritesCount) {
                count = counts[from].unwrap();
            }
            let to = jump(landed);
            let (first, second) = match () {
                _ if has(JumpCostsRoll) => {
                    (if jump(from) == from { landed } else { jump(from) }, None)
                }
                _ if has(JumpsOnPop) => (landed, None),
                _ if has(FollowsChain) => {
                    let mut chain =
                        std::iter::successors(Some(landed), |&at| Some(jump(at))).take(goal);
                    (chain.find(|&at| jump(at) == at).ok_or(Ending::Runaway)?, None)
                }
                _ if has(DeclinesAny)
                    || has(DeclinesLadder) && to > landed
                    || has(DeclinesSnake) && to < landed =>
                {
                    (to, Some(landed))
                }
                _ => (to, None),
            };
            let is_barred = marked[landed]
                && (has(MarksJumpStart) || has(MarksWrongStart) && landed == start + 1);
            if is_barred || has(GoalBeforeJump) && to == goal && landed != goal {
                continue;
            }
            if has(BreaksAtVisited) && marked[first] {
                break;
            }
            for next in [first].into_iter().chain(second) {
                if has(OverwritesCount) && to != landed {
                    counts[next] = Some(count + 1);
                }
                if has(QueuesSixteen) && queue.len() >= 16 {
                    continue;
                }
                if !marked[if has(TestsTheLanding) { landed } else { next }] || has(NoVisited) {
                    (marked[next], counts[next]) = (true, Some(count + 1));
                    queue.push_back((next, count + 1));
                }
            }
            marked[landed] |= has(MarksJumpStart);
            if has(BreaksAtJump) && to != landed {
                break;
            }
        }
    }
    Err(Ending::Runaway)
}
