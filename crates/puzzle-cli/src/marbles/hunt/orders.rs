//! Searches with the right rules, that take their positions, test their limit or count in a wrong way.

use std::collections::VecDeque;

use puzzle_core::marbles::{Board, MAX_TILTS, Marbles, Tilt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::flaw::{Counted, DepthFirstForm, Leak};
use crate::boards::{WinTest, drifting_count};

/// The tilts that do not lose, in a program's order.
fn moves(board: &Board, from: Marbles, order: [Tilt; 4]) -> impl Iterator<Item = (Tilt, Marbles)> {
    order
        .into_iter()
        .map(move |tilt| (tilt, board.tilt(from, tilt)))
        .filter(|(_, to)| to.blue != board.hole())
}

fn longer(route: &[Tilt], tilt: Tilt) -> Vec<Tilt> {
    [route, &[tilt]].concat()
}

/// `marks_late`: a position is marked as it leaves the queue, so it may join it more than once.
pub fn leaking(board: &Board, order: [Tilt; 4], leak: Leak, marks_late: bool) -> Option<Vec<Tilt>> {
    let mut visited = FxHashSet::from_iter([board.start()]);
    // Further copies at one depth come after the first, and so change nothing.
    let mut queued = FxHashSet::default();
    let mut queue = VecDeque::from([(board.start(), Vec::new())]);
    while let Some((from, route)) = queue.pop_front() {
        if from.red == board.hole() {
            return Some(route);
        }
        if route.len() > MAX_TILTS as usize {
            return None;
        }
        visited.insert(from);
        for (tilt, to) in moves(board, from, order) {
            if leak == Leak::LimitAfterTilts && to.red == board.hole() {
                return Some(longer(&route, tilt));
            }
            let is_new = if marks_late {
                !visited.contains(&to) && queued.insert((to, route.len()))
            } else {
                visited.insert(to)
            };
            if is_new {
                queue.push_back((to, longer(&route, tilt)));
            }
        }
        if leak == Leak::LimitAfterTilts && route.len() == MAX_TILTS as usize {
            return None;
        }
    }
    None
}

/// The count of a search that keeps one counter for all its positions.
pub fn counting(board: &Board, order: [Tilt; 4], counted: Counted) -> Option<usize> {
    let mut visited = FxHashSet::from_iter([board.start()]);
    let (mut queue, mut pops) = (VecDeque::from([board.start()]), 0);
    while let Some(from) = queue.pop_front() {
        pops += 1;
        for (tried, to) in (1..)
            .zip(order.map(|tilt| board.tilt(from, tilt)))
            .filter(|(_, to)| to.blue != board.hole())
        {
            if to.red == board.hole() {
                return Some(match counted {
                    Counted::Pops => pops,
                    Counted::Pushes => visited.len(),
                    Counted::Tries => (pops - 1) * order.len() + tried,
                });
            }
            if visited.insert(to) {
                queue.push_back(to);
            }
        }
    }
    None
}

pub fn drifting(board: &Board, order: [Tilt; 4], test: WinTest) -> Option<usize> {
    let moves = |from| moves(board, from, order).map(|(_, to)| to);
    drifting_count(board.start(), moves, |at| at.red == board.hole(), test)
}

/// The count of a search that sets a position's count before it tests whether that is new.
pub fn overwriting(board: &Board, order: [Tilt; 4]) -> Option<usize> {
    let mut counts = FxHashMap::from_iter([(board.start(), 0)]);
    let mut queue = VecDeque::from([board.start()]);
    while let Some(from) = queue.pop_front() {
        for (_, to) in moves(board, from, order) {
            let count = counts[&from] + 1;
            if to.red == board.hole() {
                return Some(count);
            }
            if counts.insert(to, count).is_none() {
                queue.push_back(to);
            }
        }
    }
    None
}

pub fn diving(
    board: &Board,
    order: [Tilt; 4],
    form: DepthFirstForm,
    max_tilts: Option<u32>,
) -> Option<Vec<Tilt>> {
    let mut visited = FxHashSet::from_iter([board.start()]);
    let limit = max_tilts.map_or(usize::MAX, |limit| limit as usize);
    let DepthFirstForm::Stack { ends_at_limit } = form else {
        return recurse(board, order, limit, board.start(), &[], &mut visited);
    };
    let mut stack = vec![(board.start(), Vec::new())];
    while let Some((from, route)) = stack.pop() {
        match route.len() == limit {
            true if ends_at_limit => return None,
            true => continue,
            false => {}
        }
        for (tilt, to) in moves(board, from, order) {
            if to.red == board.hole() {
                return Some(longer(&route, tilt));
            }
            if visited.insert(to) {
                stack.push((to, longer(&route, tilt)));
            }
        }
    }
    None
}

fn recurse(
    board: &Board,
    order: [Tilt; 4],
    limit: usize,
    from: Marbles,
    route: &[Tilt],
    visited: &mut FxHashSet<Marbles>,
) -> Option<Vec<Tilt>> {
    let mut onward = |(tilt, to): (Tilt, Marbles)| match to {
        _ if to.red == board.hole() => Some(longer(route, tilt)),
        _ if visited.insert(to) => recurse(board, order, limit, to, &longer(route, tilt), visited),
        _ => None,
    };
    moves(board, from, order)
        .filter(|_| route.len() < limit)
        .filter_map(&mut onward)
        .min_by_key(Vec::len)
}
