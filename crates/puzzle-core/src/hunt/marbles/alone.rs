//! Red alone. With blue walled in, the marbles never meet and blue never falls. A program that is
//! wrong even then has a fault in its roll or its search, whatever else happens on the user's board.

use super::reshape::{Symmetry, blue_walled_in};
use super::step::name;
use crate::hunt::findings::{Lab, Lean, Origin, Seen};
use crate::hunt::{Generator, Judging, Size, Test};
use crate::marbles::{Board, Cell, Judge, Tilt};

/// The lengths of one batch's routes: long enough to count wrongly on, and far from the limit.
const LENGTHS: [usize; 6] = [2, 3, 3, 4, 4, 5];
const ATTEMPTS: usize = 2000;
const LEAST_FAILURES: usize = 3;

/// The evidence and where to look, if it is wrong with red alone.
pub(super) fn fault_with_red_alone(lab: &mut Lab<Judge>) -> Option<String> {
    let mut seen = batch(lab).filter(|seen| seen.iter().any(|seen| !seen.is_right))?;
    seen.extend(batch(lab)?);
    let wrong: Vec<_> = seen.iter().filter(|seen| !seen.is_right).collect();
    if wrong.len() < LEAST_FAILURES {
        return None;
    }
    let mut missed = Vec::new();
    for tilt in Tilt::ALL {
        if !lab.try_board(won_by(tilt))?.is_right {
            missed.push(name(tilt));
        }
    }

    let all_lean = |lean| wrong.iter().all(|seen| seen.lean() == Some(lean));
    let lost = wrong.iter().filter(|seen| says_no_way(seen)).count();
    let advice = match missed.len() {
        4 if lost == seen.len() => ": it never wins. Look for a test that skips a tilt in which blue stays still, or a visited set for each marble.".into(),
        4 => ", and where one tilt wins. Look at the loop that rolls a marble: it goes on to a wall or the hole.".into(),
        1.. => format!(
            ", and where one tilt {} wins, though not the other ways. Check the table of steps, and the loop over it.",
            missed.join(" or ")
        ),
        0 if all_lean(Lean::Invents) => ", always too low. It may count two tilts as one: a position not copied afresh for each tilt, or a level's size read while the queue changes.".into(),
        0 if all_lean(Lean::Misses) && lost == 0 => ", always too high. Look for one counter shared by the whole search, or a later win that replaces a better one.".into(),
        0 if all_lean(Lean::Misses) => ", and misses wins. Look for a `break` where `continue` belongs, a wrong key in the visited set, or one counter shared by the whole search.".into(),
        0 => ". Look at how a marble rolls and at the search, before how the marbles meet.".into(),
    };
    Some(format!(
        "Even with blue walled in, it is wrong on {} of {} boards{advice}",
        wrong.len(),
        seen.len()
    ))
}

fn batch(lab: &mut Lab<Judge>) -> Option<Vec<Seen<Judge>>> {
    let judge = lab.problem;
    let taking = |tilts| {
        (0..ATTEMPTS)
            .filter_map(|_| blue_walled_in(&judge.random(Size::Any, &mut lab.rng)))
            .find(|board| Judge::fewest(board) == Some(tilts))
    };
    let boards = LENGTHS.into_iter().filter_map(taking);
    let tests: Vec<_> = boards.filter_map(|board| Test::new(judge, vec![board])).collect();
    lab.observe(&tests, Origin::Derived)
}

/// Every tilt moves red here, and this one rolls it two cells, into the hole.
fn won_by(tilt: Tilt) -> Board {
    use Cell::{Blue as B, Floor as F, Hole as O, Red as R, Wall as W};
    #[rustfmt::skip]
    let leftwards = Board::new(7, &[
        W, W, W, W, W, W, W,
        W, F, F, F, F, F, W,
        W, O, F, R, F, F, W,
        W, F, F, F, F, F, W,
        W, W, W, W, W, W, W,
        W, W, W, B, W, W, W,
        W, W, W, W, W, W, W,
    ]).expect("it has every piece");
    let turn = Symmetry::all().into_iter().find(|symmetry| symmetry.of_tilt(Tilt::Left) == tilt);
    turn.expect("left can be turned every way").of_board(&leftwards)
}

fn says_no_way(seen: &Seen<Judge>) -> bool {
    let no_way = if seen.test.problem().wants_count() { "-1" } else { "0" };
    seen.output.trim_ascii() == no_way
}
