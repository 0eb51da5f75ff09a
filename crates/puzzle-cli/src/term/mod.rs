//! What every command shares: output, errors, progress, signals, files, and the choice of English or Korean.

pub mod bad_input;
pub mod command_line;
pub mod completions;
pub mod files;
pub mod locale;
pub mod messages;
pub mod output;
pub mod signals;
pub mod text;

pub use self::bad_input::{BadInput, selector_of};
pub use self::command_line::quote;
pub use self::files::{entries_under, has_extension, is_hidden, natural_order};
pub(crate) use self::locale::{Locale, ordinal, say, times};
pub use self::messages::{progress_bar, restart};
pub use self::output::{Exit, Output};
pub use self::signals::Interrupted;
pub use self::text::{
    BOLD, DIM, count, cut, join, paint, path_text, shown_path, terminal_width, wrap,
};
