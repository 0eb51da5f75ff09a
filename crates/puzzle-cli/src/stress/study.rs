//! The study of a failure: a small board, the findings, the line, the queue and the score.

use std::time::Duration;

use anyhow::Result;

use super::deadline::Deadline;
use super::diagnose::diagnose;
use super::exam::Exam;
use super::findings::extra_output::ExtraOutput;
use super::findings::finding::Finding;
use super::findings::{never_ends, out_of_bounds};
use super::inspect::inspect;
use super::judged::JudgedRun;
use super::outcome::{Explained, Score};
use super::patience::Patience;
use super::queue::watch_the_queue;
use super::rank::{Evidence, rank};
use super::reading::Reading;
use super::report::words::Stage;
use super::score::{count_the_score, score_of};
use super::search::Failure;
use super::small_board::shrink_failure;
use super::table::{Manner, Subject, Table};
use crate::generate::Problem;

/// Extra output, shrinking, the findings and the array bounds share this.
const FOR_A_STUDY: Duration = Duration::from_secs(5);

/// The line and the queue need only a run each, and say a lot, so they have time of their own.
pub const FOR_ONE_LOOK: Duration = Duration::from_secs(5);

pub struct Study<J: Problem> {
    pub explained: Explained<J>,
    /// Best first.
    pub findings: Vec<Finding>,
    pub score: Option<Score>,
}

impl<J: Problem> Study<J> {
    /// For a study that was made before the run to the limit had ended.
    pub fn with_the_real_run(mut self, shown: JudgedRun<J>) -> Self {
        for finding in self.findings.iter_mut().filter(|one| one.name == never_ends::NAME) {
            *finding = never_ends::about(&shown);
        }
        self.explained.shown = shown;
        self
    }
}

/// A long `--timeout` says that the user will wait longer.
pub fn time_for_a_study<'a, J: Problem>(table: &Table<'a, J>) -> Deadline<'a> {
    let Subject { limits, clock, .. } = table.subject;
    let time = if limits.cpu.is_some() { FOR_A_STUDY } else { FOR_A_STUDY.max(limits.wall) };
    clock.allow(time, Stage::Diagnosis)
}

pub fn manner_of_a_study<'a, J: Problem>(
    table: &Table<J>,
    reading: Reading,
    deadline: Deadline<'a>,
) -> Manner<'a> {
    Manner {
        reading,
        patience: Patience::in_the_study(&table.times(), table.subject.limits),
        deadline,
    }
}

pub fn study<J: Exam>(
    table: &Table<J>,
    failure: Failure<J>,
    extra: Option<ExtraOutput>,
    deadline: Deadline,
) -> Result<Study<J>> {
    let Subject { boards, clock, .. } = table.subject;
    // Each stage may use a share of what the one before it has left.
    let manner = manner_of_a_study(table, failure.reading, deadline);
    let for_a_share =
        |percent, stage| Manner { deadline: deadline.share(percent, stage), ..manner };
    let smaller =
        clock.survive(shrink_failure(table, &failure, for_a_share(33, Stage::Shrinking)))?;
    let failure = smaller.unwrap_or(failure);
    let diagnosis = clock.survive(diagnose(table, &failure, extra.is_some(), manner))?;
    let shown = diagnosis.example.as_ref().unwrap_or(&failure.shown);

    // Look at the source. None of this changes the verdict.
    let for_bounds = deadline.share(100, Stage::Bounds);
    let for_the_line = Manner { deadline: clock.allow(FOR_ONE_LOOK, Stage::Line), ..manner };
    let seen = clock.survive(inspect(table, shown, &diagnosis, for_the_line))?;
    let may_overrun_elsewhere =
        seen.overrun.is_none() && !diagnosis.is_complete && !shown.was_stopped();
    let elsewhere = if may_overrun_elsewhere {
        clock.survive(out_of_bounds::check(table, for_bounds))?
    } else {
        None
    };
    let evidence = Evidence {
        diagnosis: &diagnosis,
        extra: extra.as_ref().map(ExtraOutput::finding),
        source: &seen,
        elsewhere,
        is_finished: clock.has_finished_the_checks(),
    };
    let findings = rank(shown, evidence);
    let queue = match findings.first().is_some_and(|first| first.leaves_the_cause_open) {
        true => {
            clock.survive(watch_the_queue(table, shown, clock.allow(FOR_ONE_LOOK, Stage::Queue)))?
        }
        false => None,
    };

    // A class needs every score, however long that takes.
    let reading = extra.map_or(failure.reading, |extra| extra.reading);
    let score = match boards.is_for_a_class {
        true => clock.survive(count_the_score(table, reading, shown.verdict.is_runaway()))?,
        false => score_of(table, reading),
    };
    let explained = Explained {
        file: boards.file_of(&failure.first),
        is_shrunk: shown.test != failure.first,
        is_scored_by_the_answer: reading != Reading::Whole,
        stop: seen.stop,
        queue,
        ..Explained::of(shown.clone(), failure.number)
    };
    Ok(Study { explained, findings, score })
}
