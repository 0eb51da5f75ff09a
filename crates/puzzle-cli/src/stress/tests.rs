//! Budgets, timeouts and reruns, against programs that are only closures and a clock that is only a number.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use anyhow::Result;
use puzzle_core::snakes::{self, Judge, Rules};
use puzzle_parse::{Options, Reader};

use super::boards::Boards;
use super::budget::Budget;
use super::examine::examine;
use super::outcome::{CutShort, Outcome};
use super::pool::Pool;
use super::status::Status;
use crate::diagnosis::verdict::Verdict;
use crate::runner::limits::{Limits, MIB, Spent};
use crate::runner::run::{End, Run, Runner, Watch};
use crate::signals::Interrupted;
use crate::snakes::Snakes;

const JUDGE: Judge = Judge::Boj16928;
const BUDGET: Duration = Duration::from_secs(15);
const TICK: Duration = Duration::from_millis(10);
const FOR_EVER: Duration = Duration::MAX;

fn limits() -> Limits {
    Limits::judged(Duration::from_secs(5), 512 * MIB)
}

/// What a fake program knows as it starts.
struct Call {
    right: usize,
    jumps: usize,
    /// How many runs began before it.
    number: usize,
}

enum Act {
    /// Prints a count after using the processor for so long.
    Work(usize, Duration),
    Sleep,
    Interrupt,
}

struct Fake<F> {
    act: F,
    calls: AtomicUsize,
    waited: Mutex<Duration>,
}

impl<F: Fn(Call) -> Act + Sync> Runner for Fake<F> {
    fn run(&self, input: &str, Watch { give_up, .. }: Watch) -> Result<Run> {
        let format = puzzle_parse::snakes::Format::new(JUDGE, Rules::CLASSIC);
        let mut reader = Reader::new(input.as_bytes(), format, Options::default());
        // Another judge's format gets the answer for a bare board.
        let board = reader
            .next_input()
            .map_or(snakes::Board::new(Rules::CLASSIC, &[])?, |boards| boards.unwrap()[0].clone());
        let (right, jumps) = (snakes::fewest_rolls(&board).unwrap(), board.jumps().len());
        let (count, needs, cpu_tick) =
            match (self.act)(Call { right, jumps, number: self.calls.fetch_add(1, SeqCst) }) {
                Act::Work(count, needs) => (count, needs, TICK),
                Act::Sleep => (0, FOR_EVER, Duration::ZERO),
                Act::Interrupt => return Err(Interrupted.into()),
            };
        let mut spent = Spent::default();
        let end = loop {
            match limits().passed(spent) {
                _ if spent.cpu >= needs => break End::Finished,
                Some(limit) => break End::Over(limit),
                None if give_up(spent) => break End::Abandoned,
                None => (spent.wall, spent.cpu) = (spent.wall + TICK, spent.cpu + cpu_tick),
            }
        };
        *self.waited.lock().unwrap() += spent.wall;
        let answer = if end == End::Finished { format!("{count}\n") } else { String::new() };
        Ok(Run { end, spent, answer, debug: String::new(), stderr: String::new() })
    }
}

/// The outcome, and how long all the runs took.
fn stress(jobs: usize, act: impl Fn(Call) -> Act + Sync) -> (Outcome<Judge>, Duration) {
    stress_with_count(Some(120), jobs, act)
}

fn stress_with_count(
    count: Option<usize>,
    jobs: usize,
    act: impl Fn(Call) -> Act + Sync,
) -> (Outcome<Judge>, Duration) {
    let fake = Fake { act, calls: AtomicUsize::new(0), waited: Mutex::default() };
    let (puzzle, status) = (Snakes::from(JUDGE), Status::with(indicatif::ProgressBar::hidden()));
    let boards = Boards::new(Vec::new(), JUDGE, 1, count);
    let budget = Budget::new(Duration::MAX);
    let outcome =
        examine(Pool::new(&puzzle, &fake, limits(), &status, &budget, jobs), &boards).unwrap();
    (outcome, fake.waited.into_inner().unwrap())
}

fn jumps(outcome: &Outcome<Judge>) -> usize {
    outcome.failure().unwrap().shown.test.boards()[0].jumps().len()
}

fn names(outcome: &Outcome<Judge>) -> Vec<&str> {
    outcome.findings().iter().map(|finding| finding.name()).collect()
}

#[test]
fn a_slow_wrong_program_stops_at_the_budget_and_says_so() {
    let each = Duration::from_millis(500);
    let (outcome, waited) = stress(1, |call| Act::Work(call.right + 1, each));
    assert_eq!(
        (outcome.verdict(), outcome.cut_short()),
        (Verdict::WrongAnswer, Some(CutShort::Budget))
    );
    assert!(waited > BUDGET / 2 && waited < BUDGET + 20 * each, "{waited:?}");
}

#[test]
fn the_search_stops_at_its_budget_unless_the_user_gave_a_count() {
    let each = Duration::from_millis(900);
    let (outcome, waited) = stress_with_count(None, 1, |call| Act::Work(call.right, each));
    assert_eq!(
        (outcome.verdict(), outcome.cut_short()),
        (Verdict::Accepted, Some(CutShort::Budget))
    );
    assert!(outcome.boards() > 10 && waited < BUDGET + each, "{waited:?}");

    let (outcome, _) = stress(1, |call| Act::Work(call.right, each));
    assert_eq!((outcome.boards(), outcome.cut_short()), (120, None));
}

#[test]
fn a_slow_program_is_given_the_heaviest_boards_next() {
    // It is too slow only on long routes, which the first boards do not have.
    let needs = |rolls| if rolls >= 17 { FOR_EVER } else { Duration::from_millis(900) };
    let (outcome, waited) =
        stress_with_count(None, 1, |call| Act::Work(call.right, needs(call.right)));
    assert_eq!((outcome.verdict(), outcome.boards()), (Verdict::TimeLimit, 2));
    assert!(waited < 2 * BUDGET, "{waited:?}");
}

#[test]
fn a_quick_wrong_program_is_not_cut_short() {
    let (outcome, _) = stress(1, |call| Act::Work(call.right + 1, TICK));
    assert_eq!((outcome.cut_short(), jumps(&outcome)), (None, 2));
}

#[test]
fn an_endless_loop_is_shrunk_with_short_runs_and_shown_only_after_a_full_one() {
    let (outcome, waited) =
        stress(1, |call| Act::Work(call.right, if call.jumps > 4 { FOR_EVER } else { TICK }));
    let judged = &outcome.failure().unwrap().shown;
    assert_eq!((judged.verdict, jumps(&outcome)), (Verdict::TimeLimit, 5));
    assert!(matches!(judged.run.end, End::Over(_)));
    assert!(waited < limits().cpu.unwrap() + BUDGET, "{waited:?}");
}

#[test]
fn a_board_that_is_only_slow_is_never_shown_as_a_timeout() {
    let needs = |jumps| match jumps {
        ..=2 => TICK,
        3..=25 => Duration::from_secs(4) * u32::from(jumps > 20) + TICK,
        _ => FOR_EVER,
    };
    let (outcome, _) = stress(1, |call| Act::Work(call.right, needs(call.jumps)));
    assert!(outcome.verdict() == Verdict::TimeLimit && jumps(&outcome) > 25);
}

#[test]
fn one_starved_run_is_forgiven_but_a_program_that_always_waits_is_not() {
    for jobs in [1, 4] {
        let (outcome, _) =
            stress(
                jobs,
                |call| if call.number == 7 { Act::Sleep } else { Act::Work(call.right, TICK) },
            );
        assert_eq!((outcome.verdict(), outcome.boards()), (Verdict::Accepted, 120));
        assert_eq!(stress(jobs, |_| Act::Sleep).0.verdict(), Verdict::TimeLimit);
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_blamed_on_parallel_runs_only_if_there_were_some() {
    let once_wrong = |call: Call| Act::Work(call.right + usize::from(call.number == 7), TICK);
    assert_eq!(stress(4, once_wrong).0.verdict(), Verdict::Accepted);
    let (alone, _) = stress(1, once_wrong);
    assert_eq!((alone.verdict(), names(&alone)), (Verdict::WrongAnswer, vec!["unsteady"]));
    let (flaky, _) = stress(4, |call| Act::Work(call.right + call.number % 2, TICK));
    assert_eq!((flaky.verdict(), names(&flaky)), (Verdict::WrongAnswer, vec!["unsteady"]));
}

#[test]
fn an_interruption_after_a_failure_keeps_the_best_board_so_far() {
    let first_failure = AtomicUsize::new(usize::MAX);
    let (outcome, _) = stress(1, |call| {
        // The first failure has jumps to spare, so shrinking soon finds a smaller one.
        let has_failed = first_failure.load(SeqCst) < usize::MAX;
        let is_wrong = call.jumps > if has_failed { 10 } else { 25 };
        if is_wrong {
            first_failure.fetch_min(call.number, SeqCst);
        }
        match call.number.saturating_sub(first_failure.load(SeqCst)) {
            ..40 => Act::Work(call.right + usize::from(is_wrong), TICK),
            _ => Act::Interrupt,
        }
    });
    assert_eq!(outcome.cut_short(), Some(CutShort::Interrupt));
    assert!(outcome.failure().unwrap().is_shrunk() && jumps(&outcome) > 10, "{}", jumps(&outcome));
}

#[test]
fn unless_it_is_cut_short_a_report_is_the_same_for_any_jobs() {
    for millis in [10, 40, 80] {
        let report = |jobs| {
            let (outcome, _) = stress(jobs, |call| {
                Act::Work(call.right + call.jumps % 2, Duration::from_millis(millis))
            });
            let findings: Vec<_> = outcome.findings().to_vec();
            outcome
                .cut_short()
                .is_none()
                .then(|| (outcome.failure().unwrap().shown.test.clone(), findings))
        };
        let (one, two) = (report(1), report(2));
        assert!(one == two || one.is_none(), "{millis} ms");
        assert!(one.is_some() || millis > 10);
    }
}
