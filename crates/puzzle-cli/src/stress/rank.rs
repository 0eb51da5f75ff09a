//! Puts all that the stages found in one order. No other code chooses between their findings.

use super::findings::finding::Finding;
use super::findings::{
    constant_output, crashes, ignores_input, needs_another_file, not_allowed, unexplained,
    void_main,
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
    /// Whether every check had the time that it needed.
    pub is_finished: bool,
}

/// The findings to report, best first. The first one is about the board that is shown.
pub fn rank<J: Problem>(shown: &JudgedRun<J>, evidence: Evidence<J>) -> Vec<Finding> {
    let Evidence { diagnosis, extra, source, elsewhere, is_finished } = evidence;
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
        _ if has_void_main || crashed_in_a_thread || finding.name == unexplained::NAME => false,
        // A line of the source says more than a finding that points at no part.
        _ if has_a_line || matches!(why, Some(Why::TooDeep(_))) => finding.part.is_some(),
        _ => true,
    };
    findings.extend(diagnosis.findings.iter().filter(is_worth_saying).cloned());

    let has_crashed = shown.verdict == Verdict::RuntimeError || crashed_in_a_thread;
    // Neither of these says anything about the crash on the board that is shown.
    let is_about_output =
        |one: &Finding| [constant_output::NAME, constant_output::NO_OUTPUT].contains(&one.name);
    if has_crashed && !has_void_main && findings.iter().all(is_about_output) {
        let crash = match why {
            Some(Why::TooDeep(_)) => crashes::too_deep(),
            _ => crashes::finding(why.is_some(), diagnosis.crashes),
        };
        findings.insert(0, crash);
    }
    // If only the extra output has failed, nothing is left to explain.
    let is_extra_all = extra.is_some() && diagnosis.findings.is_empty();
    if findings.is_empty() && !is_extra_all && !has_void_main {
        match shown.verdict.is_runaway() {
            true => findings.push(unexplained::too_slow(is_finished)),
            // A hint may well be the explanation, so the report must not say that there is none.
            false if source.hints.is_empty() => {
                findings.push(unexplained::wrong_answer(is_finished))
            }
            false => {}
        }
    }
    findings.extend(source.hints.iter().cloned());
    findings.extend([extra, not_allowed, elsewhere].into_iter().flatten());
    findings
}
