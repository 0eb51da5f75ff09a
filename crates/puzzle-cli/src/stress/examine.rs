//! One program, from its first board to its findings, as a row of stages.

use anyhow::Result;

use super::boards::Boards;
use super::budget::{Budget, after_a_failure};
use super::clutter::{Clutter, look_past_extra_output};
use super::diagnose::{Diagnosis, diagnose};
use super::judged::JudgedRun;
use super::outcome::{CutShort, Failure, Judged, Outcome, Staged};
use super::pool::Pool;
use super::search::Search;
use crate::boards::Problem;
use crate::puzzle::Puzzle;
use crate::runner::Limits;

/// Shrinking may take one part in so many of the budget, and diagnosing has the rest.
const SHRINKING_SHARE: u32 = 3;

pub fn examine<P: Puzzle>(
    mut pool: Pool<P>,
    boards: &Boards<P::Judge>,
) -> Result<Outcome<P::Judge>> {
    let Search { mut passed, failure } = pool.first_failure(boards)?;
    let Some(mut first) = failure else { return Ok(accepted(&passed, pool.limits)) };
    let total = after_a_failure(pool.limits);

    let looking = Budget::new(total / SHRINKING_SHARE);
    let looked = Staged::of(
        look_past_extra_output(pool, &passed, &first.judged, boards, &looking),
        Some(&looking),
    )?;
    let (extra_output, is_readable) = match looked.value.flatten() {
        Some(Clutter::Hides { finding, pool: by_the_answer, passed: before, failure }) => {
            (pool, passed, first) = (by_the_answer, before, *failure);
            (Some(finding), true)
        }
        Some(Clutter::IsAll(finding)) => (Some(finding), false),
        None => (None, true),
    };

    let shrinking = Budget::new(total / SHRINKING_SHARE);
    let mut pool = pool.impatient(&passed, &first.judged, &shrinking);
    let shrunk = match first.is_shrunk || first.rival.is_some() {
        true => Staged { value: first.clone(), cut_short: None },
        false => pool.smaller(&first, boards)?,
    };

    let diagnosing = Budget::new(total - total / SHRINKING_SHARE + shrinking.left());
    let earlier = passed.iter().chain([&first.judged]);
    let diagnosis = diagnose(
        Pool { budget: Some(&diagnosing), ..pool },
        &shrunk.value,
        earlier,
        boards,
        is_readable,
    );
    let diagnosed = Staged::of(diagnosis, Some(&diagnosing))?;
    let Diagnosis { mut findings, clues, plainest, is_cut_short } =
        diagnosed.value.unwrap_or_default();
    findings.extend(extra_output);

    let failure = Failure {
        is_shrunk: shrunk.value.is_shrunk || plainest.is_some(),
        shown: plainest.unwrap_or(shrunk.value.judged),
        file: boards.file(passed.len()).map(Into::into),
        budget: total,
        clues,
        stop: None,
    };
    let cuts = [
        looked.cut_short,
        shrunk.cut_short,
        diagnosed.cut_short,
        is_cut_short.then_some(CutShort::Budget),
    ];
    let cut_short = cuts.into_iter().max().flatten();
    Ok(Outcome {
        boards: passed.len() + 1,
        result: Judged::Failed(failure.into()),
        findings,
        cut_short,
    })
}

fn accepted<J: Problem>(passed: &[JudgedRun<J>], limits: Limits) -> Outcome<J> {
    let clock = |judged: &JudgedRun<J>| {
        if limits.cpu.is_some() { judged.run.spent.cpu } else { judged.run.spent.wall }
    };
    let result =
        Judged::Passed { slowest: passed.iter().map(clock).max().unwrap_or_default(), limits };
    Outcome { boards: passed.len(), result, findings: Vec::new(), cut_short: None }
}
