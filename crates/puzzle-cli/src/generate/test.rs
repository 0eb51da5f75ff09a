//! One input that a judge allows, with its right output.

use super::problem::Problem;

/// One input that a judge allows: a board, or HackerRank's several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Test<J: Problem> {
    problem: J,
    boards: Vec<J::Board>,
    expected: String,
}

impl<J: Problem> Test<J> {
    /// Solves the boards, unless they break the judge's constraints.
    pub fn new(problem: J, boards: Vec<J::Board>) -> Option<Self> {
        let allowed = (1..=problem.cases()).contains(&boards.len())
            && boards.iter().all(|board| problem.allows(board));
        allowed.then(|| Self::allowed(problem, boards))
    }

    /// A test for each board that the judge allows.
    pub fn of_each(problem: J, boards: impl IntoIterator<Item = J::Board>) -> Vec<Self> {
        boards.into_iter().filter_map(|board| Self::new(problem, vec![board])).collect()
    }

    /// For boards that are known to keep to the judge's constraints.
    pub fn allowed(problem: J, boards: Vec<J::Board>) -> Self {
        let mut expected = String::new();
        boards.iter().for_each(|board| problem.expect(board, &mut expected));
        Self { problem, boards, expected }
    }

    /// The judge that it is for.
    pub fn problem(&self) -> J {
        self.problem
    }

    /// The boards, in order.
    pub fn boards(&self) -> &[J::Board] {
        &self.boards
    }

    /// The boards in the judge's exact layout.
    pub fn input(&self) -> String {
        self.problem.write(&self.boards)
    }

    /// The right output, in the judge's exact layout.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// Whether an output is right. Spacing never matters, nor which shortest route is shown.
    pub fn accepts(&self, output: &str) -> bool {
        output == self.expected || {
            let [expected, found] = [&self.expected, output]
                .map(|text| text.split_ascii_whitespace().collect::<Vec<_>>());
            expected == found || self.problem.accepts_instead(&self.boards[0], &expected, &found)
        }
    }

    pub fn predict(&self, model: J::Model) -> Option<String> {
        self.problem.predict(model, &self.boards)
    }

    /// Whether a program like the model would print a wrong answer.
    pub fn exposes(&self, model: J::Model) -> bool {
        self.predict(model).is_some_and(|output| !self.accepts(&output))
    }

    /// Whether some board of it has no win.
    pub fn is_lost(&self) -> bool {
        self.boards.iter().any(|board| self.problem.moves_to_win(board).is_none())
    }

    pub fn is_predictable(&self) -> bool {
        J::is_predictable(&self.boards)
    }
}
