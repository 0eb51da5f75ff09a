//! The findings that the corpus does not pin: a program that must get each, and a near miss that must not.

use std::sync::LazyLock;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use puzzle_core::marbles;
use puzzle_core::marbles::Judge::{Boj13459, Boj13460, Boj15644, Boj15653};
use puzzle_core::snakes::Judge::{Boj16928, HackerRank, LeetCode};
use puzzle_core::snakes::{self, Jump};

use super::conduct::{Conduct, Ending, LIMIT};
use super::learner::Bug::{self, *};
use super::learner::Learner;
use super::pipeline::{Failure, Stress, examine_fake};
use crate::generate::problem::Problem;
use crate::generate::test::Test;
use crate::generate::test_boards::TestBoards;
use crate::runner::limits::{Limits, MIB};
use crate::runner::run::{Run, Runner, Watch};
use crate::stress::boards::Boards;
use crate::stress::report::words::Stage;

fn says(text: impl ToString) -> Conduct {
    Conduct { output: text.to_string() + "\n", ending: Ending::Normal }
}

fn answers(moves: Option<usize>) -> Conduct {
    moves.map_or(says(-1), says)
}

fn ends(ending: Ending) -> Conduct {
    Conduct { output: String::new(), ending }
}

/// The name and the text of each finding.
struct Found(Vec<(&'static str, String)>);

fn found<J: Problem>(failure: Option<Failure<J>>) -> Found {
    let findings = failure.expect("the program is faulty").findings;
    Found(findings.iter().map(|finding| (finding.name, finding.text.clone())).collect())
}

fn of_marbles(judge: marbles::Judge, program: impl Fn(&marbles::Board) -> Conduct + Sync) -> Found {
    static ALL: LazyLock<Vec<Stress<marbles::Judge>>> =
        LazyLock::new(|| marbles::Judge::ALL.iter().map(|&judge| Stress::new(judge, 3)).collect());
    found(ALL[judge as usize].of(&|test| program(&test.boards()[0])))
}

fn snakes_stress(judge: snakes::Judge) -> &'static Stress<snakes::Judge> {
    static ALL: LazyLock<Vec<Stress<snakes::Judge>>> =
        LazyLock::new(|| snakes::Judge::ALL.iter().map(|&judge| Stress::new(judge, 3)).collect());
    &ALL[judge as usize]
}

fn of_snakes(judge: snakes::Judge, program: impl Fn(&snakes::Board) -> Conduct + Sync) -> Found {
    found(snakes_stress(judge).of(&|test| program(&test.boards()[0])))
}

impl Found {
    #[track_caller]
    fn has(&self, name: &str, words: &str) -> &Self {
        assert!(
            self.0.iter().any(|found| found.0 == name && found.1.contains(words)),
            "{:#?}",
            self.0
        );
        self
    }

    #[track_caller]
    fn lacks(&self, name: &str) -> &Self {
        assert!(!self.0.is_empty(), "nothing was found, so the lack of {name} shows nothing");
        assert!(self.0.iter().all(|found| found.0 != name), "{:#?}", self.0);
        self
    }

    /// Asserts the names of all the findings, in order.
    #[track_caller]
    fn are(&self, names: &[&str]) -> &Self {
        assert!(self.0.iter().map(|found| &found.0).eq(names), "{:#?}", self.0);
        self
    }

    #[track_caller]
    fn is_unexplained(&self) {
        self.are(&["unexplained"]).has("unexplained", "None of our checks");
    }
}

fn run<J: Learner>(judge: J, bugs: &[Bug], board: &J::Board) -> Conduct {
    judge.run(bugs, &Test::allowed(judge, vec![board.clone()]))
}

fn tilts(board: &marbles::Board, bugs: &[Bug], limit: usize) -> Option<usize> {
    run(Boj15653, bugs, board).output.trim().parse().ok().filter(|&tilts| tilts <= limit)
}

fn rolls(board: &snakes::Board) -> Option<usize> {
    run(LeetCode, &[], board).output.trim().parse().ok()
}

fn rolls_with(board: &snakes::Board, is_kept: impl Fn(&Jump) -> bool) -> Conduct {
    let jumps: Vec<_> = board.jumps().iter().copied().filter(is_kept).collect();
    answers(rolls(&snakes::Board::new(board.rules(), &jumps).unwrap()))
}

fn route(board: &marbles::Board, spell: impl Fn(&str) -> String) -> Conduct {
    let right = run(Boj15644, &[], board);
    right
        .output
        .trim()
        .split_once('\n')
        .map_or(right.clone(), |(count, route)| says(format!("{count}\n{}", spell(route))))
}

#[test]
#[ignore = "a long sweep"]
fn a_known_mistake_and_its_near_misses() {
    of_marbles(Boj13460, |board| answers(tilts(board, &[], 10 + usize::from(board.columns() > 6))))
        .has("allows-11th-tilt", "11th");
    for limit in [12, 14] {
        of_marbles(Boj13460, |board| answers(tilts(board, &[], limit)))
            .has("fails-past-length", &format!("11 to {limit}"));
    }
    of_marbles(Boj13460, |board| answers(tilts(board, &[], 11).map(|tilts| tilts + tilts / 11)))
        .lacks("allows-11th-tilt");
    of_snakes(Boj16928, |board| rolls_with(board, |jump| jump.is_ladder() || jump.from < 90))
        .lacks("ignores-snakes");
}

#[test]
fn extra_output() {
    let right = |board: &_| answers(tilts(board, &[], 10)).output;
    of_marbles(Boj13460, |board| says(format!("Size 2:{}", right(board))))
        .has("extra-output", "every answer that we saw was right");
    of_marbles(Boj13460, |board| says(format!("{} took 15 ms", right(board).trim())))
        .has("extra-output", "every answer that we saw was right");
    of_marbles(Boj13460, |board| says(right(board) + "12")).has("extra-output", "nothing after it");
    of_marbles(Boj15644, |board| {
        route(board, |letters| letters.chars().flat_map(|letter| [letter, ' ']).collect())
    })
    .has("extra-output", "one word");
    of_marbles(Boj13460, |board| tilts(board, &[], 10).map_or(says("-1\n99999"), says))
        .lacks("extra-output");
    // The first failure has no number, or floods.
    of_marbles(Boj13460, |board| says(format!("##\n##\n{}", right(board).replace("-1", ""))))
        .has("extra-output", "debug");
    of_marbles(Boj13460, |_| Conduct { ending: Ending::Runaway, ..says("at 1 1\nat 1 2") })
        .has("extra-output", "debug");
}

#[test]
fn a_crash_comes_before_the_debug_line_that_it_printed() {
    of_marbles(Boj13460, |board| match tilts(board, &[], 1) {
        Some(one) => says(one),
        None => Conduct { ending: Ending::Crash, ..says("looking down") },
    })
    .are(&["crashes", "extra-output"]);
}

#[test]
fn a_program_that_echoes_its_input_prints_no_answer() {
    of_marbles(Boj13460, |board| says(format!("size {}", puzzle_parse::marbles::write(board))))
        .are(&["extra-output"])
        .has("extra-output", "prints no answer");
}

#[test]
fn a_program_that_is_slow_because_it_prints_is_told_to_print_less() {
    let flood = "entry 1 2 3 4\n".repeat(1000);
    of_marbles(Boj13460, |board| match tilts(board, &[], 10) {
        Some(tilts) => says(format!("entry 1 2 3 4\n{tilts}")),
        None => Conduct { ending: Ending::Runaway, ..says(&flood) },
    })
    .are(&["extra-output"]);
}

#[test]
fn right_counts_with_labels_and_routes_are_only_extra_output() {
    let labelled = |test: &Test<snakes::Judge>| {
        says(
            test.expected()
                .lines()
                .map(|rolls| format!("rolls: {rolls}\nvia 1 7 100\n"))
                .collect::<String>(),
        )
    };
    found(snakes_stress(HackerRank).of(&labelled)).are(&["extra-output"]);
}

#[test]
fn printing_nothing_with_no_win_is_found_beside_another_fault() {
    of_marbles(Boj13460, |board| run(Boj13460, &[SilentForNoWin, MeetsByRow], board))
        .has("no-way-misprinted", "prints nothing on");
}

#[test]
fn no_output_and_constant_output() {
    of_snakes(Boj16928, |_| ends(Ending::Normal)).has("no-output", "prints nothing");
    of_snakes(Boj16928, |_| ends(Ending::Crash)).are(&["crashes"]).has("crashes", "160 of the 160");
    of_marbles(Boj13460, |board| tilts(board, &[], 1).map_or(ends(Ending::Normal), says))
        .has("no-output", "this board can be won");
    of_marbles(Boj13460, |board| answers(tilts(board, &[], 1))).lacks("constant-output");
}

/// How many of the test boards are so.
fn test_boards(is_so: impl Fn(&marbles::Board) -> bool) -> usize {
    TestBoards::new(Boj13460).tests.iter().filter(|test| is_so(&test.boards()[0])).count()
}

#[test]
fn a_crash_is_counted_beside_a_constant_output() {
    let is_even = |board: &marbles::Board| board.hole().row.is_multiple_of(2);
    let crashes = test_boards(is_even);
    of_marbles(Boj13460, |board| if is_even(board) { ends(Ending::Crash) } else { says(-1) }).has(
        "constant-output",
        &format!("`-1` on {} of the 160 test boards, and crashes on {crashes}.", 160 - crashes),
    );
}

#[test]
fn a_contrast_counts_the_failures_outside_it_too() {
    let is_tall = |board: &marbles::Board| board.rows() > board.columns();
    let stray =
        TestBoards::new(Boj13460).tests.into_iter().rfind(|test| !is_tall(&test.boards()[0]));
    let stray = &stray.unwrap().boards()[0].clone();
    let tall = test_boards(is_tall);
    let words = format!(
        "fails on {tall} of the {tall} test boards where the grid has more rows than columns, and on 1 of the other {}.",
        160 - tall
    );
    of_marbles(Boj13460, |board| match is_tall(board) || board == stray {
        true => ends(Ending::Crash),
        false => answers(tilts(board, &[], 10)),
    })
    .has("fails-on-shape", &words);
}

#[test]
fn a_count_of_the_wrong_thing_is_known_with_one_more_or_one_fewer() {
    for offset in [-1, 1] {
        of_snakes(Boj16928, |board| {
            says(run(Boj16928, &[CountsPops], board).output.trim().parse::<i64>().unwrap() + offset)
        })
        .has("faulty-count", "entries that go through its queue");
    }
}

#[test]
#[ignore = "a long sweep"]
fn other_judge() {
    of_marbles(Boj13460, |board| run(Boj13459, &[], board)).has("other-judge", "13459");
    of_marbles(Boj13460, |board| run(Boj15644, &[], board))
        .has("other-judge", "15644")
        .lacks("extra-output");
    of_marbles(Boj15644, |board| run(Boj13460, &[], board)).has("other-judge", "13460");
    of_marbles(Boj13460, |board| run(Boj13459, &[Limit9], board)).lacks("other-judge");
}

#[test]
fn off_by_one() {
    of_marbles(Boj13460, |board| answers(tilts(board, &[], 11).map(|tilts| tilts - 1)))
        .has("off-by-one", "too low by 1");
    of_snakes(Boj16928, |board| answers(rolls(board).map(|rolls| rolls + usize::from(rolls > 3))))
        .lacks("off-by-one");
}

#[test]
fn no_way_misprinted() {
    of_snakes(LeetCode, |board| says(rolls(board).unwrap_or(1_000_000)))
        .has("no-way-misprinted", "no win");
    of_snakes(LeetCode, |board| rolls(board).map_or(ends(Ending::Runaway), says))
        .has("no-way-misprinted", "had to stop");
    let counts_both =
        |board: &_| answers(tilts(board, &[], 10).or(tilts(board, &[BothFallWins], 10)));
    of_marbles(Boj13460, counts_both)
        .lacks("no-way-misprinted")
        .has("fails-when", "both marbles can fall");
}

#[test]
#[ignore = "a long sweep"]
fn fails_past_length() {
    of_marbles(Boj15653, |board| answers(tilts(board, &[], 40)))
        .has("fails-past-length", "4 of the 4 test boards where the fewest moves are 45 or more");
    of_snakes(LeetCode, |board| answers(rolls(board).filter(|&rolls| rolls <= 30)))
        .has("fails-past-length", "or more, and on 0 of");
    let some_long_ones = |board: &marbles::Board| {
        answers(
            tilts(board, &[], 10).filter(|&tilts| tilts < 4 || !board.hole().row.is_multiple_of(3)),
        )
    };
    of_marbles(Boj13460, some_long_ones).lacks("fails-past-length");
    of_marbles(Boj13460, |board| answers(tilts(board, &[], 10).filter(|_| board.hole().row == 7)))
        .lacks("fails-past-length");
}

#[test]
#[ignore = "a long sweep"]
fn fails_on_shape() {
    let crashes_if = |is_bad: fn(&marbles::Board) -> bool| {
        of_marbles(Boj13460, move |board| {
            if is_bad(board) { ends(Ending::Crash) } else { answers(tilts(board, &[], 10)) }
        })
    };
    crashes_if(|board| board.rows() != board.columns()).has("fails-on-shape", "not square");
    crashes_if(|board| board.rows() != board.columns() || board.hole().row == 2).are(&["crashes"]);
    let is_odd = |board: &snakes::Board| board.rules().goal() as usize % 2;
    of_snakes(LeetCode, |board| answers(rolls(board).map(|rolls| rolls + is_odd(board))))
        .has("fails-on-shape", "where n is odd, and on 0 of");
    of_snakes(LeetCode, |board| says(rolls(board).map_or(7, |rolls| rolls + is_odd(board))))
        .has("fails-on-shape", "and on 4 of the other");
    of_snakes(HackerRank, |board| answers(rolls(board))).has("fails-on-shape", "several cases");
    let keeps_14_snakes = |board: &snakes::Board| {
        let last = board.jumps().iter().filter(|jump| !jump.is_ladder()).nth(14);
        rolls_with(board, |jump| Some(jump) != last)
    };
    of_snakes(Boj16928, keeps_14_snakes).has("fails-on-shape", "15 snakes or more");
}

#[test]
fn fails_on_axis() {
    // It too goes right on many a turned board, but only because it tries the tilts in an order.
    of_marbles(Boj13460, |board| run(Boj13460, &[UsesAStack, Limit20], board))
        .lacks("fails-on-axis");
}

#[test]
fn a_program_that_is_mostly_wrong_fits_nothing_in_part() {
    let often_lost = |board: &marbles::Board| {
        answers(tilts(board, &[], 10).filter(|_| board.hole().row == 1 && board.rows() == 3))
    };
    of_marbles(Boj13460, often_lost).lacks("partly-fits");
}

#[test]
fn a_route_that_goes_astray_or_is_none() {
    of_marbles(Boj15644, |board| route(board, |letters| letters.replace('L', "U")))
        .has("first-wrong-step", "is not on any shortest route");
    of_marbles(Boj15644, |board| route(board, str::to_lowercase))
        .has("no-route", "one word of the capitals");
}

#[test]
fn a_fault_that_no_check_isolates_gets_no_advice_about_a_part() {
    of_marbles(Boj15653, |board| answers(tilts(board, &[], usize::MAX).map(|tilts| tilts * tilts)))
        .is_unexplained();
    of_snakes(Boj16928, |board| answers(rolls(board).map(|rolls| rolls * 2))).is_unexplained();
    of_snakes(Boj16928, |board| rolls_with(board, |jump| jump.from % 3 > 0 || jump.from < 50))
        .is_unexplained();
    of_snakes(Boj16928, |board| run(Boj16928, &[QueuesSixteen], board)).is_unexplained();
    for bug in [MeetsByRow, RemembersTwenty, QueuesFour] {
        of_marbles(Boj13460, |board| run(Boj13460, &[bug], board)).is_unexplained();
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_hang_or_a_crash_gets_no_advice_about_counts() {
    of_snakes(Boj16928, |board| {
        if board.jumps().len() > 3 { ends(Ending::Runaway) } else { answers(rolls(board)) }
    })
    .lacks("repeats-work");
    let crashing = |extra| {
        move |board: &_| Conduct {
            ending: Ending::Crash,
            ..answers(rolls(board).map(|rolls| rolls + extra))
        }
    };
    of_snakes(Boj16928, crashing(0)).has("crashes-after-answer", "right answer");
    of_snakes(Boj16928, crashing(1)).are(&["crashes"]);
}

#[test]
fn what_there_was_no_time_to_test_is_not_claimed() {
    struct Slow(Duration, Mutex<Duration>);
    impl Runner for Slow {
        fn run(&self, input: &str, watch: Watch) -> Result<Run> {
            *self.1.lock().unwrap() += self.0;
            let test = Test::allowed(Boj13460, vec![puzzle_parse::marbles::parse(input).unwrap()]);
            Ok(Boj13460.run(&[Limit8], &test).run(watch))
        }
    }
    let boards = Boards::new(Vec::new(), Boj13460, 1, Some(500), false);
    for milliseconds in [3000, 500, 200] {
        let slow = Slow(Duration::from_millis(milliseconds), Mutex::default());
        let outcome = examine_fake(&boards, &slow, Limits::judged(LIMIT, MIB), 1, &slow.1);
        assert!(
            outcome.unfinished.contains(&Stage::Diagnosis),
            "the checks wanted more runs than they got"
        );
        assert!(outcome.findings[0].text.starts_with("Our checks were not finished"));
        assert!(
            outcome.findings.iter().all(|finding| finding.part.is_none()),
            "{:?}",
            outcome.findings
        );
    }
}
