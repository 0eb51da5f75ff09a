//! Claims as sentences, with one file for each language.
//!
//! Each text says first what to do, and then gives the evidence. Sentences are written whole, and
//! only numbers, names and quotations are filled in. Advice names no part but [`Claim::part`].

mod english;
mod korean;
#[cfg(test)]
mod tests;

use super::claim::Claim;
use crate::language::Language;

pub fn text(claim: &Claim, language: Language) -> String {
    match language {
        Language::English => english::text(claim),
        Language::Korean => korean::text(claim),
    }
}
