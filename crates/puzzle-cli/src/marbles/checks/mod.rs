//! The checks that only marbles have, as rows for the table in `diagnosis/table.rs`.

mod axis;
mod patterns;
mod route;
mod step;
mod tilts;

use puzzle_core::marbles::Judge;

use crate::diagnosis::Check;
use crate::diagnosis::Role::{Clue, Fallback, Whole};
use crate::diagnosis::Verdict::{RuntimeError, WrongAnswer};

#[rustfmt::skip]
pub fn rows() -> Vec<Check<Judge>> {
    vec![
        (9,  &[WrongAnswer],               Whole,    route::is_misspelt),
        (14, &[WrongAnswer, RuntimeError], Whole,    patterns::fails_on_shape),
        (16, &[WrongAnswer],               Clue,     route::goes_astray),
        (21, &[WrongAnswer],               Fallback, axis::fails_on_axis),
        (23, &[WrongAnswer],               Fallback, patterns::fails_when),
    ]
}
