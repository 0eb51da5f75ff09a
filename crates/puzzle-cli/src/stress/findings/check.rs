//! The checks that both puzzles have. Each puzzle lists all its checks in the order in which they are asked.

use super::finding::Finding;
use super::{
    fails_past_length, known_mistake, no_way_misprinted, off_by_one, other_judge, pattern,
    repeats_work,
};
use crate::generate::{Problem, Rng};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Checked, Lab};
use crate::stress::verdict::Verdict::{self, RuntimeError, TimeLimit, WrongAnswer};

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
use Role::{Clue, Fallback, Whole};

/// The failures that a check can explain, its role, and the check itself.
pub struct Check<P: Problem>(pub &'static [Verdict], pub Role, pub fn(&mut Lab<P>) -> Checked<P>);

pub const WRONG: &[Verdict] = &[WrongAnswer];
pub const ENDED: &[Verdict] = &[WrongAnswer, RuntimeError];

impl<P: Problem> Check<P> {
    pub const OTHER_JUDGE: Self =
        Self(&[WrongAnswer, RuntimeError, TimeLimit], Whole, other_judge::other_judge);
    pub const REPEATS_WORK: Self = Self(&[TimeLimit], Whole, repeats_work::repeats_work);
    pub const STOPS_WITH_NO_WIN: Self =
        Self(&[TimeLimit, RuntimeError], Whole, no_way_misprinted::fails_with_no_win);
    pub const NEVER_ENDS: Self = Self(&[TimeLimit], Whole, repeats_work::never_ends);
    pub const SAME_ON_EVERY_BOARD: Self = Self(ENDED, Whole, off_by_one::same_on_every_board);
    pub const CRASHES_AFTER_ANSWER: Self =
        Self(&[RuntimeError], Whole, off_by_one::crashes_after_answer);
    pub const ONE_MISTAKE: Self = Self(WRONG, Whole, known_mistake::predicts_all);
    pub const OFF_BY_ONE: Self = Self(WRONG, Whole, off_by_one::off_by_one);
    pub const NO_WIN_HERE: Self = Self(WRONG, Clue, no_way_misprinted::fails_with_no_win_here);
    pub const NO_ANSWER: Self = Self(WRONG, Clue, off_by_one::no_answer);
    pub const PAST_A_LENGTH: Self = Self(ENDED, Whole, fails_past_length::fails_past_length);
    pub const SEVERAL_CASES: Self = Self(ENDED, Whole, pattern::fails_with_several_cases);
    pub const PARTLY_ONE_MISTAKE: Self = Self(WRONG, Clue, known_mistake::predicts_part);
    pub const OFF_ON_SIMPLE_BOARDS: Self =
        Self(WRONG, Clue, off_by_one::off_by_one_on_simple_boards);
    pub const FITS_SIMPLE_BOARDS: Self = Self(WRONG, Clue, known_mistake::predicts_simple_boards);
    pub const NO_WIN_ELSEWHERE: Self = Self(WRONG, Clue, no_way_misprinted::fails_with_no_win);
    pub const UNEXPLAINED: Self = Self(WRONG, Fallback, off_by_one::unexplained);
}

/// The findings that hold, best first, and the example of the first.
pub fn ask<P: Problem>(
    lab: &mut Lab<P>,
    checks: &[Check<P>],
) -> (Vec<Finding>, Option<JudgedRun<P>>) {
    let (mut findings, mut example): (Vec<Finding>, _) = (Vec::new(), None);
    for &Check(symptoms, role, check) in checks {
        if !symptoms.contains(&lab.failed.symptom()) || role == Fallback && !findings.is_empty() {
            continue;
        }
        lab.rng = Rng::new(1);
        // A check that runs out of time claims nothing.
        let Ok(proved) = check(lab) else { continue };
        let is_last =
            role == Whole || matches!(proved.finding, Finding::NoWin { is_all: true, .. });
        if findings.is_empty() {
            example = proved.example;
        }
        if findings.iter().all(|earlier| earlier.part() != proved.finding.part()) {
            findings.push(proved.finding);
        }
        if is_last || findings.len() == FEW {
            break;
        }
    }
    (findings, example)
}
