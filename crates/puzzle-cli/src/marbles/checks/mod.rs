//! The checks of a marbles program, in the order in which they are asked.

mod axis;
mod patterns;
mod route;
mod step;
mod tilts;

use puzzle_core::marbles::Judge;

use crate::diagnosis::Role::{Clue, Fallback, Whole};
use crate::diagnosis::{Check, ENDED, WRONG};

pub const ALL: &[Check<Judge>] = &[
    Check::OTHER_JUDGE,
    // Does it hang, crash, or print the same whatever the board?
    Check::REPEATS_WORK,
    Check::STOPS_WITH_NO_WIN,
    Check::NEVER_ENDS,
    Check::SAME_ON_EVERY_BOARD,
    Check::CRASHES_AFTER_ANSWER,
    // Does one mistake explain it all?
    Check::ONE_MISTAKE,
    Check(WRONG, Whole, route::is_misspelt),
    Check::OFF_BY_ONE,
    // Is the answer on this board missing, or is it not a count at all?
    Check::NO_WIN_HERE,
    Check::NO_ANSWER,
    // Does a tested pattern hold?
    Check::PAST_A_LENGTH,
    Check(ENDED, Whole, patterns::fails_on_shape),
    // Can one fault of several be told?
    Check(WRONG, Clue, route::goes_astray),
    Check::PARTLY_ONE_MISTAKE,
    Check::OFF_ON_SIMPLE_BOARDS,
    Check::FITS_SIMPLE_BOARDS,
    Check(WRONG, Fallback, axis::fails_on_axis),
    Check(WRONG, Fallback, patterns::fails_when),
    Check::NO_WIN_ELSEWHERE,
    Check::UNEXPLAINED,
];
