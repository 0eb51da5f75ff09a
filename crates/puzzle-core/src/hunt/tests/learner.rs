//! Programs as learners write them, each with a switch for one mistake, by the mistake's name.

use std::collections::{BTreeSet, VecDeque};
use std::sync::LazyLock;

use puzzle_core::marbles::{self, Cell, Pos};
use puzzle_core::snakes;

/// Refuses a name that no switch here has, which would give a right program.
fn check(bug: &str) {
    static NAMES: LazyLock<BTreeSet<&str>> =
        LazyLock::new(|| include_str!("learner.rs").split('"').collect());
    assert!(bug.is_empty() || NAMES.contains(bug), "there is no bug {bug}");
}

pub fn marbles(board: &marbles::Board, bug: &str, mut limit: usize) -> Option<usize> {
    check(bug);
    limit = match bug {
        "allows-11th-tilt" => 11,
        "stops-at-9" => 9,
        "keeps-limit" => 10,
        "no-limit" => usize::MAX,
        _ => limit,
    };
    let shift = |at: Pos, (down, right): (i16, i16)| Pos {
        row: at.row.wrapping_add_signed(down),
        column: at.column.wrapping_add_signed(right),
    };
    let blocks = |cell| {
        cell == Cell::Wall
            || bug == "start-cells-are-walls" && matches!(cell, Cell::Red | Cell::Blue)
    };
    let roll = |mut at: Pos, way, other: Pos| {
        let mut cells = 0;
        while !blocks(board.cell(shift(at, way)))
            && (shift(at, way) != other || bug != "moves-rear-marble-first")
            && (at != board.hole() || bug == "rolls-over-the-hole")
        {
            (at, cells) = (shift(at, way), cells + 1);
        }
        (at, cells)
    };
    let keys = |red, blue: Pos| match bug {
        "remembers-red-only" => vec![(Some(red), None)],
        "remembers-marbles-apart" => vec![(Some(red), None), (None, Some(blue))],
        "visited-key-incomplete" => vec![(Some(red), Some(Pos { column: blue.row, ..blue }))],
        _ => vec![(Some(red), Some(blue))],
    };
    let mut seen = BTreeSet::from_iter(keys(board.start().red, board.start().blue));
    let mut queue = VecDeque::from([(board.start().red, board.start().blue, 0)]);
    while let Some((red, blue, tilts)) =
        if bug == "depth-first-order" { queue.pop_back() } else { queue.pop_front() }
    {
        if tilts == limit {
            continue;
        }
        for way in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let ((mut red, mut red_cells), (mut blue, mut blue_cells)) =
                (roll(red, way, blue), roll(blue, way, red));
            match (red == board.hole(), blue == board.hole(), bug) {
                (_, _, "never-tilts-left") if way == (0, -1) => continue,
                (_, _, "skips-tilt-if-red-stays") if red_cells == 0 => continue,
                (_, _, "skips-tilt-if-blue-stays") if blue_cells == 0 => continue,
                (true, true, "plays-on-after-both-fall") => {
                    red = shift(red, (-way.0, -way.1));
                    blue = red;
                }
                (true, false, _) | (true, true, "both-fall-wins") => return Some(tilts + 1),
                (_, true, "gives-up-when-blue-falls") => return None,
                (_, false, _) | (_, true, "plays-on-after-blue-falls") => {}
                _ => continue,
            }
            if bug == "swaps-marbles-going-left" && way == (0, -1) && red == blue {
                (red_cells, blue_cells) = (blue_cells, red_cells);
            }
            if red == blue && bug != "marbles-share-a-cell" {
                let red_behind = (red_cells > blue_cells) != (bug == "steps-wrong-marble-back");
                let behind = if red_behind && bug != "moves-red-first" || bug == "moves-blue-first"
                {
                    &mut red
                } else {
                    &mut blue
                };
                *behind = shift(*behind, (-way.0, -way.1));
            }
            if keys(red, blue).into_iter().filter(|&key| seen.insert(key)).count() > 0 {
                queue.push_back((red, blue, tilts + 1));
            }
        }
    }
    None
}

/// The answers to all the cases of one input.
pub fn snakes(boards: &[snakes::Board], bug: &str) -> Vec<Option<usize>> {
    check(bug);
    let mut jumps = [0; 401];
    let solve = |board: &snakes::Board| {
        if bug != "keeps-last-cases-jumps" {
            jumps = [0; 401];
        }
        for jump in board.jumps().iter().filter(|jump| jump.is_ladder() || bug != "ignores-snakes")
        {
            let side = board.rules().goal().isqrt();
            let (row, along) = ((jump.from - 1) / side, (jump.from - 1) % side);
            let is_mirrored = bug == "no-turning-back" && row % 2 == 1
                || bug == "counts-rows-from-the-top" && side % 2 == 1;
            let from = if is_mirrored { row * side + side - along } else { jump.from };
            jumps[from as usize] = jump.to as usize;
        }
        one_case(&jumps, board.rules().goal() as usize, bug)
    };
    boards.iter().map(solve).collect()
}

fn one_case(jumps: &[usize], goal: usize, bug: &str) -> Option<usize> {
    let jump = |square: usize| if jumps[square] == 0 { square } else { jumps[square] };
    let landings =
        |from: usize| from + 1..=goal.min(from + if bug == "rolls-1-to-5" { 5 } else { 6 });
    let mut rolls = [None; 401];
    let start = usize::from(bug != "starts-on-square-0");
    rolls[start] = Some(0);
    match bug {
        "takes-furthest-move" => {
            let walk = std::iter::successors(Some(1), |&from| landings(from).map(jump).max());
            return walk.take(1000).position(|square| square == goal);
        }
        "one-forward-pass" | "two-forward-passes" | "three-forward-passes" => {
            let passes =
                ["one", "two", "three"].iter().position(|count| bug.starts_with(count)).unwrap()
                    + 1;
            for from in (0..passes).flat_map(|_| 1..goal) {
                for to in landings(from).map(jump) {
                    rolls[to] =
                        rolls[from].map(|rolls| rolls + 1).into_iter().chain(rolls[to]).min();
                }
            }
            return rolls[goal];
        }
        _ => {}
    }
    let mut queue = VecDeque::from([start]);
    while let Some(from) =
        if bug == "depth-first-order" { queue.pop_back() } else { queue.pop_front() }
    {
        let mut next = Vec::new();
        for landed in landings(from) {
            match bug {
                "jump-costs-a-roll" => {
                    next.push(if jump(from) == from { landed } else { jump(from) })
                }
                "may-decline-a-ladder" => next.extend([jump(landed), landed.min(jump(landed))]),
                "may-decline-any-jump" => next.extend([jump(landed), landed]),
                "overwrites-distance"
                    if rolls[jump(landed)].is_some() && jump(landed) != landed =>
                {
                    rolls[jump(landed)] = rolls[from].map(|rolls| rolls + 1);
                }
                "may-decline-a-snake" => next.extend([jump(landed), landed.max(jump(landed))]),
                "follows-chain-of-jumps" => next.push((0..goal).fold(landed, |at, _| jump(at))),
                "marks-jump-start-visited" if rolls[landed].is_some() => {}
                "marks-jump-start-visited" if jump(landed) != landed => {
                    rolls[landed] = Some(usize::MAX);
                    next.push(jump(landed));
                }
                _ => next.push(jump(landed)),
            }
            for to in next.drain(..) {
                if rolls[to].is_none() {
                    rolls[to] = rolls[from].map(|rolls| rolls + 1);
                    queue.push_back(to);
                }
            }
        }
    }
    rolls[goal].or((bug == "prints-0-if-unreachable").then_some(0))
}
