//! The part of a queue's record that a report shows.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::runner::{Action, CodePlace, QueueEvent};
use crate::term::join;

/// The steps to show from the start of the record.
const FIRST_STEPS: usize = 3;

/// Of a run that we did not watch to its end, only so many events count. How many more it had time for is chance.
const EVENTS_OF_A_PART: usize = 5000;

#[derive(Serialize)]
pub struct Record {
    /// The first few, and the last that added anything.
    pub steps: Vec<Step>,
    pub totals: Vec<Total>,
    pub taken: usize,
    /// False if we stopped watching before the program ended.
    pub complete: bool,
}

/// An entry that the program came to, and those that it added before it came to the next one.
#[derive(Serialize)]
pub struct Step {
    /// Step 0 is what was added before the first entry was read.
    pub number: usize,
    pub took: Option<String>,
    /// In place of `took`, if the entry stayed in the queue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub looked_at: Option<String>,
    pub added: Vec<String>,
    /// The lines that added them, unless one of those is not known.
    pub lines: BTreeSet<CodePlace>,
}

#[derive(Serialize)]
pub struct Total {
    pub line: Option<CodePlace>,
    pub added: usize,
}

impl Record {
    pub fn of(events: &[QueueEvent], complete: bool) -> Self {
        let events = if complete { events } else { &events[..events.len().min(EVENTS_OF_A_PART)] };
        let mut steps = Vec::from_iter(rows(events).iter().enumerate().map(Step::of));
        // A first entry is seen when it is read, so it needs no step of its own.
        let first = steps.get(1).and_then(|next| next.took.as_ref().or(next.looked_at.as_ref()));
        if steps[0].added.is_empty() || first == Some(&steps[0].added.join(" ")) {
            steps.remove(0);
        }
        let last =
            steps.iter().rfind(|step| complete && !step.added.is_empty()).map(|step| step.number);
        steps.retain(|step| step.number <= FIRST_STEPS || Some(step.number) == last);

        let mut totals = BTreeMap::new();
        for event in events.iter().filter(|event| event.action == Action::Added) {
            *totals.entry(event.place.clone()).or_default() += 1;
        }
        let totals = totals.into_iter().map(|(line, added)| Total { line, added }).collect();
        let taken = events.iter().filter(|event| event.action.is_a_take()).count();
        Self { steps, totals, taken, complete }
    }
}

#[derive(Default)]
struct Row<'a> {
    /// There are several if the program keeps the parts of a position in queues side by side.
    read: Vec<&'a QueueEvent>,
    is_taken: bool,
    added: Vec<&'a QueueEvent>,
}

/// How far a program has got with one container.
#[derive(Default)]
struct Progress {
    entries_read: usize,
    /// The row of its first entry, if the program has looked at that and not yet taken it.
    open_row: Option<usize>,
}

/// A row starts when the program first looks at an entry or takes it. Many programs take it only after
/// they have added the next ones.
fn rows(events: &[QueueEvent]) -> Vec<Row<'_>> {
    let mut rows = vec![Row::default()];
    let mut progress: FxHashMap<u64, Progress> = FxHashMap::default();
    let mut last_read = None;
    for event in events {
        let Progress { entries_read, open_row } = progress.entry(event.container).or_default();
        let last = rows.len() - 1;
        match (event.action, *open_row) {
            (Action::Added, _) => rows[last].added.push(event),
            (Action::LookedAtTheFirst, Some(_)) => {}
            (Action::TookTheFirst, Some(row)) => (rows[row].is_taken, *open_row) = (true, None),
            (action, _) => {
                // Queues that stand side by side keep in step.
                let state = Some((*entries_read, event.size));
                if state != last_read || !rows[last].added.is_empty() {
                    rows.push(Row::default());
                }
                let row = rows.len() - 1;
                rows[row].read.push(event);
                rows[row].is_taken |= action.is_a_take();
                (*entries_read, last_read) = (*entries_read + 1, state);
                *open_row = (!action.is_a_take()).then_some(row);
            }
        }
    }
    rows
}

impl Step {
    fn of((number, Row { read, is_taken, added }): (usize, &Row)) -> Self {
        let entry = (!read.is_empty()).then(|| join(read.iter().map(|event| &event.entry), " "));
        let (took, looked_at) = if *is_taken { (entry, None) } else { (None, entry) };
        let lines = added.iter().map(|event| event.place.clone()).collect::<Option<_>>();
        let added = added.iter().map(|event| event.entry.clone()).collect();
        Self { number, took, looked_at, added, lines: lines.unwrap_or_default() }
    }
}
