//! For each finding, a program that must get it, and a near miss that must not.

use std::any::TypeId;
use std::convert::Infallible;

use super::learner;
use super::plain::marbles::Grid;
use puzzle_core::hunt::{
    Conduct, Ending, Finding, Investigator, Mix, Observation, Problem, Reading, Subject, Test,
    shrink,
};
use puzzle_core::marbles::Judge::{Boj13459, Boj13460, Boj15644, Boj15653};
use puzzle_core::snakes::Judge::{Boj16928, HackerRank, LeetCode};
use puzzle_core::snakes::Jump;
use puzzle_core::{marbles, snakes};

/// A closure, and the judge that it was written for.
struct Program<P, F>(P, F);

impl<P: Problem, F: Fn(&[P::Board]) -> Conduct> Subject<P> for Program<P, F> {
    fn run(&mut self, tests: &[Test<P>]) -> Vec<Conduct> {
        // Each snakes judge has a format of its own, which a real program would choke on.
        let can_read = |test: &Test<P>| {
            test.problem() == self.0 || TypeId::of::<P>() == TypeId::of::<marbles::Judge>()
        };
        tests
            .iter()
            .map(|test| if can_read(test) { self.1(test.boards()) } else { ends(Ending::Crash) })
            .collect()
    }
}

fn says(text: impl ToString) -> Conduct {
    Conduct { output: text.to_string() + "\n", ending: Ending::Normal }
}

fn answers(moves: Option<usize>) -> Conduct {
    moves.map_or(says(-1), says)
}

fn ends(ending: Ending) -> Conduct {
    Conduct { output: String::new(), ending }
}

/// The shrunk failure, and all that was seen before it.
fn failure<P: Problem>(
    problem: P,
    program: &impl Fn(&[P::Board]) -> Conduct,
) -> (Observation<P>, Vec<Observation<P>>) {
    let observe = |test: Test<P>| Observation { conduct: program(test.boards()), test };
    let fails = |test: &Test<P>| {
        let Conduct { output, ending } = program(test.boards());
        ending != Ending::Normal || !test.accepts(&output)
    };
    let tests: Vec<_> = Mix::new(problem, 3).take(200).collect();
    let first = tests.iter().position(fails).expect("a failure");
    let Ok(small) =
        shrink(tests[first].clone(), |tests| Ok::<_, Infallible>(tests.iter().position(fails)));
    (observe(small), tests.into_iter().take(first + 1).map(observe).collect())
}

struct Found<Board>(Vec<Finding<Board>>);

fn study<P: Problem>(problem: P, program: impl Fn(&P::Board) -> Conduct) -> Found<P::Board> {
    study_inputs(problem, |boards| program(&boards[0]))
}

fn study_inputs<P: Problem>(
    problem: P,
    program: impl Fn(&[P::Board]) -> Conduct,
) -> Found<P::Board> {
    let (failed, others) = failure(problem, &program);
    Found(Investigator::new(problem).investigate(failed, others, &mut Program(problem, program)))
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
}

fn tilts(board: &marbles::Board, bug: &str, limit: usize) -> Option<usize> {
    learner::marbles(board, bug, limit)
}

fn rolls(board: &snakes::Board, bug: &str) -> Option<usize> {
    learner::snakes(std::slice::from_ref(board), bug)[0]
}

fn rolls_with(board: &snakes::Board, jumps: impl Iterator<Item = Jump>) -> Option<usize> {
    rolls(&snakes::Board::new(board.rules(), &jumps.collect::<Vec<_>>()).unwrap(), "")
}

fn grid(board: &marbles::Board) -> Grid {
    Grid {
        columns: board.columns().into(),
        cells: board.positions().map(|at| board.cell(at)).collect(),
    }
}

fn route(board: &marbles::Board, spell: impl Fn(String) -> String) -> Conduct {
    match grid(board).solve().filter(|route| route.len() <= 10) {
        Some(route) => says(format!(
            "{}\n{}",
            route.len(),
            spell(route.iter().map(|tilt| tilt.letter()).collect())
        )),
        None => says(-1),
    }
}

#[test]
fn a_known_mistake() {
    let sometimes =
        |board: &marbles::Board| answers(tilts(board, "", 10 + usize::from(board.columns() > 6)));
    study(Boj13460, sometimes).has("allows-11th-tilt", "11th");
    study(Boj13460, |board| answers(tilts(board, "", 20)))
        .lacks("no-limit")
        .has("fails-past-length", "11 to 20 tilts");
    for bug in ["skips-tilt-if-blue-stays", "visited-key-incomplete"] {
        study(Boj13459, |board| says(u8::from(tilts(board, bug, 10).is_some())))
            .has(bug, "predicts all");
    }
}

#[test]
fn extra_output() {
    fn reading<P: Problem>(
        problem: P,
        program: impl Fn(&P::Board) -> Conduct,
    ) -> Option<(Reading, String)> {
        let program = |boards: &[P::Board]| program(&boards[0]);
        let found = Investigator::new(problem)
            .find_extra_output(&failure(problem, &program).0, &mut Program(problem, program));
        found.map(|(reading, finding)| (reading, finding.text))
    }
    let right = |board: &_| answers(tilts(board, "", 10)).output;
    assert_eq!(
        reading(Boj13460, |board| says(format!("Size 2:{}", right(board)))).unwrap().0,
        Reading::Last
    );
    assert_eq!(
        reading(Boj13460, |board| says(format!("{} took 15 ms", right(board).trim()))).unwrap().0,
        Reading::First
    );
    let goes_on = reading(Boj13460, |board| says(right(board) + "12")).unwrap();
    assert!(goes_on.1.contains("the search stops once it has printed"), "{goes_on:?}");
    let spaced = |board: &_| {
        route(board, |letters| letters.chars().flat_map(|letter| [letter, ' ']).collect())
    };
    assert!(reading(Boj15644, spaced).unwrap().1.starts_with("Only the spaces"));
    assert_eq!(
        reading(Boj13460, |board| tilts(board, "", 10).map_or(says("-1\n99999"), says)),
        None
    );
}

#[test]
fn no_output_and_constant_output() {
    study(Boj16928, |_| ends(Ending::Normal)).has("no-output", "prints nothing");
    study(Boj13460, |_| says(-1)).has("constant-output", "letter `O`");
    study(Boj13460, |board| tilts(board, "", 1).map_or(ends(Ending::Normal), says))
        .lacks("no-output");
    study(Boj13460, |board| answers(tilts(board, "", 1))).lacks("constant-output");
}

#[test]
fn other_judge() {
    study(Boj13460, |board| says(u8::from(tilts(board, "", 10).is_some())))
        .has("other-judge", "13459");
    study(Boj15644, |board| answers(tilts(board, "", 10))).has("other-judge", "13460");
    study(Boj13460, |board| says(u8::from(tilts(board, "", 9).is_some()))).lacks("other-judge");
}

#[test]
fn off_by_one() {
    study(Boj16928, |board| answers(rolls(board, "").map(|rolls| rolls + 1)))
        .has("off-by-one", "too high by 1");
    study(Boj13460, |board| answers(tilts(board, "", 11).map(|tilts| tilts - 1)))
        .has("off-by-one", "too low by 1");
    study(Boj16928, |board| answers(rolls(board, "").map(|rolls| rolls + usize::from(rolls > 3))))
        .lacks("off-by-one");
}

#[test]
fn no_way_misprinted() {
    study(LeetCode, |board| says(rolls(board, "").unwrap_or(1_000_000)))
        .has("no-way-misprinted", "prints 1000000");
    study(Boj13460, |board| says(tilts(board, "", 10).unwrap_or(0)))
        .has("no-way-misprinted", "prints 0");
    let counts_both =
        |board: &_| answers(tilts(board, "", 10).or(tilts(board, "both-fall-wins", 10)));
    study(Boj13460, counts_both)
        .lacks("no-way-misprinted")
        .has("fails-when", "both marbles can fall");
    study(Boj13460, |board| says(tilts(board, "remembers-red-only", 10).unwrap_or(99)))
        .lacks("no-way-misprinted")
        .has("first-wrong-step", "with no win it prints 99");
}

#[test]
fn fails_past_length() {
    study(Boj15653, |board| answers(tilts(board, "", 40)))
        .has("fails-past-length", "41 tilts or more");
    study(LeetCode, |board| answers(rolls(board, "").filter(|&rolls| rolls <= 100)))
        .has("fails-past-length", "101 rolls or more");
    let some_long_ones = |board: &marbles::Board| {
        answers(
            tilts(board, "", 10).filter(|&tilts| tilts < 4 || !board.hole().row.is_multiple_of(3)),
        )
    };
    study(Boj13460, some_long_ones).lacks("fails-past-length");
    let most_of_any_length =
        |board: &marbles::Board| answers(tilts(board, "", 10).filter(|_| board.hole().row == 7));
    study(Boj13460, most_of_any_length).lacks("fails-past-length");
}

#[test]
fn fails_on_shape() {
    let crashes_if = |is_bad: fn(&marbles::Board) -> bool| {
        study(Boj13460, move |board| {
            if is_bad(board) { ends(Ending::Crash) } else { answers(tilts(board, "", 10)) }
        })
    };
    crashes_if(|board| board.rows() != board.columns()).has("fails-on-shape", "not square");
    crashes_if(|board| board.columns() == 10).has("fails-on-shape", "10 columns or more");
    crashes_if(|board| board.rows() != board.columns() || board.hole().row == 2)
        .lacks("fails-on-shape");
    study(LeetCode, |board| {
        answers(rolls(board, "").map(|rolls| rolls + board.rules().goal() as usize % 2))
    })
    .has("fails-on-shape", "odd n");
    let all_as_the_first =
        |boards: &[snakes::Board]| says(answers(rolls(&boards[0], "")).output.repeat(boards.len()));
    study_inputs(HackerRank, all_as_the_first).has("fails-on-shape", "left over");
    study(HackerRank, |board| answers(rolls(board, ""))).has("fails-on-shape", "1 answer for 2");
}

#[test]
fn fails_on_axis() {
    study(Boj13460, |board| answers(tilts(board, "swaps-marbles-going-left", 10)))
        .has("fails-on-axis", "a tilt left,");
    // It too goes right on many a turned board, but only because it tries the tilts in an order.
    study(Boj13460, |board| answers(tilts(board, "depth-first-order", 12))).lacks("fails-on-axis");
}

#[test]
fn fails_when() {
    let blind_to_chains = |board: &snakes::Board| {
        let is_alone = |jump: &Jump| board.jumps().iter().all(|other| other.from != jump.to);
        answers(rolls_with(board, board.jumps().iter().copied().filter(is_alone)))
    };
    study(LeetCode, blind_to_chains).has("fails-when", "ends on another's start");
    let blind_to_some = |board: &snakes::Board| {
        answers(rolls_with(board, board.jumps().iter().copied().filter(|jump| jump.from % 3 > 0)))
    };
    study(LeetCode, blind_to_some)
        .lacks("fails-when")
        .has("first-wrong-step", "it prints the same");
}

#[test]
fn depends_on_order() {
    let first_ladder_only = |board: &snakes::Board| {
        let (ladders, snakes): (Vec<Jump>, Vec<Jump>) =
            board.jumps().iter().partition(|jump| jump.is_ladder());
        answers(rolls_with(board, ladders.into_iter().take(1).chain(snakes)))
    };
    study(Boj16928, first_ladder_only).has("depends-on-order", "another order");
    let low_jumps_only = |board: &snakes::Board| {
        answers(rolls_with(board, board.jumps().iter().copied().filter(|jump| jump.from < 50)))
    };
    study(Boj16928, low_jumps_only).lacks("depends-on-order");
}

#[test]
fn partly_fits() {
    let found = study(Boj13460, |board| answers(tilts(board, "remembers-red-only", 14)));
    found.has("partly-fits", "remembers-red-only predicts").lacks("remembers-red-only");
    // It fails on all the boards of several mistakes, and on their like just as well.
    let often_lost = |board: &marbles::Board| {
        answers(tilts(board, "", 10).filter(|_| board.hole().row == 1 && board.rows() == 3))
    };
    study(Boj13460, often_lost).lacks("partly-fits");
}

#[test]
fn first_wrong_step() {
    let counts_both =
        |board: &_| answers(tilts(board, "", 10).or(tilts(board, "both-fall-wins", 10)));
    study(Boj13460, counts_both).has("first-wrong-step", "drops both marbles");
    study(Boj15644, |board| route(board, |letters| letters.chars().rev().collect()))
        .has("first-wrong-step", "read backwards");
    study(Boj15644, |board| route(board, |letters| letters.replace('L', "U")))
        .has("first-wrong-step", "is on no shortest one");
    // No step of a route that is only too long is wrong.
    study(Boj13460, |board| answers(tilts(board, "", if board.rows() % 2 == 0 { 30 } else { 10 })))
        .lacks("first-wrong-step");
}

#[test]
fn a_route_that_is_short_or_has_other_letters() {
    study(Boj15644, |board| route(board, |letters| letters[..letters.len() - 1].into()))
        .has("first-wrong-step", "the winning one too");
    study(Boj15644, |board| route(board, |letters| letters.to_lowercase()))
        .has("first-wrong-step", "is no route");
}

#[test]
fn a_fault_that_shows_with_red_alone() {
    let miscounts = |change: fn(usize) -> usize| {
        study(Boj15653, move |board| answers(tilts(board, "", usize::MAX).map(change)))
    };
    miscounts(|tilts| tilts * tilts).has("first-wrong-step", "12 of 12 boards, always too high");
    miscounts(|tilts| tilts.div_ceil(2)).has("first-wrong-step", "always too low");
    study(Boj13460, |board| answers(tilts(board, "never-tilts-left", 10)))
        .has("first-wrong-step", "one tilt if that is left.")
        .lacks("partly-fits");
    let Found(collides) =
        study(Boj13460, |board| answers(tilts(board, "swaps-marbles-going-left", 10)));
    assert!(collides.iter().all(|finding| !finding.text.contains("walled in")), "{collides:#?}");
}

#[test]
fn a_fault_that_shows_with_one_ladder() {
    let misreads = |judge, change: fn(Jump) -> Jump| {
        study(judge, move |board: &snakes::Board| {
            let mut read: Vec<Jump> = board.jumps().iter().copied().map(change).collect();
            read.sort_unstable();
            read.dedup_by_key(|jump| jump.from);
            read.retain(|jump| jump.from != jump.to && jump.to > 0);
            answers(rolls_with(board, read.into_iter()))
        })
    };
    misreads(LeetCode, |jump| Jump { to: jump.to - 1, ..jump })
        .has("first-wrong-step", "as if its top were one square lower.");
    misreads(Boj16928, |Jump { from, to }| Jump { from: to, to: from })
        .has("first-wrong-step", "as if the ladder were not there");
    let Found(found) =
        misreads(Boj16928, |jump| if jump.is_ladder() { jump } else { Jump { to: 2, ..jump } });
    assert!(found.iter().all(|finding| !finding.text.contains("one ladder")), "{found:#?}");
}

#[test]
fn the_last_resorts() {
    let off_by = |change: fn(usize) -> usize| {
        move |boards: &[snakes::Board]| {
            let is_hit = |board: &snakes::Board| {
                boards.len() > 1 && board.jumps().len().is_multiple_of(2)
                    || board.jumps().len() == 30
            };
            let one = |board| {
                answers(
                    rolls(board, "").map(|rolls| if is_hit(board) { change(rolls) } else { rolls }),
                )
                .output
            };
            says(boards.iter().map(one).collect::<String>())
        }
    };
    study_inputs(HackerRank, off_by(|rolls| rolls + 2)).has("misses-routes", "never too low");
    study_inputs(HackerRank, off_by(|rolls| rolls.div_ceil(2)))
        .has("invents-routes", "never too high");
    assert!(study_inputs(HackerRank, off_by(|_| 4)).0.is_empty());
}

#[test]
fn repeats_work() {
    let with_no_visited_set = |board: &snakes::Board| {
        rolls(board, "").filter(|&rolls| rolls < 9).map_or(ends(Ending::Runaway), says)
    };
    study(Boj16928, with_no_visited_set).has("repeats-work", "The board is legal");
    let hangs = |board: &snakes::Board| {
        if board.jumps().len() > 3 { ends(Ending::Runaway) } else { answers(rolls(board, "")) }
    };
    study(Boj16928, hangs).lacks("repeats-work");
}

#[test]
fn crashes_after_answer() {
    let crashing = |extra| {
        move |board: &_| Conduct {
            ending: Ending::Crash,
            ..answers(rolls(board, "").map(|rolls| rolls + extra))
        }
    };
    study(Boj16928, crashing(0)).has("crashes-after-answer", "right answer");
    study(Boj16928, crashing(1)).lacks("crashes-after-answer");
}
