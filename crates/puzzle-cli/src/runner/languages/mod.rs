//! A folder for each language.

pub mod c;
pub mod java;
