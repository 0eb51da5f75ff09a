//! What the reader needs to know about a format.

use crate::fault::Checked;
use crate::text::tokens::Parsed;
use crate::text::wrapping::Dialect;
use crate::{ErrorKind, Lookalike, NoteKind};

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

/// [`marbles::Format`](crate::marbles::Format) or [`snakes::Format`](crate::snakes::Format).
/// Other crates cannot add one.
pub trait Format: Grammar<Self::Board> {
    /// What it reads.
    type Board;
}

/// The half of [`Format`] that stays inside this crate.
pub trait Grammar<Board> {
    fn lookalike(&self) -> Lookalike;

    fn dialect(&self) -> Dialect;

    /// What may fill a line that counts as blank.
    fn blank(input: &[u8]) -> Parsed<'_, ()>;

    /// Whether the line at the start of `text` must parse, or else is a remark. It matters to
    /// HackerRank whether an input may begin here.
    fn is_data(&self, text: &[u8], may_begin: bool) -> bool;

    /// Reads the input that `text` starts with. If the text runs out, the reader may fetch more
    /// and call again.
    fn read<'a>(
        &mut self,
        text: &'a [u8],
        check: Check,
        harvest: &mut Harvest<'a, Board>,
    ) -> Checked<'a, Extent<'a>>;

    /// What to call data that follows the input just read, and is no input itself.
    fn surplus(&self, text: &[u8], boards: &[Board]) -> ErrorKind;

    /// The input just read, laid out as the judge does it; `found` is its text.
    fn exact_text(&self, boards: &[Board], found: &[u8]) -> Vec<u8>;
}

/// What a grammar has found, even if it then fails.
pub struct Harvest<'a, Board> {
    pub(crate) boards: Vec<Board>,
    pub(crate) oddities: Vec<(NoteKind, &'a [u8])>,
}

/// Where an input lies in a text.
pub struct Extent<'a> {
    /// Its header, or failing that its start.
    pub(crate) header: &'a [u8],
    pub(crate) rest: &'a [u8],
    pub(crate) closure: Closure,
    /// The rows and columns of a grid that did not give them.
    pub(crate) found_size: Option<[u32; 2]>,
}

/// Whether more text could make an input longer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Closure {
    Closed,
    /// It could, but a blank line says that the writer has finished it.
    Paused,
    Open,
}

impl<'a> Extent<'a> {
    pub(crate) fn closed(header: &'a [u8], rest: &'a [u8]) -> Self {
        Self { header, rest, closure: Closure::Closed, found_size: None }
    }
}
