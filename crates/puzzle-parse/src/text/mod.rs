//! From bytes to the lines that the grammars read.

pub(crate) mod dialect;
pub(crate) mod place;
pub(crate) mod sieve;
pub(crate) mod skipped;
pub(crate) mod tokens;
pub(crate) mod trace;
