//! The account of a game, tilt by tilt, from which every drawing is made.

use super::{Board, Cell, Limits, Marbles, Pos, Solver, Tilt, TooManyStates};

/// What ended a marble's roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A wall, or the grid's edge.
    Wall,
    /// The other marble.
    Marble,
    /// It fell in.
    Hole,
}

/// What one marble did in one tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Where it was.
    pub from: Pos,
    /// Where it ended.
    pub to: Pos,
    /// Why there.
    pub stop: Stop,
}

impl Motion {
    /// How many cells it rolled.
    pub fn distance(self) -> u16 {
        self.from.row.abs_diff(self.to.row) + self.from.column.abs_diff(self.to.column)
    }
}

/// One tilt and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The direction.
    pub tilt: Tilt,
    /// What red did.
    pub red: Motion,
    /// What blue did.
    pub blue: Motion,
}

/// How a story ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The steps win, and nothing shorter does.
    Shortest,
    /// The steps are a shortest route, but longer than this limit.
    OverLimit(u32),
    /// Red can fall, but blue always falls too. The steps are the quickest example.
    BlueFallsToo,
    /// Red never reaches the hole.
    RedNeverFalls {
        /// Every cell where red can rest, in reading order.
        rests: Vec<Pos>,
        /// Whether blue can fall. If so, the steps are the quickest example.
        blue_falls: bool,
    },
    /// Nothing wins within this limit, and the reason would take too long a search.
    NoWinWithin(u32),
    /// The player's steps end like this.
    Played {
        /// How.
        outcome: Outcome,
        /// The fewest tilts that win within the limit.
        shortest: Option<usize>,
    },
}

/// How a player's route ends. The story's last step is the one that decides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Red alone falls in the last tilt.
    Wins,
    /// Blue falls.
    BlueFalls,
    /// Red alone falls, but this many tilts follow.
    GoesOn(usize),
    /// The step is one more than this limit.
    PassesLimit(u32),
    /// The route ends with both marbles on the board.
    StopsShort,
}

/// Steps from the start, and what they show.
///
/// ```
/// use puzzle_core::marbles::{Board, Cell::*, Ending, Limits, Story};
///
/// let board = Board::new(3, &[Blue, Red, Hole])?;
/// assert_eq!(Story::explain(&board, Limits::tilts(Some(10)))?.ending, Ending::BlueFallsToo);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// In order.
    pub steps: Vec<Step>,
    /// What they show.
    pub ending: Ending,
}

impl Story {
    /// The shortest win, or the reason that there is none.
    pub fn explain(board: &Board, limits: Limits) -> Result<Self, TooManyStates> {
        let tell = |route: &[Tilt], ending| Self { steps: steps(board, route).collect(), ending };
        let mut solver = Solver::default();
        if let Some(route) = solver.explore(board, limits)? {
            return Ok(tell(&route, Ending::Shortest));
        }
        if let Some(limit) = limits.max_tilts {
            match solver.explore(board, Limits { max_tilts: None, ..limits }) {
                Ok(Some(route)) => return Ok(tell(&route, Ending::OverLimit(limit))),
                Err(_) => return Ok(tell(&[], Ending::NoWinWithin(limit))),
                Ok(None) => {}
            }
        }

        // The solver now holds every position that can be reached, and none of them wins.
        if let Some(route) = solver.first_route(board, |marbles| marbles.red == board.hole()) {
            return Ok(tell(&route, Ending::BlueFallsToo));
        }
        let route = solver.first_route(board, |marbles| marbles.blue == board.hole());
        let mut rests: Vec<Pos> = solver.reached(board).map(|marbles| marbles.red).collect();
        rests.sort_unstable();
        rests.dedup();
        let ending = Ending::RedNeverFalls { rests, blue_falls: route.is_some() };
        Ok(tell(&route.unwrap_or_default(), ending))
    }

    /// A player's route, up to the step that decides it.
    pub fn play(board: &Board, route: &[Tilt], limits: Limits) -> Result<Self, TooManyStates> {
        let shortest = Solver::default().solve(board, limits)?.map(|route| route.len());
        let (steps, outcome) = replay(board, route, limits.max_tilts);
        Ok(Self { steps, ending: Ending::Played { outcome, shortest } })
    }
}

/// Plays a route until the game ends, and says how it ended.
pub fn replay(board: &Board, route: &[Tilt], limit: Option<u32>) -> (Vec<Step>, Outcome) {
    let mut played = Vec::new();
    for step in steps(board, route) {
        played.push(step);
        let outcome = match limit {
            Some(limit) if played.len() > limit as usize => Outcome::PassesLimit(limit),
            _ if step.blue.stop == Stop::Hole => Outcome::BlueFalls,
            _ if step.red.stop != Stop::Hole => continue,
            _ if played.len() < route.len() => Outcome::GoesOn(route.len() - played.len()),
            _ => Outcome::Wins,
        };
        return (played, outcome);
    }
    (played, Outcome::StopsShort)
}

fn steps(board: &Board, route: &[Tilt]) -> impl Iterator<Item = Step> {
    route.iter().scan(board.start(), move |marbles, &tilt| {
        let step = step_from(board, *marbles, tilt);
        *marbles = Marbles { red: step.red.to, blue: step.blue.to };
        Some(step)
    })
}

/// What each marble does in one tilt from a position.
pub fn step_from(board: &Board, from: Marbles, tilt: Tilt) -> Step {
    let to = board.tilt(from, tilt);
    let motion = |from, to| {
        let stop = match board.cell(tilt.step(to)) {
            _ if to == board.hole() => Stop::Hole,
            Cell::Wall => Stop::Wall,
            _ => Stop::Marble,
        };
        Motion { from, to, stop }
    };
    Step { tilt, red: motion(from.red, to.red), blue: motion(from.blue, to.blue) }
}
