//! Breadth-first search over the squares where the token can rest.
//!
//! The queue is first in, first out and rolls are tried from 1 up, so each square is first reached
//! by its first shortest route in dictionary order. A square is marked when the token *rests* on it,
//! not when it lands there and jumps away: another jump may yet end on that square.

use super::{Board, Roll, Square};

/// The first shortest route in dictionary order, or `None` if the goal is out of reach.
///
/// ```
/// use puzzle_core::snakes::{Board, Jump, Rules, solve};
///
/// let board = Board::new(Rules::CLASSIC, &[Jump { from: 12, to: 98 }])?;
/// assert_eq!(solve(&board), Some(vec![5, 6, 2]));
/// # Ok::<(), puzzle_core::snakes::BoardError>(())
/// ```
pub fn solve(board: &Board) -> Option<Vec<Roll>> {
    let search = Search::run(board);
    let goal = board.rules().goal();
    search.reached(goal).then(|| search.route_to(goal))
}

/// How each square was first reached. The search ends at the goal.
pub(super) struct Search {
    start: Square,
    /// The square before and the roll from there; a roll of 0 where there is none.
    came_by: Vec<(Square, Roll)>,
}

impl Search {
    pub(super) fn run(board: &Board) -> Self {
        let rules = board.rules();
        let ends = board.ends();
        let mut search = Self { start: rules.start(), came_by: vec![(0, 0); ends.len()] };
        let mut queue = std::collections::VecDeque::from([rules.start()]);
        while let Some(from) = queue.pop_front().filter(|&from| from != rules.goal()) {
            for (roll, &to) in (1..=rules.die()).zip(&ends[from as usize + 1..]) {
                if !search.reached(to) {
                    search.came_by[to as usize] = (from, roll);
                    queue.push_back(to);
                }
            }
        }
        search
    }

    pub(super) fn reached(&self, square: Square) -> bool {
        square == self.start || self.came_by[square as usize].1 != 0
    }

    /// The rolls to a square that was reached.
    pub(super) fn route_to(&self, mut square: Square) -> Vec<Roll> {
        let mut route = Vec::new();
        while square != self.start {
            let (from, roll) = self.came_by[square as usize];
            route.push(roll);
            square = from;
        }
        route.reverse();
        route
    }
}
