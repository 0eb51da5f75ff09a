//! The terminal: answers, errors, notes and typed input.

pub mod bad_input;
pub mod command_line;
pub mod messages;
pub mod output;
pub mod progress;
pub mod typed;
