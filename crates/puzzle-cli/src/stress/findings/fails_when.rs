//! What the grids that a program fails on may have in common.

use puzzle_core::marbles::{Board, Judge, Step, Tilt, search, step_from};

use super::finding::{Condition, Finding, Measure};
use super::pattern::{Pattern, narrowest};
use super::tilt_events::{blue_falls, both_fall, marbles_meet};
use crate::generate::{Problem, Test, padded};
use crate::stress::judged::{JudgedRun, Miscount};
use crate::stress::lab::{Checked, Lab, Origin, require};

/// Smaller grids leave too little room for most faults to show.
const LEAST_SIDE: usize = 8;

pub fn fails_on_shape(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let mut all = vec![
        Pattern::of_boards(Condition::NotSquare, |board: &Board| board.rows() != board.columns()),
        Pattern::of_boards(Condition::MoreRows, |board: &Board| board.rows() > board.columns()),
        Pattern::of_boards(Condition::MoreColumns, |board: &Board| board.rows() < board.columns()),
    ];
    let at_least = |measure, size| Pattern::at_least(lab, measure, LEAST_SIDE, size);
    all.extend(at_least(Measure::Rows, |board: &Board| board.rows().into()));
    all.extend(at_least(Measure::Columns, |board| board.columns().into()));
    all.extend(at_least(Measure::Side, |board| board.rows().max(board.columns()).into()));
    narrowest(lab, all).or_else(|_| is_fixed_by_more_wall(lab))
}

/// A fault may be too rare for a pattern to show. But more wall around a grid leaves the same game, so
/// if that makes every failure go away, the cause is in the grid's shape.
fn is_fixed_by_more_wall(lab: &mut Lab<Judge>) -> Checked<Judge> {
    const LEAST_FAILURES: usize = 3;
    let boards = lab.failing_boards(usize::MAX);
    let shape = |board: &Board| board.rows().cmp(&board.columns());
    require(
        boards.len() >= LEAST_FAILURES
            && boards.iter().all(|board| shape(board).is_ne() && shape(board) == shape(&boards[0])),
    )?;
    let square = |board: &Board| {
        padded(board, (board.rows().max(board.columns()), board.rows().max(board.columns())))
    };
    lab.observe_until(
        &Test::of_each(lab.problem, boards.iter().map(square)),
        Origin::Derived,
        JudgedRun::failed,
    )?;
    let is_tall = shape(&boards[0]).is_gt();
    Ok(Finding::Only(if is_tall { Condition::MoreRows } else { Condition::MoreColumns }).into())
}

pub fn fails_when(lab: &mut Lab<Judge>) -> Checked<Judge> {
    // A faulty visited set also shows only where much can happen. But it can only lose routes, and
    // never a route of one tilt.
    let (judge, failed) = (lab.problem, &lab.failed);
    let invents_a_route = failed.miscount() == Some(Miscount::TooLow) && !failed.is_true_length();
    require(invents_a_route || failed.board().and_then(Judge::fewest) == Some(1))?;
    let when = |condition, event: fn(&Step) -> bool| {
        Pattern::of_boards(condition, move |board| can_happen(judge, board, event))
    };
    let all = vec![
        when(Condition::MarblesMeet, marbles_meet),
        when(Condition::BothFall, both_fall),
        when(Condition::BlueFalls, blue_falls),
    ];
    narrowest(lab, all)
}

/// Whether it happens in any tilt that a search tries before it ends.
fn can_happen(judge: Judge, board: &Board, event: fn(&Step) -> bool) -> bool {
    let search = search(board, judge.max_tilts());
    let mut expanded = search.levels().iter().rev().skip(1).flatten();
    expanded.any(|&from| Tilt::ALL.iter().any(|&tilt| event(&step_from(board, from, tilt))))
}
