//! The first wrong step: the jump without which a program is right.

use super::alone::fault_with_one_ladder;
use super::symptoms::fewest_avoiding;
use crate::hunt::Judging;
use crate::hunt::findings::{Ending, FIRST_WRONG_STEP, Finding, Lab, Origin, Seen, quoted};
use crate::snakes::{Board, Judge, Jump};

/// A board with more jumps was not shrunk, and no one of them is likely to be the cause.
const MOST_JUMPS: usize = 30;

pub(super) fn first_wrong_step(lab: &mut Lab<Judge>) -> Option<Finding<Board>> {
    let board = lab.failed.board().filter(|board| board.jumps().len() <= MOST_JUMPS)?.clone();
    let plain = lab.try_board(bare(lab.problem, &board)?)?;
    if !plain.is_right {
        let text = format!(
            "Even on a board whose answer no jump changes, it {} for {}. Look at the loop over the die (its bounds, any `break`, a square or a count that it changes for the next roll), and at the first and last squares.",
            does(&plain),
            plain.test.expected().trim()
        );
        return Some(Finding::new(FIRST_WRONG_STEP, text));
    }

    let culprit = culprit(lab, &board);
    let plainer_fault =
        if lab.failed.ending == Ending::Runaway { None } else { fault_with_one_ladder(lab) };
    let text = match culprit {
        Some(Culprit { facts, advice }) => format!("{facts} {}", plainer_fault.unwrap_or(advice)),
        None => plainer_fault?,
    };
    Some(Finding::new(FIRST_WRONG_STEP, text))
}

/// Which jump it is, and where its effect suggests to look.
struct Culprit {
    facts: String,
    advice: String,
}

fn culprit(lab: &mut Lab<Judge>, board: &Board) -> Option<Culprit> {
    let (judge, failed) = (lab.problem, lab.failed.clone());
    let without: Vec<(Jump, Board)> = board
        .jumps()
        .iter()
        .filter_map(|&jump| Some((jump, replaced(judge, board, jump, None)?)))
        .collect();
    lab.observe(&lab.tests_of(without.iter().map(|(_, board)| board.clone())), Origin::Derived)?;
    let mut culprits: Vec<(Jump, Seen<Judge>)> = without
        .into_iter()
        .filter_map(|(jump, board)| Some((jump, lab.try_board(board)?)))
        .collect();
    culprits.retain(|(_, seen)| seen.is_right);

    let prints_the_answer_to = |other: &Board| {
        failed.ending == Ending::Normal
            && lab.tests_of([other.clone()]).iter().any(|test| test.accepts(&failed.output))
    };
    let is_ignored =
        |(_, seen): &&(Jump, Seen<Judge>)| seen.board().is_some_and(prints_the_answer_to);
    let is_reversed = |(jump, _): &&(Jump, Seen<Judge>)| {
        replaced(judge, board, *jump, Some(Jump { from: jump.to, to: jump.from }))
            .as_ref()
            .is_some_and(prints_the_answer_to)
    };
    let is_needed =
        |jump: Jump| fewest_avoiding(board, |other| other == jump) != Judge::fewest(board);

    let (jump, advice) = if let Some(&(jump, _)) = culprits.iter().find(is_ignored) {
        (
            jump,
            format!(
                "With it, it prints the same: look at how that jump is read and stored, and whether a roll onto {} is made and follows it.",
                jump.from
            ),
        )
    } else if let Some(&(jump, _)) = culprits.iter().find(is_reversed) {
        (jump, "With it, it prints what would be right if that jump ran the other way: look at how its two ends are stored.".into())
    } else {
        let &(jump, _) = culprits.iter().find(|(jump, _)| !is_needed(*jump)).or(culprits.first())?;
        (
            jump,
            format!(
                "With it, it {}: look at what is tested, marked and queued when a roll lands on {} or ends on {}.",
                does(&failed),
                jump.from,
                jump.to
            ),
        )
    };
    let facts = format!(
        "It is right without the {} from {} to {}, which the shortest route {}.",
        if jump.is_ladder() { "ladder" } else { "snake" },
        jump.from,
        jump.to,
        if is_needed(jump) { "needs" } else { "does not need" }
    );
    Some(Culprit { facts, advice })
}

fn does(seen: &Seen<Judge>) -> String {
    match seen.ending {
        Ending::Normal => format!("prints {}", quoted(&seen.output)),
        Ending::Crash => "crashes".into(),
        Ending::Runaway => "runs on".into(),
    }
}

/// The board with no jump that matters.
pub(super) fn bare(judge: Judge, board: &Board) -> Option<Board> {
    made_legal(judge, Board::new(board.rules(), &[]).ok()?)
}

fn replaced(judge: Judge, board: &Board, jump: Jump, instead: Option<Jump>) -> Option<Board> {
    let jumps: Vec<Jump> = board
        .jumps()
        .iter()
        .filter_map(|&other| if other == jump { instead } else { Some(other) })
        .collect();
    made_legal(judge, Board::new(board.rules(), &jumps).ok()?)
}

/// Where the judge wants a ladder and a snake, one that is missing is added: one square long, and of no effect.
pub(super) fn made_legal(judge: Judge, mut board: Board) -> Option<Board> {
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
        let lows = (2..board.rules().goal() - 1).filter(|&low| is_free(low) && is_free(low + 1));
        board = lows
            .filter_map(with_filler)
            .find(|filled| Judge::fewest(filled) == Judge::fewest(&board))?;
    }
    judge.allows(&board).then_some(board)
}
