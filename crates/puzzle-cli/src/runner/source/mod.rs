//! A source file as its author keeps it, built and run as the judge would.

pub mod build;
pub mod file;
pub mod leetcode;
pub mod loops;
pub mod messages;
pub mod obstacles;
pub mod outline;
pub mod plan;
pub mod second_build;
pub mod standards;
pub mod stop;
pub mod tools;
pub mod traces;
pub mod watched;
pub mod workshop;
