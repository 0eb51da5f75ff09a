//! A program that prints the same thing whatever the board, or prints nothing.

use rustc_hash::FxHashSet;

use super::finding::{Count, Finding, quote};
use crate::generate::{Problem, bulk};
use crate::runner::End;
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::{Check, Checked, ENDED, Lab, Proved, Role, Unproved, WRONG, require};
use crate::term::say;

pub const NAME: &str = "constant-output";
pub const NO_OUTPUT: &str = "no-output";

impl<J: Problem> Check<J> {
    pub const SAME_OUTPUT: Self = Self(ENDED, Role::Whole, same_output);
    pub const NO_ANSWER: Self = Self(WRONG, Role::Clue, no_answer);
}

/// Fewer wrong answers than this could have the same output by chance.
const LEAST_BOARDS: usize = 12;

/// Every run that ends well prints the same, although the answers differ.
fn same_output<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let has_ended = |run: &JudgedRun<J>| run.run.end == End::Finished;
    let ended = Vec::from_iter(lab.every_run().iter().filter(|run| has_ended(run)));
    let output = ended.first().ok_or(Unproved::Refuted)?.answer.trim_ascii();
    let answers: FxHashSet<_> = ended.iter().map(|run| run.test.expected()).collect();
    require(answers.len() > 1 && ended.iter().all(|run| run.answer.trim_ascii() == output))?;
    require(lab.count(|run| run.verdict == Verdict::WrongAnswer).boards >= LEAST_BOARDS)?;
    let count = lab.count(has_ended);
    let crashes = lab.count(|run| run.verdict == Verdict::RuntimeError).boards;
    Ok(same(&quote(output), count, crashes).into())
}

fn no_answer<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    require(lab.failed.is_silent())?;
    let with_a_win = lab.failures().filter(|run| run.is_silent() && !run.is_lost());
    let example = with_a_win.min_by_key(|run| bulk(&run.test)).ok_or(Unproved::Refuted)?;
    let count = lab.count(|run| run.verdict == Verdict::WrongAnswer && run.is_silent());
    Ok(Proved { example: Some(example.clone()), ..silent(count).into() })
}

pub fn same(output: &str, count: Count, crashes: usize) -> Finding {
    let boards = count.in_words();
    let crashes = match crashes {
        0 => ".".into(),
        _ => say!(", and crashes on {crashes}."; ". {crashes}개에서는 런타임 에러가 납니다."),
    };
    let (name, text) = match output {
        "" => (
            NO_OUTPUT,
            say!(
            "Your program prints nothing on {boards}{crashes} Check that it reaches the line that prints the answer, and that the output is flushed.";
            "{boards}에서 아무것도 출력하지 않습니다{crashes} 답을 출력하는 줄이 실행되는지, 출력 버퍼를 비우는지(flush) 확인하세요."),
        ),
        _ => (
            NAME,
            say!(
            "Your program prints `{output}` on {boards}{crashes} Check that its search can reach a win, and check its test for one.";
            "{boards}에서 같은 값(`{output}`)을 출력합니다{crashes} 탐색이 성공 상태에 닿을 수 있는지와 성공 판정을 확인하세요."),
        ),
    };
    Finding::new(name, text).with_the_cause_open(true)
}

pub fn silent(count: Count) -> Finding {
    let text = say!(
        "Your program ends without printing an answer, although this board can be won. Find out why its search never reaches the line that prints the count. It prints nothing on {}.", count.in_words();
        "성공할 수 있는 입력인데 답을 출력하지 않고 끝납니다. 탐색이 횟수를 출력하는 줄에 닿지 못하는 이유를 찾아보세요. {}에서 출력이 없습니다.", count.in_words());
    Finding::new(NO_OUTPUT, text).with_the_cause_open(true)
}
