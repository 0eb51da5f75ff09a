//! The plain search of a marbles board: each level's positions, and what becomes of each tilt.

use std::collections::HashMap;

use puzzle_core::bfs::Search;
use puzzle_core::marbles::{Board, Marbles, Tilt, search};

use crate::solve::story::Narration;
use crate::term::{count, join};

pub struct Trace {
    pub search: Search<Marbles, Tilt>,
    pub level_of: HashMap<Marbles, usize>,
    /// The positions of the shortest route, from the start to the win; none if there is no win.
    pub route: Vec<Marbles>,
    pub tilts: Option<Vec<Tilt>>,
}

/// What becomes of one tilt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Queued(Marbles),
    Wins,
    Still,
    /// In this level.
    Seen(Marbles, usize),
    BlueFalls,
    BothFall,
}

impl Trace {
    pub fn of(board: &Board, max_tilts: Option<u32>) -> Self {
        let search = search(board, max_tilts);
        let levels = search.levels().iter().enumerate();
        let level_of = levels
            .flat_map(|(depth, level)| level.iter().map(move |&marbles| (marbles, depth)))
            .collect();
        let tilts = search.route();
        let mut route = Vec::from_iter(tilts.as_ref().map(|_| board.start()));
        for (index, &tilt) in tilts.iter().flatten().enumerate() {
            route.push(board.tilt(route[index], tilt));
        }
        Self { search, level_of, route, tilts }
    }

    pub fn expanded(&self) -> &[Vec<Marbles>] {
        self.search.levels().split_last().map_or(&[], |(_, expanded)| expanded)
    }

    pub fn is_on_route(&self, marbles: Marbles) -> bool {
        self.level_of.get(&marbles).is_some_and(|&depth| self.route.get(depth) == Some(&marbles))
    }

    pub fn fate(&self, board: &Board, from: Marbles, tilt: Tilt) -> Fate {
        let to = board.tilt(from, tilt);
        match (to.red == board.hole(), to.blue == board.hole()) {
            (true, true) => Fate::BothFall,
            (false, true) => Fate::BlueFalls,
            (true, false) => Fate::Wins,
            _ if to == from => Fate::Still,
            _ if self.search.came_by(to) == Some((from, tilt)) => Fate::Queued(to),
            _ => Fate::Seen(to, self.level_of[&to]),
        }
    }

    pub fn narrate(&self) -> Narration {
        let (levels, positions) =
            (self.expanded().len(), self.expanded().iter().map(Vec::len).sum());
        let searched = format!("{} in {}", count(positions, "position"), count(levels, "level"));
        let left = self.search.levels()[levels].len();
        let (title, verdict) = match &self.tilts {
            Some(tilts) => (
                format!("The search wins in {}: {}", count(tilts.len(), "tilt"), join(tilts, "")),
                format!(
                    "It holds {searched}. No earlier level has a winning tilt, so no route is shorter."
                ),
            ),
            None if left == 0 => (
                "The search runs out: -1".into(),
                format!("After {searched} the queue is empty, and no tilt has won."),
            ),
            None => (
                "The search reaches its limit: -1".into(),
                format!(
                    "No tilt wins from its {searched}. Level {levels} has {}, which may not be tilted.",
                    count(left, "position")
                ),
            ),
        };
        Narration { title, steps: Vec::new(), verdict: vec![verdict] }
    }

    /// Each position as red's row and column, and then blue's.
    pub fn levels(&self) -> Vec<Vec<[u16; 4]>> {
        let numbers =
            |Marbles { red, blue }: &Marbles| [red.row, red.column, blue.row, blue.column];
        self.expanded().iter().map(|level| level.iter().map(numbers).collect()).collect()
    }
}
