//! What `stress` tells while it works.

use indicatif::ProgressBar;

use crate::messages;

/// One line of progress on a terminal, and notes that do not run into it.
pub struct Status(ProgressBar);

impl Status {
    pub fn new() -> Self {
        Self(crate::commands::progress("starting", None))
    }

    #[cfg(test)]
    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    pub fn begin(&self, doing: &'static str, total: Option<usize>) {
        crate::commands::restart(&self.0, doing, total.map(|total| total as u64));
    }

    pub fn count_one(&self) {
        self.0.inc(1);
    }

    pub fn note(&self, text: &str) {
        self.0.suspend(|| messages::note(text));
    }
}
