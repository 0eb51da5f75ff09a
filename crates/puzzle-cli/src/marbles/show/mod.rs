//! Drawings of a marbles board, as text and as pictures.

pub mod svg;
pub mod text;
pub mod trace;
