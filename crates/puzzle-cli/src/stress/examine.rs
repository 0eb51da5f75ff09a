//! The whole run of one program. Each stage is given its deadline, and returns what it found.

use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::confirm::{confirm, slowest_in_a_fresh_process};
use super::deadline::Deadline;
use super::exam::Exam;
use super::findings::{extra_output, keeps_state, not_allowed, out_of_bounds};
use super::heavy_boards::heaviest_boards;
use super::judged::JudgedRun;
use super::outcome::{Ending, Explained, Outcome, Pass, Undecided};
use super::queue::watch_the_queue;
use super::reading::Reading;
use super::report::words::Stage;
use super::score::score_of;
use super::search::{Failure, Searched, search};
use super::small_board::shrink_hang;
use super::study::{FOR_ONE_LOOK, Study, manner_of_a_study, study, time_for_a_study};
use super::table::{StartAgain, Subject, Table, Way};
use crate::generate::{Problem, TEST_BOARDS};

const FOR_THE_SEARCH: Duration = Duration::from_secs(15);
const FOR_BOUNDS_AFTER_AN_AC: Duration = Duration::from_secs(7);

/// The wait for the limit cannot begin until the board is chosen, so this is short.
const TO_SHRINK_A_HANG: Duration = Duration::from_millis(1500);

/// What a search has come to, once its suspect has been run alone.
enum Found<J: Problem> {
    Nothing(Vec<JudgedRun<J>>),
    Failure(Box<Failure<J>>),
    /// A hang, which was studied during the wait for its limit.
    Studied(Box<Study<J>>),
}

pub fn examine<J: Exam>(table: &Table<J>) -> Result<Outcome<J>> {
    loop {
        match examine_once(table) {
            Err(error) if error.is::<StartAgain>() => table.subject.clock.start_afresh(),
            outcome => return outcome,
        }
    }
}

fn examine_once<J: Exam>(table: &Table<J>) -> Result<Outcome<J>> {
    let Subject { boards, limits, clock, .. } = table.subject;
    // A count from the user is tried in full, and a long `--timeout` says that they will wait longer.
    let time = match (boards.count, limits.cpu) {
        (Some(_), _) => Duration::MAX,
        (None, Some(_)) => FOR_THE_SEARCH,
        (None, None) => FOR_THE_SEARCH.max(limits.wall.saturating_mul(3)),
    };
    let total = boards.total(is_native(table));
    let Study { explained, findings, score } =
        match find(table, total, Reading::Whole, clock.allow(time, Stage::Search))? {
            Found::Nothing(passed) => return accept(table, &passed),
            Found::Studied(study) => *study,
            Found::Failure(failure) => look_past_extra_output(table, *failure)?,
        };
    Ok(Outcome::new(Ending::Failed(Box::new(explained)), findings, score, clock))
}

fn is_native<J: Problem>(table: &Table<J>) -> bool {
    table.subject.built.is_some_and(|built| built.source.language.is_native())
}

/// Searches until a failure also happens alone.
fn find<J: Exam>(
    table: &Table<J>,
    total: usize,
    reading: Reading,
    deadline: Deadline,
) -> Result<Found<J>> {
    loop {
        let found = match table
            .subject
            .boards
            .prepare_during(total, || search(table, total, reading, deadline))?
        {
            Searched::Passed(runs) => return Ok(Found::Nothing(runs)),
            // A program may be slow only because it prints so much.
            Searched::Failed(suspect)
                if reading != Reading::Whole && suspect.shown.is_slow_and_talkative() =>
            {
                return Ok(Found::Nothing(Vec::new()));
            }
            Searched::Failed(suspect) if suspect.shown.was_given_up() => {
                wait_for_the_limit(table, *suspect)?
            }
            Searched::Failed(suspect) => Found::Failure(Box::new(confirm(table, *suspect)?)),
        };
        match found {
            Found::Failure(failure) if failure.shown.passed() => table.subject.clock.start_afresh(),
            found => return Ok(found),
        }
    }
}

/// Runs a small board that was given up to the real limit. Meanwhile it studies that board on another
/// core, as if the run were sure to fail.
fn wait_for_the_limit<J: Exam>(table: &Table<J>, suspect: Failure<J>) -> Result<Found<J>> {
    let Subject { jobs, status, clock, .. } = table.subject;
    let manner =
        manner_of_a_study(table, suspect.reading, clock.allow(TO_SHRINK_A_HANG, Stage::Shrinking));
    let suspect = Failure { shown: shrink_hang(table, &suspect.shown, manner)?, ..suspect };
    // Its output could be the real fault, and that needs a search of its own.
    let has_printed = !suspect.shown.is_silent() && suspect.reading == Reading::Whole;
    if !suspect.shown.was_given_up() || has_printed || jobs == 1 || table.way() == Way::Alone {
        status.begin("waiting for the time limit", None);
        return Ok(Found::Failure(Box::new(confirm(table, suspect)?)));
    }
    let (failure, study) = thread::scope(|scope| {
        let waiting = scope.spawn(|| {
            let failure = confirm(table, suspect.clone());
            if !failure.as_ref().is_ok_and(|failure| failure.shown.verdict.is_runaway()) {
                clock.call_off();
            }
            failure
        });
        let study = study(table, suspect.clone(), None, time_for_a_study(table));
        status.begin("waiting for the time limit", None);
        (waiting.join().expect("a run does not panic"), study)
    });
    let failure = failure?;
    if !failure.shown.verdict.is_runaway() {
        clock.start_afresh();
        return study.map(|_| Found::Failure(Box::new(failure)));
    }
    Ok(Found::Studied(Box::new(study?.with_the_real_run(failure.shown))))
}

/// If prompts or debug prints are what failed, the search goes on by the answer alone, so that a real
/// fault shows too. Then it studies whichever failure remains.
fn look_past_extra_output<J: Exam>(table: &Table<J>, failure: Failure<J>) -> Result<Study<J>> {
    let Subject { boards, clock, .. } = table.subject;
    let deadline = time_for_a_study(table);
    let share = deadline.share(50, Stage::ExtraOutput);
    let manner = manner_of_a_study(table, Reading::BothEnds, share);
    let Some(mut extra) = clock.survive(extra_output::check(table, &failure.shown, manner))? else {
        return study(table, failure, None, deadline);
    };
    if extra.reading == Reading::Whole {
        return study(table, failure, Some(extra), deadline);
    }
    let total = boards.total(false).min(boards.given() + TEST_BOARDS);
    match clock.survive(find(table, total, extra.reading, share).map(Some))? {
        Some(Found::Studied(mut study)) => {
            study.findings.push(extra.finding());
            Ok(*study)
        }
        Some(Found::Failure(hidden)) => study(table, *hidden, Some(extra), deadline),
        found => {
            extra.is_all = matches!(found, Some(Found::Nothing(runs)) if !runs.is_empty());
            study(table, failure, Some(extra), deadline)
        }
    }
}

/// Ends a search in which nothing has failed.
fn accept<J: Exam>(table: &Table<J>, passed: &[JudgedRun<J>]) -> Result<Outcome<J>> {
    let Subject { boards, built, limits, clock, .. } = table.subject;
    if !boards.are_required_among(passed) {
        return leave_undecided(table, passed);
    }
    let slowest = slowest_in_a_fresh_process(table, passed)?;
    let score = if passed.len() >= TEST_BOARDS { score_of(table, Reading::Whole) } else { None };
    if let Some(calls) = keeps_state::check(table, passed)? {
        let stop = built.and_then(|built| built.stop(&calls.run, None));
        let explained = Explained { stop, ..Explained::of(calls, passed.len() + 1) };
        return Ok(Outcome::new(
            Ending::Failed(Box::new(explained)),
            vec![keeps_state::finding()],
            score,
            clock,
        ));
    }
    let refusal = passed.iter().find_map(|judged| not_allowed::check(&judged.run));
    let overrun = out_of_bounds::check(table, clock.allow(FOR_BOUNDS_AFTER_AN_AC, Stage::Bounds))?;
    let pass =
        Pass { boards: passed.len(), wanted: boards.wanted(is_native(table)), slowest, limits };
    Ok(Outcome::new(
        Ending::Passed(pass),
        refusal.into_iter().chain(overrun).collect(),
        score,
        clock,
    ))
}

/// A program that is this slow probably repeats its work, which the queue of its slowest run will show.
fn leave_undecided<J: Exam>(table: &Table<J>, passed: &[JudgedRun<J>]) -> Result<Outcome<J>> {
    let Subject { boards, limits, clock, .. } = table.subject;
    let heaviest = heaviest_boards(boards.test_boards());
    let heaviest = heaviest.iter().filter_map(|test| table.get(test, Reading::Whole));
    let runs = passed.iter().cloned().chain(heaviest.filter(JudgedRun::passed));
    let slowest = runs.max_by_key(|judged| limits.time_of(judged.run.spent));
    let deadline = clock.allow(FOR_ONE_LOOK, Stage::Queue);
    let queue = slowest.as_ref().map(|slowest| watch_the_queue(table, slowest, deadline));
    let queue = clock.survive(queue.unwrap_or(Ok(None)))?;
    let (right, required) = (passed.len(), boards.required());
    let undecided = Undecided { right, required, limits, slowest, queue };
    Ok(Outcome::new(Ending::Undecided(Box::new(undecided)), Vec::new(), None, clock))
}
