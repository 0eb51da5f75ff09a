//! The one jump that a program ignores.

use puzzle_core::snakes::{Judge, Jump, Rules};

use super::plain::legal_with;
use crate::boards::Judging;
use crate::diagnosis::Unproved::{self, Refuted};
use crate::diagnosis::{Checked, Claim, Lab, Origin};

/// A board with more jumps was not shrunk, and no one of them is likely to be the cause.
const MOST_JUMPS: usize = 30;

pub fn wrong_jump(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let board = lab
        .failed
        .board()
        .filter(|board| board.jumps().len() <= MOST_JUMPS)
        .ok_or(Refuted)?
        .clone();
    let without = |&jump: &Jump| {
        let others: Vec<Jump> =
            board.jumps().iter().copied().filter(|&other| other != jump).collect();
        Some((jump, lab.tests_of(legal_with(lab.problem, board.rules(), &others)).pop()?))
    };
    let (jumps, tests): (Vec<_>, Vec<_>) = board.jumps().iter().filter_map(without).unzip();
    lab.observe(&tests, Origin::Derived)?;

    // To be right without a jump is not enough: so is a faulty search that the jump only makes wider.
    let is_ignored =
        |test| lab.run_on(test).is_some_and(|run| run.is_right) && test.accepts(&lab.failed.output);
    let ignored: Vec<_> =
        jumps.into_iter().zip(&tests).filter(|(_, test)| is_ignored(test)).collect();
    let mut suspects = Vec::new();
    for (jump, _) in ignored {
        if !is_taken_alone(lab, board.rules(), jump)? {
            suspects.push(jump);
        }
    }
    // A route falls with any one of its jumps, so of several none stands out.
    let [jump] = suspects[..] else { return Err(Refuted) };
    Claim::IgnoresJump { jump }.held()
}

/// Whether the program is right on a board where this jump alone changes the answer.
fn is_taken_alone(lab: &mut Lab<Judge>, rules: Rules, jump: Jump) -> Result<bool, Unproved> {
    let [bare, alone] = [&[][..], &[jump]].map(|jumps| legal_with(lab.problem, rules, jumps));
    match bare.zip(alone) {
        Some((bare, alone)) if Judge::fewest(&bare) != Judge::fewest(&alone) => {
            Ok(lab.try_board(alone)?.is_right)
        }
        _ => Ok(false),
    }
}
