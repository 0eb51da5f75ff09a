//! One module for each job that the user can ask for.

mod cases;
pub mod completions;
pub mod generate;
mod hints;
pub mod meant;
mod package;
mod seed;
pub mod solve;
mod sources;
pub mod stress;
