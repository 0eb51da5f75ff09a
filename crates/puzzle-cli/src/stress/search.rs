//! Tries the boards in order, until one fails or has to be given up.

use anyhow::Result;

use super::deadline::Deadline;
use super::heavy_boards::heaviest_boards;
use super::judged::JudgedRun;
use super::patience::{Patience, is_slow};
use super::reading::Reading;
use super::table::{Manner, Subject, Table};
use crate::generate::{Problem, Test};

pub enum Searched<J: Problem> {
    /// There are fewer runs than boards if the deadline came first.
    Passed(Vec<JudgedRun<J>>),
    Failed(Box<Failure<J>>),
}

#[derive(Clone)]
pub struct Failure<J: Problem> {
    /// The board that failed first, and its number.
    pub first: Test<J>,
    pub number: usize,
    /// The smallest failure so far.
    pub shown: JudgedRun<J>,
    /// Another run on that board, if it went differently.
    pub rival: Option<JudgedRun<J>>,
    /// How the answer is picked out of the output.
    pub reading: Reading,
}

/// Tries the first `total` boards. Those that the table knows cost nothing, so it can be called again.
pub fn search<J: Problem>(
    table: &Table<J>,
    total: usize,
    reading: Reading,
    deadline: Deadline,
) -> Result<Searched<J>> {
    let Subject { boards, limits, status, clock, .. } = table.subject;
    let manner =
        Manner { reading, patience: Patience::in_the_search(&table.times(), limits), deadline };
    let unhurried = Manner { deadline: clock.no_deadline(), ..manner };
    let failure = |before: &[_], shown: JudgedRun<J>| {
        let (first, number) = (shown.test.clone(), before.len() + 1);
        Searched::Failed(Box::new(Failure { first, number, shown, rival: None, reading }))
    };
    // With `--count 0`, the user wants only their own boards to be tried.
    let mut may_try_the_heaviest = boards.count != Some(0);
    let (mut passed, mut heavy_failure) = (Vec::new(), None);
    status.begin("trying boards", Some(total));
    loop {
        // The user's own boards all come first, so a board's number tells whether they missed a fault.
        let has_been_slow = || table.times().into_iter().any(|spent| is_slow(spent, limits));
        if may_try_the_heaviest && passed.len() >= boards.given() && has_been_slow() {
            // If a slow program can go over a limit at all, it does so on one of these boards.
            may_try_the_heaviest = false;
            let heaviest = heaviest_boards(boards.test_boards()).into_iter();
            heavy_failure =
                table.runs(heaviest, unhurried, JudgedRun::failed)?.pop().filter(JudgedRun::failed);
        }
        // Any other failure is left for the search to find, so that the report depends only on the seed.
        let has_run_away = heavy_failure.as_ref().is_some_and(|judged| judged.verdict.is_runaway());
        if has_run_away || passed.len() == total {
            break;
        }

        // A class needs a verdict for everyone, however long that takes.
        let is_required = boards.is_for_a_class && passed.len() < boards.required();
        let (end, manner) =
            if is_required { (boards.required(), unhurried) } else { (total, manner) };
        let is_a_warning = |judged: &JudgedRun<_>| {
            may_try_the_heaviest
                && is_slow(judged.run.spent, limits)
                && boards.file_of(&judged.test).is_none()
        };
        let next = (passed.len()..end).map(|index| boards.get(index));
        let runs = table.runs(next, manner, |run| run.failed() || is_a_warning(run))?;
        let was_warned = runs.last().is_some_and(is_a_warning);
        passed.extend(runs);
        if let Some(failed) = passed.pop_if(|judged| judged.failed()) {
            return Ok(failure(&passed, failed));
        }
        if passed.len() < end && !was_warned {
            break;
        }
    }
    Ok(match heavy_failure {
        Some(failed) => failure(&passed, failed),
        None => Searched::Passed(passed),
    })
}
