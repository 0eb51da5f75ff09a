//! What `stress` found, for a person or as JSON.

pub mod contents;
pub mod excerpt;
pub mod json;
pub mod queue;
pub mod repeat;
pub mod snippet;
pub mod text;
pub mod words;
