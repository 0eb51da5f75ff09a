//! In C, the exit code of a `void main` is whatever was left in a register.

use super::finding::Finding;
use crate::runner::{Crash, End, Source};
use crate::term::say;

pub const NAME: &str = "void-main";

pub fn check(source: &Source, end: &End) -> Option<Finding> {
    let bracket = *source.outline().after(&["void", "main"]).next()?.first()?;
    let has_stray_code = source.language.name == "C" && matches!(end, End::Crashed(Crash::Code(_)));
    has_stray_code.then(|| finding(source.line_of(bracket)))
}

pub fn finding(number: usize) -> Finding {
    let text = say!(
            "Line {number} has `void main`, so the exit code can be any number, and a judge takes all but 0 for a crash. Write `int main`, and end it with `return 0;`.";
            "{number}행이 `void main`이라서 종료 코드가 아무 값이나 될 수 있고, 채점기는 0이 아니면 런타임 에러로 봅니다. `int main`으로 바꾸고 끝에 `return 0;` 문장을 넣으세요.");
    Finding::new(NAME, text).on_line(number)
}
