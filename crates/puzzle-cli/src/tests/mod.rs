//! The hunt is generic, so each test binary compiles it anew. All its tests therefore share this one.

mod corpus;
mod findings;
mod learner;
mod mix;
mod models;
mod plain;
mod stress;
