//! Text to boards, with errors that know their place; and boards back to text.
//!
//! A [`Reader`] takes any stream and one of the two formats, [`snakes::Format`] or
//! [`marbles::Format`]. It accepts boards as people paste them, and guesses nothing.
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

mod error;
mod fault;
mod format;
mod layout;
pub mod marbles;
mod notes;
mod reader;
mod reading;
mod route;
pub mod snakes;
mod text;
mod wording;

pub use error::{Error, ErrorKind, LayoutFault, Lookalike, Role};
pub use format::{Check, Format};
pub use notes::{Note, NoteKind};
pub use reader::{Options, Reader};
pub use text::place::{Place, printable};
