//! What `stress` found, for a person or as JSON.

pub mod excerpt;
pub mod json;
pub mod queue;
pub mod text;
pub mod words;
