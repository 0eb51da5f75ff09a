//! The breadth-first search that both puzzles use.
//!
//! The queue is first in, first out, so every state one move from the start leaves it before any
//! state two moves away. The first visit to a state is therefore by a shortest route, and a later
//! one can be dropped. The states at one distance make a *level*.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Searches from `start` until a level holds a goal, the states run out, or `limit` moves are made.
/// `moves` lists what can be played from a state, and where each move leads.
///
/// ```
/// use puzzle_core::bfs;
///
/// let moves = |number: u32| [("+1", number + 1), ("x2", number * 2)];
/// let search = bfs::search(3, moves, |number| number == 7, None);
/// assert_eq!(search.route(), Some(vec!["x2", "+1"]));
/// assert_eq!(search.levels(), [vec![3], vec![4, 6], vec![5, 8, 7, 12]]);
/// ```
pub fn search<State: Copy + Eq + Hash, Move, Moves: IntoIterator<Item = (Move, State)>>(
    start: State,
    moves: impl Fn(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
    limit: Option<u32>,
) -> Search<State, Move> {
    let mut queue = VecDeque::from([start]);
    let mut visited = FxHashMap::from_iter([(start, None)]);
    let mut levels = Vec::new();
    loop {
        // The queue now holds just the states that take this many moves.
        let distance = levels.len() as u32;
        levels.push(Vec::from(queue.clone()));
        let goal = queue.iter().copied().find(|&state| is_goal(state));
        if goal.is_some() || queue.is_empty() || limit == Some(distance) {
            return Search { levels, visited, goal };
        }
        for _ in 0..queue.len() {
            let Some(from) = queue.pop_front() else { break };
            for (step, to) in moves(from) {
                // Mark a state when it joins the queue, so that it never joins twice.
                visited.entry(to).or_insert_with(|| {
                    queue.push_back(to);
                    Some((from, step))
                });
            }
        }
    }
}

/// All that a finished search saw.
#[derive(Clone, Debug)]
pub struct Search<State, Move> {
    levels: Vec<Vec<State>>,
    /// Each state reached, with the state and the move that first led to it. The start has none.
    visited: FxHashMap<State, Option<(State, Move)>>,
    goal: Option<State>,
}

impl<State: Copy + Eq + Hash, Move: Copy> Search<State, Move> {
    /// The states first reached after 0, 1, 2, ... moves, in queue order. All levels but the last
    /// were expanded. The last holds the goal, lies at the limit, or is empty.
    pub fn levels(&self) -> &[Vec<State>] {
        &self.levels
    }

    /// The state and the move that first led to a state; `None` for the start and the unreached.
    pub fn came_by(&self, state: State) -> Option<(State, Move)> {
        *self.visited.get(&state)?
    }

    /// The first shortest route to a goal, in the order in which the moves are listed.
    pub fn route(&self) -> Option<Vec<Move>> {
        self.goal.map(|goal| self.route_to(goal))
    }

    /// The same to any state that was reached.
    pub(crate) fn route_to(&self, mut state: State) -> Vec<Move> {
        let mut route = Vec::new();
        while let Some((from, step)) = self.came_by(state) {
            route.push(step);
            state = from;
        }
        route.reverse();
        route
    }
}
