//! One module for each job that the user can ask for.

mod cases;
pub mod completions;
pub mod generate;
pub mod meant;
mod package;
mod repeat;
mod seed;
pub mod solve;
pub mod stress;
