//! If prompts or debug prints are what failed, the search goes on by the answer alone, so that a real
//! fault shows too.

use anyhow::Result;

use super::deadline::Deadline;
use super::diagnose::in_the_lab;
use super::exam::Exam;
use super::failure::{Failure, impatient};
use super::findings::extra_output::{self, Extra};
use super::findings::finding::{Finding, quote};
use super::judged::Verdict;
use super::reading::Reading;
use super::search::{Searched, search};
use super::subject::{Manner, Subject};
use crate::generate::Problem;

pub struct LookedPast<J: Problem> {
    pub finding: Option<Finding>,
    /// How to pick the answer out of the output.
    pub reading: Reading,
    /// A failure that remains when the answer is read in that way.
    pub hidden_failure: Option<Failure<J>>,
}

impl<J: Problem> Default for LookedPast<J> {
    fn default() -> Self {
        Self { finding: None, reading: Reading::Whole, hidden_failure: None }
    }
}

pub fn look_past_extra_output<J: Exam>(
    subject: &Subject<J>,
    failure: &Failure<J>,
    deadline: Deadline,
) -> Result<LookedPast<J>> {
    let (shown, Manner { pace, patience, .. }) =
        (&failure.shown, impatient(failure, subject.limits));
    let manner = Manner { pace, reading: Reading::BothEnds, patience };
    let (reading, extra, sample) =
        match in_the_lab(subject, shown, manner, deadline, extra_output::check)? {
            Ok(found) => found,
            // A flood is plain to see, even if there is no time for more runs.
            Err(_) if shown.verdict == Verdict::OutputLimit && shown.is_slow_and_talkative() => {
                (Reading::Whole, Extra::Text, quote(&shown.answer))
            }
            Err(_) => return Ok(LookedPast::default()),
        };
    let (mut hidden_failure, mut is_all) = (None, false);
    if reading != Reading::Whole {
        match search(subject, failure.pace, reading, deadline)? {
            // A program may be slow only because it prints so much.
            Searched::Failed(deeper) if deeper.shown.is_slow_and_talkative() => {}
            Searched::Failed(deeper) => hidden_failure = Some(*deeper),
            Searched::KeepsState { .. } => {}
            Searched::Passed { runs, .. } => is_all = !runs.is_empty(),
        }
    }
    let finding = Some(extra_output::finding(extra, &sample, is_all));
    Ok(LookedPast { finding, reading, hidden_failure })
}
