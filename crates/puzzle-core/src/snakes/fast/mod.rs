//! The tuned solvers, which the commands use. Tests hold them equal to [`solve`](super::solve()).

mod frontier;
mod table;

pub use frontier::fewest_rolls;
pub use table::shortest_route;
