//! The findings that the corpus does not pin: a program that must get each, and a near miss that must not.

use std::sync::LazyLock;

use puzzle_core::marbles;
use puzzle_core::marbles::Judge::{Boj13459, Boj13460, Boj15644, Boj15653};
use puzzle_core::snakes::Judge::{Boj16928, HackerRank, LeetCode};
use puzzle_core::snakes::{self, Jump};

use super::learner::Bug::{self, *};
use super::learner::Learner;
use super::stress::{Program, Stress};
use crate::boards::{Mix, Test};
use crate::diagnosis::{Conduct, Ending, Finding, Investigator, Observation, Subject};

fn says(text: impl ToString) -> Conduct {
    Conduct { output: text.to_string() + "\n", ending: Ending::Normal }
}

fn answers(moves: Option<usize>) -> Conduct {
    moves.map_or(says(-1), says)
}

fn ends(ending: Ending) -> Conduct {
    Conduct { output: String::new(), ending }
}

struct Found<Board>(Vec<Finding<Board>>);

fn of_marbles(
    judge: marbles::Judge,
    program: impl Fn(&marbles::Board) -> Conduct,
) -> Found<marbles::Board> {
    static ALL: LazyLock<Vec<Stress<marbles::Judge>>> =
        LazyLock::new(|| marbles::Judge::ALL.iter().map(|&judge| Stress::new(judge, 3)).collect());
    Found(ALL[judge as usize].of(&|test| program(&test.boards()[0])).findings)
}

fn of_inputs(
    judge: snakes::Judge,
    program: impl Fn(&Test<snakes::Judge>) -> Conduct,
) -> Found<snakes::Board> {
    static ALL: LazyLock<Vec<Stress<snakes::Judge>>> =
        LazyLock::new(|| snakes::Judge::ALL.iter().map(|&judge| Stress::new(judge, 3)).collect());
    Found(ALL[judge as usize].of(&program).findings)
}

/// In another format it crashes.
fn of_snakes(
    judge: snakes::Judge,
    program: impl Fn(&snakes::Board) -> Conduct,
) -> Found<snakes::Board> {
    of_inputs(judge, |test| {
        if test.problem() == judge { program(&test.boards()[0]) } else { ends(Ending::Crash) }
    })
}

impl<Board: std::fmt::Debug> Found<Board> {
    #[track_caller]
    fn has(&self, name: &str, words: &str) -> &Self {
        assert!(
            self.0.iter().any(|finding| finding.name == name && finding.text.contains(words)),
            "{:#?}",
            self.0
        );
        self
    }

    #[track_caller]
    fn lacks(&self, name: &str) -> &Self {
        assert!(!self.0.is_empty(), "nothing was found, so the lack of {name} shows nothing");
        assert!(self.0.iter().all(|finding| finding.name != name), "{:#?}", self.0);
        self
    }

    #[track_caller]
    fn is_empty(&self) {
        assert!(self.0.is_empty(), "{:#?}", self.0);
    }
}

fn run<P: Learner>(judge: P, bugs: &[Bug], board: &P::Board) -> Conduct {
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
    for limit in [12, 15] {
        of_marbles(Boj13460, |board| answers(tilts(board, &[], limit)))
            .has("fails-past-length", &format!("11 to {limit}"));
    }
    of_marbles(Boj13460, |board| answers(tilts(board, &[], 11).map(|tilts| tilts + tilts / 11)))
        .lacks("allows-11th-tilt");
    of_snakes(Boj16928, |board| rolls_with(board, |jump| jump.is_ladder() || jump.from < 97))
        .lacks("ignores-snakes");
}

#[test]
fn extra_output() {
    let right = |board: &_| answers(tilts(board, &[], 10)).output;
    of_marbles(Boj13460, |board| says(format!("Size 2:{}", right(board))))
        .has("extra-output", "last number");
    of_marbles(Boj13460, |board| says(format!("{} took 15 ms", right(board).trim())))
        .has("extra-output", "first number");
    of_marbles(Boj13460, |board| says(right(board) + "12")).has("extra-output", "nothing after it");
    of_marbles(Boj15644, |board| {
        route(board, |letters| letters.chars().flat_map(|letter| [letter, ' ']).collect())
    })
    .has("extra-output", "one word");
    of_marbles(Boj13460, |board| tilts(board, &[], 10).map_or(says("-1\n99999"), says))
        .lacks("extra-output");
    // The first failure has no number, crashes or floods.
    of_marbles(Boj13460, |board| says(format!("##\n##\n{}", right(board).replace("-1", ""))))
        .has("extra-output", "debug");
    for ending in [Ending::Crash, Ending::Runaway] {
        of_marbles(Boj13460, |_| Conduct { ending, ..says("at 1 1\nat 1 2") })
            .has("extra-output", "debug");
    }
}

#[test]
fn no_output_and_constant_output() {
    of_snakes(Boj16928, |_| ends(Ending::Normal)).has("no-output", "prints nothing");
    of_snakes(Boj16928, |_| ends(Ending::Crash)).has("no-output", "crashes on all");
    of_marbles(Boj13460, |board| tilts(board, &[], 1).map_or(ends(Ending::Normal), says))
        .lacks("no-output");
    of_marbles(Boj13460, |board| answers(tilts(board, &[], 1))).lacks("constant-output");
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
    for bugs in [&[][..], &[FiveFaces]] {
        of_inputs(Boj16928, |test| HackerRank.run(bugs, test)).has("other-judge", "hackerrank");
    }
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
        .has("no-way-misprinted", "stopped");
    let counts_both =
        |board: &_| answers(tilts(board, &[], 10).or(tilts(board, &[BothFallWins], 10)));
    of_marbles(Boj13460, counts_both)
        .lacks("no-way-misprinted")
        .has("fails-when", "both marbles fall");
}

#[test]
#[ignore = "a long sweep"]
fn fails_past_length() {
    of_marbles(Boj15653, |board| answers(tilts(board, &[], 40)))
        .has("fails-past-length", "41 or more");
    of_snakes(LeetCode, |board| answers(rolls(board).filter(|&rolls| rolls <= 100)))
        .has("fails-past-length", "101 or more");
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
    crashes_if(|board| board.rows() != board.columns() || board.hole().row == 2).is_empty();
    let is_odd = |board: &snakes::Board| board.rules().goal() as usize % 2;
    of_snakes(LeetCode, |board| answers(rolls(board).map(|rolls| rolls + is_odd(board))))
        .has("fails-on-shape", "odd n");
    of_snakes(LeetCode, |board| says(rolls(board).map_or(7, |rolls| rolls + is_odd(board))))
        .lacks("fails-on-shape");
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
fn fails_when_and_the_jump_at_fault() {
    of_snakes(LeetCode, |board| {
        rolls_with(board, |jump| board.jumps().iter().all(|other| other.from != jump.to))
    })
    .has("fails-when", "another's start");
    of_snakes(Boj16928, |board| rolls_with(board, |jump| jump.from % 3 > 0 || jump.from < 50))
        .lacks("depends-on-order")
        .has("first-wrong-step", "without that jump");
}

#[test]
fn a_ladder_is_not_blamed_for_the_snake_after_it() {
    // Without any one of these jumps, the right answer is the same.
    let jumps = [(3, 69), (70, 34), (35, 94)].map(|(from, to)| Jump { from, to });
    let board = snakes::Board::new(snakes::Rules::CLASSIC, &jumps).unwrap();
    let test = Test::allowed(Boj16928, vec![board.clone()]);
    let program = |test: &Test<snakes::Judge>| match &test.boards()[0] {
        other if *other == board => rolls_with(other, |jump| jump.is_ladder()),
        other => answers(rolls(other)),
    };
    let failed = Observation { conduct: program(&test), test };
    Found(Investigator::new(Boj16928).study(failed, Vec::new(), &mut Program(program)).findings)
        .has("first-wrong-step", "square 70");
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
        .has("first-wrong-step", "is on no shortest one");
    of_marbles(Boj15644, |board| route(board, str::to_lowercase))
        .has("first-wrong-step", "one word of the capitals");
}

#[test]
fn the_plainest_wrong_board_names_no_cause() {
    let found = of_marbles(Boj15653, |board| {
        answers(tilts(board, &[], usize::MAX).map(|tilts| tilts * tilts))
    });
    assert_eq!(found.has("first-wrong-step", "blue is walled in").0[0].part, None);
    of_snakes(Boj16928, |board| answers(rolls(board).map(|rolls| rolls * 2)))
        .has("first-wrong-step", "no jump changes");
}

#[test]
#[ignore = "a long sweep"]
fn the_last_resorts() {
    // No one tilt is wrong, and no plain board is this long.
    let off_by = |change: fn(usize) -> usize| {
        of_marbles(Boj15653, move |board| {
            let is_hit = |tilts| {
                tilts > 6
                    && (board.hole().row + board.hole().column).is_multiple_of(2)
                    && board.start().red.row % 2 == 1
            };
            let tilts = tilts(board, &[], usize::MAX);
            says(tilts.map_or("-1".into(), |tilts| {
                if is_hit(tilts) { format!("{}", change(tilts)) } else { tilts.to_string() }
            }))
        })
    };
    off_by(|tilts| tilts + 2).has("misses-routes", "never too low");
    // Too many jumps for any one to be the cause.
    let crowded = |change: fn(usize) -> usize| {
        of_snakes(LeetCode, move |board| {
            answers(rolls(board).map(|rolls| {
                if board.jumps().len() > 30 && board.jumps().len() % 7 == 3 {
                    change(rolls)
                } else {
                    rolls
                }
            }))
        })
    };
    crowded(|rolls| rolls + 2).has("misses-routes", "never too low");
    crowded(|rolls| rolls.div_ceil(2)).has("invents-routes", "never too high");
    crowded(|rolls| if rolls % 2 == 0 { rolls + 2 } else { rolls.div_ceil(2) })
        .lacks("misses-routes")
        .lacks("invents-routes");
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
    of_snakes(Boj16928, crashing(1)).is_empty();
}

#[test]
fn what_there_was_no_time_to_test_is_not_claimed() {
    struct Hurried(usize);
    impl Subject<marbles::Judge> for Hurried {
        fn run(&mut self, tests: &[Test<marbles::Judge>]) -> Vec<Conduct> {
            let tests = &tests[..tests.len().min(self.0)];
            self.0 -= tests.len();
            Program(|test: &_| Boj13460.run(&[Limit8], test)).run(tests)
        }
    }
    let observe = |test: Test<_>| Observation { conduct: Boj13460.run(&[Limit8], &test), test };
    let failed = Mix::new(Boj13460, 1)
        .map(observe)
        .find(|run| !run.test.accepts(&run.conduct.output))
        .unwrap();
    let investigator = Investigator::new(Boj13460);
    for runs in [0, 30, 220] {
        let study = investigator.study(failed.clone(), Vec::new(), &mut Hurried(runs));
        assert!(
            study.is_cut_short && study.findings.iter().all(|finding| finding.part.is_none()),
            "{study:?}"
        );
        assert_eq!(study.score.is_some(), runs > 200);
    }
}

#[test]
fn no_tilt_is_blamed_where_an_invented_route_could_begin_with_several() {
    let found = of_marbles(Boj13460, |board| run(Boj13460, &[MeetsByRow], board));
    found.has("first-wrong-step", "Print what your search queues");
}

#[test]
fn a_missed_route_is_blamed_on_its_first_tilt_only_if_the_next_one_wins() {
    let with = |bug| of_marbles(Boj13460, |board| run(Boj13460, &[bug], board));
    with(StepsBackTwo).has("first-wrong-step", "is right from the position after it");
    // These play every tilt right, and lose long routes deep in the search.
    for bug in [RemembersTwenty, QueuesFour] {
        let found = with(bug);
        found.has("misses-routes", "Print what your search queues");
        assert!(found.0.iter().all(|finding| finding.step.is_none()), "{:#?}", found.0);
    }
}

#[test]
fn a_jump_that_only_fills_a_short_queue_is_not_blamed() {
    of_snakes(Boj16928, |board| run(Boj16928, &[QueuesSixteen], board))
        .has("misses-routes", "Print what your search queues");
}
