//! A copy of a program whose queues record what goes through them.
//!
//! The record is the file `puzzle-record` in the run's folder. Each of its lines is one event: `+` for an
//! entry that is added or `-` for one that is taken, the user's line or 0, a space, and the entry as text.

use anyhow::Result;

use super::build::Built;
use super::outline::Outline;
use super::plan::{Draft, Plan};
use super::workshop::Workshop;
use crate::runner::folder::Folder;
use crate::runner::languages::java;
use crate::runner::run::{Run, Watch};
use crate::runner::tap::Captured;

/// A harness records no more than this. A right search on a judge's board has far fewer.
const MOST_EVENTS: usize = 5000;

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
    pub fn run_watched(&self, input: &str, watch: Watch) -> Result<Option<WatchedRun>> {
        let language = self.source.language;
        let mut plan = self.workshop.plan.clone();
        language.watch.inspect(|watch| watch(&self.source.draft(self.site), &mut plan));
        let workshop = Workshop::open(plan, self.workshop.tools.clone())?;
        if !workshop.compile(language.build, self.target)?.is_done {
            return Ok(None);
        }
        let program =
            workshop.program(language.run, self.target, self.limits(), self.program.answer);
        let folder = Folder::new()?;
        let run = program.run_in(&folder, input, watch)?;
        let record = Captured::of_file(&folder.path().join("puzzle-record")).head();
        let events = Vec::from_iter(record.lines().filter_map(event));
        Ok(Some(WatchedRun { run, is_full: events.len() >= MOST_EVENTS, events }))
    }
}

fn event(text: &str) -> Option<QueueEvent> {
    let (line, entry) = text.strip_prefix(['+', '-'])?.split_once(' ')?;
    let line = line.parse().ok().filter(|&line| line > 0);
    Some(QueueEvent { is_added: text.starts_with('+'), line, entry: entry.into() })
}

fn filled(harness: &str, plan: &Plan) -> String {
    harness.replace("PUZZLE_FILE", &plan.name).replace("PUZZLE_EVENTS", &MOST_EVENTS.to_string())
}

pub fn watch_python(_draft: &Draft, plan: &mut Plan) {
    plan.add(
        "puzzleharness/record.py",
        filled(include_str!("../languages/python/record.py"), plan),
    );
    plan.run_through = Some("puzzleharness/record.py");
}

pub fn watch_cpp(draft: &Draft, plan: &mut Plan) {
    let are_wide = !has_a_narrow_field(&draft.outline);
    let header = filled(include_str!("../languages/cpp/queue.h"), plan);
    plan.add(
        "puzzleharness/queue.h",
        header.replace("PUZZLE_FIELDS_ARE_WIDE", &are_wide.to_string()),
    );
    plan.options.extend(["-include", "puzzleharness/queue.h"].map(Into::into));
}

/// Whether some struct has a field that would be misread as an int.
fn has_a_narrow_field(outline: &Outline) -> bool {
    const NARROW: [&str; 8] =
        ["char", "short", "bool", "float", "int8_t", "uint8_t", "int16_t", "uint16_t"];
    NARROW.into_iter().any(|kind| {
        outline.after(&[kind]).any(|rest| match *rest {
            [_, "(", ..] | ["operator", ..] | [] => false,
            [name, ..] => outline.scopes_of(&[kind, name]).iter().any(|scopes| !scopes.is_empty()),
        })
    })
}

/// A class beside the source hides Java's own, unless the source asks for that one by its full name.
pub fn watch_java(draft: &Draft, plan: &mut Plan) {
    for class in ["LinkedList", "ArrayDeque"] {
        let full_name = format!("java.util.{class}");
        plan.text =
            plan.text.replace(&format!("import {full_name};"), "").replace(&full_name, class);
    }
    let package = java::package(&draft.outline).concat();
    let heading = if package.is_empty() { package } else { format!("package {package}\n") };
    let classes = filled(include_str!("../languages/java/Queues.java"), plan);
    plan.add_compiled("PuzzleHarnessQueues.java", heading + &classes);
}
