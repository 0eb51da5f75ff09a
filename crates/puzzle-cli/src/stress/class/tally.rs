//! The counts under a class's table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::boards::Problem;
use crate::diagnosis::Verdict;
use crate::exit::Exit;
use crate::show::{BOLD, paint};
use crate::stress::outcome::Outcome;
use crate::words::report as words;
use crate::words::report::Heading;

#[derive(Default)]
pub struct Tally {
    verdicts: BTreeMap<&'static str, usize>,
    findings: BTreeMap<&'static str, usize>,
    failed: usize,
    not_judged: usize,
    /// Whether a source could not be read or run.
    has_errors: bool,
}

impl Tally {
    /// `None` for a program that could not be tried.
    pub fn add<J: Problem>(&mut self, outcome: Option<&Outcome<J>>, is_other: bool) {
        let Some((outcome, verdict)) = outcome.zip(outcome.and_then(Outcome::verdict)) else {
            self.not_judged += 1;
            self.has_errors |= !is_other;
            return;
        };
        *self.verdicts.entry(verdict.code()).or_default() += 1;
        // A row shows only the best finding.
        if let Some(best) = outcome.findings.first() {
            let name = best.mistake(false).unwrap_or(best.name());
            *self.findings.entry(name).or_default() += 1;
        }
        self.failed += usize::from(verdict != Verdict::Accepted);
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self { failed: 1.., .. } => Exit::Failed,
            Self { has_errors: true, .. } => Exit::Refused,
            _ => Exit::Done,
        }
    }

    pub fn text(&self, seed: u64) -> String {
        let mut verdicts: Vec<String> =
            self.verdicts.iter().map(|(code, programs)| format!("{programs} {code}")).collect();
        if self.not_judged > 0 {
            verdicts.push(words::not_judged(self.not_judged));
        }
        let programs = self.verdicts.values().sum::<usize>() + self.not_judged;
        let mut text = format!("\n{}\n", words::programs(programs, seed, &verdicts.join(", ")));

        let mut findings: Vec<_> = self.findings.iter().collect();
        findings.sort_by_key(|&(_, programs)| Reverse(programs));
        if !findings.is_empty() {
            text += &format!(
                "\n{}\n",
                paint(BOLD, format!("{}:", words::heading(Heading::EachFinding)))
            );
        }
        text.extend(findings.into_iter().map(|(name, programs)| format!("{programs:4}  {name}\n")));
        text
    }
}
