//! The terminal: answers, errors, notes and typed input.

pub mod bad_input;
pub mod command_line;
pub mod completions;
pub mod exit;
pub mod files;
pub mod korean;
pub mod locale;
pub mod messages;
pub mod output;
pub mod progress;
pub mod signals;
pub mod text;
pub mod walk;

pub use self::bad_input::{BadInput, selector_of};
pub use self::command_line::quote;
pub use self::exit::Exit;
pub use self::korean::{ordinal, times};
pub(crate) use self::locale::{Locale, say};
pub use self::output::Output;
pub use self::progress::{progress_bar, restart};
pub use self::signals::Interrupted;
pub use self::text::{
    BOLD, DIM, Medium, Narration, Reached, count, cut, cut_for_a_terminal, join, paint, path_text,
    shown_path, terminal_width, wrap,
};
pub use self::walk::{entries_under, has_extension, is_hidden, natural_order};
