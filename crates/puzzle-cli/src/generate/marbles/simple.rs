//! Simple boards, on which blue is walled in and only red moves.

use puzzle_core::marbles::{Board, Cell, Judge, Tilt};

use super::reshape::{Symmetry, blue_walled_in};
use crate::generate::problem::{Problem, Size};
use crate::generate::rng::Rng;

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
