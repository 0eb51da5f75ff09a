//! A check looks for one finding in what the lab has seen. Each puzzle lists all its checks in the order in which they are asked.

use super::finding::Finding;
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
use Role::{Fallback, Whole};

/// The failures that a check can explain, its role, and the check itself.
pub struct Check<J: Problem>(pub &'static [Verdict], pub Role, pub fn(&mut Lab<J>) -> Checked<J>);

pub const WRONG: &[Verdict] = &[WrongAnswer];
pub const STOPPED: &[Verdict] = &[TimeLimit];
pub const ENDED: &[Verdict] = &[WrongAnswer, RuntimeError];

/// The findings that hold, best first, and the example of the first.
pub fn ask<J: Problem>(
    lab: &mut Lab<J>,
    checks: &[Check<J>],
) -> (Vec<Finding>, Option<JudgedRun<J>>) {
    let (mut findings, mut example): (Vec<Finding>, _) = (Vec::new(), None);
    for &Check(symptoms, role, check) in checks {
        if !symptoms.contains(&lab.failed.symptom()) || role == Fallback && !findings.is_empty() {
            continue;
        }
        lab.rng = Rng::new(1);
        // A check that runs out of time claims nothing.
        let Ok(proved) = check(lab) else { continue };
        let is_last = role == Whole || proved.explains_every_failure;
        if findings.is_empty() {
            example = proved.example;
        }
        if findings.iter().all(|earlier| earlier.part != proved.finding.part) {
            findings.push(proved.finding);
        }
        if is_last || findings.len() == FEW {
            break;
        }
    }
    (findings, example)
}
