//! The object of `--json`.

use std::path::Path;

use serde::Serialize;

use super::queue;
use crate::stress::exam::Exam;
use crate::stress::findings::finding::Finding;
use crate::stress::judged::Verdict;
use crate::stress::outcome::{CutShort, Ending, Report, Score};
use crate::stress::queue::Queue;
use crate::stress::record::Record;
use crate::term::path_text;

/// JSON must not depend on the terminal.
const TEXT_WIDTH: usize = 80;

#[derive(Default, Serialize)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<String>,
}

/// What a row of a class is about.
pub struct Whose {
    source: String,
    student: String,
}

impl Whose {
    pub fn of(source: &Path, student: &str) -> Self {
        Self { source: path_text(source), student: student.into() }
    }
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
        let (name, text) = (finding.name, finding.text.clone());
        Self { name, text, mistake: finding.partial_mistake(), line: finding.line }
    }
}

impl<J: Exam> Report<'_, J> {
    pub fn json(&self, whose: Option<Whose>) -> String {
        let (source, student) = whose.map(|whose| (whose.source, whose.student)).unzip();
        let outcome = self.outcome;
        let failure = match &outcome.ending {
            Ending::Passed(_) | Ending::Undecided { .. } => None,
            Ending::NotBuilt(words, _) => Some(Failure { actual: words, ..Failure::default() }),
            Ending::Failed(failure) => Some(Failure {
                input: failure.shown.test.input(),
                expected: failure.shown.test.expected(),
                actual: &failure.shown.run.answer,
                mistake: outcome.findings.iter().find_map(|finding| finding.whole_mistake()),
            }),
        };
        let queue = match outcome.queue() {
            Some(Queue::Recorded(record)) => {
                Some(JsonQueue { record, text: queue::record(record, TEXT_WIDTH) })
            }
            _ => None,
        };
        line(&Json {
            source,
            verdict: outcome.verdict().map(Verdict::code),
            seed: self.seed,
            boards: outcome.boards(),
            failure,
            findings: outcome.findings.iter().map(JsonFinding::of).collect(),
            line: outcome.line(),
            score: outcome.score,
            cut_short: outcome.cut_short,
            queue,
            error: None,
            student,
        })
    }
}

/// The row of a source that could not be tried.
pub fn not_judged(Whose { source, student }: Whose, seed: u64, error: &str) -> String {
    let (source, student) = (Some(source), Some(student));
    line(&Json { source, seed, error: Some(error), student, ..Json::default() })
}

fn line(object: &Json) -> String {
    // JSON lets DEL and the controls above it stand bare, but a terminal would obey them.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let text = serde_json::to_string(object).expect("every key is a string");
    text.chars().map(escape).collect::<String>() + "\n"
}
