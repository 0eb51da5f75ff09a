//! The report for a person. Its first line is the verdict, and what matters most comes last, where
//! a terminal leaves it in view.

use anyhow::Result;
use puzzle_parse::printable;

use super::Report;
use super::excerpt::{both_ends, first_lines, last_lines};
use crate::commands::stress::examine::BUDGET;
use crate::commands::stress::outcome::{CutShort, Failure, Finding, Judged};
use crate::commands::stress::trial::{Trial, Verdict};
use crate::puzzle::Telling;
use crate::runner::{End, Limit, MIB};
use crate::show::{BOLD, count, paint, path, terminal_width, wrap};

/// A small terminal's lines, less one for the prompt.
const SCREEN: usize = 23;

const ANSWER_LINES: usize = 4;
const DEBUG_LINES: usize = 12;
const COMPILER_LINES: usize = 20;

impl<P: Telling> Report<'_, P> {
    pub fn text(&self) -> Result<String> {
        match &self.outcome.result {
            Judged::Failed(failure) => self.failed(failure),
            Judged::NotBuilt(words) => {
                let name = self.source.map_or("it".into(), path);
                let verdict = paint(BOLD, format!("CE: {name} does not compile"));
                Ok(format!("{verdict}\n\n{}", first_lines(words, COMPILER_LINES)))
            }
            Judged::Passed { slowest, limits } => {
                let boards = count(self.outcome.boards, "board");
                let mut text =
                    format!("{}: passed {boards} (seed {})\n", paint(BOLD, "AC"), self.seed);
                if self.source.is_some() {
                    let (limit, clock) = limits
                        .cpu
                        .map_or((limits.wall, "by the clock"), |cpu| (cpu, "of CPU time"));
                    let (slowest, limit) = (slowest.as_secs_f64(), limit.as_secs_f64());
                    text += &format!(
                        "The slowest run took {slowest:.3} s {clock}; the limit is {limit} s.\n"
                    );
                }
                text.extend(
                    findings("Diagnosis", &self.outcome.findings)
                        .map(|section| format!("\n{section}")),
                );
                Ok(text)
            }
        }
    }

    fn failed(&self, failure: &Failure<P::Judge>) -> Result<String> {
        let Trial { run, verdict, .. } = &failure.trial;
        let board = failure.file.as_deref().map_or(format!("board {}", self.outcome.boards), path);
        let mut parts =
            vec![paint(BOLD, format!("{}: {} on {board}", verdict.code(), cause(&run.end))) + "\n"];
        if *verdict == Verdict::WrongAnswer && !run.answer.trim_ascii().is_empty() {
            parts.push(self.right_answer(&failure.trial)?);
        }
        if let Some((board, route)) = &failure.step {
            let (story, _) = self.puzzle.play(board, route)?;
            parts.push(section("The step in doubt", &P::steps(board, &story, terminal_width())));
        }
        let streams = [("End of its debug output", &run.debug), ("End of its stderr", &run.stderr)];
        for (heading, stream) in streams.into_iter().filter(|(_, stream)| !stream.trim().is_empty())
        {
            parts.push(section(heading, &last_lines(stream, DEBUG_LINES)));
        }
        parts.extend(self.saved.map(|saved| section("Saved as", &(path(saved) + "\n"))));
        parts.extend(self.outcome.cut_short.map(|why| wrap(&cut_short(why), terminal_width())));

        // To fit the screen, blank lines go first; then the lesser findings move up.
        let all = &self.outcome.findings;
        let fits = |text: &str| height(text) <= SCREEN;
        let roomy = self.ending(failure, all).join("\n");
        let tight = |kept: usize| self.ending(failure, &all[..kept]).concat();
        if fits(&roomy) {
            parts.push(roomy);
        } else {
            let kept =
                (1..=all.len()).rfind(|&kept| fits(&tight(kept))).unwrap_or(all.len().min(1));
            parts.extend(findings("Also found", &all[kept..]));
            parts.push(tight(kept));
        }
        Ok(parts.join("\n"))
    }

    fn ending(&self, failure: &Failure<P::Judge>, shown: &[Finding]) -> Vec<String> {
        let Trial { test, run, verdict, .. } = &failure.trial;
        let heading = if failure.is_shrunk { "Input, made smaller" } else { "Input" };
        let nothing_found = || section("Diagnosis", "None of the known mistakes matches.\n");
        let mut sections = vec![
            section(heading, &self.puzzle.show(test.boards(), terminal_width())),
            section("Expected output", test.expected()),
            section(
                "Actual output",
                &both_ends(&run.answer, test.boards().len().max(ANSWER_LINES)),
            ),
        ];
        sections.extend(
            findings("Diagnosis", shown)
                .or_else(|| (*verdict == Verdict::WrongAnswer).then(nothing_found)),
        );
        sections.push(section("To repeat this run", &format!("{}\n", self.command)));
        sections
    }

    /// The right answer drawn, for the first case that went wrong.
    fn right_answer(&self, Trial { test, answer, .. }: &Trial<P::Judge>) -> Result<String> {
        let boards = test.boards();
        let pairs = test.expected().split_ascii_whitespace().zip(answer.split_ascii_whitespace());
        let case =
            pairs.take_while(|(expected, actual)| expected == actual).count().min(boards.len() - 1);
        let which = if boards.len() > 1 { format!(" to case {}", case + 1) } else { String::new() };
        let drawing =
            P::in_brief(&boards[case], &self.puzzle.explain(&boards[case])?, terminal_width());
        Ok(section(&format!("The right answer{which}"), &drawing))
    }
}

fn cause(end: &End) -> String {
    match end {
        End::Finished => "wrong answer".into(),
        End::Crashed(how) => how.clone(),
        End::Over(Limit::Wall(limit)) => format!("still running after {} s", limit.as_secs_f64()),
        End::Over(Limit::Cpu(limit)) => format!("over {} s of CPU time", limit.as_secs_f64()),
        End::Over(Limit::Memory(limit)) => format!("over {} MiB of memory", limit / MIB),
        End::Over(Limit::Output) => "over 1 MiB of output".into(),
        End::Abandoned => "still running".into(),
    }
}

fn cut_short(why: CutShort) -> String {
    match why {
        CutShort::Budget => format!(
            "It is slow, so shrinking and diagnosing stopped at their budget of about {} s.",
            BUDGET.as_secs()
        ),
        CutShort::Interrupted => "Interrupted: this is the smallest failing board so far.".into(),
    }
}

fn section(heading: &str, body: &str) -> String {
    format!("{}\n{body}", paint(BOLD, format!("{heading}:")))
}

fn findings(heading: &str, findings: &[Finding]) -> Option<String> {
    let one = |Finding { name, text, .. }: &Finding| {
        format!("{name}\n{}", wrap(&printable(text.as_bytes()), terminal_width()))
    };
    (!findings.is_empty()).then(|| section(heading, &findings.iter().map(one).collect::<String>()))
}

/// The lines that a text takes once the terminal has folded the long ones.
fn height(text: &str) -> usize {
    let width = terminal_width();
    text.lines().map(|line| textwrap::core::display_width(line).div_ceil(width).max(1)).sum()
}
