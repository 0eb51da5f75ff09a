//! Where in its own source a program crashed, or was when it had to be stopped.

use std::time::Duration;

use anyhow::Result;

use super::build::Built;
use super::loops::Busy;
use super::traces::Raised;
use super::{loops, traces};
use crate::runner::languages::c::sanitizer::{self, Overrun};
use crate::runner::limits::Spent;
use crate::runner::run::{End, Run, Runner, Watch};
use crate::term::cut;

/// A sampled run is stopped once it has used this much of the processor, or waited this long.
const SAMPLING_CPU: Duration = Duration::from_millis(700);
const SAMPLING_WALL: Duration = Duration::from_secs(2);
/// A busy machine, or a heavy import, can take up the whole of the first period.
const PERIODS_FOR_A_SLOW_START: u32 = 4;

const LONGEST_ERROR: usize = 150;

#[derive(Clone)]
pub struct Stop {
    pub line: usize,
    pub why: Why,
    /// The line that called the function that crashed.
    pub caller: Option<usize>,
    /// What the names on the line held, each as `name = value`.
    pub values: Vec<String>,
}

impl Stop {
    pub fn at(line: usize, why: Why) -> Self {
        Self { line, why, caller: None, values: Vec::new() }
    }
}

#[derive(Clone)]
pub enum Why {
    /// In the runtime's own words.
    Error(String),
    /// The same, for a recursion that used up the stack.
    TooDeep(String),
    /// Where those words would mean nothing to a beginner.
    Overrun(Overrun),
    InLoop,
    Recursing,
    MostlyThere,
}

impl Built<'_> {
    /// A run on an input that it `failed` on, made to show where: sampled if it was stopped, and
    /// otherwise inspected or sanitized. `None` if the language has no such run.
    pub fn look_again(
        &self,
        input: &str,
        failed: &Run,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let language = self.source.language;
        let was_stopped = matches!(failed.end, End::Over(_) | End::Abandoned);
        let has_an_error =
            || matches!(self.crashed_line(failed), Some(Stop { why: Why::Error(_), .. }));
        let program = match (language.sampler, language.inspector) {
            (Some(sampler), _) if was_stopped => Some(self.run_by(sampler)),
            _ if was_stopped => self.under_sanitizers(&[sanitizer::SAMPLES]),
            (_, Some(inspector)) if has_an_error() => Some(self.run_by(inspector)),
            _ => self.under_sanitizers(&[]),
        };
        let Some(program) = program else { return Ok(None) };
        let run_for = |periods: u32| {
            let give_up = |Spent { cpu, wall, .. }| {
                let has_samples = cpu > SAMPLING_CPU * periods || wall > SAMPLING_WALL * periods;
                was_stopped && has_samples || is_late()
            };
            program.run(input, Watch { give_up: &give_up, may_flood: true })
        };
        let run = run_for(1)?;
        let never_got_going = run.end == End::Abandoned && self.busy_line(&run).is_none();
        if never_got_going && !is_late() {
            return run_for(PERIODS_FOR_A_SLOW_START).map(Some);
        }
        Ok(Some(run))
    }

    /// `again` is what [`Self::look_again`] gave.
    pub fn stop(&self, failed: &Run, again: Option<&Run>) -> Option<Stop> {
        let was_stopped = matches!(failed.end, End::Over(_) | End::Abandoned);
        // A program whose thread has crashed still ends with exit code 0.
        if failed.end == End::Finished && !failed.stderr.contains("Exception in thread") {
            return None;
        }
        // The sanitized build has wider limits, so it may finish where the judge would have stopped it.
        let fails_too = |run: &Run| match run.end {
            End::Abandoned | End::Over(_) => true,
            End::Finished => self.limits().exceeded(run.spent).is_some(),
            End::Crashed(_) => false,
        };
        let busy = again.filter(|run| was_stopped && fails_too(run));
        let stop = (busy.and_then(|run| self.busy_line(run)))
            .or_else(|| self.crashed_line(failed))
            .or_else(|| self.crashed_line(again?))?;
        let label = format!("puzzle-value {} ", stop.line);
        let lines = again.into_iter().flat_map(|run| run.stderr.lines());
        let values = lines.filter_map(|line| line.strip_prefix(&label)).map(Into::into).collect();
        Some(Stop { values, ..stop })
    }

    pub fn crashed_line(&self, run: &Run) -> Option<Stop> {
        let errors = self.source.language.errors;
        let (lines, error) = errors.crash(&run.stderr, self.copy_name())?;
        // A harness may have added lines of its own at the end.
        let mut lines = lines.into_iter().filter(|&line| self.source.line(line).is_some());
        let line = lines.next()?;
        let words = cut(&self.in_users_terms(error), LONGEST_ERROR);
        let why = match sanitizer::overrun(error) {
            Some(overrun) => Why::Overrun(overrun),
            None if errors.kind_of(error) == Raised::TooDeep => Why::TooDeep(words),
            None => Why::Error(words),
        };
        Some(Stop { caller: lines.find(|&other| other != line), ..Stop::at(line, why) })
    }

    /// A run's stderr, for a report. If the report has the `stop`, the trace would only say it again.
    pub fn stderr_to_show(&self, run: &Run, stop: Option<&Stop>) -> String {
        let is_told = match stop.map(|stop| &stop.why) {
            // The trace of a deep recursion is so long that we may not have its start.
            Some(Why::TooDeep(_)) => return String::new(),
            why => matches!(why, Some(Why::Error(_))),
        };
        let is_trace = |line: &&str| is_told && traces::starts_a_crash(line, self.copy_name());
        let before = run.stderr.split_inclusive('\n').take_while(|line| !is_trace(line));
        self.in_users_terms(&String::from_iter(before))
    }

    fn busy_line(&self, sampled: &Run) -> Option<Stop> {
        let stacks = traces::stacks(&sampled.stderr, self.copy_name());
        Some(match loops::locate(&self.source.text, &stacks)? {
            Busy::InLoop(line) => Stop::at(line, Why::InLoop),
            Busy::Recursing(line) => Stop::at(line, Why::Recursing),
            Busy::MostlyAt(line) => Stop::at(line, Why::MostlyThere),
        })
    }
}
