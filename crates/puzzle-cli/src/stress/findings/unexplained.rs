//! A failure that no check explains.

use super::finding::Finding;
use crate::generate::Problem;
use crate::stress::lab::{Check, Role, WRONG};
use crate::term::say;

pub const NAME: &str = "unexplained";

impl<J: Problem> Check<J> {
    pub const UNEXPLAINED: Self =
        Self(WRONG, Role::Fallback, |lab| Ok(lab.on_the_simplest(wrong_answer())));
}

pub fn wrong_answer() -> Finding {
    let text = say!(
            "None of our checks explains this wrong answer. Follow this board through your code, beside the right answer.";
            "검사로는 이 오답의 원인을 찾지 못했습니다. 정답 풀이를 보면서 이 입력으로 코드를 따라가 보세요.");
    Finding::new(NAME, text).with_the_cause_open(true)
}

pub fn too_slow() -> Finding {
    let text = say!(
            "None of our checks explains why your program passes the limit here. Check that each loop makes progress, and that no position is searched twice.";
            "검사로는 이 입력에서 제한을 넘는 원인을 찾지 못했습니다. 반복문이 돌 때마다 진행되는지, 같은 상태를 두 번 탐색하지 않는지 확인하세요.");
    Finding::new("too-slow", text).with_the_cause_open(true)
}
