//! What a report is made from.

use std::path::Path;

use crate::runner::Source;
use crate::stress::exam::Exam;
use crate::stress::outcome::Outcome;

pub struct Report<'a, J: Exam> {
    pub judge: J,
    pub outcome: &'a Outcome<J>,
    pub seed: u64,
    /// The file that was judged, if it was given as a source.
    pub source: Option<&'a Source>,
    /// Where `--out` put the board.
    pub saved: Option<&'a Path>,
    /// The command that repeats the run. After `UNDECIDED`, it also waits for every test board.
    pub command: &'a str,
}
