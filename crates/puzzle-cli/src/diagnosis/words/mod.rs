//! Claims as sentences, with one file for each language.
//!
//! Each text says first what to do, and then gives the evidence. Sentences are written whole, and
//! only numbers, names and quotations are filled in. Advice names no part but [`Claim::part`].

mod english;
mod korean;
#[cfg(test)]
mod tests;

use super::claim::Claim;

/// A language that findings can be worded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant is its language's name")]
pub enum Language {
    #[default]
    English,
    Korean,
}

pub fn text(claim: &Claim, language: Language) -> String {
    match language {
        Language::English => english::text(claim),
        Language::Korean => korean::text(claim),
    }
}
