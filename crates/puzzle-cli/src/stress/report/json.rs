//! The object of `--json`.

use std::borrow::Cow;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::contents::Report;
use crate::diagnosis::{Finding, Queue};
use crate::puzzle::Puzzle;
use crate::stress::outcome::{CutShort, Outcome, Score};
use crate::words::findings;
use crate::words::queue::queue_lines;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<Cow<'a, str>>,
    verdict: &'a str,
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
    queue: &'a Queue,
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
    pub fn json(&self) -> Result<String> {
        self.json_with(None, self.outcome.score())
    }

    /// The same for one of a class.
    pub fn json_row(&self) -> Result<String> {
        self.json_with(
            self.source.map(|source| source.path.to_string_lossy()),
            self.outcome.grade(),
        )
    }

    fn json_with(&self, source: Option<Cow<str>>, score: Option<Score>) -> Result<String> {
        let failure = match self.outcome {
            Outcome::Passed(_) => None,
            Outcome::NotBuilt(words, ..) => Some(Failure { actual: words, ..Failure::default() }),
            Outcome::Failed(failure) => Some(Failure {
                input: self.puzzle.write(failure.shown.test.boards()),
                expected: failure.shown.test.expected(),
                actual: &failure.shown.run.answer,
                mistake: failure.findings.iter().find_map(|finding| finding.mistake(true)),
            }),
        };
        let queue = self.outcome.failure().and_then(|failure| failure.queue.as_ref());
        line(&Json {
            source,
            verdict: self.outcome.verdict().code(),
            seed: self.seed,
            boards: self.outcome.boards(),
            failure,
            findings: self.outcome.findings().iter().map(JsonFinding::of).collect(),
            line: self.outcome.line(),
            score,
            cut_short: self.outcome.cut_short(),
            queue: queue.map(|queue| JsonQueue { queue, text: queue_lines(queue).join("\n") }),
        })
    }
}

/// The row of a source that could not be tried.
pub fn not_judged(source: &Path, seed: u64, error: &str) -> Result<String> {
    let source = source.to_string_lossy();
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
