//! Red alone. With blue walled in, the marbles never meet and blue never falls.

use puzzle_core::marbles::{Board, Cell, Judge, Tilt};

use crate::boards::{Generator, Judging, Rng, Shrinker, Size, Tilts};
use crate::diagnosis::Unproved::Refuted;
use crate::diagnosis::{Checked, Claim, Lab, require};
use crate::marbles::hunt::reshape::{Symmetry, blue_walled_in};

/// The routes' lengths: long enough to count wrongly on, and far from the limit. `None` is no win.
const LENGTHS: [Option<usize>; 6] = [Some(1), Some(2), Some(3), Some(4), Some(5), None];
const OF_EACH_LENGTH: usize = 4;
const ATTEMPTS: usize = 2000;

pub fn boards(judge: Judge, rng: &mut Rng) -> Vec<Board> {
    let mut all = Vec::new();
    for tilts in LENGTHS {
        let random = (0..ATTEMPTS).filter_map(|_| blue_walled_in(&judge.random(Size::Small, rng)));
        let mut some: Vec<_> =
            random.filter(|board| Judge::fewest(board) == tilts).take(OF_EACH_LENGTH).collect();
        if tilts == Some(1) {
            some.extend(Tilt::ALL.map(won_by));
        }
        some.sort_by_key(Judge::bulk);
        all.extend(some);
    }
    all
}

/// It finds a win in one tilt in some directions, and none at all in the others.
pub fn misses_directions(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let mut missed = Vec::new();
    for tilt in Tilt::ALL {
        let run = lab.try_board(won_by(tilt))?;
        // A wrong count would show that the tilt is made.
        require(run.is_right || run.says_no_win())?;
        if !run.is_right {
            missed.push((tilt, run));
        }
    }
    require(missed.len() < Tilt::ALL.len())?;
    let tilts = Tilts::of(missed.iter().map(|&(tilt, _)| tilt));
    Claim::MissesDirections { tilts }.held_on(missed.into_iter().next().ok_or(Refuted)?.1)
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
