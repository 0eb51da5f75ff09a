//! The check for prompts and debug prints, which comes before all the others.

use super::finding::{Finding, quote};
use super::other_judge::other_judge;
use crate::generate::{Part, Problem};
use crate::runner::{End, Run};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Lab, Unproved, require};
use crate::stress::reading::Reading;
use crate::term::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Text,
    /// More numbers after the answer.
    Numbers,
    /// Spaces between the letters of a route.
    Spaces,
    /// The answer is nowhere in the output.
    NoAnswer,
}

/// The test boards to choose a reading by, and how many of them must show a need before the rest are run.
const SAMPLE: usize = 24;
const FIRST_LOOK: usize = 8;

/// If there is other output: how to pick the answer out of it, what kind it is, and a sample.
/// `Reading::Whole` means that no number in the output is the answer.
pub fn check<J: Problem>(lab: &mut Lab<J>) -> Result<(Reading, Extra, String), Unproved> {
    // Each run of a program that hangs costs a wait.
    require(!lab.failed.was_stopped() || has_extra(&lab.failed))?;
    let test_boards = lab.test_boards.tests.iter().step_by(lab.test_boards.tests.len() / SAMPLE);
    let sample: Vec<_> = test_boards.filter(|test| !test.is_heavy()).cloned().collect();
    let (first, rest) = sample.split_at(FIRST_LOOK.min(sample.len()));
    let mut runs = [vec![lab.failed.clone()], lab.run_aside(first)?].concat();
    require(runs.iter().any(has_extra))?;
    if runs.iter().filter(|run| !run.was_stopped()).count() > FIRST_LOOK / 2 {
        runs.extend(lab.run_aside(rest)?);
    }
    let cluttered: Vec<_> = runs.iter().filter(|run| has_extra(run)).collect();
    // What a program prints only when there is no win has a check of its own.
    require(cluttered.len() == runs.len() || !cluttered.iter().all(|run| run.is_lost()))?;
    // The extra output may be just what another judge asks for.
    require(other_judge(lab).is_err())?;

    let ended: Vec<_> = cluttered.iter().filter(|run| run.run.end == End::Finished).collect();
    let credit = |reading| ended.iter().map(|run| credit(reading, run)).sum::<usize>();
    // If several are equally good, the last one listed wins.
    let readings = [Reading::LineEnds, Reading::First, Reading::BareLines, Reading::Last];
    let best = readings.into_iter().max_by_key(|&reading| credit(reading));
    // Any number is sometimes right by luck, so a reading must often be right or nearly right.
    let reading = best.filter(|&best| 2 * credit(best) > ended.len()).unwrap_or(Reading::Whole);

    let JudgedRun { test, answer, .. } = cluttered[0];
    let unspaced = |text: &str| text.split_ascii_whitespace().collect::<String>();
    let is_all_numbers = answer.split_ascii_whitespace().all(|word| word.parse::<i64>().is_ok());
    let extra = match reading {
        Reading::Whole if ended.len() == runs.len() => Extra::NoAnswer,
        Reading::Whole => Extra::Text,
        _ if test.problem().wants_route()
            && unspaced(&reading.pick(test, answer)) == unspaced(answer) =>
        {
            Extra::Spaces
        }
        Reading::First if is_all_numbers => Extra::Numbers,
        _ => Extra::Text,
    };
    Ok((reading, extra, quote(answer)))
}

/// 2 if the reading gives the right answer, and 1 if it gives a count that is close to it.
fn credit<J: Problem>(reading: Reading, run: &JudgedRun<J>) -> usize {
    let picked = JudgedRun::judge(
        run.test.clone(),
        Run { answer: run.answer.clone(), ..run.run.clone() },
        reading,
    );
    let is_close = |&(expected, printed): &(i64, i64)| {
        expected.abs_diff(printed) <= 1 + expected.unsigned_abs() / 4
    };
    usize::from(picked.passed())
        + usize::from(picked.numbers().is_some_and(|numbers| numbers.iter().all(is_close)))
}

/// Whether an output has more words than any answer, or is a number with a label on it.
fn has_extra<J: Problem>(JudgedRun { test, answer: output, .. }: &JudgedRun<J>) -> bool {
    let most_words = test.boards().len() + usize::from(test.problem().wants_route());
    let picked = Reading::Last.pick(test, output);
    output.split_ascii_whitespace().nth(most_words).is_some()
        || test.accepts(&picked) && !test.accepts(output)
}

/// `is_all` means that nothing else is wrong.
pub fn finding(extra: Extra, sample: &str, is_all: bool) -> Finding {
    let mut text = advice(extra, sample);
    if is_all {
        text += &say!(" Apart from that, every answer that we saw was right."; " 그 출력만 빼면 확인한 답은 모두 맞습니다.");
    }
    Finding::new("extra-output", text).about(Part::Printing)
}

fn advice(extra: Extra, sample: &str) -> String {
    match extra {
        Extra::Text => say!(
            "Your program prints other text, such as `{sample}`, and a judge reads all of it. Remove its prompts and debug prints, or send them to stderr.";
            "답이 아닌 내용도 출력하는데(예: `{sample}`), 채점기는 출력 전체를 읽습니다. 안내 문구와 디버그 출력을 지우거나 stderr로 보내세요."),
        Extra::Numbers => say!(
            "Your program prints more numbers after the answer, as in `{sample}`. Print the answer once, and nothing after it.";
            "답 뒤에 다른 수를 더 출력합니다(예: `{sample}`). 답을 한 번만 출력하고, 그 뒤에는 아무것도 출력하지 마세요."),
        Extra::Spaces => say!(
            "Your program prints spaces between the letters of the route, as in `{sample}`. Print the route as one word.";
            "경로의 글자 사이에 공백을 넣습니다(예: `{sample}`). 경로는 붙여서 출력하세요."),
        Extra::NoAnswer => say!(
            "Your program prints no answer that we can find, only other text such as `{sample}`. Print the answer, and nothing else.";
            "출력에서 답을 찾을 수 없고, 다른 내용만 나옵니다(예: `{sample}`). 답만 출력하세요."),
    }
}
