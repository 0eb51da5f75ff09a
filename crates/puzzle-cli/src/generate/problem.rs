//! What `gen` and `stress` need to know of a puzzle. `snakes/` and `marbles/` supply it.

use std::fmt::Debug;
use std::hash::Hash;

use puzzle_parse::Format;

use super::mistake::Mistake;
use super::package::kit::Kit;
use super::rng::Rng;
use super::waste::Waste;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Small enough to work through by hand.
    Small,
    Any,
    /// As large as the judge allows.
    Largest,
}

/// A puzzle as one judge sets it.
pub trait Problem: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    type Board: Clone + Debug + Eq + Hash + Send + Sync;
    /// One exact way to make a mistake, down to the order of trying the moves.
    type Model: Copy + Debug + Send + Sync;

    type Format: Format<Board = Self::Board>;

    /// The puzzle's name on a command line.
    const PUZZLE: &str;
    /// Whether all the judges of this puzzle give their input in the same format.
    const SHARES_FORMAT: bool;

    /// Every judge of this puzzle.
    fn all() -> &'static [Self];

    /// Its name for `--judge`.
    fn id(self) -> &'static str;

    /// The words that select this puzzle and judge on a command line.
    fn selector(self) -> String {
        format!("{} --judge {}", Self::PUZZLE, self.id())
    }

    fn format(self) -> Self::Format;

    /// One input, in the judge's exact layout.
    fn write(self, boards: &[Self::Board]) -> String;

    /// The judge's time limit, before a language's allowance.
    fn seconds_allowed(self) -> u64;

    /// The statement and programs of `--package`, if this judge has them.
    fn kit(self) -> Option<Kit>;

    /// What sets it apart from the puzzle's other judges, as the end of a sentence.
    fn task(self) -> String;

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
    fn moves_to_win(self, board: &Self::Board) -> Option<usize> {
        Self::fewest(board).filter(|&moves| self.limit().is_none_or(|limit| moves <= limit))
    }

    /// The most boards in one input.
    fn cases(self) -> usize;

    fn allows(self, board: &Self::Board) -> bool;

    /// The fewest moves, whatever the judge's limit.
    fn fewest(board: &Self::Board) -> Option<usize>;

    /// Appends the right output.
    fn expect(self, board: &Self::Board, output: &mut String);

    /// Whether words other than the expected ones are right too.
    fn accepts_instead(self, _board: &Self::Board, _expected: &[&str], _found: &[&str]) -> bool {
        false
    }

    // Making boards. The judge allows every board that these return.

    fn random(self, size: Size, rng: &mut Rng) -> Self::Board;

    /// The board with one small change, unless that change was not allowed.
    fn edit(self, board: &Self::Board, size: Size, rng: &mut Rng) -> Option<Self::Board>;

    /// A board with an extreme size, distance or layout. The kinds go round as `index` grows.
    fn extreme(self, index: usize, rng: &mut Rng) -> Option<Self::Board>;

    /// A board that takes this many moves or nearly, where climbing to one would be too slow.
    fn built_to_take(self, moves: usize, rng: &mut Rng) -> Option<Self::Board>;

    /// A random board on a smaller scale than this one, which no cut may reach. Step 0 is the smallest.
    fn scaled_down(
        self,
        _board: &Self::Board,
        _step: usize,
        _rng: &mut Rng,
    ) -> Option<Self::Board> {
        None
    }

    /// False if it is certain that no board takes this many moves.
    fn may_take(self, moves: Option<usize>) -> bool;

    /// Boards with a part of the game left out, the simplest first.
    fn simple_boards(self, rng: &mut Rng) -> Vec<Self::Board>;

    // Shrinking.

    /// Smaller boards, the boldest cuts first. The judge need not allow them.
    fn smaller(self, board: &Self::Board) -> Vec<Self::Board>;

    /// What makes a board hard to read, weightiest first. Every cut must lessen it.
    fn bulk(board: &Self::Board) -> [usize; 3];

    /// Whether an input is as small as [`Size::Small`] promises.
    fn is_small(boards: &[Self::Board]) -> bool;

    // Mistakes.

    /// The known mistakes that apply to this judge.
    fn known_mistakes(self) -> Vec<Mistake<Self::Model>>;

    /// The faults with no name of their own. No test set is held to catch these.
    fn nameless_mistakes(self) -> Vec<Mistake<Self::Model>>;

    /// What a program with the mistake prints; `None` if it would never end, or could print anything.
    fn predict(self, model: Self::Model, boards: &[Self::Board]) -> Option<String>;

    /// Whether [`Self::predict`] has an answer for every known mistake.
    fn is_predictable(_boards: &[Self::Board]) -> bool {
        true
    }

    /// A board from which to climb towards one that exposes the model, if chance would be too slow.
    fn head_start(self, _model: Self::Model, _size: Size, _rng: &mut Rng) -> Option<Self::Board> {
        None
    }

    /// A score that rises as a board gets closer to exposing the model.
    fn closeness(_model: Self::Model, _board: &Self::Board) -> i64 {
        0
    }

    /// A board on which each move costs as much as it can, and a search cannot end early.
    fn costliest_board() -> Option<Self::Board> {
        None
    }

    /// The ways in which a search can repeat its work, the mildest first.
    fn wastes() -> &'static [Waste<Self, Self::Board>];
}

/// The item whose turn it is, going round and round.
pub fn in_turn<T: Copy>(items: &[T], turn: usize) -> T {
    items[turn % items.len()]
}
