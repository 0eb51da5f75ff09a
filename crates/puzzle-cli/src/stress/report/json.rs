//! The object of `--json`.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::contents::Report;
use crate::diagnosis::record::Record;
use crate::diagnosis::{Finding, Verdict};
use crate::puzzle::Puzzle;
use crate::show::path_text;
use crate::stress::outcome::{CutShort, Ending, Score};
use crate::stress::queue::Queue;
use crate::words::{findings, queue};

/// JSON must not depend on the terminal.
const TEXT_WIDTH: usize = 80;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    verdict: Option<&'a str>,
    seed: u64,
    boards: usize,
    #[serde(flatten)]
    failure: Option<Failure<'a>>,
    findings: Vec<JsonFinding>,
    line: Option<usize>,
    score: Option<Score>,
    cut_short: Option<CutShort>,
    #[serde(skip_serializing_if = "Option::is_none")]
    queue: Option<JsonQueue<'a>>,
}

#[derive(Serialize)]
struct JsonQueue<'a> {
    #[serde(flatten)]
    record: &'a Record,
    text: String,
}

#[derive(Default, Serialize)]
struct Failure<'a> {
    input: String,
    expected: &'a str,
    actual: &'a str,
    mistake: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonFinding {
    name: &'static str,
    text: String,
    /// The known mistake that fits in part.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

impl JsonFinding {
    fn of(finding: &Finding) -> Self {
        let (name, text) = (finding.name(), findings::text(finding));
        Self { name, text, mistake: finding.mistake(false), line: finding.line() }
    }
}

impl<P: Puzzle> Report<'_, P> {
    /// A row of a class also names its `source`.
    pub fn json(&self, source: Option<&Path>) -> Result<String> {
        let outcome = self.outcome;
        let failure = match &outcome.ending {
            Ending::Passed(_) | Ending::Undecided { .. } => None,
            Ending::NotBuilt(words, _) => Some(Failure { actual: words, ..Failure::default() }),
            Ending::Failed(failure) => Some(Failure {
                input: self.puzzle.write(failure.shown.test.boards()),
                expected: failure.shown.test.expected(),
                actual: &failure.shown.run.answer,
                mistake: outcome.findings.iter().find_map(|finding| finding.mistake(true)),
            }),
        };
        let queue = match outcome.failure().and_then(|failure| failure.queue.as_ref()) {
            Some(Queue::Recorded(record)) => {
                Some(JsonQueue { record, text: queue::record(record, TEXT_WIDTH) })
            }
            _ => None,
        };
        line(&Json {
            source: source.map(path_text),
            verdict: outcome.verdict().map(Verdict::code),
            seed: self.seed,
            boards: outcome.boards(),
            failure,
            findings: outcome.findings.iter().map(JsonFinding::of).collect(),
            line: outcome.line(),
            score: outcome.score,
            cut_short: outcome.cut_short,
            queue,
        })
    }
}

/// The row of a source that could not be tried.
pub fn not_judged(source: &Path, seed: u64, error: &str) -> Result<String> {
    let source = path_text(source);
    line(
        &serde_json::json!({"source": source, "verdict": null, "seed": seed, "boards": 0, "findings": [], "line": null, "score": null, "cut_short": null, "error": error}),
    )
}

fn line(object: &impl Serialize) -> Result<String> {
    // JSON lets DEL and the controls above it stand bare, but a terminal would obey them.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(serde_json::to_string(object)?.chars().map(escape).collect::<String>() + "\n")
}
