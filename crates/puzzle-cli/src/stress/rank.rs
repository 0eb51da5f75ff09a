//! Puts all that the stages found in one order. No other code chooses between their findings.

use super::findings::finding::Finding;
use super::findings::{
    crashes, ignores_input, needs_another_file, not_allowed, unexplained, void_main,
};
use super::inspect::Inspection;
use super::judged::{JudgedRun, Verdict};
use super::lab::Diagnosis;
use crate::generate::Problem;
use crate::runner::Why;

pub struct Evidence<'a, J: Problem> {
    pub diagnosis: &'a Diagnosis<J>,
    pub extra: Option<Finding>,
    pub source: &'a Inspection,
    /// An index out of bounds on another board.
    pub elsewhere: Option<Finding>,
}

/// The findings to report, best first. The first one is about the board that is shown.
pub fn rank<J: Problem>(shown: &JudgedRun<J>, evidence: Evidence<J>) -> Vec<Finding> {
    let Evidence { diagnosis, extra, source, elsewhere } = evidence;
    let not_allowed = not_allowed::check(&shown.run);
    // We stopped it ourselves, so nothing else that it did is worth reporting.
    if shown.ended_at_a_breach() {
        return Vec::from_iter(not_allowed);
    }
    // Nor is anything that a program does without a part of its code, or without its board.
    if let [finding @ Finding { name: needs_another_file::NAME, .. }, ..] = &source.hints[..] {
        return vec![finding.clone()];
    }
    if let [finding @ Finding { name: ignores_input::NAME, .. }] = &diagnosis.findings[..] {
        return [finding.clone()].into_iter().chain(not_allowed).collect();
    }

    let mut findings = Vec::from_iter(source.warning.iter().chain(&source.overrun).cloned());
    let has_a_line = !findings.is_empty();
    let why = source.stop.as_ref().map(|stop| &stop.why);
    let has_void_main = matches!(source.hints[..], [Finding { name: void_main::NAME, .. }, ..]);
    // If a thread has crashed, the lab took what was left of the output for an answer.
    let crashed_in_a_thread = why.is_some() && shown.verdict == Verdict::WrongAnswer;
    let is_worth_saying = |finding: &&Finding| match finding {
        _ if has_void_main || crashed_in_a_thread => false,
        // A line of the source says more than a finding that points at no part.
        _ if has_a_line || matches!(why, Some(Why::TooDeep(_))) => finding.part.is_some(),
        _ => true,
    };
    findings.extend(diagnosis.findings.iter().filter(is_worth_saying).cloned());

    let has_crashed = shown.verdict == Verdict::RuntimeError || crashed_in_a_thread;
    if findings.is_empty() && !has_void_main && (extra.is_none() || has_crashed) {
        findings.push(match why {
            Some(Why::TooDeep(_)) => crashes::too_deep(),
            _ if has_crashed => crashes::finding(why.is_some()),
            _ if shown.verdict.is_runaway() => unexplained::too_slow(),
            _ => unexplained::wrong_answer(),
        });
    }
    findings.extend(source.hints.iter().cloned());
    // A hint may well be the explanation, so the report must not say that there is none.
    if findings.len() > 1 && !source.hints.is_empty() {
        findings.retain(|finding| finding.name != unexplained::NAME);
    }
    findings.extend([extra, not_allowed, elsewhere].into_iter().flatten());
    findings
}
