//! Text to boards, with errors that know their place; and boards back to text.
//!
//! Each puzzle's `parse` reads one board in the default judge's format:
//!
//! ```
//! let board = puzzle_parse::snakes::parse("1 1\n12 98\n95 13\n")?;
//! assert_eq!(puzzle_core::snakes::solve(&board), Some(vec![5, 6, 2]));
//!
//! let board = puzzle_parse::marbles::parse("3 5\n#####\n#BOR#\n#####\n")?;
//! assert_eq!(puzzle_core::marbles::solve(&board), Some(vec![puzzle_core::marbles::Tilt::Left]));
//! # Ok::<(), Box<puzzle_parse::Error>>(())
//! ```
//!
//! A [`Reader`] takes any stream and one of the two formats, [`snakes::Format`] or
//! [`marbles::Format`]. It accepts boards as people paste them, and guesses nothing.
//!
//! With it you choose the judge and the rules:
//!
//! ```
//! use puzzle_core::snakes::{Judge, Rules, fewest_rolls};
//! use puzzle_parse::{Options, Reader, snakes};
//!
//! let text = "1 1\n12 98\n95 13\n";
//! let format = snakes::Format::new(Judge::Boj16928, Rules::CLASSIC);
//! let mut reader = Reader::new(text.as_bytes(), format, Options::default());
//! let boards = reader.next_input()?.unwrap();
//! assert_eq!(fewest_rolls(&boards[0]), Some(3));
//! # Ok::<(), Box<puzzle_parse::Error>>(())
//! ```
//!
//! An untidy paste, and the note about what was skipped:
//!
//! ```
//! use puzzle_core::marbles::Judge;
//! use puzzle_parse::{Options, Reader, marbles};
//!
//! let pasted = "Sample input\r\n3, 5\r\n#####\r\n#r0b#\r\n#####";
//! let format = marbles::Format::new(Judge::Boj13460);
//! let mut reader = Reader::new(pasted.as_bytes(), format, Options::default());
//! let boards = reader.next_input()?.unwrap();
//! assert_eq!(marbles::write(&boards[0]), "3 5\n#####\n#ROB#\n#####\n");
//! assert_eq!(reader.notes()[0].places[0].excerpt, "Sample input");
//! # Ok::<(), Box<puzzle_parse::Error>>(())
//! ```

mod around;
mod error;
mod format;
mod layout;
pub mod marbles;
mod notes;
mod reader;
mod route;
pub mod snakes;
mod source;
mod text;
mod wording;

pub use error::{Error, ErrorKind, LayoutFault, Lookalike, Role};
pub use format::{Check, Format, Options};
pub use notes::{Note, NoteKind};
pub use reader::Reader;
pub use text::place::{Place, printable};

/// The README's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
