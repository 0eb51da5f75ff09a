//! Puts all that the stages found in one order. No other code chooses between their findings.

use super::diagnose::Study;
use super::inspect::Inspection;
use crate::boards::Problem;
use crate::diagnosis::{Finding, JudgedRun, Verdict};
use crate::runner::source::{Stop, Why};

pub struct Evidence<'a, J: Problem> {
    pub study: &'a Study<J>,
    pub extra: Option<Finding>,
    pub source: &'a Inspection,
    /// An index out of bounds on another board.
    pub elsewhere: Option<Finding>,
}

/// The findings to report, best first. The first one is about the board that is shown.
pub fn rank<J: Problem>(shown: &JudgedRun<J>, evidence: Evidence<J>) -> Vec<Finding> {
    let Evidence { study, extra, source, elsewhere } = evidence;
    let not_allowed = shown.breach().map(Finding::NotAllowed);
    // We stopped it ourselves, so nothing else that it did is worth reporting.
    if shown.ended_at_a_breach() {
        return Vec::from_iter(not_allowed);
    }
    // Nor is anything that a program does without its board.
    if let [finding @ Finding::IgnoresInput(_)] = &study.findings[..] {
        return [finding.clone()].into_iter().chain(not_allowed).collect();
    }

    let mut findings = Vec::from_iter(source.warning.iter().chain(&source.overrun).cloned());
    let has_a_line = !findings.is_empty();
    let is_too_deep = matches!(source.stop, Some(Stop { why: Why::TooDeep(_), .. }));
    let is_worth_saying = |finding: &&Finding| match finding {
        // A line of the source says more than a finding that points at no part.
        _ if has_a_line => finding.part().is_some(),
        Finding::SameOnEveryBoard(..) => !is_too_deep,
        _ => true,
    };
    findings.extend(study.findings.iter().filter(is_worth_saying).cloned());
    if findings.is_empty() && extra.is_some() && shown.verdict == Verdict::RuntimeError {
        findings.push(Finding::Crashes);
    }
    findings.extend([source.hint.clone(), extra, not_allowed, elsewhere].into_iter().flatten());
    findings
}
