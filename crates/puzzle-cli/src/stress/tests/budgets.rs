//! Budgets, timeouts and reruns, against programs that are only closures and a clock that is only a number.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use anyhow::Result;
use puzzle_core::snakes::{self, Judge};

use super::pipeline::examine_fake;
use crate::generate::test_boards::{TEST_BOARDS, TestBoards};
use crate::runner::limits::{Limit, Limits, MIB, Spent};
use crate::runner::run::{End, Run, Runner, Watch};
use crate::stress::boards::Boards;
use crate::stress::deadline::Clock;
use crate::stress::examine::examine;
use crate::stress::heavy_boards::is_light;
use crate::stress::judged::Verdict;
use crate::stress::outcome::{CutShort, Ending, Outcome, Score, Undecided};
use crate::stress::patience::Patience;
use crate::stress::reading::Reading;
use crate::stress::report::words::Stage;
use crate::stress::status::Status;
use crate::stress::table::{Manner, Subject, Table};
use crate::term::signals::Interrupted;

const JUDGE: Judge = Judge::Boj16928;
const SEARCH: Duration = Duration::from_secs(15);
const STUDY: Duration = Duration::from_secs(5);
const TICK: Duration = Duration::from_millis(10);
const FOR_EVER: Duration = Duration::MAX;

fn limits() -> Limits {
    Limits::judged(Duration::from_secs(5), 512 * MIB)
}

/// What a fake program knows as it starts.
struct Call {
    right: usize,
    jumps: usize,
    board: snakes::Board,
    /// How many runs began before it.
    number: usize,
}

enum Act {
    /// Prints a count after using the processor for so long.
    Work(usize, Duration),
    /// Goes over the memory limit after using the processor for so long.
    Hoard(Duration),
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
        let board = puzzle_parse::snakes::parse(input).unwrap();
        let (right, jumps) = (snakes::fewest_rolls(&board).unwrap(), board.jumps().len());
        let (count, needs, cpu_tick, own_end) =
            match (self.act)(Call { right, jumps, board, number: self.calls.fetch_add(1, SeqCst) })
            {
                Act::Work(count, needs) => (count, needs, TICK, End::Finished),
                Act::Hoard(needs) => (0, needs, TICK, End::Over(Limit::Memory(limits().memory))),
                Act::Sleep => (0, FOR_EVER, Duration::ZERO, End::Finished),
                Act::Interrupt => return Err(Interrupted.into()),
            };
        let mut spent = Spent::default();
        let end = loop {
            match limits().exceeded(spent) {
                _ if spent.cpu >= needs => break own_end,
                Some(limit) => break End::Over(limit),
                None if give_up(spent) => break End::Abandoned,
                None => {
                    (spent.wall, spent.cpu) = (spent.wall + TICK, spent.cpu + cpu_tick);
                    *self.waited.lock().unwrap() += TICK;
                }
            }
        };
        let answer = if end == End::Finished { format!("{count}\n") } else { String::new() };
        Ok(Run { end, spent, answer, debug: String::new(), stderr: String::new(), refusal: None })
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
    stress_on(&Boards::new(Vec::new(), JUDGE, 1, count, false), jobs, act)
}

fn in_a_class(seed: u64, act: impl Fn(Call) -> Act + Sync) -> (Outcome<Judge>, Duration) {
    stress_on(&Boards::new(Vec::new(), JUDGE, seed, Some(2), true), 1, act)
}

fn stress_on(
    boards: &Boards<Judge>,
    jobs: usize,
    act: impl Fn(Call) -> Act + Sync,
) -> (Outcome<Judge>, Duration) {
    let fake = Fake { act, calls: AtomicUsize::new(0), waited: Mutex::default() };
    let outcome = examine_fake(boards, &fake, limits(), jobs, &fake.waited);
    (outcome, fake.waited.into_inner().unwrap())
}

fn test_boards() -> Vec<snakes::Board> {
    TestBoards::new(JUDGE).tests.iter().map(|test| test.boards()[0].clone()).collect()
}

fn score(right: usize) -> Option<Score> {
    Some(Score { right, of: TEST_BOARDS })
}

fn jumps(outcome: &Outcome<Judge>) -> usize {
    outcome.failure().unwrap().shown.test.boards()[0].jumps().len()
}

fn names(outcome: &Outcome<Judge>) -> Vec<&str> {
    outcome.findings.iter().map(|finding| finding.name).collect()
}

#[test]
fn a_slow_wrong_program_stops_at_the_budget_and_says_so() {
    let each = Duration::from_millis(500);
    let (outcome, waited) = stress(1, |call| Act::Work(call.right + 1, each));
    assert_eq!(
        (outcome.verdict(), outcome.cut_short),
        (Some(Verdict::WrongAnswer), Some(CutShort::Budget))
    );
    assert!(waited > STUDY / 2 && waited < STUDY + 10 * each, "{waited:?}");
}

#[test]
fn there_is_no_verdict_until_every_test_board_has_been_run() {
    let each = Duration::from_millis(900);
    let (outcome, waited) = stress_with_count(None, 1, |call| Act::Work(call.right, each));
    let Ending::Undecided(undecided) = &outcome.ending else { panic!("there was a verdict") };
    assert!(matches!(**undecided, Undecided { right: 10.., required: TEST_BOARDS, .. }));
    assert_eq!(undecided.slowest.as_ref().unwrap().run.spent.cpu, each);
    assert_eq!((outcome.cut_short, outcome.score), (Some(CutShort::Budget), None));
    assert!(waited < SEARCH + each, "{waited:?}");

    let (outcome, _) = stress_with_count(Some(TEST_BOARDS), 1, |call| Act::Work(call.right, each));
    assert_eq!((outcome.verdict(), outcome.score), (Some(Verdict::Accepted), score(TEST_BOARDS)));

    let (outcome, _) = stress_with_count(None, 1, |call| Act::Work(call.right, 5 * TICK));
    assert_eq!((outcome.score, &*outcome.unfinished), (score(TEST_BOARDS), &[Stage::Search][..]));
}

#[test]
fn a_small_count_is_tried_in_full_and_gives_no_score() {
    let (outcome, _) = stress(1, |call| Act::Work(call.right, Duration::from_millis(900)));
    assert_eq!((outcome.boards(), outcome.cut_short, outcome.score), (120, None, None));
}

#[test]
fn one_wrong_test_board_is_found_on_any_seed_and_with_any_count_in_a_class() {
    let last = test_boards().pop().unwrap();
    let act = |call: Call| Act::Work(call.right + usize::from(call.board == last), TICK);
    let alone = stress_on(&Boards::new(Vec::new(), JUDGE, 2, None, false), 1, act);
    for (outcome, _) in [alone, in_a_class(3, act)] {
        assert_eq!((outcome.verdict(), outcome.score), (Some(Verdict::WrongAnswer), score(159)));
    }
}

#[test]
fn a_class_scores_a_slow_program_and_waits_for_only_one_limit() {
    let small = test_boards().iter().filter(|board| board.jumps().len() <= 4).count();
    let slow = |call: Call| Act::Work(call.right + usize::from(call.jumps > 4), 300 * TICK);
    assert_eq!(in_a_class(1, slow).0.score, score(small));

    let hangs = |call: Call| Act::Work(call.right, if call.jumps > 4 { FOR_EVER } else { TICK });
    let (outcome, waited) = in_a_class(1, hangs);
    assert_eq!((outcome.verdict(), outcome.score), (Some(Verdict::TimeLimit), score(small)));
    assert!(waited < limits().time() + STUDY + 160 * 26 * TICK, "{waited:?}");
}

#[test]
fn a_failure_is_kept_when_the_run_before_it_is_cut_short() {
    let boards = Boards::new(Vec::new(), JUDGE, 1, Some(2), false);
    let (first, both_started) = (boards.get(0).boards()[0].clone(), std::sync::Barrier::new(2));
    let act = |call: Call| {
        both_started.wait();
        Act::Work(call.right + 1, if call.board == first { FOR_EVER } else { Duration::ZERO })
    };
    let fake = Fake { act, calls: AtomicUsize::new(0), waited: Mutex::default() };
    let (now, status) =
        (|| *fake.waited.lock().unwrap(), &Status::with(indicatif::ProgressBar::hidden()));
    let (clock, limits) = (&Clock::new(&now), limits());
    let subject = Subject {
        boards: &boards,
        cold: &fake,
        warm: None,
        built: None,
        limits,
        jobs: 2,
        status,
        clock,
    };
    let deadline = clock.allow(10 * TICK, Stage::Search);
    let manner = Manner { reading: Reading::Whole, patience: Patience::ToTheLimit, deadline };
    let runs = Table::new(subject).runs((0..2).map(|index| boards.get(index)), manner, |_| false);
    let verdicts: Vec<_> = runs.unwrap().iter().map(|judged| judged.verdict).collect();
    assert_eq!(verdicts, [Verdict::WrongAnswer]);
    assert_eq!(clock.unfinished(), [Stage::Search]);
}

#[test]
fn the_heaviest_boards_are_run_however_little_time_is_left() {
    // The first slow run comes just before the budget ends.
    let needs = |call: &Call| match call.number {
        ..70 => 20 * TICK,
        70 => 90 * TICK,
        _ if call.right >= 17 => FOR_EVER,
        _ => 90 * TICK,
    };
    let (outcome, _) = stress_with_count(None, 1, |call| Act::Work(call.right, needs(&call)));
    assert_eq!((outcome.verdict(), outcome.boards()), (Some(Verdict::TimeLimit), 71));
}

#[test]
fn a_slow_program_is_given_the_heaviest_boards_next() {
    // It is too slow only on long routes, which the first boards do not have.
    let needs = |rolls| if rolls >= 17 { FOR_EVER } else { Duration::from_millis(900) };
    let (outcome, waited) =
        stress_with_count(None, 1, |call| Act::Work(call.right, needs(call.right)));
    assert_eq!((outcome.verdict(), outcome.boards()), (Some(Verdict::TimeLimit), 1));
    assert!(waited < 2 * limits().time() + 2 * STUDY, "{waited:?}");
}

#[test]
fn a_small_board_that_only_just_ends_does_not_cost_the_verdict() {
    let needs = |jumps| if jumps > 4 { FOR_EVER } else { Duration::from_millis(4900) };
    let (outcome, waited) =
        stress_with_count(None, 1, |call| Act::Work(call.right, needs(call.jumps)));
    assert_eq!(outcome.verdict(), Some(Verdict::TimeLimit));
    assert!(waited < 5 * limits().time() + STUDY, "{waited:?}");
}

#[test]
fn the_users_own_boards_all_come_before_the_heaviest() {
    let short = TestBoards::new(JUDGE).tests.into_iter().filter(|test| test.expected() == "3\n");
    let given = Vec::from_iter(short.take(6).map(|test| ("t.in".into(), test)));
    let needs = |rolls| if rolls >= 17 { FOR_EVER } else { Duration::from_millis(900) };
    let boards = Boards::new(given, JUDGE, 1, None, false);
    let (outcome, _) = stress_on(&boards, 1, |call| Act::Work(call.right, needs(call.right)));
    assert!(outcome.verdict() == Some(Verdict::TimeLimit) && outcome.boards() > 6);
}

#[test]
fn a_quick_wrong_program_is_not_cut_short() {
    let (outcome, _) = stress(1, |call| Act::Work(call.right + 1, TICK));
    assert_eq!((outcome.cut_short, jumps(&outcome)), (None, 2));
}

#[test]
fn an_endless_loop_is_shrunk_with_short_runs_and_shown_only_after_a_full_one() {
    let (outcome, waited) =
        stress(1, |call| Act::Work(call.right, if call.jumps > 4 { FOR_EVER } else { TICK }));
    let judged = &outcome.failure().unwrap().shown;
    assert_eq!((judged.verdict, jumps(&outcome)), (Verdict::TimeLimit, 5));
    assert!(matches!(judged.run.end, End::Over(_)));
    assert!(waited < limits().time() + STUDY, "{waited:?}");
}

#[test]
fn a_board_that_is_only_slow_is_never_shown_as_a_timeout() {
    let needs = |jumps| match jumps {
        ..=2 => TICK,
        3..=25 => Duration::from_secs(4) * u32::from(jumps > 20) + TICK,
        _ => FOR_EVER,
    };
    let (outcome, _) = stress(1, |call| Act::Work(call.right, needs(call.jumps)));
    assert!(outcome.verdict() == Some(Verdict::TimeLimit) && jumps(&outcome) > 25);
}

#[test]
fn one_starved_run_is_forgiven_but_a_program_that_always_waits_is_not() {
    for jobs in [1, 4] {
        let (outcome, _) =
            stress(
                jobs,
                |call| if call.number == 7 { Act::Sleep } else { Act::Work(call.right, TICK) },
            );
        assert_eq!((outcome.verdict(), outcome.boards()), (Some(Verdict::Accepted), 120));
        assert_eq!(stress(jobs, |_| Act::Sleep).0.verdict(), Some(Verdict::TimeLimit));
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_blamed_on_parallel_runs_only_if_there_were_some() {
    let once_wrong = |call: Call| Act::Work(call.right + usize::from(call.number == 7), TICK);
    assert_eq!(stress(4, once_wrong).0.verdict(), Some(Verdict::Accepted));
    let (alone, _) = stress(1, once_wrong);
    assert_eq!((alone.verdict(), names(&alone)), (Some(Verdict::WrongAnswer), vec!["unsteady"]));
    let (flaky, _) = stress(4, |call| Act::Work(call.right + call.number % 2, TICK));
    assert_eq!((flaky.verdict(), names(&flaky)), (Some(Verdict::WrongAnswer), vec!["unsteady"]));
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
    assert_eq!(outcome.cut_short, Some(CutShort::Interrupt));
    assert!(outcome.failure().unwrap().is_shrunk && jumps(&outcome) > 10, "{}", jumps(&outcome));
}

#[test]
fn a_report_is_the_same_for_any_jobs() {
    let report = |jobs| {
        let (outcome, _) = stress(jobs, |call| Act::Work(call.right + call.jumps % 2, TICK));
        assert_eq!(outcome.cut_short, None);
        (outcome.failure().unwrap().shown.test.clone(), outcome.findings, outcome.score)
    };
    let alone = report(1);
    assert!(alone == report(2) && alone == report(5));
}

#[test]
fn no_board_is_run_twice_unless_it_is_shown() {
    let boards = Mutex::new(Vec::new());
    let (outcome, _) = in_a_class(1, |call| {
        boards.lock().unwrap().push(call.board);
        Act::Work(call.right + call.jumps % 2, TICK)
    });
    let boards = boards.into_inner().unwrap();
    let repeated =
        boards.iter().filter(|&board| boards.iter().filter(|&other| other == board).count() > 1);
    // The first failure, the smaller one, and the example of a finding are each run again alone.
    assert!(outcome.score.is_some() && rustc_hash::FxHashSet::from_iter(repeated).len() <= 3);
}

#[test]
fn a_student_who_always_loops_costs_little_more_than_one_limit() {
    let (outcome, waited) = in_a_class(1, |call| Act::Work(call.right, FOR_EVER));
    assert_eq!((outcome.verdict(), outcome.score), (Some(Verdict::TimeLimit), score(0)));
    assert!(waited < limits().time() + 2 * STUDY, "{waited:?}");
}

#[test]
fn a_wrong_answer_that_also_hangs_waits_for_few_hangs() {
    let hangs =
        |call: Call| Act::Work(call.right + 1, if call.right > 14 { FOR_EVER } else { TICK / 10 });
    let (outcome, _) = stress_with_count(None, 1, hangs);
    assert_eq!(names(&outcome), ["off-by-one"]);
}

/// A program whose warm runs are all right, and whose cold runs are wrong on long routes.
#[test]
fn once_a_warm_run_differs_only_cold_runs_count() {
    let fake = |wrong_above| Fake {
        act: move |call: Call| {
            Act::Work(call.right + usize::from(call.right > wrong_above), Duration::ZERO)
        },
        calls: AtomicUsize::new(0),
        waited: Mutex::default(),
    };
    let (warm, cold, boards) =
        (fake(usize::MAX), fake(4), &Boards::new(Vec::new(), JUDGE, 1, None, false));
    let (clock, status) =
        (&Clock::new(&|| Duration::ZERO), &Status::with(indicatif::ProgressBar::hidden()));
    let subject = Subject {
        boards,
        cold: &cold,
        warm: Some(&warm),
        built: None,
        limits: limits(),
        jobs: 2,
        status,
        clock,
    };
    let short = test_boards().iter().filter(|board| snakes::fewest_rolls(board) <= Some(4)).count();
    assert_eq!(examine(&Table::new(subject)).unwrap().score, score(short));
}

#[test]
fn a_program_that_is_over_the_memory_limit_is_not_told_that_it_is_slow() {
    // Only the first board reaches the limit quickly, so no smaller one can be shown.
    let first = &test_boards()[0];
    let (outcome, _) = stress(1, |call| {
        Act::Hoard(Duration::from_millis(if call.board == *first { 50 } else { 3000 }))
    });
    let shown = &outcome.failure().unwrap().shown;
    assert!(shown.verdict == Verdict::MemoryLimit && !is_light(&shown.test));
    assert_eq!(names(&outcome), ["too-much-memory"]);
}

#[test]
fn a_smaller_board_gets_the_time_that_it_takes_to_reach_the_memory_limit() {
    let first = &test_boards()[0];
    let (outcome, _) = stress(1, |call| {
        Act::Hoard(Duration::from_millis(if call.board == *first { 200 } else { 300 }))
    });
    assert_eq!(outcome.failure().unwrap().shown.verdict, Verdict::MemoryLimit);
    assert!(jumps(&outcome) < first.jumps().len());
}
