//! The checks that only snakes and ladders has, as rows for the table in `diagnosis/table.rs`.

use puzzle_core::snakes::{Board, Judge};

use crate::diagnosis::{
    Check, Checked, Condition, Lab, Measure, Pattern, Role, Verdict, narrowest,
};

pub fn rows() -> Vec<Check<Judge>> {
    vec![(14, &[Verdict::WrongAnswer, Verdict::RuntimeError], Role::Whole, fails_on_shape)]
}

fn fails_on_shape(lab: &mut Lab<Judge>) -> Checked {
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
