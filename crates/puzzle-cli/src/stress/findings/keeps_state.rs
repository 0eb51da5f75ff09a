//! LeetCode runs all its tests in one process. So a solution that is right on each board alone can
//! still fail there, if one call leaves something behind for the next.

use std::time::Duration;

use anyhow::Result;

use super::finding::Finding;
use crate::generate::{Problem, TEST_BOARDS, Test};
use crate::stress::judged::JudgedRun;
use crate::stress::reading::Reading;
use crate::stress::table::Table;
use crate::term::say;

pub const NAME: &str = "keeps-state";

/// All the calls together may take this share of the time limit, to judge by their runs alone.
const SHARE_OF_THE_LIMIT: u32 = 4;

/// So many earlier calls are each tried as the only one before the call that failed.
const SUSPECTS: usize = 8;

/// A failed run of several calls, each of which `passed` alone. Where two calls are enough, it has two.
pub fn check<J: Problem>(
    table: &Table<J>,
    passed: &[JudgedRun<J>],
) -> Result<Option<JudgedRun<J>>> {
    let subject = table.subject;
    if !subject.built.is_some_and(|built| built.is_wrapped()) || passed.is_empty() {
        return Ok(None);
    }
    subject.status.begin("making several calls in one process", None);
    let call = |boards: &[J::Board]| {
        table.run_alone(&Test::allowed(passed[0].test.problem(), boards.into()), Reading::Whole)
    };
    let (mut boards, mut time) = (Vec::new(), Duration::ZERO);
    for judged in passed.iter().take(TEST_BOARDS) {
        time += judged.run.spent.wall;
        if time > subject.limits.time() / SHARE_OF_THE_LIMIT && boards.len() > 1 {
            break;
        }
        boards.extend_from_slice(judged.test.boards());
    }
    // The first board has had no call before it yet.
    boards.push(boards[0].clone());

    let all = call(&boards)?;
    if all.passed() {
        return Ok(None);
    }
    let answers = all.test.expected().lines().zip(all.run.answer.lines());
    let right = answers.take_while(|(expected, found)| expected == found).count();
    let Some((last, earlier)) = boards.get(..=right).unwrap_or(&boards).split_last() else {
        return Ok(None);
    };
    for before in earlier.iter().rev().take(SUSPECTS) {
        let pair = call(&[before.clone(), last.clone()])?;
        if pair.failed() {
            return Ok(Some(pair));
        }
    }
    // Many slow calls may go over a limit together, with nothing left behind.
    if all.was_stopped() || earlier.is_empty() {
        return Ok(None);
    }
    Ok(Some(call(&boards[..=earlier.len()])?).filter(JudgedRun::failed))
}

pub fn finding() -> Finding {
    let text = say!(
            "Your program is right on each of these boards alone, but fails on the last one when it comes after the other calls. LeetCode runs all its tests in one process. Look for a static, class-level or global variable, or a default argument, that keeps its value from one call to the next. Set it afresh in each call.";
            "각 입력을 따로 주면 맞히지만, 앞의 호출 뒤에 마지막 입력을 주면 틀립니다. LeetCode는 모든 테스트를 한 프로세스에서 실행합니다. 호출이 끝나도 값이 남는 static 변수, 클래스 변수, 전역 변수, 기본 인자가 있는지 찾아보고, 호출할 때마다 새로 초기화하세요.");
    Finding::new(NAME, text)
}
