//! The part of a queue's record that a report shows.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::runner::QueueEvent;

/// The steps to show from the start of the record.
const FIRST_STEPS: usize = 3;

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
