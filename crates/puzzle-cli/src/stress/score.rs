//! The score. It is read from the table's runs on the test boards.

use anyhow::Result;

use super::lab::BATCH;
use super::outcome::Score;
use super::patience::{Fared, Patience, Stops};
use super::reading::Reading;
use super::table::{Manner, Subject, Table};
use crate::generate::{Problem, TEST_BOARDS, Test, bulk};

/// In a class, a program that has gone over its limit gets no more boards of a kind once it has been
/// stopped on this many of the smallest, and has ended on none.
const HOPELESS: usize = 5;

/// The score, if every test board has been run and none was given up early.
pub fn score_of<J: Problem>(table: &Table<J>, reading: Reading) -> Option<Score> {
    let mut right = 0;
    for test in &table.subject.boards.test_boards().tests {
        let judged = table.get(test, reading).filter(|judged| !judged.was_given_up())?;
        right += usize::from(judged.passed());
    }
    Some(Score { right, of: TEST_BOARDS })
}

/// Runs the test boards that are still missing, with no deadline. A slow run goes on to the limit, until
/// one has gone over it. From then on, slow runs are given up early and count as wrong.
pub fn count_the_score<J: Problem>(
    table: &Table<J>,
    reading: Reading,
    mut has_run_away: bool,
) -> Result<Option<Score>> {
    let Subject { boards, limits, status, clock, .. } = table.subject;
    status.begin("counting the score", Some(TEST_BOARDS));
    let (mut right, mut stops) = (0, Stops::default());
    let patience = Patience::in_the_study(&table.times(), limits);
    let manner = Manner { reading, patience, deadline: clock.no_deadline() };
    let mut tests = boards.test_boards().tests.clone();
    tests.sort_by_cached_key(bulk);
    // The batches have the same size for any --jobs, so that the same boards are left out.
    for batch in tests.chunks(BATCH) {
        let is_hopeless = |test: &&Test<J>| {
            matches!(stops.on_boards_like(test), Fared { stopped: HOPELESS.., ended: 0 })
        };
        let wanted = Vec::from_iter(
            batch.iter().filter(|test| !has_run_away || !is_hopeless(test)).cloned(),
        );
        let runs = table.runs(wanted.iter().cloned(), manner, |_| false)?;
        // The work has been called off.
        if runs.len() < wanted.len() {
            return Ok(None);
        }
        for mut judged in runs {
            if judged.was_given_up() && !has_run_away {
                judged = table.run_alone(&judged.test, reading)?;
                has_run_away = judged.verdict.is_runaway();
            }
            stops.count(&judged);
            right += usize::from(judged.passed());
        }
    }
    Ok(Some(Score { right, of: TEST_BOARDS }))
}
