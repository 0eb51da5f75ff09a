//! The language of a run, and [`say!`], which holds a sentence in both languages.
//!
//! Help, errors, notes and pictures are always English.

use std::cell::Cell;
use std::io::{self, IsTerminal};

use anyhow::{Result, anyhow};
use clap::ValueEnum;

const VARIABLE: &str = "PUZZLE_LANG";

// Only the main thread writes sentences.
thread_local!(static CHOSEN: Cell<Locale> = Cell::default());

/// A sentence in the chosen language: `say!("English", values; "한국어", values)`. Each half is
/// written as for `format!`, so a sentence that lacks one does not compile.
///
/// In Korean, a particle never directly follows a number or a quotation, because its form would
/// depend on how that is read aloud.
macro_rules! say {
    ($english:literal $(, $first:expr)*; $korean:literal $(, $second:expr)*) => {
        match $crate::term::locale::Locale::chosen() {
            $crate::term::locale::Locale::English => format!($english $(, $first)*),
            $crate::term::locale::Locale::Korean => format!($korean $(, $second)*),
        }
    };
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Locale {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

impl Locale {
    /// The language of this run.
    pub fn chosen() -> Self {
        CHOSEN.get()
    }

    /// Chooses the language. Output for another program follows only the flag, and a pipe never
    /// follows the locale, so that scripts get the same text everywhere.
    pub fn choose(flag: Option<Self>, is_for_a_person: bool) -> Result<()> {
        let variable = std::env::var_os(VARIABLE).filter(|value| !value.is_empty());
        let is_korean_locale = || {
            sys_locale::get_locale().is_some_and(|locale| locale.split('-').next() == Some("ko"))
        };
        let language = match (flag, variable) {
            (Some(language), _) => language,
            _ if !is_for_a_person => Self::English,
            (_, Some(value)) => Self::from_str(&value.to_string_lossy(), true)
                .map_err(|_| anyhow!("{VARIABLE} must be en or ko"))?,
            _ if io::stdout().is_terminal() && is_korean_locale() => Self::Korean,
            _ => Self::English,
        };
        CHOSEN.set(language);
        Ok(())
    }

    /// Does some work in this language, whatever was chosen.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let chosen = CHOSEN.replace(self);
        let result = work();
        CHOSEN.set(chosen);
        result
    }
}

/// Such as 첫 번째 or 2번째.
pub fn ordinal(number: usize) -> String {
    if number == 1 { "첫 번째".into() } else { format!("{number}번째") }
}

/// Such as 한 번 or 2번. On its own, 1번 would be read as "number one".
pub fn times(number: usize) -> String {
    if number == 1 { "한 번".into() } else { format!("{number}번") }
}
