//! Boards with no jump that matters, and boards with one ladder.

use std::ops::RangeInclusive;

use puzzle_core::snakes::{Board, Judge, Jump, Rules, Square};

use crate::generate::problem::Problem;
use crate::generate::rng::Rng;

/// The sides of bare matrices, and of those with room for a ladder that saves rolls.
const BARE_SIDES: RangeInclusive<Square> = 3..=8;
const LADDER_SIDES: RangeInclusive<Square> = 7..=12;

/// How far a ladder's foot lies past a whole number of sixes from the start, and its top before one
/// from the goal. At 0 and 1, an error of one square at either end changes the answer.
const OFFSETS: [(Square, Square); 6] = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 4), (4, 3)];
const OF_EACH_OFFSET: usize = 4;

pub fn boards(judge: Judge, rng: &mut Rng) -> Vec<Board> {
    let rules_of = |side| judge.sides().and(Rules::matrix(side)).unwrap_or(Rules::CLASSIC);
    let mut all: Vec<_> = BARE_SIDES.map(|side| legal_with(judge, rules_of(side), &[])).collect();
    all.dedup();
    for (past_foot, before_top) in OFFSETS.repeat(OF_EACH_OFFSET) {
        let rules = rules_of(rng.within(LADDER_SIDES));
        let die = Square::from(rules.die());
        let mut sixes = || die * rng.within(1..=rules.goal() / 3 / die);
        let ladder = Jump {
            from: rules.start() + sixes() + past_foot,
            to: rules.goal() - sixes() - before_top,
        };
        all.push(legal_with(judge, rules, &[ladder]));
    }
    all.into_iter().flatten().collect()
}

/// A board with these jumps. Where the judge wants a ladder and a snake, one that is missing is
/// added: one square long, and of no effect.
pub fn legal_with(judge: Judge, rules: Rules, jumps: &[Jump]) -> Option<Board> {
    let mut board = Board::new(rules, jumps).ok()?;
    for is_ladder in [true, false] {
        if judge.counts().is_none()
            || board.jumps().iter().any(|jump| jump.is_ladder() == is_ladder)
        {
            continue;
        }
        let is_free =
            |square| board.jumps().iter().all(|jump| jump.from != square && jump.to != square);
        let with_filler = |low| {
            let filler = if is_ladder {
                Jump { from: low, to: low + 1 }
            } else {
                Jump { from: low + 1, to: low }
            };
            Board::new(board.rules(), &[board.jumps(), &[filler]].concat()).ok()
        };
        let lows =
            (2..board.rules().goal() - 1).rev().filter(|&low| is_free(low) && is_free(low + 1));
        board = lows
            .filter_map(with_filler)
            .find(|filled| Judge::fewest(filled) == Judge::fewest(&board))?;
    }
    judge.allows(&board).then_some(board)
}
