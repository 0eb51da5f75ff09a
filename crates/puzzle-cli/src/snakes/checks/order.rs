//! A program whose answer changes when the same jumps are listed in another order.

use puzzle_core::snakes::{Board, Judge};

use crate::diagnosis::{Checked, Claim, Ending, Lab, Share, require};

const FAILURES: usize = 10;

pub fn depends_on_order(lab: &mut Lab<Judge>) -> Checked<Judge> {
    // A matrix has no order to choose.
    require(lab.problem.counts().is_some())?;
    let mut boards = lab.failing_boards(usize::MAX);
    boards.retain(|board| board.jumps().len() > 2);
    boards.truncate(FAILURES);
    let mut changed = Share { some: 0, of: boards.len() };
    for board in &boards {
        let (mut sorted, mut reversed) = (board.jumps().to_vec(), board.jumps().to_vec());
        sorted.sort_unstable();
        reversed.reverse();
        let listings = [board.jumps(), board.jumps(), &sorted, &reversed]
            .map(|jumps| Board::new(board.rules(), jumps).ok());
        // Such boards are equal, so the lab would take them for one that it has seen.
        let runs = lab.run_aside(&lab.tests_of(listings.into_iter().flatten()))?;
        let [first, again, others @ ..] = &runs[..] else { continue };
        require(first.output == again.output)?;
        let have_ended = runs.iter().all(|run| run.ending == Ending::Normal);
        changed.some +=
            usize::from(have_ended && others.iter().any(|other| other.output != first.output));
    }
    require(changed.some > 0)?;
    Claim::DependsOnOrder { changed }.held()
}
