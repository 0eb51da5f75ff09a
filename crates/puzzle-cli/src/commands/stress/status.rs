//! What `stress` tells while it works.

use indicatif::ProgressBar;

use crate::messages;

/// One line of progress on a terminal, and notes that do not run into it.
pub struct Status {
    bar: ProgressBar,
    /// In a class, what each note begins with.
    subject: String,
}

impl Status {
    pub fn new() -> Self {
        Self { bar: crate::commands::progress("starting", None), subject: String::new() }
    }

    #[cfg(test)]
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), subject: String::new() }
    }

    pub fn begin(&self, doing: &'static str, total: Option<usize>) {
        crate::commands::restart(&self.bar, doing, total.map(|total| total as u64));
    }

    pub fn count_one(&self) {
        self.bar.inc(1);
    }

    pub fn note(&self, text: &str) {
        self.suspend(|| messages::note(&format!("{}{text}", self.subject)));
    }

    /// Begins on one program of a class.
    pub fn turn_to(&mut self, name: &str, number: usize, total: usize) {
        self.subject = format!("{name}: ");
        self.bar.set_prefix(format!("program {number} of {total}, "));
    }

    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn end(&self) {
        self.bar.finish_and_clear();
    }
}
