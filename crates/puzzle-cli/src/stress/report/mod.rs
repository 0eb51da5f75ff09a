//! What `stress` found, for a person or as JSON.

pub mod contents;
mod excerpt;
pub mod json;
mod snippet;
mod text;
