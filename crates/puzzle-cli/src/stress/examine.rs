//! One program, from its first board to its findings.

use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::budget::{Budget, allowance};
use super::diagnose::{diagnose, in_the_lab};
use super::outcome::{CutShort, Failure, Outcome, Score};
use super::pool::Pool;
use crate::diagnosis::{Extra, Finding, Reading, Verdict, extra_output, quote};
use crate::puzzle::Puzzle;

/// The hundredths of the remaining budget that each stage may use. What the last one leaves is for
/// the look at the source.
const EXTRA_OUTPUT_SHARE: u32 = 50;
const SHRINKING_SHARE: u32 = 33;
const DIAGNOSING_SHARE: u32 = 80;

/// The search has a budget of its own. The pool's budget is for everything after a failure.
pub fn examine<P: Puzzle>(pool: Pool<P>, boards: &Boards<P::Judge>) -> Result<Outcome<P::Judge>> {
    let time = allowance(pool.limits);
    pool.budget.reset(time);
    pool.budget.share(SHRINKING_SHARE);
    let search_budget = Budget::new(if boards.count.is_some() { Duration::MAX } else { time });
    let mut searching = Pool { budget: &search_budget, ..pool };
    let mut outcome = searching.search(boards, pool.budget)?;
    let pool = Pool { jobs: searching.jobs, ..pool };
    if let Outcome::Failed(failure) = &mut outcome {
        let stages = explain(pool, failure, boards);
        failure.survive(stages)?;
    }
    Ok(outcome)
}

fn explain<P: Puzzle>(
    mut pool: Pool<P>,
    failure: &mut Failure<P::Judge>,
    boards: &Boards<P::Judge>,
) -> Result<()> {
    pool.budget.share(EXTRA_OUTPUT_SHARE);
    let reading = look_past_extra_output(&mut pool, failure, boards)?;

    let mut pool = pool.impatient(&failure.passed, &failure.first);
    // A smaller board must be confirmed by a run to the end, so there must be time for one.
    if !failure.is_shrunk()
        && failure.rival.is_none()
        && pool.budget.allows(failure.shown.run.spent.wall)
    {
        pool.budget.share(SHRINKING_SHARE);
        pool.shrink_failure(failure, boards)?;
    }

    pool.budget.share(DIAGNOSING_SHARE);
    diagnose(pool, failure, boards)?;
    if boards.must_score && (failure.score.is_none() || reading != pool.reading) {
        let probes = &boards.probes().tests;
        let by_the_answer = Pool { reading, may_flood: reading != Reading::Whole, ..pool };
        let runs = by_the_answer.run_until(probes.iter().cloned(), |_| false)?;
        let right = runs.iter().filter(|run| run.passed()).count();
        failure.grade = (runs.len() == probes.len()).then_some(Score { right, of: probes.len() });
    }
    if pool.budget.has_refused() {
        failure.cut_short = Some(CutShort::Budget);
    }
    pool.budget.share(100);
    Ok(())
}

/// If prompts or debug prints are what failed, the search goes on by the answer alone, so that a real
/// fault shows too. The pool then reads answers in that way. Returns how to find the answer.
fn look_past_extra_output<P: Puzzle>(
    pool: &mut Pool<P>,
    failure: &mut Failure<P::Judge>,
    boards: &Boards<P::Judge>,
) -> Result<Reading> {
    let flooded = Pool { may_flood: true, ..*pool };
    let impatient = flooded.impatient(&failure.passed, &failure.first);
    let (reading, mut finding) = match in_the_lab(impatient, failure, boards, extra_output)? {
        Ok(found) => found,
        // A flood is plain to see, even if there is no time for more runs.
        Err(_)
            if failure.shown.verdict == Verdict::OutputLimit
                && failure.shown.is_slow_and_talkative() =>
        {
            (
                Reading::Whole,
                Finding::ExtraOutput {
                    extra: Extra::Text,
                    sample: quote(&failure.shown.answer),
                    is_all: false,
                },
            )
        }
        Err(_) => return Ok(Reading::Whole),
    };
    if reading != Reading::Whole {
        let mut by_the_answer = Pool { reading, ..flooded };
        match by_the_answer.search(boards, pool.budget)? {
            // A program may be slow only because it prints so much.
            Outcome::Failed(deeper) if deeper.shown.is_slow_and_talkative() => {}
            Outcome::Failed(deeper) => (*pool, *failure) = (by_the_answer, *deeper),
            _ => finding.explains_everything(),
        }
    }
    failure.findings.push(finding);
    Ok(reading)
}
