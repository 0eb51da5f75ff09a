//! A program whose answer changes when the same jumps are listed in another order.

use crate::hunt::findings::{Ending, Finding, Lab, quoted};
use crate::snakes::{Board, Judge};

const FAILURES: usize = 10;

pub(super) fn depends_on_order(lab: &mut Lab<Judge>) -> Option<Finding<Board>> {
    // A matrix has no order to choose.
    lab.problem.counts()?;
    let mut boards = lab.failing_boards(usize::MAX);
    boards.retain(|board| board.jumps().len() > 2);
    boards.truncate(FAILURES);
    let mut changes = Vec::new();
    for board in &boards {
        let (mut sorted, mut reversed) = (board.jumps().to_vec(), board.jumps().to_vec());
        sorted.sort_unstable();
        reversed.reverse();
        let listings = [board.jumps(), board.jumps(), &sorted, &reversed]
            .map(|jumps| Board::new(board.rules(), jumps).ok());
        // Such boards are equal, so the lab would take them for one that it has seen.
        let [first, again, others @ ..] =
            &lab.run_aside(&lab.tests_of(listings.into_iter().flatten()))?[..]
        else {
            continue;
        };
        if first.output != again.output {
            return None;
        }
        let other = others.iter().find(|other| {
            other.output != first.output && ![first.ending, other.ending].contains(&Ending::Runaway)
        });
        changes.extend(other.map(|other| (quoted(&first.output), quoted(&other.output))));
    }
    let (before, after) = changes.first()?;
    let text = format!(
        "On {} of {} failing boards, listing the same jumps in another order changes its answer, as from {before} to {after}. It may pick jumps by a rule of thumb, or lose some of the list. BFS looks up the jump of each square that it lands on.",
        changes.len(),
        boards.len()
    );
    Some(Finding::new("depends-on-order", text))
}
