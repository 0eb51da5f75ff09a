//! The report for a person. Its first line is the verdict, and what matters most comes last, where
//! a terminal leaves it in view.

use anyhow::Result;
use puzzle_parse::printable;

use super::contents::Report;
use super::excerpt::{both_ends, first_lines, last_lines};
use super::snippet::snippet;
use crate::diagnosis::{Finding, JudgedRun, Verdict};
use crate::puzzle::Puzzle;
use crate::runner::source::{Source, Stop, Why};
use crate::show::{BOLD, DIM, join, paint, path, terminal_width, wrap};
use crate::stress::outcome::{CutShort, Failure, Outcome, Pass, Score};
use crate::words::queue::queue_lines;
use crate::words::report as words;
use crate::words::report::Heading;

/// A small terminal's lines, less one for the prompt.
const SCREEN: usize = 23;

const LINES_AROUND: usize = 2;
const ANSWER_LINES: usize = 4;
const DEBUG_LINES: usize = 12;
const COMPILER_LINES: usize = 20;

/// How much the last screen holds.
#[derive(Clone, Copy)]
struct Layout {
    between_sections: &'static str,
    /// The rest are printed before it.
    findings: usize,
    /// On each side of the line where it stopped. If none fit, they are printed before it.
    lines_around: usize,
    has_trace_command: bool,
}

/// Each gives up a little more than the one before.
fn layouts(findings: usize) -> Vec<Layout> {
    let roomy = Layout {
        between_sections: "\n",
        findings,
        lines_around: LINES_AROUND,
        has_trace_command: true,
    };
    let tight = Layout { between_sections: "", ..roomy };
    let mut all = vec![roomy];
    all.extend((findings.min(1)..=findings).rev().map(|findings| Layout { findings, ..tight }));
    let least = Layout { findings: findings.min(1), has_trace_command: false, ..tight };
    all.extend((0..=LINES_AROUND).rev().map(|lines_around| Layout { lines_around, ..least }));
    all
}

impl<P: Puzzle> Report<'_, P> {
    pub fn text(&self) -> Result<String> {
        match self.outcome {
            Outcome::Failed(failure) => self.failed(failure),
            Outcome::NotBuilt(errors, ..) => {
                let file = &self.source.map(|source| path(&source.path)).unwrap_or_default();
                let verdict = paint(BOLD, format!("CE: {}", words::does_not_compile(file)));
                let mut parts = vec![verdict + "\n", first_lines(errors, COMPILER_LINES)];
                parts.extend(findings(Heading::Diagnosis, self.outcome.findings()));
                Ok(parts.join("\n"))
            }
            Outcome::Passed(Pass { slowest, limits, wanted, .. }) => {
                let mut text = format!(
                    "{}: {}\n",
                    paint(BOLD, "AC"),
                    words::passed(self.outcome.boards(), self.seed)
                );
                if self.outcome.cut_short().is_some() {
                    text += &paragraph(words::no_time_for_more(*wanted));
                }
                if self.source.is_some() {
                    text += &format!("{}\n", words::slowest(*slowest, *limits));
                }
                text.extend(
                    findings(Heading::Diagnosis, self.outcome.findings())
                        .map(|section| format!("\n{section}")),
                );
                Ok(text)
            }
        }
    }

    fn failed(&self, failure: &Failure<P::Judge>) -> Result<String> {
        let JudgedRun { run, verdict, .. } = &failure.shown;
        let what =
            words::failed_on(&run.end, self.outcome.boards(), failure.file.as_deref().map(path));
        let mut parts = vec![paint(BOLD, format!("{}: {what}", verdict.code())) + "\n"];
        if *verdict == Verdict::WrongAnswer && !run.answer.trim_ascii().is_empty() {
            parts.push(self.right_answer(&failure.shown)?);
        }
        for (heading, stream) in
            [(Heading::DebugOutput, &run.debug), (Heading::Stderr, &run.stderr)]
        {
            if !stream.trim().is_empty() {
                parts.push(section(heading, &last_lines(stream, DEBUG_LINES)));
            }
        }
        parts.extend(self.saved.map(|saved| section(Heading::SavedAs, &(path(saved) + "\n"))));
        parts.extend(self.outcome.cut_short().map(|why| match why {
            CutShort::Budget => paragraph(words::out_of_budget()),
            CutShort::Interrupt => paragraph(words::interrupted()),
        }));

        let all = layouts(self.outcome.findings().len());
        let fitting =
            all.iter().find(|&&layout| height(&self.last_screen(failure, layout)) <= SCREEN);
        let layout = *fitting.unwrap_or(&all[all.len() - 1]);
        if let Some((source, stop)) = self.source.zip(failure.stop.as_ref())
            && layout.lines_around == 0
        {
            parts.push(section(Heading::AroundTheLine, &stopped(source, stop, LINES_AROUND)));
        }
        parts.extend(findings(Heading::AlsoFound, &self.outcome.findings()[layout.findings..]));
        parts.extend(self.trace_command(failure).filter(|_| !layout.has_trace_command));
        parts.push(self.last_screen(failure, layout));
        Ok(parts.join("\n"))
    }

    fn last_screen(&self, failure: &Failure<P::Judge>, layout: Layout) -> String {
        let JudgedRun { test, run, verdict, .. } = &failure.shown;
        let score =
            failure.score.map(|Score { right, of }| format!(" {}", words::score(right, of)));
        let assumed =
            failure.is_limit_assumed.then(|| format!(" {}", words::assumed_limit(&run.end)));
        let again = format!(
            "{}: {}{}{}",
            paint(BOLD, verdict.code()),
            words::failed_on_this(&run.end),
            assumed.unwrap_or_default(),
            score.unwrap_or_default()
        );
        let input = if failure.is_shrunk() { Heading::SmallerInput } else { Heading::Input };
        let mut sections = vec![
            wrap(&again, terminal_width()),
            section(input, &self.shown_input(test.boards())),
            section(Heading::Expected, test.expected()),
            section(
                Heading::Actual,
                &both_ends(&run.answer, test.boards().len().max(ANSWER_LINES)),
            ),
        ];
        if let Some((source, stop)) = self.source.zip(failure.stop.as_ref()) {
            sections.push(section(
                Heading::WhereItStopped,
                &stopped(source, stop, layout.lines_around),
            ));
        }
        let shown = findings(Heading::Diagnosis, &self.outcome.findings()[..layout.findings]);
        sections.extend(shown.or_else(|| {
            Some(section(Heading::Diagnosis, &paragraph(self.with_no_finding(failure)?)))
        }));
        if let Some(queue) = &failure.queue {
            sections.push(section(
                Heading::YourQueue,
                &String::from_iter(queue_lines(queue).iter().map(paragraph)),
            ));
        }
        if layout.has_trace_command {
            sections.extend(self.trace_command(failure));
        }
        sections.push(section(Heading::Repeat, &format!("{}\n", self.command)));
        sections.join(layout.between_sections)
    }

    /// A matrix that is too wide for the terminal gets a line for each row.
    fn shown_input(&self, boards: &[P::Board]) -> String {
        let text = self.puzzle.write(boards);
        if text.len() > terminal_width() { text.replace("],[", "],\n [") } else { text }
    }

    fn with_no_finding(&self, failure: &Failure<P::Judge>) -> Option<String> {
        match failure.shown.verdict {
            // Only a diagnosis that ran to its end can say that nothing matches.
            Verdict::WrongAnswer => self.outcome.cut_short().is_none().then(words::none_matches),
            _ => Some(words::what_to_print(failure.stop.as_ref())),
        }
    }

    fn trace_command(&self, failure: &Failure<P::Judge>) -> Option<String> {
        // No board has a character that these quotes would not keep as it is.
        let input = join(self.puzzle.write(failure.shown.test.boards()).lines(), " ");
        let command = format!("echo \"{input}\" | puzzle {} --trace\n", self.puzzle.selector());
        failure
            .findings
            .first()?
            .leaves_the_cause_open()
            .then(|| section(Heading::SeeTheSearch, &command))
    }

    /// The right answer drawn, for the first case that went wrong.
    fn right_answer(&self, JudgedRun { test, answer, .. }: &JudgedRun<P::Judge>) -> Result<String> {
        let boards = test.boards();
        let pairs = test.expected().split_ascii_whitespace().zip(answer.split_ascii_whitespace());
        let case =
            pairs.take_while(|(expected, actual)| expected == actual).count().min(boards.len() - 1);
        let (board, story) = (&boards[case], self.puzzle.explain(&boards[case])?);
        let part = self.outcome.findings().first().and_then(|finding| finding.part());
        let drawing = P::in_brief(board, &story, part);
        Ok(section(
            if boards.len() > 1 {
                Heading::RightAnswerToCase(case + 1)
            } else {
                Heading::RightAnswer
            },
            &drawing,
        ))
    }
}

/// The line with so many on each side, and what happened there.
fn stopped(source: &Source, stop: &Stop, around: usize) -> String {
    let lines = |label| snippet(source, stop.line, label, around, terminal_width());
    match stop.why {
        Why::InLoop => lines(Some(words::stopped(stop))),
        _ => paragraph(words::stopped(stop)) + &lines(None),
    }
}

fn section(heading: Heading, body: &str) -> String {
    format!("{}\n{body}", paint(BOLD, format!("{}:", words::heading(heading))))
}

/// It may quote the user's text.
fn paragraph(text: impl ToString) -> String {
    wrap(&printable(text.to_string().as_bytes()), terminal_width())
}

fn findings(heading: Heading, findings: &[Finding]) -> Option<String> {
    let one = |finding: &Finding| {
        format!(
            "{}\n{}",
            paint(DIM, finding.title()),
            paragraph(crate::words::findings::text(finding))
        )
    };
    (!findings.is_empty()).then(|| section(heading, &join(findings.iter().map(one), "\n")))
}

/// The lines that a text takes once the terminal has folded the long ones.
fn height(text: &str) -> usize {
    let width = terminal_width();
    text.lines().map(|line| textwrap::core::display_width(line).div_ceil(width).max(1)).sum()
}
