//! The check for prompts and debug prints, which comes before all the others.

use super::finding::{Extra, quote};
use super::other_judge::other_judge;
use crate::generate::Problem;
use crate::runner::{End, Run};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Lab, Unproved, require};
use crate::stress::reading::Reading;

/// The test boards to choose a reading by, and how many of them must show a need before the rest are run.
const SAMPLE: usize = 24;
const FIRST_LOOK: usize = 8;

/// If there is other output: how to pick the answer out of it, what kind it is, and a sample.
/// `Reading::Whole` means that no number in the output is the answer.
pub fn extra_output<P: Problem>(lab: &mut Lab<P>) -> Result<(Reading, Extra, String), Unproved> {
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
fn credit<P: Problem>(reading: Reading, run: &JudgedRun<P>) -> usize {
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
fn has_extra<P: Problem>(JudgedRun { test, answer: output, .. }: &JudgedRun<P>) -> bool {
    let most_words = test.boards().len() + usize::from(test.problem().wants_route());
    let picked = Reading::Last.pick(test, output);
    output.split_ascii_whitespace().nth(most_words).is_some()
        || test.accepts(&picked) && !test.accepts(output)
}
