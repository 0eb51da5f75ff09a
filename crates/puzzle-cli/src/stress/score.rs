//! The score. It is only ever counted from runs on the test boards.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::Result;

use super::boards::Boards;
use super::exam::Exam;
use super::failure::{Failure, impatient};
use super::judged::JudgedRun;
use super::outcome::Score;
use super::patience::Patience;
use super::reading::Reading;
use super::subject::{Manner, Subject};
use crate::generate::{Problem, TEST_BOARDS};
use crate::runner::End;

/// After a program has passed its limit this often, its slow runs are given up early and count as wrong.
const TIMEOUTS: usize = 3;

/// The score, if these runs include every test board and none of those was given up early.
pub fn score_of<J: Problem>(boards: &Boards<J>, runs: &[JudgedRun<J>]) -> Option<Score> {
    if runs.len() < TEST_BOARDS {
        return None;
    }
    let mut right = 0;
    for test in &boards.test_boards().tests {
        let judged = runs.iter().find(|run| run.test == *test && run.run.end != End::Abandoned)?;
        right += usize::from(judged.passed());
    }
    Some(Score { right, of: TEST_BOARDS })
}

/// Runs all the test boards, with no deadline.
pub fn count_the_score<J: Exam>(
    subject: &Subject<J>,
    failure: &Failure<J>,
    reading: Reading,
) -> Result<Option<Score>> {
    subject.status.begin("counting the score", Some(TEST_BOARDS));
    let (tests, deadline) = (&subject.boards.test_boards().tests, subject.clock.no_deadline());
    let Manner { pace, patience, .. } = impatient(failure, subject.limits);
    let timeouts = AtomicUsize::new(0);
    let has_had_enough = |judged: &JudgedRun<_>| {
        judged.verdict.is_runaway() && timeouts.fetch_add(1, SeqCst) + 1 >= TIMEOUTS
    };
    let in_full = Manner { pace, reading, patience: Patience::ToTheLimit };
    let mut runs = subject.run_many(tests.iter().cloned(), in_full, deadline, has_had_enough)?;
    let rest = tests[runs.len()..].iter().cloned();
    runs.extend(subject.run_many(rest, Manner { pace, reading, patience }, deadline, |_| false)?);
    let right = runs.iter().filter(|judged| judged.passed()).count();
    // Only Ctrl-C can have left some out.
    Ok((runs.len() == TEST_BOARDS).then_some(Score { right, of: TEST_BOARDS }))
}
