//! C.

pub mod sanitizer;
