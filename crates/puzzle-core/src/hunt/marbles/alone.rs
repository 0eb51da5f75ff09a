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
const EVERY_WAY: usize = Tilt::ALL.len();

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
        missed.extend(
            Some((name(tilt), lab.try_board(won_by(tilt))?)).filter(|(_, seen)| !seen.is_right),
        );
    }

    let all_lean = |lean| wrong.iter().all(|seen| seen.lean() == Some(lean));
    let lost = wrong.iter().filter(|seen| says_no_way(seen)).count();
    let advice = match missed.len() {
        0 | EVERY_WAY if lost == seen.len() => ", finding no win. Look for a test that skips a tilt in which blue stays still, a `break` where `continue` belongs, or a visited set for each marble.".into(),
        EVERY_WAY => ", and on a win in one tilt. Check that a marble rolls on to a wall or the hole, and what the count starts from.".into(),
        // A wrong count there would show that the tilt is made.
        1.. if missed.iter().all(|(_, seen)| says_no_way(seen)) => format!(
            ", and misses a win in one tilt if that is {}. Check the table of steps, the loop over it, and that each tilt starts afresh from the same position.",
            missed.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(" or ")
        ),
        _ if all_lean(Lean::Invents) => ", always too low. It may count two tilts as one: a position not copied afresh for each tilt, or a level's size read while the queue changes.".into(),
        _ if all_lean(Lean::Misses) && lost == 0 => ", always too high. Look for one counter shared by the whole search, or a count that a later, longer route overwrites.".into(),
        _ if all_lean(Lean::Misses) => ", and misses wins. Look for a test or a `break` that skips a needed tilt, a wrong key in the visited set, or one counter shared by the whole search.".into(),
        _ => ". Look at how a marble rolls, that each tilt starts afresh from the same position, and the order in which positions are taken and counted.".into(),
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
