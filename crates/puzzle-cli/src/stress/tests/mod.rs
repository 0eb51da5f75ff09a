//! The tests of the boards and the findings, against programs that are only closures.

pub mod budgets;
pub mod conduct;
pub mod corpus;
pub mod findings;
pub mod learner;
pub mod mix;
pub mod models;
pub mod pipeline;
pub mod plain;
pub mod sentences;
