//! What went through the program's own queue. It is only recorded, and never compared with anything.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::deadline::Deadline;
use super::patience::Patience;
use super::pool::Pool;
use crate::diagnosis::{Finding, JudgedRun, Verdict};
use crate::puzzle::Puzzle;
use crate::runner::source::{QueueEvent, WatchedRun};
use crate::runner::{End, Spent, Watch};

/// The steps to show from the start of the record.
const FIRST_STEPS: usize = 3;

/// A program that runs away has filled its record long before this.
const FOR_A_RUNAWAY: Patience = Patience::For(Duration::from_secs(1));

pub enum Queue {
    Recorded(Record),
    /// Nothing went into a queue that we can watch.
    NotSeen,
}

#[derive(Serialize)]
pub struct Record {
    /// The first few, and the last that added anything.
    pub steps: Vec<Step>,
    pub totals: Vec<Total>,
    /// False if we stopped watching before the program ended.
    pub complete: bool,
}

/// An entry that was taken, and those that were added before the next one was taken.
#[derive(Serialize)]
pub struct Step {
    /// How many entries have been taken. Step 0 is what was added before the first.
    pub number: usize,
    pub took: Option<String>,
    pub added: Vec<String>,
    /// The lines that added them, unless one of those is not known.
    pub lines: BTreeSet<usize>,
}

#[derive(Serialize)]
pub struct Total {
    pub line: Option<usize>,
    pub added: usize,
}

/// `None` if the findings already give the cause, or if the watched copy does not fail as the program did.
pub fn watch_the_queue<P: Puzzle>(
    pool: &Pool<P>,
    shown: &JudgedRun<P::Judge>,
    findings: &[Finding],
    deadline: Deadline,
) -> Result<Option<Queue>> {
    let (Some(built), Some(first)) = (pool.built, findings.first()) else { return Ok(None) };
    if !first.leaves_the_cause_open(shown.verdict) || !deadline.allows(Duration::ZERO) {
        return Ok(None);
    }
    // A crash has its line, so advice about another kind of search would only distract.
    let is_a_crash =
        shown.verdict == Verdict::RuntimeError || matches!(first, Finding::Crashes { .. });
    let not_seen = (!is_a_crash || *first == Finding::DeepRecursion).then_some(Queue::NotSeen);
    if !built.can_be_watched() {
        return Ok(not_seen);
    }

    pool.status.begin("watching the queue", None);
    let was_stopped = shown.was_stopped();
    let give_up =
        |spent: Spent| was_stopped && FOR_A_RUNAWAY.is_over(spent) || !deadline.allows(spent.wall);
    let input = pool.puzzle.write(shown.test.boards());
    let watched = built.run_watched(&input, Watch { give_up: &give_up, may_flood: true })?;
    let Some(WatchedRun { run, events, is_full }) = watched else { return Ok(None) };
    pool.clock.spend(run.spent.wall);

    let has_ended = matches!(run.end, End::Finished | End::Crashed(_));
    let is_the_same = run.end == shown.run.end && run.answer == shown.run.answer;
    Ok(match events[..] {
        _ if !was_stopped && !is_the_same => None,
        [] => not_seen,
        _ => Some(Queue::Recorded(Record::of(&events, has_ended && !is_full))),
    })
}

impl Record {
    pub fn of(events: &[QueueEvent], complete: bool) -> Self {
        let mut steps = Vec::from_iter(events.chunk_by(|_, next| next.is_added).map(Step::of));
        let first_number = usize::from(steps[0].took.is_some());
        steps.iter_mut().zip(first_number..).for_each(|(step, number)| step.number = number);
        // A lone first entry is seen when it is taken, so it needs no step of its own.
        if matches!(&steps[..], [start, next, ..] if start.took.is_none() && start.added == next.took.as_slice())
        {
            steps.remove(0);
        }
        let last =
            steps.iter().rfind(|step| complete && !step.added.is_empty()).map(|step| step.number);
        steps.retain(|step| step.number <= FIRST_STEPS || Some(step.number) == last);

        let mut totals = BTreeMap::new();
        for event in events.iter().filter(|event| event.is_added) {
            *totals.entry(event.line).or_default() += 1;
        }
        let totals = totals.into_iter().map(|(line, added)| Total { line, added }).collect();
        Self { steps, totals, complete }
    }
}

impl Step {
    fn of(events: &[QueueEvent]) -> Self {
        let added = || events.iter().filter(|event| event.is_added);
        Self {
            number: 0,
            took: (!events[0].is_added).then(|| events[0].entry.clone()),
            added: added().map(|event| event.entry.clone()).collect(),
            lines: added().map(|event| event.line).collect::<Option<_>>().unwrap_or_default(),
        }
    }
}
