//! The checks of a marbles program, in the order in which they are asked.

use puzzle_core::marbles::Judge;

use super::findings::check::Role::{Clue, Fallback, Whole};
use super::findings::check::{Check, ENDED, WRONG};
use super::findings::{fails_on_axis, fails_when, wrong_route};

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
    Check(WRONG, Whole, wrong_route::is_misspelt),
    Check::OFF_BY_ONE,
    // Is the answer on this board missing, or is it not a count at all?
    Check::NO_WIN_HERE,
    Check::NO_ANSWER,
    // Does a tested pattern hold?
    Check::PAST_A_LENGTH,
    Check(ENDED, Whole, fails_when::fails_on_shape),
    // Can one fault of several be told?
    Check(WRONG, Clue, wrong_route::goes_astray),
    Check::PARTLY_ONE_MISTAKE,
    Check::OFF_ON_SIMPLE_BOARDS,
    Check::FITS_SIMPLE_BOARDS,
    Check(WRONG, Fallback, fails_on_axis::fails_on_axis),
    Check(WRONG, Fallback, fails_when::fails_when),
    Check::NO_WIN_ELSEWHERE,
    Check::UNEXPLAINED,
];
