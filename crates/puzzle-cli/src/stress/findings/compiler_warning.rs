//! The compiler's warnings that alone can explain a failure.

use super::finding::{Finding, SourceLine};
use crate::runner::languages::c::sanitizer;
use crate::runner::{Built, End, Run, lines_in};
use crate::term::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningKind {
    NoReturn,
    Unset,
    AssignsInATest,
    ComparesInVain,
}

struct Warning {
    kind: WarningKind,
    line: usize,
    /// If not, right programs get it too, and only a run can show that it matters.
    is_sure: bool,
}

/// The words of GCC and of Clang.
const SIGNS: [(&str, WarningKind, bool); 11] = [
    ("no return statement in function", WarningKind::NoReturn, true),
    ("does not return a value [", WarningKind::NoReturn, true),
    ("control reaches end of non-void", WarningKind::NoReturn, false),
    ("does not return a value in all", WarningKind::NoReturn, false),
    ("is used uninitialized [", WarningKind::Unset, true),
    ("is uninitialized when used", WarningKind::Unset, true),
    ("may be used uninitialized", WarningKind::Unset, false),
    ("assignment used as truth value", WarningKind::AssignsInATest, true),
    ("result of an assignment as a condition", WarningKind::AssignsInATest, true),
    ("[-Wunused-value]", WarningKind::ComparesInVain, true),
    ("equality comparison result unused", WarningKind::ComparesInVain, true),
];

/// `again` is the sanitized build's run on the board that it `failed` on.
pub fn check(
    built: &Built,
    failed: &Run,
    again: Option<&Run>,
    has_overrun: bool,
) -> Option<Finding> {
    let matters = |warning: &Warning| explains(warning, failed, again, has_overrun);
    let Warning { kind, line, .. } = warnings_about(built).into_iter().find(matters)?;
    Some(finding(kind, SourceLine::of(built.source, line)))
}

fn warnings_about(built: &Built) -> Vec<Warning> {
    let warning = |message: &str| {
        let &(_, kind, is_sure) = SIGNS.iter().find(|(sign, ..)| message.contains(sign))?;
        let line = *lines_in(message, built.copy_name()).first()?;
        let code = built.source.line(line)?;
        let fits = match kind {
            WarningKind::ComparesInVain => code.contains("=="),
            // A loop that assigns in its test mostly means to.
            WarningKind::AssignsInATest => !code.contains("while"),
            WarningKind::NoReturn | WarningKind::Unset => true,
        };
        fits.then_some(Warning { kind, line, is_sure })
    };
    built.warnings.lines().filter_map(warning).collect()
}

/// Whether a warning bears on this failure.
fn explains(warning: &Warning, failed: &Run, again: Option<&Run>, has_overrun: bool) -> bool {
    let Some(again) = again else { return warning.is_sure };
    // Undefined behaviour tends to give another answer in another build.
    let differs = !has_overrun && again.end == End::Finished && again.answer != failed.answer;
    match warning.kind {
        WarningKind::NoReturn => sanitizer::ran_off_the_end(&again.stderr) || differs,
        _ => warning.is_sure || differs,
    }
}

pub fn finding(kind: WarningKind, SourceLine { number, code }: SourceLine) -> Finding {
    let text = match kind {
        // Its line is only the function's closing brace, which is not worth quoting.
        WarningKind::NoReturn => say!(
            "The function that ends on line {number} can finish without a `return`. Return a value on every path, or make it `void`. The compiler warns about this.";
            "{number}행에서 끝나는 함수에 `return` 없이 끝나는 경로가 있습니다. 모든 경우에 값을 반환하거나, 반환형을 `void`로 바꾸세요. 컴파일러가 경고한 곳입니다."),
        WarningKind::Unset => say!(
            "Line {number} uses a variable that has no value yet. Give it a value first. The compiler warns about it: `{code}`";
            "{number}행에서 초기화하지 않은 변수를 씁니다. 쓰기 전에 값을 넣으세요. 컴파일러가 경고한 곳입니다: `{code}`"),
        WarningKind::AssignsInATest => say!(
            "Line {number} assigns with `=` inside a test. Write `==` if you meant to compare. The compiler warns about it: `{code}`";
            "{number}행의 조건식에서 대입을 합니다. 비교하려던 것이라면 `==` 연산자를 쓰세요. 컴파일러가 경고한 곳입니다: `{code}`"),
        WarningKind::ComparesInVain => say!(
            "Line {number} compares with `==` and does not use the result. Write `=` if you meant to assign. The compiler warns about it: `{code}`";
            "{number}행에서 비교만 하고 결과를 쓰지 않습니다. 대입하려던 것이라면 `=` 연산자를 쓰세요. 컴파일러가 경고한 곳입니다: `{code}`"),
    };
    Finding::new("compiler-warning", text).on_line(number)
}
