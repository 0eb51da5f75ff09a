//! Every check, in the order in which they are asked.

use super::finding::Finding;
use super::lab::{Checked, Lab};
use super::verdict::Verdict::{self, RuntimeError, TimeLimit, WrongAnswer};
use super::{judge, length, models, no_win, output, pattern, runaway};
use crate::boards::{Problem, Rng};

/// The most findings to give.
const FEW: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It accounts for every failure, so nothing after it is asked.
    Whole,
    /// It finds one fault, and there may be more.
    Clue,
    /// It is asked only if nothing else was found.
    Fallback,
}

/// A check's rank, the failures that it can explain, its role, and the check. The rank is its seed too.
pub type Check<P> = (u64, &'static [Verdict], Role, fn(&mut Lab<P>) -> Checked);

/// The checks for both puzzles. Each puzzle's `checks/` adds its own rows between these.
#[rustfmt::skip]
fn shared<P: Problem>() -> Vec<Check<P>> {
    use Role::*;
    vec![
        // Is it for another judge?
        (1,  &[WrongAnswer, RuntimeError, TimeLimit], Whole, judge::other_judge),
        // Does it hang, crash, or print the same whatever the board?
        (2,  &[TimeLimit],                 Whole,    runaway::repeats_work),
        (3,  &[TimeLimit, RuntimeError],   Whole,    no_win::fails_with_no_win),
        (4,  &[TimeLimit],                 Whole,    runaway::never_ends),
        (5,  &[WrongAnswer, RuntimeError], Whole,    output::same_on_every_board),
        (6,  &[RuntimeError],              Whole,    output::crashes_after_answer),
        // Does one mistake explain it all?
        (8,  &[WrongAnswer],               Whole,    models::predicts_all),
        (10, &[WrongAnswer],               Whole,    output::off_by_one),
        // Is the answer on this board missing, or is it no count at all?
        (11, &[WrongAnswer],               Clue,     no_win::fails_with_no_win_here),
        (12, &[WrongAnswer],               Clue,     output::no_answer),
        // Does a tested pattern hold?
        (13, &[WrongAnswer, RuntimeError], Whole,    length::fails_past_length),
        (15, &[WrongAnswer, RuntimeError], Whole,    pattern::fails_with_several_cases),
        // Can one fault of several be told?
        (17, &[WrongAnswer],               Clue,     models::predicts_part),
        (18, &[WrongAnswer],               Clue,     output::off_by_one_on_simple_boards),
        (19, &[WrongAnswer],               Clue,     models::predicts_simple_boards),
        // Does it print something wrong on other boards, where there is no win?
        (29, &[WrongAnswer],               Clue,     no_win::fails_with_no_win),
        // Otherwise, show the simplest board that it gets wrong.
        (30, &[WrongAnswer],               Fallback, output::unexplained),
    ]
}

/// The findings that hold, best first. Afterwards `lab.simpler` belongs to the first of them.
pub fn ask<P: Problem>(lab: &mut Lab<P>, own: Vec<Check<P>>) -> Vec<Finding> {
    let mut checks = [shared(), own].concat();
    checks.sort_by_key(|&(rank, ..)| rank);
    let (mut findings, mut simpler): (Vec<Finding>, _) = (Vec::new(), None);
    for (rank, symptoms, role, check) in checks {
        if !symptoms.contains(&lab.failed.symptom())
            || role == Role::Fallback && !findings.is_empty()
        {
            continue;
        }
        (lab.rng, lab.simpler) = (Rng::new(rank), None);
        // A check that runs out of time claims nothing, and the lab remembers that it did.
        let Ok(finding) = check(lab) else { continue };
        let is_last = role == Role::Whole || matches!(finding, Finding::NoWin { is_all: true, .. });
        if findings.is_empty() {
            simpler = lab.simpler.take();
        }
        if findings.iter().all(|earlier| earlier.part() != finding.part()) {
            findings.push(finding);
        }
        if is_last || findings.len() == FEW {
            break;
        }
    }
    lab.simpler = simpler;
    findings
}
