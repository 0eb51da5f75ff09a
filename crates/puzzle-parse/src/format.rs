//! What the reader needs to know about a format.

use std::ops::Range;

use puzzle_core::snakes::Judge;

use crate::ErrorKind;
use crate::error::Step;
use crate::source::Source;
use crate::tokens::Parsed;

/// How much to demand of an input. Each level includes the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Check {
    /// Any board that can be read without a guess.
    #[default]
    Readable,
    /// The judge's constraints.
    Constraints,
    /// The judge's exact layout.
    Layout,
}

/// A format that a refused text fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// The one that all marble judges share.
    Marbles,
    /// This judge's.
    Snakes(Judge),
}

/// [`marbles::Format`](crate::marbles::Format) or [`snakes::Format`](crate::snakes::Format).
/// Other crates cannot add one.
pub trait Format: Grammar<Self::Board> {
    /// What it reads.
    type Board;
}

/// The half of [`Format`] that stays inside this crate.
pub trait Grammar<Board> {
    fn lookalike(&self) -> Lookalike;

    /// What may fill a line that counts as blank.
    fn blank(input: &[u8]) -> Parsed<'_, ()>;

    /// Whether the line at the start of `text` must parse, or else is a remark. It matters to
    /// HackerRank whether an input may begin here.
    fn is_data(&self, text: &[u8], may_begin: bool) -> bool;

    /// Reads the input at the cursor, and returns the span of its header, or failing that its start.
    fn read(
        &mut self,
        source: &mut Source,
        check: Check,
        boards: &mut Vec<Board>,
    ) -> Step<Range<usize>>;

    /// What to call data that follows the input just read, and is no input itself.
    fn surplus(&self, text: &[u8], boards: &[Board]) -> ErrorKind;

    /// The input just read, laid out as the judge does it; `found` is its text.
    fn exact_text(&self, boards: &[Board], found: &[u8]) -> Vec<u8>;
}
