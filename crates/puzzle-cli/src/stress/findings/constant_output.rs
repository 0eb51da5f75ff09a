//! A program that prints the same thing whatever the board, or prints nothing.

use rustc_hash::FxHashSet;

use super::finding::{Finding, quote};
use crate::generate::{Problem, bulk};
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::{Check, Checked, ENDED, Lab, Proved, Role, Unproved, WRONG, require};
use crate::term::say;

impl<J: Problem> Check<J> {
    pub const SAME_ON_EVERY_BOARD: Self = Self(ENDED, Role::Whole, same_on_every_board);
    pub const NO_ANSWER: Self = Self(WRONG, Role::Clue, no_answer);
}

/// A claim about every board needs at least this many.
const LEAST_BOARDS: usize = 12;

fn same_on_every_board<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let output = lab.failed.answer.trim_ascii();
    // A crash counts only if it comes before anything is printed.
    let is_crash = lab.failed.verdict == Verdict::RuntimeError;
    let is_same =
        |run: &JudgedRun<J>| run.answer.trim_ascii() == output && (!is_crash || lab.is_alike(run));
    let answers: FxHashSet<_> = lab.evidence().map(|run| run.test.expected()).collect();
    require(lab.evidence().count() >= LEAST_BOARDS && answers.len() > 1)?;
    require(lab.evidence().all(is_same) && (!is_crash || output.is_empty()))?;
    Ok(same(lab.failed.verdict, &quote(output)).into())
}

fn no_answer<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    require(lab.failed.is_silent())?;
    let with_a_win = lab.failures().filter(|run| run.is_silent() && !run.is_lost());
    let example = with_a_win.min_by_key(|run| bulk(&run.test)).ok_or(Unproved::Refuted)?;
    Ok(Proved { example: Some(example.clone()), ..silent().into() })
}

pub fn same(verdict: Verdict, output: &str) -> Finding {
    let (name, text) = match verdict {
        Verdict::RuntimeError => (
            "no-output",
            say!(
            "Your program stops with an error on every board that we tried, before it prints anything. Fix that first.";
            "시도한 모든 입력에서 아무것도 출력하기 전에 에러로 멈춥니다. 이것부터 고치세요."),
        ),
        _ if output.is_empty() => (
            "no-output",
            say!(
            "Your program prints nothing. Check that it reaches the line that prints the answer, and that the output is flushed. It happens on every board that we tried.";
            "아무것도 출력하지 않습니다. 답을 출력하는 줄이 실행되는지, 출력 버퍼를 비우는지(flush) 확인하세요. 시도한 모든 입력에서 그렇습니다."),
        ),
        _ => (
            "constant-output",
            say!(
            "Your program prints `{output}` on every board that we tried. Check that its search can reach a win, and check its test for one.";
            "시도한 모든 입력에서 같은 값(`{output}`)을 출력합니다. 탐색이 성공 상태에 닿을 수 있는지와 성공 판정을 확인하세요."),
        ),
    };
    Finding::new(name, text).with_the_cause_open(verdict == Verdict::WrongAnswer)
}

pub fn silent() -> Finding {
    let text = say!(
            "Your program ends without printing an answer, although this board can be won. Find out why its search never reaches the line that prints the count.";
            "성공할 수 있는 입력인데 답을 출력하지 않고 끝납니다. 탐색이 횟수를 출력하는 줄에 닿지 못하는 이유를 찾아보세요.");
    Finding::new("no-output", text).with_the_cause_open(true)
}
