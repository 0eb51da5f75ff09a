//! A program that crashes.

use super::finding::{Count, Finding};
use crate::generate::Problem;
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::{Check, Checked, Lab, Role, require};
use crate::term::say;

pub const NAME: &str = "crashes";
pub const TOO_DEEP: &str = "deep-recursion";

impl<J: Problem> Check<J> {
    pub const CRASHES_AFTER_ANSWER: Self =
        Self(&[Verdict::RuntimeError], Role::Whole, crashes_after_answer);
}

fn crashes_after_answer<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let has_answered = |run: &&JudgedRun<J>| run.test.accepts(&run.answer);
    let is_usual = 2 * lab.failures().filter(has_answered).count() > lab.failures().count();
    require(has_answered(&&lab.failed) && is_usual).map(|()| after_the_answer().into())
}

pub fn after_the_answer() -> Finding {
    let text = say!(
            "Your program prints the right answer and then crashes. Make it end, with exit code 0, as soon as it has printed.";
            "정답을 출력한 뒤에 런타임 에러가 납니다. 답을 출력하면 바로 정상 종료(종료 코드 0)하게 하세요.");
    Finding::new("crashes-after-answer", text)
}

pub fn finding(has_line: bool, count: Option<Count>) -> Finding {
    let advice = match has_line {
        true => say!(
            "Find the wrong value on the line where it stopped, and follow it back to where your program set it.";
            "멈춘 줄에서 잘못된 값을 찾고, 그 값이 정해진 곳까지 거슬러 올라가 보세요."),
        false => say!(
            "We did not find the line where it stopped. Run it yourself on this input, and print to stderr after each step.";
            "멈춘 줄을 찾지 못했습니다. 이 입력으로 직접 실행하면서 단계마다 stderr로 출력해 보세요."),
    };
    let text = match count.filter(|count| count.boards > 0).map(Count::in_words) {
        Some(boards) => say!("Your program crashes on {boards}. {advice}";
                             "{boards}에서 런타임 에러가 납니다. {advice}"),
        None => advice,
    };
    Finding::new(NAME, text).with_the_cause_open(true)
}

pub fn too_deep() -> Finding {
    let text = say!(
            "Check whether that call can come back to a position that it is already working on. If it can, the recursion never ends.";
            "그 재귀 호출이 탐색 중인 상태로 되돌아올 수 있는지 확인하세요. 되돌아올 수 있다면 재귀가 끝나지 않습니다.");
    Finding::new(TOO_DEEP, text).with_the_cause_open(true)
}
