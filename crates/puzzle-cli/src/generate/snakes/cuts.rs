//! Smaller boards: a smaller matrix, fewer jumps, or a shorter route.

use std::ops::RangeInclusive;

use puzzle_core::snakes::{Board, Judge, Jump, Rules, Square};

pub const SMALL_JUMPS: usize = 8;
pub const SMALL_SIDES: RangeInclusive<Square> = 3..=10;

pub fn smaller(judge: Judge, board: &Board) -> Vec<Board> {
    let (rules, jumps) = (board.rules(), board.jumps());
    let mut all = if judge.sides().is_some() { narrowed(board) } else { Vec::new() };
    // Halves, then quarters, and so on down to single jumps.
    let lengths = std::iter::successors(Some(jumps.len()), |length| Some(length / 2));
    for length in lengths.take_while(|&length| length > 0) {
        for start in (0..jumps.len()).step_by(length) {
            let kept = [&jumps[..start], &jumps[jumps.len().min(start + length)..]].concat();
            all.extend(Board::new(rules, &kept));
        }
    }
    // Two jumps that follow one another may do as one.
    for (first, second) in
        jumps.iter().flat_map(|first| jumps.iter().map(move |second| (first, second)))
    {
        if first != second && (first.to..=first.to + 6).contains(&second.from) {
            let others = jumps.iter().copied().filter(|jump| jump != first && jump != second);
            let joined: Vec<Jump> =
                others.chain([Jump { from: first.from, to: second.to }]).collect();
            all.extend(Board::new(rules, &joined));
        }
    }
    all.extend(moved_by_a_roll(board));
    all
}

/// The board with one end of one jump moved by some whole rolls, which often keeps what goes wrong.
fn moved_by_a_roll(board: &Board) -> Vec<Board> {
    let mut all = Vec::new();
    let jumps = Some(board.jumps()).filter(|jumps| jumps.len() <= SMALL_JUMPS).unwrap_or_default();
    for distance in [48, 24, 12, 6] {
        for (index, &Jump { from, to }) in jumps.iter().enumerate() {
            for moved in
                [Jump { from, to: to + distance }, Jump { from: from.saturating_sub(distance), to }]
            {
                let others = [&jumps[..index], &[moved], &jumps[index + 1..]].concat();
                all.extend(
                    Board::new(board.rules(), &others)
                        .ok()
                        .filter(|_| moved.is_ladder() == (from < to)),
                );
            }
        }
    }
    all
}

/// Smaller matrices, made by taking squares out of the widest gaps between the ends of jumps.
fn narrowed(board: &Board) -> Vec<Board> {
    let side = board.rules().goal().isqrt();
    let sides =
        [2, 3, 4, side / 2, side - 2, side - 1].into_iter().filter(|&smaller| smaller < side);
    // Taking whole rolls first keeps more of the game.
    sides
        .filter_map(Rules::matrix)
        .flat_map(|rules| [6, 1].map(|bite| squeezed(board, rules, bite)))
        .flatten()
        .collect()
}

fn squeezed(board: &Board, rules: Rules, bite: Square) -> Option<Board> {
    let goal = board.rules().goal();
    let mut used: Vec<Square> =
        board.jumps().iter().flat_map(|jump| [jump.from, jump.to]).chain([1, goal]).collect();
    used.sort_unstable();
    used.dedup();
    let mut gaps: Vec<Square> = used.windows(2).map(|pair| pair[1] - pair[0] - 1).collect();
    let mut excess = goal - rules.goal();
    while excess > 0 {
        let widest = gaps.iter_mut().max().filter(|gap| **gap > 0)?;
        let taken = bite.min(excess).min(*widest);
        (*widest, excess) = (*widest - taken, excess - taken);
    }
    let moved = |square| {
        let before = used.partition_point(|&other| other < square);
        1 + before as Square + gaps[..before].iter().sum::<Square>()
    };
    let jumps: Vec<Jump> = board
        .jumps()
        .iter()
        .map(|jump| Jump { from: moved(jump.from), to: moved(jump.to) })
        .collect();
    Board::new(rules, &jumps).ok()
}
