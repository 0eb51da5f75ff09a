//! A copy of a program whose queues record what goes through them.
//!
//! The record is the file `puzzle-record` in the run's folder. Each of its lines is one event: `+` for an
//! entry that is added or `-` for one that is taken, the user's line or 0, a space, and the entry as text.

use anyhow::Result;

use super::build::Built;
use super::plan::MOST_EVENTS;
use super::workshop::Workshop;
use crate::runner::captured::Captured;
use crate::runner::limits::Spent;
use crate::runner::run::{Run, Watch};

pub struct QueueEvent {
    pub is_added: bool,
    pub line: Option<usize>,
    pub entry: String,
}

pub struct WatchedRun {
    pub run: Run,
    pub events: Vec<QueueEvent>,
    /// Whether the record was full before the run ended.
    pub is_full: bool,
}

impl Built<'_> {
    pub fn can_be_watched(&self) -> bool {
        self.source.language.watch.is_some()
    }

    /// Builds the copy with the same options as the program, and runs it. `None` if it does not build.
    pub fn run_watched(
        &self,
        input: &str,
        has_had_enough: &dyn Fn(Spent) -> bool,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Option<WatchedRun>> {
        let language = self.source.language;
        let mut plan = self.workshop.plan.clone();
        language.watch.inspect(|watch| watch(&self.source.draft(self.site), &mut plan));
        let workshop = Workshop::open(plan, self.workshop.tools.clone())?;
        if !workshop.compile(language.build, self.target, is_late)?.is_done {
            return Ok(None);
        }
        let program =
            workshop.program(language.run, self.target, self.limits(), self.program.answer);
        let home = program.new_home()?;
        let give_up = |spent| has_had_enough(spent) || is_late();
        let run = program.run_in(&home, input, Watch { give_up: &give_up, may_flood: true })?;
        let record = Captured::of_file(&home.folder.path().join("puzzle-record")).head();
        let events = Vec::from_iter(record.lines().filter_map(event));
        Ok(Some(WatchedRun { run, is_full: events.len() >= MOST_EVENTS, events }))
    }
}

fn event(text: &str) -> Option<QueueEvent> {
    let (line, entry) = text.strip_prefix(['+', '-'])?.split_once(' ')?;
    let line = line.parse().ok().filter(|&line| line > 0);
    Some(QueueEvent { is_added: text.starts_with('+'), line, entry: entry.into() })
}
