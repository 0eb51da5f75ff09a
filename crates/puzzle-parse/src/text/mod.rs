//! From bytes to lines and tokens. Nothing here knows what a board is.

pub(crate) mod place;
pub(crate) mod source;
pub(crate) mod tokens;
pub(crate) mod wrapping;
