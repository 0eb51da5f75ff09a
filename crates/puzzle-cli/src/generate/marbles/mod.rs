//! The boards and the mistakes of marbles.

pub mod aim;
pub mod boards;
pub mod cuts;
pub mod flaw;
pub mod mazes;
pub mod misplay;
pub mod mistakes;
pub mod reshape;
pub mod search;
pub mod simple;
pub mod tilts;
pub mod visited;
pub mod waste;

use std::cell::RefCell;

use puzzle_core::marbles::{Board, Cell, Judge, Limits, Outcome, Solver, TooManyStates, replay};
use puzzle_parse::marbles::{Format, write};

use self::cuts::{NO_WAY, SMALL_CELLS};
use self::misplay::Model;
use self::tilts::route_of;
use super::mistake::Mistake;
use super::package::kit::Kit;
use super::problem::{Problem, Size};
use super::rng::Rng;
use super::waste::Waste;
use crate::term::say;

impl Problem for Judge {
    type Board = Board;
    type Model = Model;
    type Format = Format;

    const PUZZLE: &str = "marbles";
    const SHARES_FORMAT: bool = true;

    fn all() -> &'static [Self] {
        Self::ALL
    }

    fn limit(self) -> Option<usize> {
        self.max_tilts().map(|tilts| tilts as usize)
    }

    fn wants_count(self) -> bool {
        self != Self::Boj13459
    }

    fn wants_route(self) -> bool {
        self == Self::Boj15644
    }

    fn id(self) -> &'static str {
        self.name()
    }

    fn format(self) -> Format {
        Format::new(self)
    }

    fn write(self, boards: &[Board]) -> String {
        boards.iter().map(write).collect()
    }

    fn seconds_allowed(self) -> u64 {
        2
    }

    fn kit(self) -> Option<Kit> {
        Kit::marbles(self)
    }

    fn cases(self) -> usize {
        1
    }

    fn allows(self, board: &Board) -> bool {
        self.check(board).is_ok()
    }

    fn fewest(board: &Board) -> Option<usize> {
        with_solver(|solver| solver.fewest_tilts(board, Limits::tilts(None)))
    }

    fn expect(self, board: &Board, output: &mut String) {
        with_solver(|solver| solver.answer(self, board, Limits::tilts(self.max_tilts()), output));
    }

    fn accepts_instead(self, board: &Board, expected: &[&str], found: &[&str]) -> bool {
        let ([count, shortest], [found_count, letters]) = (expected, found) else { return false };
        count == found_count
            && letters.len() == shortest.len()
            && route_of(letters).is_some_and(|route| replay(board, &route, None).1 == Outcome::Wins)
    }

    fn random(self, size: Size, rng: &mut Rng) -> Board {
        boards::random(size, rng)
    }

    fn edit(self, board: &Board, _size: Size, rng: &mut Rng) -> Option<Board> {
        boards::edit(board, rng)
    }

    fn extreme(self, index: usize, rng: &mut Rng) -> Option<Board> {
        boards::extreme(self, index, rng)
    }

    fn built_to_take(self, tilts: usize, rng: &mut Rng) -> Option<Board> {
        boards::built_to_take(tilts, rng)
    }

    fn may_take(self, tilts: Option<usize>) -> bool {
        boards::may_take(tilts)
    }

    fn smaller(self, board: &Board) -> Vec<Board> {
        cuts::smaller(board)
    }

    fn bulk(board: &Board) -> [usize; 3] {
        let walls = board.cells().iter().filter(|&&cell| cell == Cell::Wall).count();
        [board.cells().len(), Self::fewest(board).unwrap_or(NO_WAY), walls]
    }

    fn is_small(boards: &[Board]) -> bool {
        boards.iter().all(|board| board.cells().len() <= SMALL_CELLS)
    }

    fn simple_boards(self, rng: &mut Rng) -> Vec<Board> {
        simple::boards(self, rng)
    }

    fn costliest_board() -> Option<Board> {
        waste::open_grid()
    }

    fn wastes() -> &'static [Waste<Self, Board>] {
        waste::WASTES
    }

    fn known_mistakes(self) -> Vec<Mistake<Model>> {
        mistakes::known(self)
    }

    fn nameless_mistakes(self) -> Vec<Mistake<Model>> {
        mistakes::nameless(self)
    }

    fn task(self) -> String {
        match self {
            Self::Boj13460 => {
                say!("the answer is the fewest tilts, or -1 past 10"; "10번 이내의 최소 횟수를 묻습니다")
            }
            Self::Boj13459 => {
                say!("the answer is 1 if 10 tilts are enough, and 0 if not"; "10번 안에 가능한지만 묻습니다")
            }
            Self::Boj15644 => say!("the route follows the count"; "횟수와 경로를 함께 묻습니다"),
            Self::Boj15653 => {
                say!("the answer is the fewest tilts, with no limit"; "제한 없는 최소 횟수를 묻습니다")
            }
        }
    }

    fn predict(self, model: Model, boards: &[Board]) -> Option<String> {
        let mut output = String::new();
        self.answer(model.solve(&boards[0], self.max_tilts()).as_deref(), &mut output);
        Some(output)
    }

    fn head_start(self, model: Model, size: Size, rng: &mut Rng) -> Option<Board> {
        aim::head_start(self, model, size, rng)
    }

    fn closeness(model: Model, board: &Board) -> i64 {
        aim::closeness(model, board)
    }
}

/// Making the mix solves millions of boards, and a new solver costs more than a search.
fn with_solver<T>(solve: impl FnOnce(&mut Solver) -> Result<T, TooManyStates>) -> T {
    thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
    SOLVER.with_borrow_mut(solve).expect("a judge's board has under 10,000 positions")
}
