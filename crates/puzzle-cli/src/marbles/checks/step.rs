//! The first wrong tilt. Any position of a game is itself an input, so the program can be handed
//! one after another, up to the last that it gets wrong.

use puzzle_core::marbles::{Board, Judge, Tilt, step_from};

use super::tilts::{best_tilts, blue_falls, effect, marbles_meet};
use crate::boards::Judging;
use crate::diagnosis::Unproved::{self, Refuted};
use crate::diagnosis::{Checked, Claim, Effect, Held, Lab, Lean, Origin, Run, require};
use crate::marbles::hunt::reshape::after;

/// The tilt in doubt, and the one after it that wins.
const TILT_AND_WIN: usize = 2;

/// A position that the program gets wrong, though none of those that it should go by.
pub struct Stumble {
    pub board: Board,
    pub lean: Lean,
    /// If it misses a route, every tilt that begins a shortest one. Else those in which most can go wrong.
    pub in_doubt: Vec<Tilt>,
}

pub fn wrong_tilt(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let Stumble { board, lean, in_doubt } =
        follow(lab, lab.failed.board().ok_or(Refuted)?.clone())?;
    require(is_isolated(&board, lean))?;
    let tilt = *in_doubt.first().ok_or(Refuted)?;
    let claim = Claim::WrongTilt { tilt, effect: effect(&board, tilt).ok_or(Refuted)?, lean };
    Ok(Held { claim, plainest: Some(lab.try_board(board.clone())?), step: Some((board, tilt)) })
}

/// Whether the fault can be nowhere but in the first tilt.
fn is_isolated(board: &Board, lean: Lean) -> bool {
    match lean {
        // A fault in the visited set or the queue can lose a longer route at any of its steps.
        Lean::Misses => Judge::fewest(board).is_some_and(|tilts| tilts <= TILT_AND_WIN),
        // No run shows where an invented route begins, so only one tilt may invite it.
        Lean::Invents => {
            let steps = Tilt::ALL.map(|tilt| step_from(board, board.start(), tilt));
            steps.iter().filter(|step| marbles_meet(step) || blue_falls(step)).count() == 1
        }
    }
}

pub fn follow(lab: &mut Lab<Judge>, mut board: Board) -> Result<Stumble, Unproved> {
    let (judge, mut visited) = (lab.problem, vec![board.clone()]);
    loop {
        let here = lab.try_board(board.clone())?;
        let (lean, printed) = here.lean().zip(number(&here)).ok_or(Refuted)?;
        // A route that is only too long has no wrong step.
        let is_true = |tilts: usize| tilts as i64 == printed || !judge.wants_count();
        require(lean == Lean::Misses || !Judge::fewest(&board).is_some_and(is_true))?;

        let tilts = if lean == Lean::Misses { best_tilts(&board) } else { Tilt::ALL.into() };
        let onward = lab.tests_of(tilts.iter().filter_map(|&tilt| after(&board, tilt)));
        let mut wrong = lab.observe(&onward, Origin::Derived)?;
        require(wrong.len() == onward.len())?;
        wrong.retain(|run| !run.is_right);

        // A position that only leads back to this one is wrong too, but for a higher count.
        let is_nearer = |run: &Run<Judge>| {
            lean == Lean::Misses
                || !judge.wants_count()
                || number(run).is_some_and(|count| count < printed)
        };
        let mut next = wrong
            .iter()
            .filter(|run| run.lean() == Some(lean) && is_nearer(run))
            .filter_map(Run::board);
        if let Some(next) = next.find(|next| !visited.contains(next)) {
            board = next.clone();
            visited.push(board.clone());
            continue;
        }
        let is_beside_the_point = |run: &Run<Judge>| {
            lean == Lean::Invents && run.lean().is_some() && (!is_nearer(run) || run.says_no_win())
        };
        require(wrong.iter().all(is_beside_the_point))?;
        let in_doubt = if lean == Lean::Misses { tilts } else { eventful_tilts(&board, printed) };
        return Ok(Stumble { board, lean, in_doubt });
    }
}

fn number(run: &Run<Judge>) -> Option<i64> {
    Some(run.numbers()?.first()?.1)
}

/// The tilts in which blue falls or the marbles meet. A win in one tilt needs red at the hole.
fn eventful_tilts(board: &Board, printed: i64) -> Vec<Tilt> {
    let with = |effects: &[Effect]| -> Vec<Tilt> {
        let has =
            |&tilt: &Tilt| effect(board, tilt).is_some_and(|effect| effects.contains(&effect));
        Tilt::ALL.into_iter().filter(has).collect()
    };
    match with(&[Effect::DropsBoth]) {
        both_fall if printed == 1 && !both_fall.is_empty() => both_fall,
        _ => with(&[Effect::DropsBoth, Effect::DropsBlue, Effect::MarblesMeet]),
    }
}
