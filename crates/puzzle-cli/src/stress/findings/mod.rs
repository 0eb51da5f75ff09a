//! Works out what is wrong with a program from what it prints. Nothing here runs a process.
//!
//! A check looks for its pattern in what the lab has seen. It then has the program run on fresh boards
//! that are made to refute that pattern. A false finding is worse than none, so a check that runs
//! out of evidence or of time says nothing. `checks.rs` asks them in turn.

pub mod agreement;
pub mod check;
pub mod compiler_warning;
pub mod extra_output;
pub mod fails_on_axis;
pub mod fails_past_length;
pub mod fails_when;
pub mod finding;
pub mod keeps_state;
pub mod known_mistake;
pub mod no_way_misprinted;
pub mod off_by_one;
pub mod other_judge;
pub mod out_of_bounds;
pub mod pattern;
pub mod repeats_work;
pub mod sentences;
pub mod slips;
pub mod tilt_events;
pub mod wrong_route;
pub mod wrong_step;
