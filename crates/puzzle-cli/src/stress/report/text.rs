//! The report for a person. Its first line is the verdict, and what matters most comes last, where
//! a terminal leaves it in view.

use anyhow::Result;
use puzzle_parse::printable;

use super::excerpt::{both_ends, first_lines, last_lines, snippet};
use super::words::{Heading, Stage};
use super::{queue, words};
use crate::generate::Part;
use crate::runner::{End, Limit, Source, Stop, Why};
use crate::stress::exam::Exam;
use crate::stress::findings::finding::Finding;
use crate::stress::findings::{crashes, keeps_state, never_ends};
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::outcome::{CutShort, Ending, Explained, Pass, Report, Undecided};
use crate::stress::queue::Queue;
use crate::term::{BOLD, DIM, join, paint, shown_path, terminal_width, wrap};

const LINES_AROUND: usize = 2;
const ANSWER_LINES: usize = 4;
const DEBUG_LINES: usize = 12;
const COMPILER_LINES: usize = 20;

impl<J: Exam> Report<'_, J> {
    pub fn text(&self) -> Result<String> {
        let file = &self.source.map(|source| shown_path(&source.path)).unwrap_or_default();
        let sections = match &self.outcome.ending {
            Ending::Failed(failure) => self.failed(failure)?,
            Ending::Passed(pass) => vec![self.passed(pass), self.diagnosis()],
            Ending::Undecided(undecided) => self.undecided(undecided),
            Ending::NotBuilt(..) if self.source.is_some_and(Source::is_empty) => {
                vec![title("CE", words::is_empty(file))]
            }
            Ending::NotBuilt(errors, _) => {
                let errors = first_lines(errors, COMPILER_LINES);
                vec![title("CE", words::does_not_compile(file)), errors, self.diagnosis()]
            }
        };
        Ok(join(sections.iter().filter(|section| !section.is_empty()), "\n"))
    }

    fn passed(&self, pass: &Pass) -> String {
        let mut text = title("AC", words::passed(pass.boards, self.seed));
        if self.outcome.score.is_none() {
            text += &paragraph(words::no_score());
        }
        if self.source.is_some() {
            text += &paragraph(words::slowest(pass.slowest, pass.limits));
        }
        text += &self.unfinished();
        if self.outcome.unfinished.contains(&Stage::Search) {
            text += &paragraph(words::how_to_try_all(pass.wanted));
        }
        text
    }

    fn undecided(
        &self,
        Undecided { right, required, limits, slowest, queue }: &Undecided<J>,
    ) -> Vec<String> {
        let mut sections = vec![
            title("UNDECIDED", words::undecided())
                + &paragraph(words::right_so_far(*right, *required)),
        ];
        if let Some(slowest) = slowest {
            sections[0] += &paragraph(words::slowest(limits.time_of(slowest.run.spent), *limits));
            sections.push(section(Heading::SlowestInput, &self.shown_input(slowest.test.boards())));
            sections.push(self.queue(queue.as_ref(), slowest));
        }
        sections.push(section(Heading::WaitForTheRest, &format!("{}\n", self.command)));
        sections
    }

    /// Every report has these sections in this order. An empty one is left out.
    fn failed(&self, failure: &Explained<J>) -> Result<Vec<String>> {
        let JudgedRun { test, run, .. } = &failure.shown;
        let input = if failure.is_shrunk { Heading::SmallerInput } else { Heading::Input };
        let stop = self.source.zip(failure.stop.as_ref());
        Ok(vec![
            self.verdict(failure),
            self.right_answer(&failure.shown)?,
            section(Heading::DebugOutput, &last_lines(&run.debug, DEBUG_LINES)),
            section(Heading::Stderr, &last_lines(&run.stderr, DEBUG_LINES)),
            section(input, &self.shown_input(test.boards())),
            section(Heading::Expected, test.expected()),
            section(
                Heading::Actual,
                &both_ends(&run.answer, test.boards().len().max(ANSWER_LINES)),
            ),
            stop.map(|(source, stop)| where_it_stopped(source, stop)).unwrap_or_default(),
            self.diagnosis(),
            self.queue(failure.queue.as_ref(), &failure.shown),
            self.trace_command(failure).unwrap_or_default(),
            self.saved
                .map(|saved| section(Heading::SavedAs, &(shown_path(saved) + "\n")))
                .unwrap_or_default(),
            section(Heading::Repeat, &format!("{}\n", self.command)),
        ])
    }

    /// The verdict, the score, and whatever is uncertain about them.
    fn verdict(&self, failure: &Explained<J>) -> String {
        let JudgedRun { run, verdict, .. } = &failure.shown;
        if self.outcome.findings.iter().any(|finding| finding.name == keeps_state::NAME) {
            let score = self.outcome.score.map(|score| paragraph(words::score_alone(score.of)));
            return title(verdict.code(), words::failed_after_other_calls(&run.end))
                + &score.unwrap_or_default();
        }
        let file = failure.file.as_deref().map(shown_path);
        let mut text = title(verdict.code(), words::failed_on(&run.end, failure.boards, file));
        let is_a_judges_limit = matches!(run.end, End::Over(Limit::Cpu(_) | Limit::Memory(_)));
        if is_a_judges_limit && self.source.is_some() && !self.judge.are_limits_known() {
            text += &paragraph(words::assumed_limit(&run.end));
        }
        if let Some(score) = self.outcome.score {
            text +=
                &paragraph(words::score(score.right, score.of, failure.is_scored_by_the_answer));
        }
        text + &self.unfinished()
    }

    fn unfinished(&self) -> String {
        match self.outcome.cut_short {
            Some(CutShort::Budget) => paragraph(words::out_of_time(&self.outcome.unfinished)),
            Some(CutShort::Interrupt) => paragraph(words::interrupted()),
            None => String::new(),
        }
    }

    fn diagnosis(&self) -> String {
        let one = |finding: &Finding| {
            let text = paragraph(&finding.text);
            format!("{}\n{text}", paint(DIM, finding.title()))
        };
        section(Heading::Diagnosis, &join(self.outcome.findings.iter().map(one), "\n"))
    }

    fn queue(&self, queue: Option<&Queue>, shown: &JudgedRun<J>) -> String {
        let width = terminal_width();
        let record = match queue {
            Some(Queue::Recorded(record)) => queue::record(record, width),
            Some(Queue::NotSeen) if self.may_need_a_queue() => {
                return paragraph(queue::if_it_has_no_queue());
            }
            _ => return String::new(),
        };
        let mut text = section(Heading::YourQueue, &record);
        if let Some(board) = shown.board() {
            let levels = queue::right_search(&self.judge.reached(board), width);
            text += &format!("\n{}", section(Heading::RightSearch, &levels));
        }
        text
    }

    /// Whether another kind of search may be the cure. A crash has its line, so that advice would only distract.
    fn may_need_a_queue(&self) -> bool {
        let explains = |finding: &Finding| {
            finding.part.is_some_and(|part| part != Part::Queue)
                || finding.line.is_some()
                || [crashes::NAME, never_ends::TOO_MUCH_MEMORY].contains(&finding.name)
        };
        self.judge.limit().is_none() && !self.outcome.findings.iter().any(explains)
    }

    /// A matrix that is too wide for the terminal gets a line for each row.
    fn shown_input(&self, boards: &[J::Board]) -> String {
        let text = self.judge.write(boards);
        if text.lines().any(|line| line.len() >= terminal_width()) {
            text.replace("],[", "],\n [")
        } else {
            text
        }
    }

    fn trace_command(&self, failure: &Explained<J>) -> Option<String> {
        // No board has a character that these quotes would not keep as it is.
        let input = join(failure.shown.test.input().lines(), " ");
        let command = format!("echo \"{input}\" | puzzle {} --trace\n", self.judge.selector());
        self.outcome
            .findings
            .first()?
            .leaves_the_cause_open
            .then(|| section(Heading::SeeTheSearch, &command))
    }

    /// The right answer drawn, for the first case that went wrong.
    fn right_answer(&self, shown: &JudgedRun<J>) -> Result<String> {
        let JudgedRun { test, answer, verdict, run } = shown;
        if *verdict != Verdict::WrongAnswer || run.answer.trim_ascii().is_empty() {
            return Ok(String::new());
        }
        let boards = test.boards();
        let pairs = test.expected().split_ascii_whitespace().zip(answer.split_ascii_whitespace());
        let case =
            pairs.take_while(|(expected, actual)| expected == actual).count().min(boards.len() - 1);

        let part = self.outcome.findings.first().and_then(|finding| finding.part);
        let drawing = self.judge.right_answer(&boards[case], part)?;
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

/// The line with its neighbours, and what happened there.
fn where_it_stopped(source: &Source, stop: &Stop) -> String {
    let lines = |label| snippet(source, stop.line, label, LINES_AROUND, terminal_width());
    let body = match stop.why {
        Why::InLoop => lines(Some(words::stopped(stop))),
        _ => paragraph(words::stopped(stop)) + &lines(None),
    };
    let details =
        words::values(&stop.values).into_iter().chain(stop.caller.map(words::called_from));
    section(Heading::WhereItStopped, &(body + &String::from_iter(details.map(paragraph))))
}

/// The report's first line.
fn title(code: &str, text: String) -> String {
    paint(BOLD, format!("{code}: {text}")) + "\n"
}

/// Nothing, if there is no body.
fn section(heading: Heading, body: &str) -> String {
    let heading = paint(BOLD, format!("{}:", words::heading(heading)));
    if body.is_empty() { String::new() } else { format!("{heading}\n{body}") }
}

/// It may quote the user's text.
fn paragraph(text: impl ToString) -> String {
    wrap(&printable(text.to_string().as_bytes()), terminal_width())
}
