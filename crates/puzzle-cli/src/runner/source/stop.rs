//! Where in its own source a program crashed, or was when it had to be stopped.

use std::time::Duration;

use anyhow::Result;

use super::build::Built;
use super::loops::{self, Busy};
use super::sanitizer::{self, Overrun};
use super::traces;
use crate::runner::limits::Spent;
use crate::runner::run::{End, Run, Runner, Watch};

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
    /// sanitized where it can be. `None` if the language has no such run.
    pub fn look_again(
        &self,
        input: &str,
        failed: &Run,
        has_time_for: &dyn Fn(Duration) -> bool,
    ) -> Result<Option<Run>> {
        let was_stopped = matches!(failed.end, End::Over(_));
        let program = if was_stopped { &self.sampled } else { &self.sanitized };
        let Some(program) = program else { return Ok(None) };
        let run_for = |periods: u32, before: Duration| {
            let give_up = |Spent { cpu, wall, .. }| {
                let has_samples = cpu > SAMPLING_CPU * periods || wall > SAMPLING_WALL * periods;
                was_stopped && has_samples || !has_time_for(before + wall)
            };
            program.run(input, Watch { give_up: &give_up, may_flood: true })
        };
        let run = run_for(1, Duration::ZERO)?;
        let never_got_going = run.end == End::Abandoned && self.busy_line(&run).is_none();
        if never_got_going && has_time_for(2 * run.spent.wall) {
            return run_for(PERIODS_FOR_A_SLOW_START, run.spent.wall).map(Some);
        }
        Ok(Some(run))
    }

    /// `again` is what [`Self::look_again`] gave.
    pub fn stop(&self, failed: &Run, again: Option<&Run>) -> Option<Stop> {
        let was_stopped = matches!(failed.end, End::Over(_));
        if failed.end == End::Finished {
            return None;
        }
        let busy =
            again.filter(|run| was_stopped && matches!(run.end, End::Abandoned | End::Over(_)));
        busy.and_then(|run| self.busy_line(run))
            .or_else(|| self.crashed_line(failed))
            .or_else(|| self.crashed_line(again?))
    }

    pub fn crashed_line(&self, run: &Run) -> Option<Stop> {
        let (lines, error) =
            traces::crash(&run.stderr, self.copy_name(), self.source.language.trace)?;
        // A harness may have added lines of its own at the end.
        let line = lines.into_iter().find(|&line| self.source.line(line).is_some())?;
        if let Some(overrun) = sanitizer::cryptic_overrun(error) {
            return Some(Stop { line, why: Why::Overrun(overrun) });
        }
        let why = if traces::is_overflow(error) { Why::TooDeep } else { Why::Error };
        let error = self.in_users_terms(error);
        Some(Stop { line, why: why(error[..error.floor_char_boundary(LONGEST_ERROR)].into()) })
    }

    fn busy_line(&self, sampled: &Run) -> Option<Stop> {
        Some(
            match loops::locate(
                &self.source.text,
                &traces::stacks(&sampled.stderr, self.copy_name()),
            )? {
                Busy::InLoop(line) => Stop { line, why: Why::InLoop },
                Busy::Recursing(line) => Stop { line, why: Why::Recursing },
                Busy::MostlyAt(line) => Stop { line, why: Why::MostlyThere },
            },
        )
    }
}
