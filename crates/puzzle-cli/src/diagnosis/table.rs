//! Every check, in the order in which they are asked.

use Role::*;

use super::claim::{Checked, Held};
use super::lab::Lab;
use super::run::Symptom::{self, Crash, Runaway, WrongAnswer};
use super::{judge, length, models, output, pattern, plain, runaway};
use crate::boards::{Problem, Rng};

/// The most claims to give.
const FEW: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It accounts for every failure, so nothing after it is asked.
    Whole,
    /// It finds one fault, of what may be several.
    Clue,
    /// It is asked only if nothing else has held, and is then all that is said.
    Fallback,
}

/// A check's seed, the failures that it can explain, its role, and the check.
type Row<P> = (u64, &'static [Symptom], Role, fn(&mut Lab<P>) -> Checked<P>);

#[rustfmt::skip]
fn table<P: Problem>() -> [Row<P>; 26] {
    [
        // Is it for another judge?
        (1,  &[WrongAnswer, Crash, Runaway], Whole, judge::other_judge),
        // Does the board shown hang, or crash?
        (2,  &[Runaway],            Whole,    runaway::repeats_work),
        (3,  &[Runaway],            Whole,    runaway::stuck_with_no_win),
        (4,  &[Runaway],            Whole,    runaway::never_ends),
        (5,  &[Crash],              Whole,    output::always_crashes),
        (6,  &[Crash],              Whole,    output::crashes_after_answer),
        // Does a model predict it?
        (7,  &[WrongAnswer],        Whole,    output::no_output),
        (8,  &[WrongAnswer],        Whole,    models::predicts_all),
        (9,  &[WrongAnswer],        Whole,    output::constant_output),
        (10, &[WrongAnswer],        Whole,    P::misspelt_route),
        (11, &[WrongAnswer],        Whole,    output::off_by_one),
        // Does a tested pattern hold?
        (12, &[WrongAnswer, Crash], Whole,    output::no_way_misprinted),
        (13, &[WrongAnswer, Crash], Whole,    length::fails_past_length),
        (14, &[WrongAnswer, Crash], Whole,    pattern::fails_on_shape),
        // One that loses jumps solves another board, so any part of a model may fit it by chance.
        (22, &[WrongAnswer],        Whole,    P::depends_on_order),
        // Can one fault of several be told?
        (15, &[WrongAnswer],        Clue,     P::false_route),
        (16, &[WrongAnswer],        Clue,     models::predicts_part),
        (17, &[WrongAnswer],        Clue,     output::misprints_no_win_too),
        (18, &[WrongAnswer],        Clue,     plain::off_by_one),
        (19, &[WrongAnswer],        Clue,     models::predicts_plain_boards),
        (20, &[WrongAnswer],        Clue,     P::misses_directions),
        (21, &[WrongAnswer],        Fallback, P::one_axis),
        (23, &[WrongAnswer],        Fallback, pattern::fails_when),
        // Otherwise, what is the plainest board that it gets wrong?
        (24, &[WrongAnswer],        Fallback, plain::plainest),
        (25, &[WrongAnswer],        Fallback, P::wrong_step),
        (26, &[WrongAnswer],        Fallback, plain::last_resort),
    ]
}

/// The claims that hold, best first.
pub fn ask<P: Problem>(lab: &mut Lab<P>) -> Vec<Held<P>> {
    let mut claims: Vec<Held<P>> = Vec::new();
    for (seed, symptoms, role, check) in table() {
        if !symptoms.contains(&lab.symptom) || role == Fallback && !claims.is_empty() {
            continue;
        }
        lab.rng = Rng::new(seed);
        // One that is refuted and one that is out of time both claim nothing. The lab knows of the second.
        let Ok(held) = check(lab) else { continue };
        if claims.iter().all(|earlier| earlier.claim.part() != held.claim.part()) {
            claims.push(held);
        }
        if role != Clue || claims.len() == FEW {
            break;
        }
    }
    claims
}
