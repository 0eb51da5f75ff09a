//! The seed of a run.

use std::hash::{BuildHasher, RandomState};

use crate::term::messages;

/// The given seed, or a random one, which is short enough to retype and is told to the user.
pub fn choose_seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        messages::note(&format!("using --seed {seed}"));
        seed
    })
}
