//! The tests of the mix and the diagnosis, against programs that are only closures.

mod corpus;
mod findings;
mod learner;
mod mix;
mod models;
mod plain;
mod stress;

pub use self::stress::pool;
