//! Drawings of a snakes-and-ladders board, as text and as pictures.

pub mod figures;
pub mod puzzle;
pub mod svg;
pub mod text;
pub mod trace;
pub mod words;
