//! Picking an answer out of prompts and debug prints.

use super::{Ending, Finding, Observation, Subject, quoted};
use crate::hunt::{Problem, Test};

/// The probes to choose a reading by.
const SAMPLE: usize = 24;

/// Where in a program's output its answer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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

    fn describe(self) -> &'static str {
        match self {
            Self::Whole => "all that it prints",
            Self::Last => "the last number that it prints",
            Self::First => "the first number that it prints",
            Self::BareLines => "the lines that hold only a number",
            Self::LineEnds => "the last number of each line",
        }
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

pub(super) fn find<'p, P: Problem + 'p>(
    failed: &Observation<P>,
    probes: impl FnOnce() -> &'p [Test<P>],
    subject: &mut dyn Subject<P>,
) -> Option<(Reading, Finding<P::Board>)> {
    let Observation { test, conduct } = failed;
    if conduct.ending != Ending::Normal || !has_extra(test, &conduct.output) {
        return None;
    }
    let probes = probes();
    let sample: Vec<_> = probes
        .iter()
        .step_by(probes.len() / SAMPLE)
        .filter(|test| !test.is_heavy())
        .cloned()
        .collect();
    let ended = sample
        .iter()
        .zip(subject.run(&sample))
        .filter(|(_, conduct)| conduct.ending == Ending::Normal);
    let outputs: Vec<_> = [(test, conduct.clone())]
        .into_iter()
        .chain(ended)
        .map(|(test, conduct)| (test, conduct.output))
        .collect();
    let cluttered: Vec<_> =
        outputs.iter().filter(|(test, output)| has_extra(test, output)).collect();

    let right = |reading: Reading| {
        cluttered.iter().filter(|(test, output)| test.accepts(&reading.pick(test, output))).count()
    };
    // Of equal ones, the last listed wins.
    let reading = [Reading::LineEnds, Reading::First, Reading::BareLines, Reading::Last]
        .into_iter()
        .max_by_key(|&reading| right(reading))?;
    let is_always = cluttered.len() == outputs.len();
    // That has a finding of its own.
    let is_only_where_lost = !is_always
        && cluttered.iter().all(|(test, _)| {
            test.boards().iter().any(|board| test.problem().moves_to_win(board).is_none())
        });
    if is_only_where_lost
        || !(2 * right(reading) >= cluttered.len() || is_always && right(reading) > 0)
    {
        return None;
    }

    let unspaced = |text: &str| text.split_ascii_whitespace().collect::<String>();
    let text = if unspaced(&reading.pick(test, &conduct.output)) == unspaced(&conduct.output) {
        format!(
            "Only the spaces are wrong in {}: a route is one word, with nothing between its letters.",
            quoted(&conduct.output)
        )
    } else {
        let is_all_numbers =
            conduct.output.split_ascii_whitespace().all(|word| word.parse::<i64>().is_ok());
        let advice = if reading == Reading::First && is_all_numbers {
            "check that the search stops once it has printed, and remove any debug prints"
        } else {
            "remove prompts and debug prints, or send them to stderr"
        };
        format!(
            "On {} of {} boards it prints more than the answer, as in {}. A judge reads it all: {advice}.",
            cluttered.len(),
            outputs.len(),
            quoted(&conduct.output)
        )
    };
    Some((
        reading,
        Finding::new("extra-output", format!("{text} The hunt went on by {}.", reading.describe())),
    ))
}

/// Whether an output has an answer in it, and is more than one.
fn has_extra<P: Problem>(test: &Test<P>, output: &str) -> bool {
    let picked = Reading::Last.pick(test, output);
    !picked.is_empty() && !picked.split_ascii_whitespace().eq(output.split_ascii_whitespace())
}
