//! The hunt against programs that make each known mistake, in every form. The programs here are
//! the models themselves; `learner.rs` has ones that are written apart.

use std::convert::Infallible;
use std::ops::Range;

use crate::hunt::*;
use crate::{marbles, snakes};

macro_rules! for_every_judge {
    ($check:ident $(, $argument:expr)*) => {
        marbles::Judge::ALL.iter().for_each(|&judge| $check(judge $(, $argument)*));
        snakes::Judge::ALL.iter().for_each(|&judge| $check(judge $(, $argument)*));
    };
}

fn models<P: Problem>(problem: P) -> Vec<(Mistake, P::Model)> {
    let each = |suspect: Suspect<P::Model>| {
        suspect.models.into_iter().map(move |model| (suspect.mistake, model))
    };
    problem.suspects().into_iter().flat_map(each).collect()
}

#[test]
fn every_model_fails_within_100_tests_before_it_hangs() {
    assert_exposed(0..1);
}

#[test]
#[ignore = "a long sweep"]
fn every_model_fails_so_on_20_seeds() {
    assert_exposed(1..20);
}

fn assert_exposed(seeds: Range<u64>) {
    fn check<P: Problem>(problem: P, seeds: Range<u64>) {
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
fn grown<P: Problem>(test: &Test<P>, model: P::Model) -> Test<P> {
    let (last, others) = test.boards().split_last().unwrap();
    let with = |board: &P::Board| {
        Test::allowed(test.problem(), [others, std::slice::from_ref(board)].concat())
    };
    let score = |board: &P::Board| match with(board) {
        test if !test.exposes(model) => i64::MIN,
        test if P::is_small(test.boards()) => 0,
        _ => SUMMIT,
    };
    with(&climb(test.problem(), last.clone(), Size::Any, 5000, &mut Rng::new(0), score).0)
}

#[test]
#[ignore = "a long sweep"]
fn large_failing_boards_shrink_to_small_ones() {
    fn check<P: Problem>(problem: P) {
        let tests: Vec<_> = Mix::new(problem, 0).take(300).collect();
        for model in problem.suspects().iter().map(|suspect| suspect.models[0]) {
            let failures = tests.iter().rev().filter(|test| test.exposes(model));
            let mut grown = failures.map(|test| grown(test, model));
            let failed = grown.find(|test| !P::is_small(test.boards()));
            let failed = failed.unwrap_or_else(|| panic!("no large board exposes {model:?}"));
            let fails = |tests: &[Test<P>]| {
                Ok::<_, Infallible>(tests.iter().position(|test| test.exposes(model)))
            };
            let Ok(small) = shrink(failed, fails);
            assert!(small.exposes(model) && P::is_small(small.boards()), "{model:?}: {small:?}");
            assert!(small.boards().iter().all(|board| problem.allows(board)), "{small:?}");
        }
    }
    for_every_judge!(check);
}

fn assert_named<P: Problem>(problem: P, every: usize) {
    let probes = diagnose::probes(problem);
    let tests: Vec<_> = Mix::new(problem, 0).take(100).collect();
    for (mistake, model) in models(problem).into_iter().step_by(every) {
        let failed = tests.iter().find(|test| test.exposes(model)).unwrap();
        let run = |tests: &[Test<P>]| {
            Ok::<_, Infallible>(tests.iter().map(|test| test.predict(model)).collect())
        };
        let Ok(named) =
            diagnose::with_probes(failed, &failed.predict(model).unwrap(), || probes.clone(), run);
        assert_eq!(named, Some(mistake), "{problem:?}: {model:?}");
    }
}

#[test]
fn a_sample_of_models_get_their_own_names() {
    marbles::Judge::ALL.iter().for_each(|&judge| assert_named(judge, 13));
    snakes::Judge::ALL.iter().for_each(|&judge| assert_named(judge, 1));
}

#[test]
#[ignore = "a long sweep"]
fn every_model_gets_its_own_name() {
    marbles::Judge::ALL.iter().for_each(|&judge| assert_named(judge, 1));
}

#[test]
fn mistakes_that_fit_equally_well_get_no_name() {
    let judge = marbles::Judge::Boj13460;
    let boards = |tilts| with_answer(judge, Some(tilts), 0).take(2).map(Result::unwrap);
    let elevens: Vec<_> = boards(11).collect();
    let named = |probes: Vec<Test<_>>| {
        let answer =
            |test: &Test<_>| Some(if elevens.contains(test) { "11" } else { "-1" }.to_owned());
        let run = |tests: &[Test<_>]| Ok::<_, Infallible>(tests.iter().map(answer).collect());
        let Ok(mistake) = diagnose::with_probes(&elevens[0], "11", || probes, run);
        mistake.map(|mistake| mistake.name)
    };
    // Only a longer board tells a limit of 11 from no limit.
    assert_eq!(named(elevens.clone()), None);
    assert_eq!(named(boards(11).chain(boards(12)).collect()), Some("allows-11th-tilt"));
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
