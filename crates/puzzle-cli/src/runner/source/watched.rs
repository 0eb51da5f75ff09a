//! A copy of a program whose lists and queues record what goes through them.
//!
//! The record is the file `puzzle-record` in the run's folder. Each of its lines is one event, such as
//!
//! ```text
//! + queue 7 3 21 solver.h<TAB>(94, 1)
//! ```
//!
//! That is the action's sign, `queue` or `list`, a number for the container, its size before the action, the
//! line or 0, the file unless it is the program's own, and the entry. A harness stops once the file is over 1 MiB.

use std::fmt;

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::build::Built;
use super::workshop::Workshop;
use crate::runner::captured::Captured;
use crate::runner::limits::Spent;
use crate::runner::run::{Run, Watch};

pub struct QueueEvent {
    pub action: Action,
    /// A list has many other uses than to be a queue.
    pub is_on_a_list: bool,
    pub container: u64,
    pub size: usize,
    pub place: Option<CodePlace>,
    pub entry: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// `+`
    Added,
    /// `?`
    LookedAtTheFirst,
    /// `-`
    TookTheFirst,
    /// `<`
    TookAnother,
}

impl Action {
    pub fn is_a_take(self) -> bool {
        matches!(self, Self::TookTheFirst | Self::TookAnother)
    }
}

/// A line of the program. In JSON it is a number, or a text such as `solver.h:21`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CodePlace {
    pub other_file: Option<String>,
    pub line: usize,
}

impl fmt::Display for CodePlace {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.other_file {
            Some(file) => write!(formatter, "{file}:{}", self.line),
            None => write!(formatter, "{}", self.line),
        }
    }
}

impl Serialize for CodePlace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.other_file {
            Some(_) => serializer.collect_str(self),
            None => self.line.serialize(serializer),
        }
    }
}

pub struct WatchedRun {
    pub run: Run,
    pub events: Vec<QueueEvent>,
    /// Whether the record was full before the run ended.
    pub is_full: bool,
}

impl Built<'_> {
    pub fn can_be_watched(&self) -> bool {
        !self.source.language.watch.is_empty()
    }

    /// Builds the copy with the same options as the program, and runs it. `None` if it does not build.
    pub fn run_watched(
        &self,
        input: &str,
        has_had_enough: &dyn Fn(Spent) -> bool,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Option<WatchedRun>> {
        let Some(workshop) = self.build_watched(is_late)? else { return Ok(None) };
        let command = self.source.language.run;
        let program = workshop.program(command, self.target, self.limits(), self.program.answer);
        let home = program.new_home()?;
        let give_up = |spent| has_had_enough(spent) || is_late();
        let run = program.run_in(&home, input, Watch { give_up: &give_up, may_flood: true })?;
        let record = Captured::of_file(&home.folder.path().join("puzzle-record"));
        let text = record.head();
        let whole_lines = text.rsplit_once('\n').unwrap_or_default().0;
        let events = whole_lines.lines().filter_map(QueueEvent::read).collect();
        Ok(Some(WatchedRun { run, is_full: record.is_flooded, events }))
    }

    fn build_watched(&self, is_late: &dyn Fn() -> bool) -> Result<Option<Workshop>> {
        let language = self.source.language;
        for watch in language.watch {
            let mut plan = self.workshop.plan.clone();
            watch(&self.source.draft(self.site), &mut plan);
            let workshop = Workshop::open(plan, self.workshop.tools.clone())?;
            if workshop.compile(language.build, self.target, is_late)?.is_done {
                return Ok(Some(workshop));
            }
        }
        Ok(None)
    }
}

impl QueueEvent {
    pub fn read(text: &str) -> Option<Self> {
        let (facts, entry) = text.split_once('\t')?;
        let [sign, kind, container, size, line, file] = Vec::from_iter(facts.splitn(6, ' '))[..]
        else {
            return None;
        };
        let action = match sign {
            "+" => Action::Added,
            "?" => Action::LookedAtTheFirst,
            "-" => Action::TookTheFirst,
            "<" => Action::TookAnother,
            _ => return None,
        };
        let other_file = (!file.is_empty()).then(|| file.into());
        let line = line.parse().ok().filter(|&line| line > 0);
        Some(Self {
            action,
            is_on_a_list: kind == "list",
            container: container.parse().ok()?,
            size: size.parse().ok()?,
            place: line.map(|line| CodePlace { other_file, line }),
            entry: entry.into(),
        })
    }
}
