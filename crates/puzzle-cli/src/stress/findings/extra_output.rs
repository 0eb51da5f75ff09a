//! The check for prompts and debug prints, which comes before all the others.

use anyhow::Result;

use super::finding::{Finding, quote};
use super::other_judge;
use crate::generate::{Part, Problem, TEST_BOARDS, Test};
use crate::runner::{End, Run};
use crate::stress::heavy_boards::{HEAVY, pushes};
use crate::stress::judged::JudgedRun;
use crate::stress::reading::Reading;
use crate::stress::table::{Manner, Table};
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

pub struct ExtraOutput {
    /// How to pick the answer out. `Reading::Whole` means that no number in the output is the answer.
    pub reading: Reading,
    pub kind: Extra,
    pub sample: String,
    /// Whether nothing else is wrong.
    pub is_all: bool,
}

pub fn check<J: Problem>(
    table: &Table<J>,
    failed: &JudgedRun<J>,
    manner: Manner,
) -> Result<Option<ExtraOutput>> {
    // Extra output on other boards would not explain a hang or a crash, and such runs may be slow.
    if failed.run.end != End::Finished && !has_extra(failed) {
        return Ok(None);
    }
    let mut sample = Vec::from_iter(
        table.subject.boards.test_boards().tests.iter().step_by(TEST_BOARDS / SAMPLE),
    );
    sample.retain(|test| pushes(&J::wastes()[0], test) < HEAVY);
    let (first, rest) = sample.split_at(FIRST_LOOK.min(sample.len()));
    let is_a_silent_hang = |run: &JudgedRun<J>| run.was_given_up() && run.is_silent();
    let run =
        |tests: &[&Test<J>]| table.runs(tests.iter().copied().cloned(), manner, is_a_silent_hang);
    let mut runs = [vec![failed.clone()], run(first)?].concat();
    if !runs.iter().any(has_extra) {
        return Ok(None);
    }
    if runs.iter().filter(|run| !run.was_stopped()).count() > FIRST_LOOK / 2 {
        runs.extend(run(rest)?);
    }
    Ok(shown_by(&runs))
}

fn shown_by<J: Problem>(runs: &[JudgedRun<J>]) -> Option<ExtraOutput> {
    let cluttered: Vec<_> = runs.iter().filter(|run| has_extra(run)).collect();
    // What a program prints only when there is no win has a check of its own.
    let is_only_with_no_win =
        cluttered.len() < runs.len() && cluttered.iter().all(|run| run.is_lost());
    // The extra output may be just what another judge asks for.
    if is_only_with_no_win || other_judge::right_for(runs[0].test.problem(), runs).is_some() {
        return None;
    }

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
    let kind = match reading {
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
    Some(ExtraOutput { reading, kind, sample: quote(answer), is_all: false })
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

impl ExtraOutput {
    pub fn finding(&self) -> Finding {
        let mut text = advice(self.kind, &self.sample);
        if self.is_all {
            text += &say!(" Apart from that, every answer that we saw was right."; " 그 출력만 빼면 확인한 답은 모두 맞습니다.");
        }
        Finding::new("extra-output", text).about(Part::Printing)
    }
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
