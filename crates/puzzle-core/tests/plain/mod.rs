//! Second opinions: solvers that share no code and no trick with the real ones.

// Each test file uses its own part.
#![allow(dead_code)]

pub mod marbles;
pub mod snakes;

use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
