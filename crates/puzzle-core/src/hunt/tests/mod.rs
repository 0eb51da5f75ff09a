//! The hunt is generic, so each test binary compiles it anew. All its tests therefore share this one.

mod corpus;
mod findings;
mod learner;
mod mix;
mod models;
#[path = "../../../tests/plain/mod.rs"]
mod plain;
mod stress;
