//! The object of `--json`.

use anyhow::Result;
use serde::Serialize;

use super::Report;
use crate::commands::stress::outcome::{Finding, Judged};
use crate::puzzle::Puzzle;

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'a str,
    seed: u64,
    boards: usize,
    #[serde(flatten)]
    failure: Option<Failure<'a>>,
    findings: &'a [Finding],
}

#[derive(Default, Serialize)]
struct Failure<'a> {
    input: String,
    expected: &'a str,
    actual: &'a str,
    mistake: Option<&'a str>,
}

impl<P: Puzzle> Report<'_, P> {
    pub fn json(&self) -> Result<String> {
        let failure = match &self.outcome.result {
            Judged::Passed { .. } => None,
            Judged::NotBuilt(words) => Some(Failure { actual: words, ..Failure::default() }),
            Judged::Failed(failure) => Some(Failure {
                input: self.puzzle.write(failure.trial.test.boards()),
                expected: failure.trial.test.expected(),
                actual: &failure.trial.run.answer,
                mistake: failure.mistake,
            }),
        };
        line(&Json {
            verdict: self.outcome.verdict().code(),
            seed: self.seed,
            boards: self.outcome.boards,
            failure,
            findings: &self.outcome.findings,
        })
    }
}

fn line(object: &impl Serialize) -> Result<String> {
    // JSON lets DEL and the controls above it stand bare, but a terminal would obey them.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(serde_json::to_string(object)?.chars().map(escape).collect::<String>() + "\n")
}
