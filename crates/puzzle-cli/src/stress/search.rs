//! Looks for the first failure that can be believed.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;

use super::confirm::{note_the_difference, repeat_alone};
use super::deadline::Deadline;
use super::exam::Exam;
use super::failure::Failure;
use super::findings::keeps_state;
use super::heavy_boards::heaviest_boards;
use super::judged::JudgedRun;
use super::outcome::Pass;
use super::patience::{Patience, is_slow};
use super::reading::Reading;
use super::report::words::Stage;
use super::small_board::try_for_a_hang;
use super::subject::{Manner, Pace, Runs, Subject, Via};
use crate::generate::Problem;
use crate::runner::{End, Limit};

/// Before warm runs give an `AC`, this many of the first boards and of the slowest are run cold too.
const BOTH_WAYS: usize = 4;

/// The least time for a search that has to be made again in fresh processes.
const TO_START_AGAIN: Duration = Duration::from_secs(15);

pub enum Searched<J: Problem> {
    /// No board failed. There are fewer runs than boards if the deadline came first.
    Passed {
        runs: Vec<JudgedRun<J>>,
        pass: Pass,
    },
    /// No board failed alone, but these `calls` fail in one process.
    KeepsState {
        runs: Vec<JudgedRun<J>>,
        calls: Box<JudgedRun<J>>,
    },
    Failed(Box<Failure<J>>),
}

impl<J: Problem> From<Failure<J>> for Searched<J> {
    fn from(failure: Failure<J>) -> Self {
        Self::Failed(Box::new(failure))
    }
}

pub fn search<J: Exam>(
    subject: &Subject<J>,
    mut pace: Pace,
    reading: Reading,
    deadline: Deadline,
) -> Result<Searched<J>> {
    let (boards, total) = (subject.boards, subject.boards.total(subject.is_native()));
    let (mut passed, mut patience) = (Vec::new(), Patience::until_suspect(subject.limits));
    // With `--count 0`, the user wants only their own boards to be tried.
    let (mut may_try_the_heaviest, mut heavy_failure) = (boards.count != Some(0), None);
    while passed.len() < total {
        let (end, deadline) = match boards.is_for_a_class && passed.len() < boards.required() {
            true => (boards.required(), subject.clock.no_deadline()),
            false => (total, deadline),
        };
        if !deadline.allows(Duration::ZERO) {
            break;
        }
        subject.status.begin("trying boards", Some(total));
        subject.status.count(passed.len());
        // The user's own boards all come first, so a board's number tells whether they missed a fault.
        let is_a_warning = |judged: &JudgedRun<_>| {
            may_try_the_heaviest
                && is_slow(judged.run.spent, subject.limits)
                && boards.file_of(&judged.test).is_none()
        };
        let next = (passed.len()..end).map(|index| boards.get(index));
        let manner = Manner { pace, reading, patience };
        let runs =
            subject.run_many(next, manner, deadline, |run| run.failed() || is_a_warning(run))?;
        passed.extend(runs);

        if let Some(suspect) = passed.pop_if(|judged| judged.failed()) {
            let was_given_up = suspect.run.end == End::Abandoned;
            let failure = confirm(subject, Failure::new(passed, suspect, pace, reading))?;
            if failure.shown.failed() && failure.pace.via == pace.via {
                return Ok(failure.into());
            }
            passed = failure.passed;
            passed.push(failure.shown);
            if failure.pace.via != pace.via {
                // One warm run was false, so the others count for nothing.
                passed.clear();
            }
            if was_given_up {
                patience = Patience::ToTheLimit;
            }
            pace = failure.pace;
        }
        if passed.last().is_some_and(is_a_warning) {
            may_try_the_heaviest = false;
            heavy_failure = try_the_heaviest(subject, reading)?;
        }
        // Any other failure is left for the search to find, so that the report depends only on the seed.
        if heavy_failure.as_ref().is_some_and(|judged| judged.verdict.is_runaway()) {
            break;
        }
    }
    match heavy_failure {
        Some(judged) => Ok(Failure::new(passed, judged, pace, reading).into()),
        None => match keeps_state::check(subject, &passed, reading)? {
            Some(judged) => Ok(Searched::KeepsState { runs: passed, calls: Box::new(judged) }),
            None => accept(subject, passed, pace, reading, deadline),
        },
    }
}

/// Runs a suspect alone and to its real limits. What is shown afterwards may have passed.
fn confirm<J: Exam>(subject: &Subject<J>, suspect: Failure<J>) -> Result<Failure<J>> {
    /// Shrinking a slow board is only a way to save time, so it does not get much.
    const TO_SHRINK_A_HANG: Duration = Duration::from_secs(5);
    let mut failure = match suspect.first.run.end {
        End::Abandoned => {
            let deadline = subject.clock.allow(TO_SHRINK_A_HANG, Stage::Shrinking);
            Failure { shown: try_for_a_hang(subject, &suspect, deadline)?, ..suspect }
        }
        _ => repeat_alone(subject, suspect)?,
    };
    if failure.shown.test == failure.first.test {
        failure.first = failure.shown.clone();
    }
    Ok(failure)
}

/// If a slow program can pass a limit at all, it does so on one of these boards. They have no deadline.
fn try_the_heaviest<J: Exam>(
    subject: &Subject<J>,
    reading: Reading,
) -> Result<Option<JudgedRun<J>>> {
    subject.status.begin("trying the heaviest boards", None);
    for test in heaviest_boards(subject.boards.test_boards()) {
        let mut judged = subject.run_alone(&test, reading)?;
        // A busy machine may have starved it.
        if matches!(judged.run.end, End::Over(Limit::Wall(_))) {
            judged = subject.run_alone(&test, reading)?;
        }
        if judged.failed() {
            return Ok(Some(judged));
        }
    }
    Ok(None)
}

/// Ends a search in which nothing has failed. If the runs were warm, a few are repeated cold first.
fn accept<J: Exam>(
    subject: &Subject<J>,
    runs: Runs<J>,
    pace: Pace,
    reading: Reading,
    deadline: Deadline,
) -> Result<Searched<J>> {
    let mut cold = None;
    if pace.via == Via::Warm {
        let mut slowest: Vec<_> = runs.iter().skip(BOTH_WAYS).collect();
        slowest.sort_by_key(|judged| Reverse(judged.run.spent.wall));
        let chosen = runs.iter().take(BOTH_WAYS).chain(slowest.into_iter().take(BOTH_WAYS));
        let pace = Pace { via: Via::Cold, jobs: pace.jobs };
        let manner = Manner { pace, reading, patience: Patience::ToTheLimit };
        let tests = chosen.map(|judged| judged.test.clone());
        let again =
            subject.run_many(tests, manner, subject.clock.no_deadline(), JudgedRun::failed)?;
        if again.iter().any(JudgedRun::failed) {
            // One warm run was false, so the others count for nothing.
            note_the_difference(subject);
            return search(
                subject,
                pace,
                reading,
                subject.clock.allow(deadline.left().max(TO_START_AGAIN), Stage::Search),
            );
        }
        cold = Some(again);
    }
    // Only cold runs may give the time that is shown.
    let times =
        cold.as_ref().unwrap_or(&runs).iter().map(|run| subject.limits.time_of(run.run.spent));
    let pass = Pass {
        boards: runs.len(),
        wanted: subject.boards.wanted(subject.is_native()),
        slowest: times.max().unwrap_or_default(),
        limits: subject.limits,
    };
    Ok(Searched::Passed { runs, pass })
}
