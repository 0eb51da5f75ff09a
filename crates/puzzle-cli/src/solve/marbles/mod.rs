//! Drawings of a marbles board, as text and as pictures.

pub mod puzzle;
pub mod svg;
pub mod text;
pub mod trace;
pub mod trace_svg;
pub mod trace_text;
pub mod words;
