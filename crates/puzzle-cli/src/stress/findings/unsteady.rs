//! A program that gives different results on one board.

use super::finding::{Finding, quote};
use crate::generate::Problem;
use crate::stress::judged::{JudgedRun, Verdict};
use crate::term::say;

pub fn between<J: Problem>(one: &JudgedRun<J>, other: &JudgedRun<J>) -> Finding {
    finding(&result_of(one), &result_of(other))
}

pub fn finding(one: &str, other: &str) -> Finding {
    let text = say!(
            "Your program gives different results on the same board. Give every variable and array a value before you read it. On this board it gave {one} once, and {other} another time.";
            "같은 입력인데도 실행할 때마다 결과가 다릅니다. 모든 변수와 배열을 읽기 전에 초기화하세요. 이 입력에서 나온 결과: {one}, {other}");
    Finding::new("unsteady", text)
}

fn result_of<J: Problem>(judged: &JudgedRun<J>) -> String {
    match judged.verdict {
        Verdict::Accepted | Verdict::WrongAnswer if !judged.is_silent() => {
            format!("`{}`", quote(&judged.answer))
        }
        verdict => verdict.code().into(),
    }
}
