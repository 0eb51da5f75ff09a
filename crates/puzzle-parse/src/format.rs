//! What the reader needs to know about a format.

use crate::error::{ErrorKind, Lookalike, Step};
use crate::source::{Source, Span};

/// How much to demand of an input. Each level includes the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    /// Any board that can be read without a guess.
    #[default]
    Readable,
    /// The judge's constraints.
    Constraints,
    /// The judge's exact layout.
    Layout,
}

/// How to read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Whether more than one input may come.
    pub batch: bool,
    /// How much to demand of each.
    pub check: Check,
}

/// [`marbles::Format`](crate::marbles::Format) or [`snakes::Format`](crate::snakes::Format). Only
/// the [`Reader`](crate::Reader) calls its methods.
pub trait Format {
    /// What it reads.
    type Board;

    /// Which format this is.
    fn name(&self) -> Lookalike;

    /// Where data begins on the first line of `text`, if it does. A lone number can be data only
    /// where an input `may_begin`.
    fn data_start(&self, text: &[u8], may_begin: bool) -> Option<usize>;

    /// Where a board may start in some text that a batch has skipped, however it is wrapped.
    fn hidden_board(&self, skipped: &[u8]) -> Option<usize>;

    /// Reads the input at the cursor into `boards`, and returns its header.
    fn read(
        &mut self,
        source: &mut Source,
        options: Options,
        boards: &mut Vec<Self::Board>,
    ) -> Step<Span>;

    /// The error for data that follows the input just read, and is not an input itself.
    fn surplus(&self, text: &[u8], boards: &[Self::Board]) -> ErrorKind;

    /// The input just read, laid out as the judge does it. `found` is its text.
    fn exact_text(&self, boards: &[Self::Board], found: &[u8]) -> Vec<u8>;
}
