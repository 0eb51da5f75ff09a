//! A program that fails on boards of some shape or size.

use puzzle_core::{marbles, snakes};

use super::pattern::{self, Condition, Measure, Pattern, narrowest};
use crate::generate::{Test, padded};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Check, Checked, ENDED, Lab, Origin, Role, require};

pub const OF_SNAKES: Check<snakes::Judge> = Check(ENDED, Role::Whole, of_snakes);
pub const OF_MARBLES: Check<marbles::Judge> = Check(ENDED, Role::Whole, of_marbles);

/// Smaller grids leave too little room for most faults to show.
const LEAST_SIDE: usize = 8;

fn of_marbles(lab: &mut Lab<marbles::Judge>) -> Checked<marbles::Judge> {
    let mut all = vec![
        Pattern::of_boards(Condition::NotSquare, |board: &marbles::Board| {
            board.rows() != board.columns()
        }),
        Pattern::of_boards(Condition::MoreRows, |board: &marbles::Board| {
            board.rows() > board.columns()
        }),
        Pattern::of_boards(Condition::MoreColumns, |board: &marbles::Board| {
            board.rows() < board.columns()
        }),
    ];
    let at_least = |measure, size| Pattern::at_least(lab, measure, LEAST_SIDE, size);
    all.extend(at_least(Measure::Rows, |board: &marbles::Board| board.rows().into()));
    all.extend(at_least(Measure::Columns, |board| board.columns().into()));
    all.extend(at_least(Measure::Side, |board| board.rows().max(board.columns()).into()));
    narrowest(lab, all).or_else(|_| is_fixed_by_more_wall(lab))
}

/// A fault may be too rare for a pattern to show. But more wall around a grid leaves the same game, so
/// if that makes every failure go away, the cause is in the grid's shape.
fn is_fixed_by_more_wall(lab: &mut Lab<marbles::Judge>) -> Checked<marbles::Judge> {
    const LEAST_FAILURES: usize = 3;
    let boards = lab.failing_boards(usize::MAX);
    let shape = |board: &marbles::Board| board.rows().cmp(&board.columns());
    require(
        boards.len() >= LEAST_FAILURES
            && boards.iter().all(|board| shape(board).is_ne() && shape(board) == shape(&boards[0])),
    )?;
    let square = |board: &marbles::Board| {
        padded(board, (board.rows().max(board.columns()), board.rows().max(board.columns())))
    };
    lab.observe_until(
        &Test::of_each(lab.problem, boards.iter().map(square)),
        Origin::Derived,
        JudgedRun::failed,
    )?;
    let is_tall = shape(&boards[0]).is_gt();
    Ok(pattern::finding(if is_tall { Condition::MoreRows } else { Condition::MoreColumns }).into())
}

fn of_snakes(lab: &mut Lab<snakes::Judge>) -> Checked<snakes::Judge> {
    let mut all = Vec::new();
    if lab.problem.sides().is_some() {
        all.push(Pattern::of_boards(Condition::OddSide, |board| side(board) % 2 == 1));
        all.push(Pattern::of_boards(Condition::EvenSide, |board| side(board).is_multiple_of(2)));
        all.extend(Pattern::at_least(lab, Measure::Side, 10, side));
    } else {
        let differ = |board: &snakes::Board| ladders(board) != snakes(board);
        all.push(Pattern::of_boards(Condition::UnequalCounts, differ));
        all.extend(Pattern::at_least(lab, Measure::Jumps, 10, |board| board.jumps().len()));
        all.extend(Pattern::at_least(lab, Measure::Ladders, 8, ladders));
        all.extend(Pattern::at_least(lab, Measure::Snakes, 8, snakes));
    }
    narrowest(lab, all)
}

fn side(board: &snakes::Board) -> usize {
    board.rules().goal().isqrt() as usize
}

fn ladders(board: &snakes::Board) -> usize {
    board.jumps().iter().filter(|jump| jump.is_ladder()).count()
}

fn snakes(board: &snakes::Board) -> usize {
    board.jumps().len() - ladders(board)
}
