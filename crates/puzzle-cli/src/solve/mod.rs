//! `puzzle snakes` and `puzzle marbles`: read, answer, draw. `command.rs` has the whole run.

pub mod command;
pub mod marbles;
pub mod picture;
pub mod puzzle;
pub mod snakes;
pub mod story;
pub mod svg;
pub mod typed;

pub use self::marbles::puzzle::Marbles;
pub use self::marbles::text::frames;
pub use self::marbles::words::direction;
pub use self::snakes::puzzle::Snakes;
pub use self::snakes::words::rolled;
