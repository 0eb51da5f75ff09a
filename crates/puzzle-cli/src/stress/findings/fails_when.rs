//! A marbles program that fails where something can happen in play.

use puzzle_core::marbles::{Board, Judge, Step, Tilt, search, step_from};

use super::pattern::{Condition, Pattern, narrowest};
use super::tilt_events::{blue_falls, both_fall, marbles_meet};
use crate::generate::Problem;
use crate::stress::judged::Miscount;
use crate::stress::lab::{Check, Checked, Lab, Role, WRONG, require};

pub const CHECK: Check<Judge> = Check(WRONG, Role::Fallback, fails_when);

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
