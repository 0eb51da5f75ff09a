//! Snakes and ladders by relaxation: improve every square until nothing changes.

use puzzle_core::snakes::{Board, Roll, Square};

/// Where a roll leaves the token, unless it overshoots.
pub fn step(board: &Board, from: Square, roll: Roll) -> Option<Square> {
    let landed = from + Square::from(roll);
    let jump = board.jumps().iter().find(|jump| jump.from == landed);
    (landed <= board.rules().goal()).then_some(jump.map_or(landed, |jump| jump.to))
}

/// The fewest rolls from each square to the goal.
fn distances(board: &Board) -> Vec<Option<usize>> {
    let rules = board.rules();
    let mut left = vec![None; rules.goal() as usize + 1];
    left[rules.goal() as usize] = Some(0);
    loop {
        let before = left.clone();
        for from in (0..rules.goal()).rev() {
            let after =
                (1..=rules.die()).filter_map(|roll| left[step(board, from, roll)? as usize]);
            left[from as usize] = after.min().map(|rolls| rolls + 1);
        }
        if left == before {
            return left;
        }
    }
}

/// Takes the lowest roll that brings the goal nearer, each time.
pub fn solve(board: &Board) -> Option<Vec<Roll>> {
    let left = distances(board);
    let mut at = board.rules().start();
    let rolls = (0..left[at as usize]?).rev().map(|wanted| {
        let helps = |roll: &Roll| {
            step(board, at, *roll).is_some_and(|to| left[to as usize] == Some(wanted))
        };
        let roll = (1..=board.rules().die()).find(helps).unwrap();
        at = step(board, at, roll).unwrap();
        roll
    });
    Some(rolls.collect())
}

pub fn wins(board: &Board, route: &[Roll]) -> bool {
    let end = route.iter().try_fold(board.rules().start(), |at, &roll| step(board, at, roll));
    end == Some(board.rules().goal())
}
