//! The same search with an array for its visited set, which a board of a million squares needs.

use std::collections::VecDeque;

use crate::snakes::{Board, Roll, Square, Track};

/// No die shows this, so it marks a square that no roll has reached.
const UNREACHED: Roll = 0;

/// The first shortest route in dictionary order.
pub(super) fn route(board: &Board) -> Option<Vec<Roll>> {
    let (rules, track) = (board.rules(), Track::new(board));
    let mut came_by: Vec<(Square, Roll)> = vec![(0, UNREACHED); track.ends().len()];
    let mut queue = VecDeque::from([rules.start()]);
    loop {
        let from = queue.pop_front()?;
        if from == rules.goal() {
            break;
        }
        for (roll, &to) in (1..=rules.die()).zip(&track.ends()[from as usize + 1..]) {
            if came_by[to as usize].1 == UNREACHED && to != rules.start() {
                came_by[to as usize] = (from, roll);
                queue.push_back(to);
            }
        }
    }

    let (mut route, mut square) = (Vec::new(), rules.goal());
    while square != rules.start() {
        let (from, roll) = came_by[square as usize];
        route.push(roll);
        square = from;
    }
    route.reverse();
    Some(route)
}
