//! The boards that every faulty program is tried on.

use std::sync::OnceLock;

use super::climb::board_taking;
use super::mix::Mix;
use super::problem::Problem;
use super::rng::Rng;
use super::test::Test;

/// The test boards are the start of the mix with this seed. The tests prove that they tell every known
/// mistake from every other. That holds for any user, because the test boards never change.
const SEED: u64 = 1;
pub const TEST_BOARDS: usize = 160;

#[derive(Debug)]
pub struct TestBoards<J: Problem> {
    /// The boards that a score counts.
    pub tests: Vec<Test<J>>,
    simple: OnceLock<Vec<Test<J>>>,
}

impl<J: Problem> TestBoards<J> {
    pub fn new(problem: J) -> Self {
        let rng = &mut Rng::new(SEED);
        // Only a board of exactly the right length tells one limit from the next.
        let lengths = problem.limit().map_or(0..0, |limit| limit - 2..limit + 5);
        let of_length = |moves| (0..20).find_map(|_| board_taking(problem, Some(moves), rng));
        let edges = Test::of_each(problem, lengths.filter_map(of_length));
        let tests = Mix::new(problem, SEED).take(TEST_BOARDS - edges.len()).chain(edges).collect();
        Self { tests, simple: OnceLock::new() }
    }

    /// Boards with a part of the game left out, the simplest first. Only a failure needs them.
    pub fn simple(&self) -> &[Test<J>] {
        let problem = self.tests[0].problem();
        self.simple.get_or_init(|| Test::of_each(problem, problem.simple_boards(&mut Rng::new(0))))
    }
}
