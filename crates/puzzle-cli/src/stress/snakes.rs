//! The checks of a snakes-and-ladders program, in the order in which they are asked.

use puzzle_core::snakes::{Board, Judge};

use super::findings::check::{Check, ENDED, Role};
use super::findings::finding::{Condition, Measure};
use super::findings::pattern::{Pattern, narrowest};
use super::lab::{Checked, Lab};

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
    Check::OFF_BY_ONE,
    // Is the answer on this board missing, or is it not a count at all?
    Check::NO_WIN_HERE,
    Check::NO_ANSWER,
    // Does a tested pattern hold?
    Check::PAST_A_LENGTH,
    Check(ENDED, Role::Whole, fails_on_shape),
    Check::SEVERAL_CASES,
    // Can one fault of several be told?
    Check::PARTLY_ONE_MISTAKE,
    Check::OFF_ON_SIMPLE_BOARDS,
    Check::FITS_SIMPLE_BOARDS,
    Check::NO_WIN_ELSEWHERE,
    Check::UNEXPLAINED,
];

fn fails_on_shape(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let mut all = Vec::new();
    if lab.problem.sides().is_some() {
        all.push(Pattern::of_boards(Condition::OddSide, |board| side(board) % 2 == 1));
        all.push(Pattern::of_boards(Condition::EvenSide, |board| side(board).is_multiple_of(2)));
        all.extend(Pattern::at_least(lab, Measure::Side, 10, side));
    } else {
        let differ = |board: &Board| ladders(board) != snakes(board);
        all.push(Pattern::of_boards(Condition::UnequalCounts, differ));
        all.extend(Pattern::at_least(lab, Measure::Jumps, 10, |board| board.jumps().len()));
        all.extend(Pattern::at_least(lab, Measure::Ladders, 8, ladders));
        all.extend(Pattern::at_least(lab, Measure::Snakes, 8, snakes));
    }
    narrowest(lab, all)
}

fn side(board: &Board) -> usize {
    board.rules().goal().isqrt() as usize
}

fn ladders(board: &Board) -> usize {
    board.jumps().iter().filter(|jump| jump.is_ladder()).count()
}

fn snakes(board: &Board) -> usize {
    board.jumps().len() - ladders(board)
}
