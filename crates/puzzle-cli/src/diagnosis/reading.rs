//! Picking an answer out of prompts and debug prints.

use super::claim::{Claim, Extra, Held, Quote, Share, Unproved, require};
use super::lab::Lab;
use super::run::{Ending, Run, Symptom};
use crate::boards::{Problem, Test};

/// The probes to choose a reading by, and how many of them must show a need before the rest are run.
const SAMPLE: usize = 24;
const FIRST_LOOK: usize = 8;

/// Where in a program's output its answer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// All of it, as the judge has it.
    #[default]
    Whole,
    /// The last number, or as many as there are cases.
    Last,
    /// The first.
    First,
    /// Each line that is a lone number.
    BareLines,
    /// The last number of each line.
    LineEnds,
}

impl Reading {
    /// The answer, so read.
    pub fn pick<P: Problem>(self, test: &Test<P>, output: &str) -> String {
        let (cases, with_route) = (test.boards().len(), test.problem().wants_route());
        let all = || answers(output, with_route);
        match self {
            Self::Whole => return output.into(),
            Self::Last => all().into_iter().rev().take(cases).rev().collect(),
            Self::First => all().into_iter().take(cases).collect(),
            Self::BareLines => output
                .lines()
                .map(str::trim)
                .filter(|line| line.parse::<i64>().is_ok())
                .map(Into::into)
                .collect(),
            Self::LineEnds => {
                output.lines().filter_map(|line| answers(line, false).pop()).collect::<Vec<_>>()
            }
        }
        .join("\n")
    }
}

/// Each number in a text; and if asked, after each the letters of a route that follow it.
fn answers(text: &str, with_route: bool) -> Vec<String> {
    let mut answers: Vec<String> = Vec::new();
    for word in text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
        if word.chars().all(|c| "UDLR".contains(c)) {
            if let Some(answer) = answers.last_mut().filter(|_| with_route && !word.is_empty()) {
                *answer += if answer.contains(' ') { "" } else { " " };
                *answer += word;
            }
        } else {
            let number = word.trim_start_matches(char::is_alphabetic);
            answers.extend(number.parse::<i64>().is_ok().then(|| number.into()));
        }
    }
    answers
}

pub fn extra_output<P: Problem>(lab: &mut Lab<P>) -> Result<(Reading, Held<P>), Unproved> {
    // Each run of a program that hangs costs a wait.
    require(lab.symptom != Symptom::Runaway || has_extra(&lab.failed))?;
    let probes = lab.stock.probes.iter().step_by(lab.stock.probes.len() / SAMPLE);
    let sample: Vec<_> = probes.filter(|test| !test.is_heavy()).cloned().collect();
    let (first, rest) = sample.split_at(FIRST_LOOK.min(sample.len()));
    let mut runs = [vec![lab.failed.clone()], lab.run_aside(first)?].concat();
    require(runs.iter().any(has_extra))?;
    if runs.iter().filter(|run| run.ending != Ending::Runaway).count() > FIRST_LOOK / 2 {
        runs.extend(lab.run_aside(rest)?);
    }
    let cluttered: Vec<_> = runs.iter().filter(|run| has_extra(run)).collect();
    let is_always = cluttered.len() == runs.len();
    // That has a check of its own.
    require(is_always || !cluttered.iter().all(|run| run.is_lost()))?;

    let ended: Vec<_> = cluttered.iter().filter(|run| run.ending != Ending::Runaway).collect();
    let right = |reading: Reading| {
        ended.iter().filter(|run| run.test.accepts(&reading.pick(&run.test, &run.output))).count()
    };
    // Of equal ones, the last listed wins. With no right answer in sight, none is better than the judge's.
    let readings = [Reading::LineEnds, Reading::First, Reading::BareLines, Reading::Last];
    let best = readings.into_iter().max_by_key(|&reading| right(reading));
    let reading = best.filter(|&best| right(best) > 0).unwrap_or(Reading::Whole);

    let Run { test, output, .. } = cluttered[0];
    let unspaced = |text: &str| text.split_ascii_whitespace().collect::<String>();
    let extra = match reading {
        Reading::Whole => Extra::Text,
        _ if test.problem().wants_route()
            && unspaced(&reading.pick(test, output)) == unspaced(output) =>
        {
            Extra::Spaces
        }
        Reading::First
            if output.split_ascii_whitespace().all(|word| word.parse::<i64>().is_ok()) =>
        {
            Extra::Numbers
        }
        _ => Extra::Text,
    };
    let boards = Share { some: cluttered.len(), of: runs.len() };
    Ok((reading, Claim::ExtraOutput { extra, boards, sample: Quote::of(output), reading }.held()?))
}

/// Whether an output has more words than any answer, or is a number with a label on it.
fn has_extra<P: Problem>(Run { test, output, .. }: &Run<P>) -> bool {
    let most_words = test.boards().len() + usize::from(test.problem().wants_route());
    let picked = Reading::Last.pick(test, output);
    output.split_ascii_whitespace().nth(most_words).is_some()
        || test.accepts(&picked) && !test.accepts(output)
}
