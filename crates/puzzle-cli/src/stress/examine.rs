//! The whole run of one program. Each stage is given its deadline, and returns what it found.

use std::time::Duration;

use anyhow::Result;

use super::diagnose::diagnose;
use super::exam::Exam;
use super::findings::out_of_bounds::check_bounds;
use super::findings::{keeps_state, not_allowed};
use super::inspect::inspect;
use super::look_past::look_past_extra_output;
use super::outcome::{Ending, Explained, Outcome};
use super::queue::watch_the_queue;
use super::rank::{Evidence, rank};
use super::reading::Reading;
use super::report::words::Stage::{Bounds, Diagnosis, ExtraOutput, Line, Queue, Search, Shrinking};
use super::score::{count_the_score, score_of};
use super::search::{Searched, search};
use super::small_board::shrink_failure;
use super::subject::Subject;
use crate::runner::Limits;

/// What the search may take. The stages that study a failure share the same time again.
const BUDGET: Duration = Duration::from_secs(15);

/// The line and the queue need only a run each, and say a lot, so they have time of their own.
const FOR_ONE_LOOK: Duration = Duration::from_secs(5);
const FOR_BOUNDS_AFTER_AN_AC: Duration = Duration::from_secs(7);

pub fn examine<J: Exam>(subject: &Subject<J>) -> Result<Outcome<J>> {
    let (clock, boards, budget) = (&subject.clock, subject.boards, budget(subject.limits));

    // Try boards until one fails. A count from the user is tried in full.
    let time = if boards.count.is_some() { Duration::MAX } else { budget };
    let deadline = clock.allow(time, Search);
    let failure = match search(subject, subject.quickest_pace(), Reading::Whole, deadline)? {
        Searched::Failed(failure) => *failure,
        Searched::KeepsState { runs, calls } => {
            let stop = subject.built.and_then(|built| built.stop(&calls.run, None));
            let explained = Explained {
                boards: runs.len() + 1,
                file: None,
                is_shrunk: false,
                is_scored_by_the_answer: false,
                shown: *calls,
                stop,
                queue: None,
            };
            let ending = Ending::Failed(Box::new(explained));
            return Ok(Outcome::new(
                ending,
                vec![keeps_state::finding()],
                score_of(boards, &runs),
                clock,
            ));
        }
        Searched::Passed { runs, .. } if !boards.are_required_among(&runs) => {
            let ending = Ending::Undecided { right: runs.len(), required: boards.required() };
            return Ok(Outcome::new(ending, Vec::new(), None, clock));
        }
        Searched::Passed { runs, pass } => {
            let refusal = runs.iter().find_map(|judged| judged.run.refusal.clone());
            let overrun = check_bounds(subject, clock.allow(FOR_BOUNDS_AFTER_AN_AC, Bounds))?;
            let refusal = refusal.map(|error| not_allowed::refused(&error));
            let findings = refusal.into_iter().chain(overrun).collect();
            return Ok(Outcome::new(
                Ending::Passed(pass),
                findings,
                score_of(boards, &runs),
                clock,
            ));
        }
    };

    // Study the failure. Each stage may use a share of what the one before it has left.
    let rest = clock.allow(budget, Diagnosis);
    let extra =
        clock.survive(look_past_extra_output(subject, &failure, rest.share(50, ExtraOutput)))?;
    let failure = extra.hidden_failure.unwrap_or(failure);
    let smaller = clock.survive(shrink_failure(subject, &failure, rest.share(33, Shrinking)))?;
    let failure = smaller.unwrap_or(failure);
    let has_extra = extra.finding.is_some();
    let study = clock.survive(diagnose(subject, &failure, has_extra, rest.share(80, Diagnosis)))?;
    let shown = study.example.as_ref().unwrap_or(&failure.shown);

    // Look at the source. None of this changes the verdict.
    let seen = clock.survive(inspect(subject, shown, &study, clock.allow(FOR_ONE_LOOK, Line)))?;
    let elsewhere = match seen.overrun {
        None => clock.survive(check_bounds(subject, rest.share(100, Bounds)))?,
        Some(_) => None,
    };
    let evidence = Evidence { study: &study, extra: extra.finding, source: &seen, elsewhere };
    let findings = rank(shown, evidence);
    let deadline = clock.allow(FOR_ONE_LOOK, Queue);
    let queue = clock.survive(watch_the_queue(subject, shown, &findings, deadline))?;

    // A class needs every score, however long that takes.
    let score = match boards.is_for_a_class {
        true => clock.survive(count_the_score(subject, &failure, extra.reading))?,
        false => score_of(boards, &study.runs),
    };
    let explained = Explained {
        boards: failure.number,
        file: boards.file_of(&failure.first.test),
        is_shrunk: shown.test != failure.first.test,
        is_scored_by_the_answer: extra.reading != Reading::Whole,
        shown: shown.clone(),
        stop: seen.stop,
        queue,
    };
    Ok(Outcome::new(Ending::Failed(Box::new(explained)), findings, score, clock))
}

/// A long `--timeout` says that the user will wait longer.
fn budget(limits: Limits) -> Duration {
    if limits.cpu.is_some() { BUDGET } else { BUDGET.max(limits.wall.saturating_mul(3)) }
}
