//! Runs a program until it fails, then shrinks the board, diagnoses the fault and reports it.
//! `examine.rs` has the whole run, and calls one file for each stage.

pub mod boards;
pub mod class;
pub mod command;
pub mod confirm;
pub mod deadline;
pub mod diagnose;
pub mod exam;
pub mod examine;
pub mod findings;
pub mod heavy_boards;
pub mod inspect;
pub mod judged;
pub mod lab;
pub mod marbles;
pub mod meant;
pub mod outcome;
pub mod patience;
pub mod queue;
pub mod rank;
pub mod reading;
pub mod record;
pub mod report;
pub mod score;
pub mod search;
pub mod searching;
pub mod session;
pub mod small_board;
pub mod snakes;
pub mod status;
pub mod study;
pub mod table;
#[cfg(test)]
pub mod tests;
