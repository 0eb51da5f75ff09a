//! One program, from its first board to its findings.

use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::budget::after_a_failure;
use super::diagnose::{diagnose, in_the_lab};
use super::outcome::{CutShort, Failure, Outcome};
use super::pool::Pool;
use super::search::SHRINKING_SHARE;
use crate::diagnosis::{Extra, Finding, Reading, Verdict, extra_output, quote};
use crate::puzzle::Puzzle;

/// The hundredths of the remaining budget that each stage may use. What the last one leaves is for
/// the look at the source.
const EXTRA_OUTPUT_SHARE: u32 = 50;
const DIAGNOSING_SHARE: u32 = 80;

pub fn examine<P: Puzzle>(
    mut pool: Pool<P>,
    boards: &Boards<P::Judge>,
) -> Result<Outcome<P::Judge>> {
    pool.budget.reset(Duration::MAX);
    let mut outcome = pool.search(boards)?;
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
    // A hang has already been shrunk, with its share of the budget.
    let percent_left = if failure.is_shrunk() { 100 - SHRINKING_SHARE } else { 100 };
    pool.budget.reset(after_a_failure(pool.limits) / 100 * percent_left);

    pool.budget.share(EXTRA_OUTPUT_SHARE);
    look_past_extra_output(&mut pool, failure, boards)?;

    pool.budget.share(SHRINKING_SHARE);
    let mut pool = pool.impatient(&failure.passed, &failure.first);
    if !failure.is_shrunk() && failure.rival.is_none() {
        pool.shrink_failure(failure, boards)?;
    }

    pool.budget.share(DIAGNOSING_SHARE);
    diagnose(pool, failure, boards)?;
    if pool.budget.has_refused() {
        failure.cut_short = Some(CutShort::Budget);
    }
    pool.budget.share(100);
    Ok(())
}

/// If prompts or debug prints are what failed, the search goes on by the answer alone, so that a real
/// fault shows too. The pool then reads answers in that way.
fn look_past_extra_output<P: Puzzle>(
    pool: &mut Pool<P>,
    failure: &mut Failure<P::Judge>,
    boards: &Boards<P::Judge>,
) -> Result<()> {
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
        Err(_) => return Ok(()),
    };
    if reading != Reading::Whole {
        let mut by_the_answer = Pool { reading, ..flooded };
        match by_the_answer.search(boards)? {
            // A program may be slow only because it prints so much.
            Outcome::Failed(deeper) if deeper.shown.is_slow_and_talkative() => {}
            Outcome::Failed(deeper) => (*pool, *failure) = (by_the_answer, *deeper),
            _ => finding.explains_everything(),
        }
    }
    failure.findings.push(finding);
    Ok(())
}
