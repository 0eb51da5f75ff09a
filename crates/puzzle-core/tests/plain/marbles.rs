//! Marbles moved a cell at a time, and whole routes kept in the queue.

use std::collections::{BTreeSet, VecDeque};

use puzzle_core::marbles::{Board, Cell, Tilt};

/// Red and blue as (row, column); `None` once fallen.
pub type State = [Option<(i32, i32)>; 2];

#[derive(Clone, Debug)]
pub struct Grid {
    pub columns: usize,
    pub cells: Vec<Cell>,
}

impl Grid {
    /// Rows are separated by spaces.
    pub fn parse(text: &str) -> Self {
        let cell = |symbol| match symbol {
            '#' => Cell::Wall,
            'R' => Cell::Red,
            'B' => Cell::Blue,
            'O' => Cell::Hole,
            _ => Cell::Floor,
        };
        let columns = text.split(' ').next().unwrap().len();
        Self { columns, cells: text.chars().filter(|&c| c != ' ').map(cell).collect() }
    }

    pub fn board(&self) -> Board {
        Board::new(self.columns, &self.cells).unwrap()
    }

    fn at(&self, (row, column): (i32, i32)) -> Cell {
        let inside = row >= 0 && (0..self.columns as i32).contains(&column);
        let cell = inside.then(|| self.cells.get(row as usize * self.columns + column as usize));
        cell.flatten().copied().unwrap_or(Cell::Wall)
    }

    pub fn start(&self) -> State {
        [Cell::Red, Cell::Blue].map(|marble| {
            let index = self.cells.iter().position(|&cell| cell == marble)?;
            Some(((index / self.columns) as i32, (index % self.columns) as i32))
        })
    }

    pub fn tilt(&self, mut state: State, tilt: Tilt) -> State {
        let (down, right) = match tilt {
            Tilt::Up => (-1, 0),
            Tilt::Down => (1, 0),
            Tilt::Left => (0, -1),
            Tilt::Right => (0, 1),
        };
        loop {
            let before = state;
            for marble in 0..2 {
                let Some((row, column)) = state[marble] else { continue };
                let next = (row + down, column + right);
                if self.at(next) != Cell::Wall && state[1 - marble] != Some(next) {
                    state[marble] = (self.at(next) != Cell::Hole).then_some(next);
                }
            }
            if state == before {
                return state;
            }
        }
    }

    /// The first shortest route after which `wanted` holds. A game ends when a marble falls.
    pub fn route_to(&self, wanted: impl Fn(State) -> bool) -> Option<Vec<Tilt>> {
        let mut seen = BTreeSet::from([self.start()]);
        let mut queue = VecDeque::from([(self.start(), Vec::new())]);
        while let Some((state, route)) = queue.pop_front() {
            if wanted(state) {
                return Some(route);
            }
            for tilt in Tilt::ALL.into_iter().filter(|_| !state.contains(&None)) {
                let next = self.tilt(state, tilt);
                if seen.insert(next) {
                    queue.push_back((next, [&route[..], &[tilt]].concat()));
                }
            }
        }
        None
    }

    pub fn solve(&self) -> Option<Vec<Tilt>> {
        self.route_to(|state| matches!(state, [None, Some(_)]))
    }

    pub fn wins(&self, route: &[Tilt]) -> bool {
        let end = route.iter().fold(self.start(), |state, &tilt| self.tilt(state, tilt));
        matches!(end, [None, Some(_)])
    }
}
