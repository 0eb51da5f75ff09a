//! One module for each job that the user can ask for.

mod picture_file;
pub mod solve;
