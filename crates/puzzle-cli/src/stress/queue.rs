//! What went through the program's own queue. It is only recorded, and never compared with anything.

use std::time::Duration;

use anyhow::Result;

use super::deadline::Deadline;
use super::judged::JudgedRun;
use super::patience::Patience;
use super::record::Record;
use super::searching::of_the_search;
use super::table::Table;
use crate::generate::Problem;
use crate::runner::{End, Spent, WatchedRun};

/// A slow program has done enough for a record long before this.
const FOR_A_SLOW_RUN: Patience = Patience::For(Duration::from_millis(700));

pub enum Queue {
    Recorded(Record),
    /// The program may have no queue, or one that we cannot watch.
    NotSeen,
}

/// The queue on a board that the program has been run on. `None` if the watched copy does something else there.
pub fn watch_the_queue<J: Problem>(
    table: &Table<J>,
    shown: &JudgedRun<J>,
    deadline: Deadline,
) -> Result<Option<Queue>> {
    let Some(built) = table.subject.built else { return Ok(None) };
    if !built.can_be_watched() {
        return Ok(Some(Queue::NotSeen));
    }
    if deadline.has_passed() {
        return Ok(None);
    }
    table.subject.status.begin("watching the queue", None);
    // A run that passed is watched only because it was slow.
    let is_slow = shown.was_stopped() || shown.passed();
    let give_up = |spent: Spent| is_slow && FOR_A_SLOW_RUN.is_over(spent);
    let watched = built.run_watched(&shown.test.input(), &give_up, &|| deadline.has_passed())?;
    let Some(WatchedRun { run, events, is_full }) = watched else { return Ok(None) };

    let is_the_same = match shown.passed() {
        true => run.end == End::Abandoned || shown.test.accepts(&run.answer),
        false => is_slow || run.end == shown.run.end && run.answer == shown.run.answer,
    };
    let is_complete = matches!(run.end, End::Finished | End::Crashed(_)) && !is_full;
    let events = of_the_search(events);
    Ok(is_the_same.then(|| match events[..] {
        [] => Queue::NotSeen,
        _ => Queue::Recorded(Record::of(&events, is_complete && !shown.was_stopped())),
    }))
}
