//! The mix and the diagnosis against programs that make each known mistake, in every form. The programs here are
//! the models themselves; `learner/` has ones that are written apart.

use std::convert::Infallible;
use std::ops::Range;

use puzzle_core::{marbles, snakes};

use super::conduct::{Conduct, Ending};
use super::learner::Learner;
use super::pipeline::Stress;
use crate::generate::climb::{SUMMIT, climb, with_answer};
use crate::generate::mistake::{self, Cause, Mistake};
use crate::generate::mix::Mix;
use crate::generate::problem::{Problem, Size};
use crate::generate::rng::Rng;
use crate::generate::shrink::shrink;
use crate::generate::test::Test;
use crate::runner::run::Watch;
use crate::stress::findings::known_mistake::closest;
use crate::stress::judged::JudgedRun;
use crate::stress::reading::Reading;

macro_rules! for_every_judge {
    ($check:ident $(, $argument:expr)*) => {
        marbles::Judge::ALL.iter().for_each(|&judge| $check(judge $(, $argument)*));
        snakes::Judge::ALL.iter().for_each(|&judge| $check(judge $(, $argument)*));
    };
}

fn models<J: Problem>(problem: J) -> Vec<(Cause, J::Model)> {
    let each = |mistake: Mistake<J::Model>| {
        mistake.models.into_iter().map(move |model| (mistake.cause.clone(), model))
    };
    problem.known_mistakes().into_iter().flat_map(each).collect()
}

#[test]
fn every_model_fails_within_100_tests_before_it_hangs() {
    assert_exposed(0..1);
}

#[test]
#[ignore = "a long sweep"]
fn every_model_fails_so_on_20_seeds_for_a_release() {
    assert_exposed(1..20);
}

fn assert_exposed(seeds: Range<u64>) {
    fn check<J: Problem>(problem: J, seeds: Range<u64>) {
        for seed in seeds {
            let tests: Vec<_> = Mix::new(problem, seed).take(100).collect();
            for (_, model) in models(problem) {
                let first = tests
                    .iter()
                    .find(|test| test.predict(model).is_none_or(|output| !test.accepts(&output)));
                assert!(
                    first.is_some_and(|test| test.exposes(model)),
                    "{problem:?}, seed {seed}: {model:?}"
                );
            }
        }
    }
    for_every_judge!(check, seeds.clone());
}

/// The test with its last board edited until it is large, if it goes on exposing the model.
fn grown<J: Problem>(test: &Test<J>, model: J::Model) -> Test<J> {
    let (last, others) = test.boards().split_last().unwrap();
    let with = |board: &J::Board| {
        Test::allowed(test.problem(), [others, std::slice::from_ref(board)].concat())
    };
    let score = |board: &J::Board| match with(board) {
        test if !test.exposes(model) => i64::MIN,
        test if J::is_small(test.boards()) => 0,
        _ => SUMMIT,
    };
    with(&climb(test.problem(), last.clone(), Size::Any, 5000, &mut Rng::new(0), score).0)
}

#[test]
#[ignore = "a long sweep"]
fn large_failing_boards_shrink_to_small_ones() {
    fn check<J: Problem>(problem: J) {
        let tests: Vec<_> = Mix::new(problem, 0).take(1500).collect();
        for model in problem.known_mistakes().iter().map(|mistake| mistake.models[0]) {
            let failures = tests.iter().rev().filter(|test| test.exposes(model));
            let mut grown = failures.map(|test| grown(test, model));
            let failed = grown.find(|test| !J::is_small(test.boards()));
            let failed = failed.unwrap_or_else(|| panic!("no large board exposes {model:?}"));
            let fails = |tests: &[Test<J>]| {
                Ok::<_, Infallible>(tests.iter().position(|test| test.exposes(model)))
            };
            let Ok(small) = shrink(failed, fails);
            assert!(small.exposes(model) && J::is_small(small.boards()), "{model:?}: {small:?}");
            assert!(small.boards().iter().all(|board| problem.allows(board)), "{small:?}");
        }
    }
    for_every_judge!(check);
}

#[test]
fn every_wrong_start_is_exposed_early() {
    fn check<J: Problem>(problem: J) {
        let tests: Vec<_> = Mix::new(problem, 1).take(250).collect();
        let mistakes = problem.nameless_mistakes().into_iter();
        for model in mistakes
            .filter(|mistake| mistake.cause.advice == mistake::marks_wrong_start())
            .flat_map(|mistake| mistake.models)
        {
            assert!(tests.iter().any(|test| test.exposes(model)), "{problem:?}: {model:?}");
        }
    }
    for_every_judge!(check);
}

/// Studies some models, as `stress` would.
fn assert_named<J: Learner>(problem: J, models: impl IntoIterator<Item = (Cause, J::Model)>) {
    let stress = Stress::usual(problem);
    for (cause, model) in models {
        let failure = stress.of(&|test| match test.predict(model) {
            Some(output) => Conduct { output, ending: Ending::Normal },
            None => Conduct { output: String::new(), ending: Ending::Runaway },
        });
        let named = failure.unwrap().findings.first().and_then(|finding| finding.whole_mistake());
        assert_eq!(named, cause.name, "{problem:?}: {model:?}");
    }
}

#[test]
fn a_sample_of_models_get_their_own_names() {
    let (marbles, snakes) = (marbles::Judge::Boj15644, snakes::Judge::LeetCode);
    assert_named(marbles, models(marbles).into_iter().step_by(199));
    assert_named(snakes, models(snakes).into_iter().step_by(13));
}

#[test]
#[ignore = "a sweep"]
fn every_form_of_every_mistake_gets_its_own_name() {
    for &judge in marbles::Judge::ALL {
        // One order of the tilts for each form.
        let mut forms = models(judge);
        forms.dedup_by_key(|(_, model)| model.flaw);
        assert_named(judge, forms);
    }
    snakes::Judge::ALL.iter().for_each(|&judge| assert_named(judge, models(judge)));
}

#[test]
#[ignore = "a long sweep"]
fn every_order_of_the_tilts_gets_its_own_name_for_a_release() {
    std::thread::scope(|scope| {
        for &judge in marbles::Judge::ALL {
            scope.spawn(move || assert_named(judge, models(judge)));
        }
    });
}

#[test]
fn mistakes_that_fit_equally_well_get_no_name() {
    let judge = marbles::Judge::Boj13460;
    let boards = |tilts| with_answer(judge, Some(tilts), 0).take(2).map(Result::unwrap);
    let printing = |tilts, output: &str| {
        let run = Conduct { output: output.into(), ending: Ending::Normal }.run(Watch::TO_THE_END);
        Vec::from_iter(
            boards(tilts).map(|test| JudgedRun::judge(test, run.clone(), Reading::Whole)),
        )
    };
    let mistakes = judge.known_mistakes();
    let named = |runs: Vec<_>| closest(&mistakes, &Vec::from_iter(&runs))?.name;
    // Only a longer board tells a limit of 11 from no limit.
    assert_eq!(named(printing(11, "11")), None);
    assert_eq!(named([printing(11, "11"), printing(12, "-1")].concat()), Some("allows-11th-tilt"));
}

#[test]
fn shrinking_is_bounded_asks_nothing_twice_and_adds_no_endless_loop() {
    let judge = snakes::Judge::LeetCode;
    let is_crowded = |test: &Test<snakes::Judge>| test.boards()[0].jumps().len() > 100;
    let crowded =
        Mix::new(judge, 0).find(|test| is_crowded(test) && test.is_predictable()).unwrap();
    let mut asked = std::collections::HashSet::new();
    let Ok(result) = shrink(crowded, |tests| {
        let fails = |test: &Test<_>| {
            assert!(test.is_predictable());
            // A cut may happen to equal one of the fresh small boards.
            assert!(asked.insert(test.clone()) || snakes::Judge::is_small(test.boards()));
            is_crowded(test)
        };
        Ok::<_, Infallible>(tests.iter().position(fails))
    });
    assert!(is_crowded(&result) && (400..=700).contains(&asked.len()), "{}", asked.len());
}

#[test]
fn a_seed_gives_the_same_numbers_everywhere() {
    let mut rng = Rng::new(1);
    assert_eq!([(); 4].map(|()| rng.below(1000)), [201, 491, 792, 69]);
}
