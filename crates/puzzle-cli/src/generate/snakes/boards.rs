//! Random boards, and boards of the shapes that programs trip on.

use std::ops::RangeInclusive;

use puzzle_core::snakes::{Board, Judge, Jump, Rules, Square};

use super::cuts::{SMALL_JUMPS, SMALL_SIDES};
use super::draft::Draft;
use super::waste::{marked_late, requeued};
use crate::generate::climb::{board_taking, climb, reach};
use crate::generate::problem::{Problem, Size, in_turn};
use crate::generate::rng::Rng;
use crate::generate::waste::TOO_MANY_PUSHES;

/// A board whose shortest route is likely to take this many snakes: each ladder ends just past the
/// next one's foot, and a snake leads back to it.
pub fn staircase(judge: Judge, snakes: u32, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::empty(judge, 10, rng);
    let mut foot = draft.rng.within(2..=7);
    for _ in 0..snakes {
        let next_foot = foot + 90 / (snakes + 1) - 2 + draft.rng.within(0..=4);
        let top = next_foot + draft.rng.within(1..=5);
        let (head, tail) = (top + draft.rng.within(1..=6), next_foot - draft.rng.within(1..=6));
        draft.add(foot, top);
        draft.add(head, tail);
        foot = next_foot;
    }
    let top = draft.rng.within(94..=99);
    draft.add(foot, top);
    draft.finish()
}

/// A board whose shortest route is likely to take this many snakes one after another: down from the
/// top of an early ladder to the foot of one that nearly wins.
pub fn cascade(judge: Judge, snakes: u32, rng: &mut Rng) -> Option<Board> {
    // The first ladder's top, and how far each snake leads back. The route must stay shorter than
    // walking on from that top, and than walking to the last ladder.
    let (tops, drops) = match snakes {
        1 => (78..=81, 50..=59),
        2 | 3 => (55..=58, 6..=7),
        4 => (55..=58, 4..=5),
        _ => (53..=57, 2..=2),
    };
    let mut draft = Draft::empty(judge, 10, rng);
    let (first_foot, mut at) = (draft.rng.within(2..=7), draft.rng.within(tops));
    let drop = draft.rng.within(drops);
    draft.add(first_foot, at);
    for _ in 0..snakes {
        let head = at + draft.rng.within(1..=(drop - 1).min(6));
        at -= drop;
        draft.add(head, at);
    }
    let top = draft.rng.within(94..=99);
    draft.add(at + 1, top);
    draft.finish()
}

/// A board whose shortest route takes this many ladders, each within a roll of the one before.
fn climbing(judge: Judge, ladders: u32, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::empty(judge, 10, rng);
    let mut at = 1;
    for ladder in 1..=ladders {
        let (foot, top) = (at + draft.rng.within(5..=6), 1 + 97 * ladder / ladders);
        draft.add(foot, top);
        at = top;
    }
    draft.scatter(1, false);
    draft.finish()
}

/// A board with very wide levels. Each first roll climbs to another part of the board, and only one
/// square of the wide level after that has a ladder near to the goal.
fn fan(judge: Judge, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::empty(judge, 10, rng);
    let mut tops: Vec<Square> = (1..=6).map(|part| 12 * part + draft.rng.within(0..=2)).collect();
    draft.rng.shuffle(&mut tops);
    (2..).zip(&tops).for_each(|(foot, &top)| _ = draft.add(foot, top));
    let part = draft.rng.pick(&tops[..2]);
    let (foot, top) = (part + draft.rng.within(1..=6), draft.rng.within(94..=99));
    draft.add(foot, top);
    draft.scatter(1, false);
    draft.finish()
}

/// A board with six snakes in a row, which is likely to have no way.
pub fn barred(judge: Judge, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::empty(judge, rng.within(SMALL_SIDES), rng);
    let first = draft.rng.within(3..=draft.rules.goal() - 6);
    draft.run(first, 6, false);
    draft.scatter(1, true);
    draft.finish()
}

/// One of the largest boards, with the jumps that decide its answer listed last, where an array
/// that is too short loses them. It tries for one on which a snake decides.
fn full(judge: Judge, rng: &mut Rng) -> Board {
    let decides = |board: &Board, jump: &Jump| {
        let others: Vec<Jump> =
            board.jumps().iter().copied().filter(|other| other != jump).collect();
        Board::new(board.rules(), &others)
            .is_ok_and(|without| Judge::fewest(&without) != Judge::fewest(board))
    };
    if judge.sides().is_some() {
        // A matrix has no order to choose.
        return judge.random(Size::Largest, rng);
    }
    let snake_decides =
        |board: &Board| board.jumps().iter().any(|jump| !jump.is_ladder() && decides(board, jump));
    let found = (0..30).map(|_| judge.random(Size::Largest, rng)).find(snake_decides);
    let board = found.unwrap_or_else(|| judge.random(Size::Largest, rng));
    let mut jumps = board.jumps().to_vec();
    jumps.sort_by_key(|jump| decides(&board, jump));
    Board::new(board.rules(), &jumps).unwrap_or(board)
}

/// The sides that the judge's boards may have.
fn sides(judge: Judge) -> RangeInclusive<Square> {
    let classic = Rules::CLASSIC.goal().isqrt();
    judge.sides().unwrap_or(classic..=classic)
}

const WHIRLPOOL_TRIES: usize = 30;

/// About the most rolls that fifteen snakes can force.
const LONG_LIST: usize = 20;

fn whirlpool(judge: Judge, rng: &mut Rng) -> Option<Board> {
    whirlpool_shape(judge, rng).filter(|board| requeued(board) >= TOO_MANY_PUSHES)
}

/// Runs of five snakes whose tails lie just behind their heads; the first is near the start.
fn whirlpool_shape(judge: Judge, rng: &mut Rng) -> Option<Board> {
    const RUN: Square = 5;
    let mut draft = Draft::empty(judge, 10, rng);
    for heads in [7..=9, 25..=55, 65..=90].into_iter().take(1 + draft.rng.below(3)) {
        let first = draft.rng.within(heads);
        let mut tails: Vec<Square> = (first - RUN..first).collect();
        draft.rng.shuffle(&mut tails);
        (first..).zip(tails).for_each(|(head, tail)| _ = draft.add(head, tail));
    }
    let foot = draft.square();
    draft.add(foot, foot + 1);
    draft.finish()
}

/// No route has more. Only one of its squares can lie within a roll of the goal, and none comes twice.
fn most_rolls(judge: Judge) -> usize {
    (sides(judge).end().pow(2) - Square::from(Rules::CLASSIC.die())) as usize
}

/// A matrix on which every square up to some point has a snake five back, so that a roll gains one at best.
fn treadmill(judge: Judge, rolls: usize, rng: &mut Rng) -> Option<Board> {
    let roomy: Vec<Square> =
        judge.sides()?.filter(|side| side.pow(2) as usize >= rolls + 6).collect();
    let rules = Rules::matrix(if roomy.is_empty() { return None } else { rng.pick(&roomy) })?;
    let snakes: Vec<Jump> =
        (2..rules.goal()).map(|from| Jump { from, to: from.saturating_sub(5).max(1) }).collect();
    let boards = (0..=snakes.len()).filter_map(|count| Board::new(rules, &snakes[..count]).ok());
    boards.into_iter().find(|board| Judge::fewest(board) == Some(rolls))
}

/// A matrix with no win, on which every roll from one stop leads to the next, and from the last
/// back to the start. So its levels come round with this period, and none is like the one before.
fn roundabout(judge: Judge, period: Square, rng: &mut Rng) -> Option<Board> {
    const STRIDE: Square = 7;
    let side = (STRIDE * period).isqrt() + rng.within(1..=2);
    let stops = (0..period).map(|stop| 1 + STRIDE * stop);
    let rolls = |stop| {
        (1..=6).map(move |roll| Jump { from: stop + roll, to: (stop + STRIDE) % (STRIDE * period) })
    };
    let jumps: Vec<Jump> = stops.flat_map(rolls).collect();
    Board::new(judge.sides().and(Rules::matrix(side))?, &jumps).ok()
}

/// The kinds of extreme board, in the order in which they come round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extreme {
    Full,
    LadderToTheTop,
    SnakesBeforeTheGoal,
    /// At least as many rolls as a board with no jumps.
    SlowerThanBare,
    AdjacentJumps,
    SnakeToTheBottom,
    /// Every count of rolls in turn.
    EachDistance,
    Staircase,
    FewestJumps,
    /// Short snakes close together, on which a search that queues their tails again explodes.
    Whirlpool,
    /// Past any cap that a program may have on its rolls.
    Longest,
    /// Very many shortest routes, each of which a search that marks too late will queue.
    ManyRoutes,
    /// For a search that gives up only when a level repeats at once.
    Roundabout,
    /// Levels too wide for a small queue.
    Fan,
    ManyLadders,
    /// One very long snake on the route, or five short ones.
    Cascade,
}

const EXTREMES: [Extreme; 17] = [
    Extreme::Full,
    Extreme::LadderToTheTop,
    Extreme::SnakesBeforeTheGoal,
    Extreme::SlowerThanBare,
    Extreme::AdjacentJumps,
    Extreme::SnakeToTheBottom,
    Extreme::EachDistance,
    Extreme::Full,
    Extreme::Staircase,
    Extreme::FewestJumps,
    Extreme::Longest,
    Extreme::Whirlpool,
    Extreme::ManyRoutes,
    Extreme::Roundabout,
    Extreme::Fan,
    Extreme::ManyLadders,
    Extreme::Cascade,
];

/// In an order that spreads short and long routes over a few turns.
const DISTANCES: [usize; 16] = [2, 9, 16, 7, 14, 5, 12, 3, 10, 17, 8, 15, 6, 13, 4, 11];

pub fn random(judge: Judge, size: Size, rng: &mut Rng) -> Board {
    loop {
        let side = match size {
            Size::Small => rng.within(SMALL_SIDES),
            Size::Any => rng.within(sides(judge)),
            Size::Largest => *sides(judge).end(),
        };
        let most = match (size, judge.counts()) {
            (Size::Small, _) => SMALL_JUMPS / 2,
            (_, Some(counts)) => *counts.end(),
            (_, None) => rng.pick(&[side, side * side / 4]) as usize,
        };
        let is_full = size == Size::Largest && judge.counts().is_some();
        let mut draft = Draft::empty(judge, side, rng);
        for ladder in [true, false] {
            let count = if is_full { most } else { 1 + draft.rng.below(most) };
            draft.scatter(count, ladder);
        }
        if let Some(board) = draft.finish() {
            return board;
        }
    }
}

pub fn edit(judge: Judge, board: &Board, size: Size, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::of(judge, board, rng);
    draft.change();
    if size == Size::Small && draft.jumps.len() > SMALL_JUMPS { None } else { draft.finish() }
}

pub fn extreme(judge: Judge, index: usize, rng: &mut Rng) -> Option<Board> {
    let (kind, turn) = (in_turn(&EXTREMES, index), index / EXTREMES.len());
    let (smallest, largest) = sides(judge).into_inner();
    let choices = [largest, smallest + 1, rng.within(4..=19), smallest, rng.within(4..=9)];
    let mut draft = Draft::empty(judge, in_turn(&choices, turn + index), rng);
    let goal = draft.rules.goal();
    let (bottom, top) = judge.ends(draft.rules).into_inner();
    let (early, late) = (draft.rng.within(2..=7), goal.saturating_sub(draft.rng.within(1..=6)));
    let (anywhere, length) = (draft.square(), draft.rng.within(5..=6));
    let mut rolls = None;
    match kind {
        Extreme::Full => return Some(full(judge, rng)),
        Extreme::LadderToTheTop => _ = draft.add(in_turn(&[early, anywhere], turn), top),
        Extreme::SnakesBeforeTheGoal => draft.run(goal.saturating_sub(length), length, false),
        Extreme::SlowerThanBare => {
            rolls = Some((goal as usize).div_ceil(6) + in_turn(&[0, 1, 2, 3], turn))
        }
        Extreme::AdjacentJumps => {
            let (first, ladder) = in_turn(&[(2, true), (anywhere, true), (anywhere, false)], turn);
            draft.run(first, length, ladder);
        }
        Extreme::SnakeToTheBottom => _ = draft.add(in_turn(&[late, early], turn), bottom),
        Extreme::EachDistance => rolls = Some(in_turn(&DISTANCES, turn)),
        Extreme::Staircase => {
            let snakes = in_turn(&[1, 4, 2, 3], turn);
            return if snakes <= 2 {
                staircase(judge, snakes, rng)
            } else {
                cascade(judge, snakes, rng)
            };
        }
        Extreme::Cascade => return cascade(judge, in_turn(&[5, 1], turn), rng),
        Extreme::Fan => return fan(judge, rng),
        Extreme::ManyLadders => return climbing(judge, in_turn(&[12, 6, 9], turn), rng),
        Extreme::FewestJumps => {}
        Extreme::Roundabout => return roundabout(judge, in_turn(&[2, 3, 5], turn), rng),
        Extreme::ManyRoutes => {
            let start = judge.random(Size::Small, rng);
            return Some(
                climb(judge, start, Size::Any, 300, rng, |board| {
                    marked_late(board).max(1).ilog2().into()
                })
                .0,
            );
        }
        Extreme::Whirlpool => return (0..WHIRLPOOL_TRIES).find_map(|_| whirlpool(judge, rng)),
        Extreme::Longest if judge.sides().is_some() => {
            return board_taking(
                judge,
                Some(in_turn(&[most_rolls(judge), 120, 390, 260], turn)),
                rng,
            );
        }
        Extreme::Longest => {
            return Some(reach(
                judge,
                whirlpool_shape(judge, rng)?,
                Some(LONG_LIST),
                Size::Any,
                1000,
                rng,
            ));
        }
    }
    for ladder in [true, false] {
        let needs_one =
            judge.counts().is_some() && !draft.jumps.iter().any(|jump| jump.is_ladder() == ladder);
        let more = if kind == Extreme::FewestJumps { 0 } else { draft.rng.below(3) };
        draft.scatter(more.max(usize::from(needs_one)), ladder);
    }
    let board = draft.finish()?;
    Some(if rolls.is_some() { reach(judge, board, rolls, Size::Any, 2000, rng) } else { board })
}

pub fn built_to_take(judge: Judge, rolls: usize, rng: &mut Rng) -> Option<Board> {
    if rolls > LONG_LIST { treadmill(judge, rolls, rng) } else { None }
}

pub fn scaled_down(judge: Judge, board: &Board, step: usize, rng: &mut Rng) -> Option<Board> {
    let side = judge.sides()?.nth(step).filter(|side| side.pow(2) < board.rules().goal())?;
    let mut draft = Draft::empty(judge, side, rng);
    for ladder in [true, false] {
        let count = draft.rng.below(1 + side as usize / 2);
        draft.scatter(count, ladder);
    }
    draft.finish()
}

pub fn may_take(judge: Judge, rolls: Option<usize>) -> bool {
    let Some(rolls) = rolls else { return !judge.wants_a_way() };
    let rules = Rules::matrix(*sides(judge).end()).unwrap_or(Rules::CLASSIC);
    // One roll wins only by a ladder to the goal.
    let fewest = if judge.ends(rules).contains(&rules.goal()) { 1 } else { 2 };
    (fewest..=most_rolls(judge)).contains(&rolls)
}
