//! What went through the program's own queue. It is only recorded, and never compared with anything.

use std::time::Duration;

use anyhow::Result;

use super::deadline::Deadline;
use super::findings::crashes;
use super::findings::finding::Finding;
use super::judged::{JudgedRun, Verdict};
use super::patience::Patience;
use super::record::Record;
use super::table::Table;
use crate::generate::Problem;
use crate::runner::{End, Spent, WatchedRun};

/// A program that runs away has filled its record long before this.
const FOR_A_RUNAWAY: Patience = Patience::For(Duration::from_millis(700));

pub enum Queue {
    Recorded(Record),
    /// Nothing went into a queue that we can watch.
    NotSeen,
}

/// `None` if the findings already give the cause, or if the watched copy does not fail as the program did.
pub fn watch_the_queue<J: Problem>(
    table: &Table<J>,
    shown: &JudgedRun<J>,
    findings: &[Finding],
    deadline: Deadline,
) -> Result<Option<Queue>> {
    let subject = table.subject;
    let (Some(built), Some(first)) = (subject.built, findings.first()) else { return Ok(None) };
    if !first.leaves_the_cause_open || deadline.has_passed() {
        return Ok(None);
    }
    // A crash has its line, so advice about another kind of search would only distract.
    let is_a_crash = shown.verdict == Verdict::RuntimeError || first.name == crashes::NAME;
    let not_seen = (!is_a_crash || first.name == crashes::TOO_DEEP).then_some(Queue::NotSeen);
    if !built.can_be_watched() {
        return Ok(not_seen);
    }

    subject.status.begin("watching the queue", None);
    let was_stopped = shown.was_stopped();
    let give_up = |spent: Spent| was_stopped && FOR_A_RUNAWAY.is_over(spent);
    let input = shown.test.input();
    let watched = built.run_watched(&input, &give_up, &|| deadline.has_passed())?;
    let Some(WatchedRun { run, events, is_full }) = watched else { return Ok(None) };

    let has_ended = matches!(run.end, End::Finished | End::Crashed(_));
    let is_the_same = run.end == shown.run.end && run.answer == shown.run.answer;
    Ok(match events[..] {
        _ if !was_stopped && !is_the_same => None,
        [] => not_seen,
        _ => Some(Queue::Recorded(Record::of(&events, has_ended && !is_full))),
    })
}
