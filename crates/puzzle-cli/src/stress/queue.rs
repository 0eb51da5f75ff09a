//! Looks at the program's own queue, with one more build and two more runs.

use std::time::Duration;

use anyhow::Result;

use super::deadline::Deadline;
use super::patience::Patience;
use super::pool::Pool;
use crate::diagnosis::{Finding, JudgedRun, Queue, Verdict, compare};
use crate::puzzle::Puzzle;
use crate::runner::source::queue_events;
use crate::runner::{End, Runner, Spent, Watch};

/// `None` if there is nothing to be seen, or nothing that can be trusted.
pub fn watch_the_queue<P: Puzzle>(
    pool: &Pool<P>,
    shown: &JudgedRun<P::Judge>,
    findings: &[Finding],
    deadline: Deadline,
) -> Result<Option<Queue>> {
    let is_worth_watching = findings.first().is_some_and(|first| match first {
        Finding::RepeatsWork(_) => true,
        _ => first.leaves_the_cause_open() && shown.verdict == Verdict::WrongAnswer,
    });
    let Some(built) = pool.built.filter(|_| is_worth_watching) else { return Ok(None) };
    let (Some(board), Some((sample, sample_start))) = (shown.board(), pool.puzzle.queue_sample())
    else {
        return Ok(None);
    };
    pool.status.begin("watching the queue", None);
    if !deadline.allows(Duration::ZERO) {
        return Ok(None);
    }
    let Some((watched, _workshop)) = built.watched()? else { return Ok(None) };
    let run = |board: &P::Board| -> Result<_> {
        let give_up = |spent: Spent| {
            Patience::For(Duration::from_secs(1)).is_over(spent) || !deadline.allows(spent.wall)
        };
        let input = pool.puzzle.write(std::slice::from_ref(board));
        let run = watched.run(&input, Watch { give_up: &give_up, may_flood: true })?;
        pool.clock.spend(run.spent.wall);
        Ok(run)
    };
    let again = run(board)?;
    let is_same = again.end == End::Finished && again.answer == shown.run.answer;
    if !is_same && !shown.was_stopped() {
        return Ok(None);
    }
    let (sample_events, events) =
        (queue_events(&run(&sample)?.stderr), queue_events(&again.stderr));
    let styles = pool.puzzle.queue_styles(board);
    Ok(compare(&sample_events, &sample_start, &events, &styles, shown.was_stopped()))
}
