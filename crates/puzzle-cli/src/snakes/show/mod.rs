//! Drawings of a snakes-and-ladders board, as text and as pictures.

mod figures;
pub mod svg;
pub mod text;
pub mod trace;
