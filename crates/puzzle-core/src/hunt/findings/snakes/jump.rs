//! The jump without which a program is right.

use super::plain::legal_with;
use crate::hunt::findings::claim::{Checked, Claim, Unproved::Refuted};
use crate::hunt::findings::lab::Lab;
use crate::hunt::findings::run::Origin;
use crate::snakes::{Judge, Jump};

/// A board with more jumps was not shrunk, and no one of them is likely to be the cause.
const MOST_JUMPS: usize = 30;

pub fn wrong_jump(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let board =
        lab.failed.board().filter(|board| board.jumps().len() <= MOST_JUMPS).ok_or(Refuted)?;
    let without = |&jump: &Jump| {
        let others: Vec<Jump> =
            board.jumps().iter().copied().filter(|&other| other != jump).collect();
        Some((jump, lab.tests_of(legal_with(lab.problem, board.rules(), &others)).pop()?))
    };
    let (jumps, tests): (Vec<_>, Vec<_>) = board.jumps().iter().filter_map(without).unzip();
    lab.observe(&tests, Origin::Derived)?;

    let culprits = jumps
        .into_iter()
        .zip(tests)
        .filter(|(_, test)| lab.run_on(test).is_some_and(|run| run.is_right));
    let claims = culprits.map(|(jump, test)| (jump, test.accepts(&lab.failed.output)));
    // One that it ignores says more than one that only takes part.
    let (jump, is_ignored) = claims.min_by_key(|&(_, is_ignored)| !is_ignored).ok_or(Refuted)?;
    Claim::WrongJump { jump, is_ignored }.held()
}
