//! The second opinions that core's own tests use.

// These tests use only a part of them.
#![allow(dead_code)]

#[path = "../../../../puzzle-core/tests/plain/marbles.rs"]
pub mod marbles;
#[path = "../../../../puzzle-core/tests/plain/snakes.rs"]
pub mod snakes;
