//! Tries the sanitized build of C and C++, which stops at an index outside its array.

use std::time::Duration;

use anyhow::Result;

use super::finding::Finding;
use crate::runner::languages::c::sanitizer;
use crate::runner::{Built, Overrun, Run};
use crate::stress::deadline::Deadline;
use crate::stress::exam::Exam;
use crate::stress::judged::JudgedRun;
use crate::stress::patience::Patience;
use crate::stress::reading::Reading;
use crate::stress::small_board::smallest_that;
use crate::stress::subject::{Manner, Pace, Subject, Via, cores};
use crate::term::{join, say};

/// The boards that the sanitized build is tried on, and its time for each.
const BOARDS: usize = 150;
const PATIENCE: Patience = Patience::For(Duration::from_millis(400));

/// The finding, if this sanitized run shows one.
pub fn shown_by(built: &Built, run: &Run, other_board: Option<&str>) -> Option<Finding> {
    let line = built.crashed_line(run).map(|stop| stop.line);
    Some(finding(sanitizer::overrun(&run.stderr)?, line, other_board))
}

pub fn check_bounds<J: Exam>(subject: &Subject<J>, deadline: Deadline) -> Result<Option<Finding>> {
    let Some(built) = subject.built.filter(|built| built.sanitized().is_some()) else {
        return Ok(None);
    };
    subject.status.begin("checking array bounds: run", None);
    let pace = Pace { via: Via::Sanitized, jobs: subject.jobs.min(cores()) };
    let manner = Manner { pace, reading: Reading::Whole, patience: PATIENCE };
    let overruns = |judged: &JudgedRun<_>| sanitizer::overrun(&judged.run.stderr).is_some();
    let stops = |judged: &JudgedRun<_>| overruns(judged) || judged.verdict.is_runaway();
    let tests = (0..BOARDS.min(subject.boards.total(true))).map(|index| subject.boards.get(index));
    let Some(last) = subject.run_many(tests, manner, deadline, stops)?.pop().filter(stops) else {
        return Ok(None);
    };
    if !overruns(&last) {
        deadline.miss();
        return Ok(None);
    }
    let smallest = smallest_that(subject, &last, manner, deadline, overruns)?;
    let board = join(smallest.test.input().lines(), " ");
    Ok(shown_by(built, &smallest.run, Some(&board)))
}

pub fn finding(overrun: Overrun, line: Option<usize>, other_board: Option<&str>) -> Finding {
    let place = line.map_or(String::new(), |line| say!(" on line {line}"; "{line}행에서 "));
    let advice = match overrun {
        Overrun::Index => say!(
            "Your program uses an index outside its array{place}. Test the index before you use it.";
            "{place}인덱스가 배열 범위를 벗어납니다. 쓰기 전에 범위를 검사하세요."),
        Overrun::At { index, size } => say!(
            "Your program uses the index {index}{place}, but the array has only {size} elements. Test the index before you use it.";
            "{place}크기가 {size}인 배열에 범위 밖의 인덱스({index})를 씁니다. 쓰기 전에 범위를 검사하세요."),
        Overrun::Empty => say!(
            "Your program takes from an empty container{place}. Test whether it is empty first.";
            "{place}빈 컨테이너에서 값을 꺼냅니다. 비어 있지 않은지 먼저 검사하세요."),
    };
    let board = other_board
        .map_or(say!("this board"; "이"), |board| say!("the board `{board}`"; "`{board}`"));
    let text = say!("{advice} A build that checks for this stops there on {board}.";
         "{advice} 범위 검사를 켜고 빌드하면 {board} 입력에서 그 자리에 멈춥니다.");
    Finding { line, ..Finding::new("out-of-bounds", text) }
}
