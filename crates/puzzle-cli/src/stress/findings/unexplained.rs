//! A failure that no check explains.

use super::finding::Finding;
use crate::generate::Problem;
use crate::stress::lab::{Check, Role, WRONG};
use crate::term::say;

pub const NAME: &str = "unexplained";

impl<J: Problem> Check<J> {
    pub const UNEXPLAINED: Self =
        Self(WRONG, Role::Fallback, |lab| Ok(lab.on_the_simplest(wrong_answer(true))));
}

pub fn wrong_answer(were_finished: bool) -> Finding {
    let checks = match were_finished {
        true => {
            say!("None of our checks explains this wrong answer."; "검사로는 이 오답의 원인을 찾지 못했습니다.")
        }
        false => not_finished(),
    };
    let text = say!(
        "{checks} Follow this board through your code, beside the right answer.";
        "{checks} 정답 풀이를 보면서 이 입력으로 코드를 따라가 보세요.");
    Finding::new(NAME, text).with_the_cause_open(true)
}

pub fn too_slow(were_finished: bool) -> Finding {
    let checks = match were_finished {
        true => say!("None of our checks explains why your program goes over the limit here.";
                     "검사로는 이 입력에서 제한을 넘는 원인을 찾지 못했습니다."),
        false => not_finished(),
    };
    let text = say!(
        "{checks} Check that each loop makes progress, and that no position is searched twice.";
        "{checks} 반복문이 돌 때마다 진행되는지, 같은 상태를 두 번 탐색하지 않는지 확인하세요.");
    Finding::new("too-slow", text).with_the_cause_open(true)
}

fn not_finished() -> String {
    say!("Our checks were not finished, so we cannot name the cause."; "검사를 끝내지 못해서 원인을 말씀드릴 수 없습니다.")
}
