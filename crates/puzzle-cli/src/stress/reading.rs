//! Picks an answer out of prompts and debug prints.

use crate::generate::{Problem, Test};

/// Where in a program's output its answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    /// All of it, as the judge has it.
    Whole,
    /// All of it, or its two ends if there is more than a judge allows.
    BothEnds,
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
    /// Whether a run may go on past the judge's limit on output.
    pub fn allows_a_flood(self) -> bool {
        self != Self::Whole
    }

    /// The answer, read in this way.
    pub fn pick<J: Problem>(self, test: &Test<J>, output: &str) -> String {
        let (cases, with_route) = (test.boards().len(), test.problem().wants_route());
        let all = || answers(output, with_route);
        match self {
            Self::Whole | Self::BothEnds => return output.into(),
            // Several answers can be laid out in too many ways, so it is enough that they all come in
            // order. A wrong count still shows on the inputs with one case.
            _ if cases > 1 && has_in_order(&all(), test.expected()) => {
                return test.expected().into();
            }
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
            if number.parse::<i64>().is_ok() {
                answers.push(number.into());
            }
        }
    }
    answers
}

fn has_in_order(numbers: &[String], expected: &str) -> bool {
    let mut numbers = numbers.iter();
    expected.split_ascii_whitespace().all(|answer| numbers.any(|number| number == answer))
}
