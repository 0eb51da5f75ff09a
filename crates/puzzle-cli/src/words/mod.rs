//! The sentences that come in both languages, in one file for each subject. The advice for a known
//! mistake is in that mistake's own row.

pub mod findings;
mod korean;
pub mod marbles;
pub mod queue;
pub mod report;
pub mod snakes;
pub mod story;
#[cfg(test)]
mod tests;
