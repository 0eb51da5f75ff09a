//! A source file as its author keeps it, built and run as the judge would.

pub mod build;
pub mod file;
mod java;
pub mod languages;
mod leetcode;
mod loops;
mod messages;
mod obstacles;
mod outline;
mod plan;
mod project;
pub mod sanitizer;
mod slips;
mod standards;
pub mod stop;
pub mod tools;
pub mod traces;
pub mod warnings;
pub mod watched;
mod workshop;

pub use self::build::{Build, Built, Setting};
pub use self::file::Source;
pub use self::languages::Language;
pub use self::messages::{first_error, refusal_of_a_compiler};
pub use self::sanitizer::Overrun;
pub use self::slips::Slip;
pub use self::stop::{Stop, Why};
pub use self::tools::Toolbox;
pub use self::warnings::{Warning, WarningKind};
pub use self::watched::{QueueEvent, WatchedRun};
