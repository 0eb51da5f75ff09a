//! What `stress` found, for a person or as JSON.

use std::path::PathBuf;

use anyhow::Result;
use puzzle_core::hunt::Mistake;
use puzzle_parse::printable;
use serde::Serialize;

use super::command_line;
use super::pool::{Trial, Verdict};
use super::program::End;
use crate::args::StressArgs;
use crate::puzzle::{Drawing, Puzzle, Telling};
use crate::show::{BOLD, DIM, count, paint, terminal_width};

/// How much of a program's output to show.
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 200;

pub struct Report<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub args: &'a StressArgs,
    pub seed: u64,
    /// The inputs tried, up to and including the first failure.
    pub boards: usize,
    pub failure: Option<Failure<P>>,
}

pub struct Failure<P: Puzzle> {
    pub trial: Trial<P::Judge>,
    pub shrunk: bool,
    pub mistake: Option<Mistake>,
    /// The file of `--cases` that failed.
    pub file: Option<PathBuf>,
    /// Where `--out` put the board.
    pub saved: Option<PathBuf>,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: Verdict,
    seed: u64,
    boards: usize,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: String,
    expected: &'a str,
    actual: &'a str,
    mistake: Option<&'a str>,
}

impl<P: Telling> Report<'_, P> {
    pub fn render(&self) -> Result<String> {
        match &self.failure {
            _ if self.args.json => self.json(),
            Some(failure) => self.failed(failure),
            None => Ok(format!(
                "{}: passed {} (seed {})\n",
                paint(BOLD, "AC"),
                count(self.boards, "board"),
                self.seed
            )),
        }
    }

    fn json(&self) -> Result<String> {
        let verdict =
            self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict);
        let failure = self.failure.as_ref().map(|Failure { trial, mistake, .. }| JsonFailure {
            input: self.puzzle.write(trial.test.boards()),
            expected: trial.test.expected(),
            actual: &trial.run.stdout,
            mistake: mistake.map(|mistake| mistake.name),
        });
        let json = serde_json::to_string(&Json {
            verdict,
            seed: self.seed,
            boards: self.boards,
            failure,
        })?;
        // JSON lets DEL and the controls above it stand bare, but a terminal would obey them.
        let escape =
            |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
        Ok(json.chars().map(escape).collect::<String>() + "\n")
    }

    fn failed(&self, failure: &Failure<P>) -> Result<String> {
        let (Trial { test, run, verdict }, width) = (&failure.trial, terminal_width());
        let section =
            |heading: &str, body: &str| format!("\n{}\n{body}", paint(BOLD, format!("{heading}:")));
        let path = |path: &PathBuf| printable(path.as_os_str().as_encoded_bytes());

        let what = match run.end {
            End::Stopped => {
                format!("TLE: still running after {} s", self.args.timeout.as_secs_f64())
            }
            End::Flooded => "OLE: over 1 MiB of output".into(),
            End::Exited(status) if !status.success() => match status.code() {
                Some(code) => format!("RTE: exit code {code}"),
                None => format!("RTE: killed by {status}"),
            },
            End::Exited(_) => "WA: wrong answer".into(),
        };
        let board = failure.file.as_ref().map_or(format!("board {}", self.boards), path);
        let mut text = paint(BOLD, format!("{what} on {board}")) + "\n";
        let heading = if failure.shrunk { "Input, made smaller" } else { "Input" };
        text += &section(heading, &self.puzzle.write(test.boards()));
        text += &section("Expected output", test.expected());
        text += &section("Actual output", &excerpt(&run.stdout, 0));
        if *verdict == Verdict::RuntimeError && !run.stderr.trim().is_empty() {
            let hidden = run.stderr.lines().count().saturating_sub(SHOWN_LINES);
            text += &section("End of its stderr", &excerpt(&run.stderr, hidden));
        }
        if *verdict == Verdict::WrongAnswer {
            let diagnosis = match failure.mistake {
                Some(Mistake { name, advice, .. }) => format!("{name}\n{advice}"),
                None => self
                    .route_fault(&failure.trial)
                    .unwrap_or("None of the known mistakes matches.".into()),
            };
            text += &section("Diagnosis", &(textwrap::fill(&diagnosis, width) + "\n"));
        }
        text += &self.drawing(&failure.trial, width)?;
        if let Some(saved) = &failure.saved {
            text += &section("Saved as", &(path(saved) + "\n"));
        }
        let command = command_line::repeat(&self.puzzle.selector(), self.seed, self.args);
        Ok(text + &section("To repeat this run", &(command + "\n")))
    }

    /// Where the judge wants a route, why the printed one does not win.
    fn route_fault(&self, Trial { test, run, .. }: &Trial<P::Judge>) -> Option<String> {
        let [board] = test.boards() else { return None };
        test.expected().lines().nth(1)?;
        let (story, wins) =
            self.puzzle.play(board, run.stdout.split_ascii_whitespace().nth(1)?).ok()?;
        let reason = P::narrate(board, &story).verdict.into_iter().next().filter(|_| !wins)?;
        Some(format!(
            "None of the known mistakes matches. The route that it prints does not win: {reason}"
        ))
    }

    /// The right answer drawn, for the first case that went wrong.
    fn drawing(&self, Trial { test, run, .. }: &Trial<P::Judge>, width: usize) -> Result<String> {
        let boards = test.boards();
        let pairs =
            test.expected().split_ascii_whitespace().zip(run.stdout.split_ascii_whitespace());
        let case =
            pairs.take_while(|(expected, actual)| expected == actual).count().min(boards.len() - 1);
        let heading = if boards.len() > 1 {
            format!("The right answer to case {}:", case + 1)
        } else {
            "The right answer:".into()
        };
        let story = self.puzzle.explain(&boards[case])?;
        Ok(format!("\n{}\n{}", paint(BOLD, heading), story.text(&boards[case], width)))
    }
}

/// A few lines of a program's output, after the first `hidden`, made safe to print.
fn excerpt(output: &str, hidden: usize) -> String {
    if output.trim_ascii().is_empty() {
        return paint(DIM, "(nothing)") + "\n";
    }
    let mut text = String::new();
    for line in output.lines().skip(hidden).take(SHOWN_LINES) {
        // An odd space would look like a plain one, and may be all that is wrong.
        let shown = |c: char| match printable(c.to_string().as_bytes()) {
            space if space == " " && !c.is_ascii() => c.escape_unicode().to_string(),
            shown => shown,
        };
        text.extend(line.chars().take(SHOWN_COLUMNS).map(shown));
        text += if line.chars().nth(SHOWN_COLUMNS).is_some() { "...\n" } else { "\n" };
    }
    if output.lines().count() > hidden + SHOWN_LINES {
        text += &(paint(DIM, "(and more)") + "\n");
    }
    text
}
