//! What `stress` tells while it works.

use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;

use crate::term::{messages, progress_bar, restart};

/// One line of progress on a terminal, and notes that do not run into it.
pub struct Status {
    bar: ProgressBar,
    /// In a class, the program in hand.
    subject: Option<String>,
    /// In a class, the notes wait here for the end of the table.
    held: Mutex<Vec<String>>,
}

impl Status {
    pub fn new() -> Self {
        Self::with(progress_bar("starting", None))
    }

    pub fn with(bar: ProgressBar) -> Self {
        Self { bar, subject: None, held: Mutex::default() }
    }

    pub fn begin(&self, doing: &'static str, total: Option<usize>) {
        restart(&self.bar, doing, total.map(|total| total as u64));
    }

    pub fn count(&self, runs: usize) {
        self.bar.inc(runs as u64);
    }

    pub fn note(&self, text: &str) {
        match &self.subject {
            Some(name) => self
                .held
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(format!("{name}: {text}")),
            None => self.suspend(|| messages::note(text)),
        }
    }

    /// Begins on one student of a class.
    pub fn turn_to_student(&self, number: usize, total: usize) {
        self.bar.set_prefix(format!("student {number} of {total}, "));
    }

    pub fn turn_to_program(&mut self, name: &str) {
        self.subject = Some(name.into());
    }

    /// The notes about the program in hand, a line for each.
    pub fn latest_notes(&self) -> String {
        let start = format!("{}: ", self.subject.as_deref().unwrap_or_default());
        let held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        held.iter()
            .filter_map(|note| Some(format!("note: {}\n", note.strip_prefix(&start)?)))
            .collect()
    }

    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    /// Returns the notes that were held back.
    pub fn end(&self) -> Vec<String> {
        self.bar.finish_and_clear();
        std::mem::take(&mut self.held.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
