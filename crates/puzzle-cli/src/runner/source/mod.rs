//! A source file as its author keeps it, built and run as the judge would.

mod build;
mod file;
mod java;
mod languages;
mod leetcode;
mod loops;
mod messages;
mod obstacles;
mod outline;
mod plan;
pub mod sanitizer;
pub mod stop;
mod tools;
mod traces;
pub mod warnings;
mod workshop;

pub use self::build::{Build, Built, Setting};
pub use self::file::Source;
pub use self::languages::Language;
pub use self::sanitizer::Overrun;
pub use self::stop::{Stop, Why};
pub use self::tools::Toolbox;
pub use self::warnings::{Warning, WarningKind};
