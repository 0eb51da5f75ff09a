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
fn every_model_gets_a_small_board_and_its_own_name() {
    fn check<P: Problem>(problem: P) {
        // Past the small opening, so that there is something to shrink.
        let tests: Vec<_> = Mix::new(problem, 0).take(500).collect();
        let probes = diagnose::probes(problem);
        for (mistake, model) in models(problem) {
            let failed = tests.iter().rfind(|test| test.exposes(model)).unwrap().clone();
            let fails = |tests: &[Test<P>]| {
                Ok::<_, Infallible>(tests.iter().position(|test| test.exposes(model)))
            };
            let Ok(small) = shrink(failed, fails);
            assert!(small.exposes(model) && P::is_small(small.boards()), "{model:?}: {small:?}");

            let run = |tests: &[Test<P>]| {
                Ok::<_, Infallible>(tests.iter().map(|test| test.predict(model)).collect())
            };
            let Ok(named) = diagnose::with_probes(
                &small,
                &small.predict(model).unwrap(),
                || probes.clone(),
                run,
            );
            assert_eq!(named, Some(mistake), "{problem:?}: {model:?}");
        }
    }
    for_every_judge!(check);
}

#[test]
fn a_seed_gives_the_same_numbers_everywhere() {
    let mut rng = Rng::new(1);
    assert_eq!([(); 4].map(|()| rng.below(1000)), [201, 491, 792, 69]);
}
