//! All that can be said in more than one language: a [`Phrase`] for each sentence, and one file
//! for each language. Help, errors, notes and pictures are English, and are written where they arise.

mod english;
mod korean;
pub mod phrase;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use self::phrase::Phrase;

const VARIABLE: &str = "PUZZLE_LANG";

static CHOSEN: OnceLock<Language> = OnceLock::new();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

impl Language {
    /// The language of this run.
    pub fn chosen() -> Self {
        CHOSEN.get().copied().unwrap_or_default()
    }

    /// Settles it. What a program will read follows only the flag, and a pipe never follows the
    /// locale, so that no script changes.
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
        CHOSEN.get_or_init(|| language);
        Ok(())
    }

    pub fn say(self, phrase: Phrase) -> String {
        match self {
            Self::English => english::say(phrase),
            Self::Korean => korean::say(phrase),
        }
    }
}

impl From<Language> for crate::diagnosis::Language {
    fn from(language: Language) -> Self {
        match language {
            Language::English => Self::English,
            Language::Korean => Self::Korean,
        }
    }
}

/// In the language of this run.
impl fmt::Display for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::chosen().say(*self))
    }
}
