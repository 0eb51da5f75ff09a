//! What the hunt needs from a puzzle. `snakes/` and `marbles/` each supply all of it.

use std::fmt::Debug;
use std::hash::Hash;

use super::mistake::Suspect;
use super::rng::Rng;
use crate::diagnosis::Symptoms;

/// A [`snakes::Judge`](puzzle_core::snakes::Judge) or a [`marbles::Judge`](puzzle_core::marbles::Judge).
/// Other crates cannot add one.
pub trait Problem:
    Copy
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
    + Judging<Self::Board>
    + Generator<Self::Board>
    + Shrinker<Self::Board>
    + MistakeModels<Self::Board>
    + Symptoms<Self::Board>
{
    /// The puzzle's board.
    type Board: Clone + Debug + Eq + Hash + Send + Sync;
}

pub trait Judging<Board>: Copy {
    /// Every judge of this puzzle.
    fn all() -> &'static [Self];

    /// Its name for `--judge`.
    fn id(self) -> &'static str;

    /// The longest route that counts as a win.
    fn limit(self) -> Option<usize> {
        None
    }

    /// Whether the answer is a count of moves, and not a yes or a no.
    fn wants_count(self) -> bool {
        true
    }

    fn wants_route(self) -> bool {
        false
    }

    /// The fewest moves, if they are within the limit.
    fn moves_to_win(self, board: &Board) -> Option<usize> {
        Self::fewest(board).filter(|&moves| self.limit().is_none_or(|limit| moves <= limit))
    }

    /// The most boards in one input.
    fn cases(self) -> usize;

    fn allows(self, board: &Board) -> bool;

    /// The fewest moves, whatever the judge's limit.
    fn fewest(board: &Board) -> Option<usize>;

    /// Appends the right output.
    fn expect(self, board: &Board, output: &mut String);

    /// Whether words other than the expected ones are right too.
    fn accepts_instead(self, _board: &Board, _expected: &[&str], _found: &[&str]) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Small enough to work through by hand.
    Small,
    Any,
    /// As large as the judge allows.
    Largest,
}

/// Every board that these return is one that the judge allows.
pub trait Generator<Board>: Sized {
    fn random(self, size: Size, rng: &mut Rng) -> Board;

    /// The board with one small change, unless that change was not allowed.
    fn edit(self, board: &Board, size: Size, rng: &mut Rng) -> Option<Board>;

    /// A board with an extreme size, distance or layout. The kinds go round as `index` grows.
    fn extreme(self, index: usize, rng: &mut Rng) -> Option<Board>;

    /// A board that takes this many moves or nearly, where climbing to one would be too slow.
    fn built_to_take(self, moves: usize, rng: &mut Rng) -> Option<Board>;

    /// A random board on a smaller scale than this one, which no cut may reach. Step 0 is the smallest.
    fn scaled_down(self, _board: &Board, _step: usize, _rng: &mut Rng) -> Option<Board> {
        None
    }

    /// False if it is certain that no board takes this many moves.
    fn may_take(self, moves: Option<usize>) -> bool;
}

pub trait Shrinker<Board> {
    /// Smaller boards, the boldest cuts first. The judge need not allow them.
    fn smaller(self, board: &Board) -> Vec<Board>;

    /// What makes a board hard to read, weightiest first. Every cut must lessen it.
    fn bulk(board: &Board) -> [usize; 3];

    /// Whether an input is as small as [`Size::Small`] promises.
    fn is_small(boards: &[Board]) -> bool;
}

pub trait MistakeModels<Board>: Sized {
    /// One exact way to make a mistake, down to the order of trying the moves.
    type Model: Copy + Debug + Send + Sync;

    /// The known mistakes that apply to this judge.
    fn suspects(self) -> Vec<Suspect<Self::Model>>;

    /// The faults with no name of their own. No test set is held to catch these.
    fn nameless_suspects(self) -> Vec<Suspect<Self::Model>>;

    /// What a program with the mistake prints; `None` if it would never end, or could print anything.
    fn predict(self, model: Self::Model, boards: &[Board]) -> Option<String>;

    /// Whether [`Self::predict`] has an answer for every known mistake.
    fn is_predictable(_boards: &[Board]) -> bool {
        true
    }

    /// A board from which to climb towards one that exposes the model, if chance would be too slow.
    fn head_start(self, _model: Self::Model, _size: Size, _rng: &mut Rng) -> Option<Board> {
        None
    }

    /// A score that rises as a board gets closer to exposing the model.
    fn closeness(_model: Self::Model, _board: &Board) -> i64 {
        0
    }
}

/// The item whose turn it is, going round and round.
pub fn in_turn<T: Copy>(items: &[T], turn: usize) -> T {
    items[turn % items.len()]
}
