//! The boards and the mistakes of snakes and ladders.

pub mod boards;
pub mod cuts;
pub mod draft;
pub mod flaw;
pub mod misplay;
pub mod mistakes;
pub mod simple;
pub mod waste;

use puzzle_core::snakes::{Board, Judge, Rules, fewest_rolls};
use puzzle_parse::snakes::{Format, write};

use self::boards::{barred, cascade, staircase};
use self::cuts::SMALL_JUMPS;
use self::flaw::Flaw;
use self::misplay::Model;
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

    const PUZZLE: &str = "snakes";
    const SHARES_FORMAT: bool = false;

    fn all() -> &'static [Self] {
        Self::ALL
    }

    fn id(self) -> &'static str {
        self.name()
    }

    fn format(self) -> Format {
        Format::new(self, Rules::CLASSIC)
    }

    fn write(self, boards: &[Board]) -> String {
        write(self, boards)
    }

    fn seconds_allowed(self) -> u64 {
        if self == Self::Boj16928 { 1 } else { 2 }
    }

    fn kit(self) -> Option<Kit> {
        Kit::snakes(self)
    }

    fn cases(self) -> usize {
        self.max_cases()
    }

    fn allows(self, board: &Board) -> bool {
        self.check(board).is_ok()
    }

    fn fewest(board: &Board) -> Option<usize> {
        fewest_rolls(board)
    }

    fn expect(self, board: &Board, output: &mut String) {
        self.answer(fewest_rolls(board), output);
    }

    fn random(self, size: Size, rng: &mut Rng) -> Board {
        boards::random(self, size, rng)
    }

    fn edit(self, board: &Board, size: Size, rng: &mut Rng) -> Option<Board> {
        boards::edit(self, board, size, rng)
    }

    fn extreme(self, index: usize, rng: &mut Rng) -> Option<Board> {
        boards::extreme(self, index, rng)
    }

    fn built_to_take(self, rolls: usize, rng: &mut Rng) -> Option<Board> {
        boards::built_to_take(self, rolls, rng)
    }

    fn scaled_down(self, board: &Board, step: usize, rng: &mut Rng) -> Option<Board> {
        boards::scaled_down(self, board, step, rng)
    }

    fn may_take(self, rolls: Option<usize>) -> bool {
        boards::may_take(self, rolls)
    }

    fn smaller(self, board: &Board) -> Vec<Board> {
        cuts::smaller(self, board)
    }

    fn bulk(board: &Board) -> [usize; 3] {
        [board.rules().goal() as usize, board.jumps().len(), Self::fewest(board).unwrap_or(0)]
    }

    fn is_small(boards: &[Board]) -> bool {
        boards.iter().map(|board| board.jumps().len()).sum::<usize>() <= SMALL_JUMPS
    }

    fn simple_boards(self, rng: &mut Rng) -> Vec<Board> {
        simple::boards(self, rng)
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
            Self::Boj16928 => {
                say!("the input is one board that starts with N and M"; "입력이 N과 M으로 시작하는 보드 하나입니다")
            }
            Self::HackerRank => {
                say!("the input starts with a count of cases"; "입력이 테스트 케이스의 수로 시작합니다")
            }
            Self::LeetCode => say!("the input is a matrix"; "입력이 행렬입니다"),
        }
    }

    fn predict(self, model: Model, boards: &[Board]) -> Option<String> {
        let mut output = String::new();
        for rolls in model.solve_all(boards).ok()? {
            self.answer(rolls, &mut output);
        }
        Some(output)
    }

    fn is_predictable(boards: &[Board]) -> bool {
        let ends = |flaw| Model { flaw, highest_first: false, offset: 0 }.solve_all(boards).is_ok();
        [Flaw::Greedy, Flaw::FollowsChains, Flaw::KeepsJumps].into_iter().all(ends)
    }

    fn head_start(self, model: Model, _size: Size, rng: &mut Rng) -> Option<Board> {
        match model.flaw {
            Flaw::Passes(2) => staircase(self, 2, rng),
            Flaw::Passes(passes @ 3..) => cascade(self, passes as u32, rng),
            Flaw::ZeroIfUnreachable => barred(self, rng),
            _ => None,
        }
    }
}
