//! Several sources on the same boards: a row for each, then a count for each finding.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use puzzle_core::hunt::{Problem, Test};
use puzzle_parse::printable;
use textwrap::core::display_width;

use super::outcome::{CutShort, Outcome};
use super::report::{self, Report};
use super::session::Session;
use super::trial::Verdict;
use crate::exit::Exit;
use crate::files::CaseFolder;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::runner::source::Source;
use crate::show::{BOLD, count, paint, path};
use crate::signals::Interrupted;

/// One longer name only pushes its own row out.
const WIDEST_NAME: usize = 36;

pub struct Class<'a> {
    pub sources: &'a [(PathBuf, Result<Source>)],
    pub seed: u64,
    pub is_json: bool,
    pub folder: Option<CaseFolder>,
}

#[derive(Default)]
struct Tally {
    verdicts: BTreeMap<&'static str, usize>,
    findings: BTreeMap<&'static str, usize>,
    failed: usize,
    not_judged: usize,
}

impl Class<'_> {
    pub fn judge<P: Puzzle>(mut self, session: &mut Session<P>, output: &Output) -> Result<Exit> {
        let names = self.sources.iter().map(|(file, _)| display_width(&path(file)));
        let name_width = names.fold("File".len(), usize::max).min(WIDEST_NAME);
        let row = |name: &str, verdict: &str, board: &str, finding: &str| {
            let padding = " ".repeat(name_width.saturating_sub(display_width(name)));
            format!("{name}{padding}  {verdict:7}  {board:>5}  {finding}").trim_end().to_owned()
        };
        if !self.is_json {
            session.status.suspend(|| {
                output.print(&(paint(BOLD, row("File", "Verdict", "Board", "Finding")) + "\n"))
            })?;
        }

        let (mut tally, mut is_interrupted) = (Tally::default(), false);
        let mut test_set: Vec<Test<P::Judge>> = Vec::new();
        for ((file, source), number) in self.sources.iter().zip(1..) {
            let name = path(file);
            session.status.turn_to(&name, number, self.sources.len());
            let outcome = match source {
                Ok(source) => {
                    session.try_source(source, self.folder.is_some().then_some(&mut test_set))
                }
                Err(error) => Err(anyhow::anyhow!("{error:#}")),
            };
            let line = match &outcome {
                Err(error) if error.is::<Interrupted>() => String::new(),
                Err(error) if self.is_json => {
                    report::not_judged(file, self.seed, &format!("{error:#}"))?
                }
                Err(error) => {
                    row(&name, "error", "-", &printable(format!("{error:#}").as_bytes())) + "\n"
                }
                Ok(outcome) if self.is_json => Report {
                    puzzle: session.puzzle,
                    outcome,
                    seed: self.seed,
                    source: Some(file),
                    saved: None,
                    command: "",
                }
                .json_row()?,
                Ok(outcome) => {
                    let board =
                        outcome.failure().map_or("-".into(), |_| outcome.boards.to_string());
                    row(&name, outcome.verdict().code(), &board, &best_finding(outcome)) + "\n"
                }
            };
            session.status.suspend(|| output.print(&line))?;
            is_interrupted = outcome.as_ref().map_or_else(
                |error| error.is::<Interrupted>(),
                |outcome| outcome.cut_short == Some(CutShort::Interrupted),
            );
            match outcome {
                Ok(outcome) => tally.add(&outcome),
                Err(_) => tally.not_judged += usize::from(!is_interrupted),
            }
            if is_interrupted {
                break;
            }
        }
        session.status.end();

        if !self.is_json {
            output.print(&tally.text(self.seed))?;
        }
        if let Some(folder) = self.folder.as_mut().filter(|_| !test_set.is_empty()) {
            let save = |test: &Test<P::Judge>| {
                folder.add(&session.puzzle.write(test.boards()), test.expected())
            };
            let saved = test_set.iter().map(save).collect::<Result<Vec<_>>>()?;
            if !self.is_json {
                output.print(&format!(
                    "\n{}Together they fail every program that failed on a board.\n",
                    CaseFolder::summary(&saved)
                ))?;
            }
        }
        Ok(match tally {
            _ if is_interrupted => Exit::Interrupted,
            Tally { failed: 1.., .. } => Exit::Failed,
            Tally { not_judged: 1.., .. } => Exit::Refused,
            _ => Exit::Done,
        })
    }
}

fn best_finding<J: Problem>(outcome: &Outcome<J>) -> String {
    match outcome.findings.first() {
        Some(finding) => finding
            .mistake
            .map_or(finding.name.into(), |mistake| format!("{} {mistake}", finding.name)),
        None => String::new(),
    }
}

impl Tally {
    fn add<J: Problem>(&mut self, outcome: &Outcome<J>) {
        *self.verdicts.entry(outcome.verdict().code()).or_default() += 1;
        outcome
            .findings
            .iter()
            .for_each(|finding| *self.findings.entry(finding.name).or_default() += 1);
        self.failed += usize::from(outcome.verdict() != Verdict::Accepted);
    }

    fn text(&self, seed: u64) -> String {
        let mut verdicts: Vec<String> =
            self.verdicts.iter().map(|(code, programs)| format!("{programs} {code}")).collect();
        verdicts.extend((self.not_judged > 0).then(|| format!("{} not judged", self.not_judged)));
        let programs = count(self.verdicts.values().sum::<usize>() + self.not_judged, "program");
        let mut text = format!("\n{programs} (seed {seed}): {}\n", verdicts.join(", "));

        let mut findings: Vec<_> = self.findings.iter().collect();
        findings.sort_by_key(|&(_, programs)| Reverse(programs));
        if !findings.is_empty() {
            text += &format!("\n{}\n", paint(BOLD, "Programs with each finding:"));
        }
        text.extend(findings.into_iter().map(|(name, programs)| format!("{programs:4}  {name}\n")));
        text
    }
}
