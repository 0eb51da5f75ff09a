//! The hunt against programs that make each known mistake, in every form. The programs here are
//! the models themselves; `tests/hunt.rs` has ones that are written apart.

use std::convert::Infallible;

use super::*;
use crate::{marbles, snakes};

macro_rules! for_every_judge {
    ($check:ident) => {
        marbles::Judge::ALL.iter().copied().for_each($check);
        snakes::Judge::ALL.iter().copied().for_each($check);
    };
}

fn models<P: Problem>(problem: P) -> Vec<(Mistake, P::Model)> {
    let each = |suspect: Suspect<P::Model>| {
        suspect.models.into_iter().map(move |model| (suspect.mistake, model))
    };
    problem.suspects().into_iter().flat_map(each).collect()
}

#[test]
fn every_model_fails_within_100_tests_on_20_seeds_before_it_hangs() {
    fn check<P: Problem>(problem: P) {
        for seed in 0..20 {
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
    for_every_judge!(check);
}

#[test]
fn large_failing_boards_shrink_to_small_ones() {
    fn check<P: Problem>(problem: P) {
        // The last failures lie far past the small opening.
        let tests: Vec<_> = Mix::new(problem, 0).take(300).collect();
        for model in problem.suspects().iter().map(|suspect| suspect.models[0]) {
            let failed = tests.iter().rfind(|test| test.exposes(model)).unwrap().clone();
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
#[ignore = "slow without --release; CI runs it"]
fn every_model_gets_its_own_name() {
    marbles::Judge::ALL.iter().for_each(|&judge| assert_named(judge, 1));
}

#[test]
fn a_seed_gives_the_same_numbers_everywhere() {
    let mut rng = Rng::new(1);
    assert_eq!([(); 4].map(|()| rng.below(1000)), [201, 491, 792, 69]);
}
