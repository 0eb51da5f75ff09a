//! Tries the sanitized build of C and C++, which stops at an index outside its array.

use std::time::Duration;

use anyhow::Result;

use super::finding::Finding;
use crate::generate::Problem;
use crate::runner::languages::c::sanitizer;
use crate::runner::{Built, Overrun, Run, Warm};
use crate::stress::deadline::Deadline;
use crate::stress::judged::JudgedRun;
use crate::stress::patience::Patience;
use crate::stress::reading::Reading;
use crate::stress::small_board::smallest_that;
use crate::stress::table::{Manner, Subject, Table, cores};
use crate::term::{join, say};

/// The boards that the sanitized build is tried on, and its time for each.
const BOARDS: usize = 150;
const PATIENCE: Patience = Patience::For(Duration::from_millis(400));

/// The finding, if this sanitized run shows one.
pub fn shown_by(built: &Built, run: &Run, other_board: Option<&str>) -> Option<Finding> {
    let line = built.crashed_line(run).map(|stop| stop.line);
    Some(finding(sanitizer::overrun(&run.stderr)?, line, other_board))
}

/// Looks for an overrun on any of the first boards.
pub fn check<J: Problem>(table: &Table<J>, deadline: Deadline) -> Result<Option<Finding>> {
    let subject = table.subject;
    subject.status.begin("checking array bounds: run", None);
    let Some((built, cold)) = subject.built.and_then(|built| Some((built, built.sanitized()?)))
    else {
        return Ok(None);
    };
    let warm = Warm::new(&cold, &cold, &|_| {});
    let table = &Table::new(Subject {
        cold: &cold,
        warm: Some(&warm),
        jobs: subject.jobs.min(cores()),
        ..subject
    });
    let manner = Manner { reading: Reading::Whole, patience: PATIENCE, deadline };
    let overruns = |judged: &JudgedRun<_>| sanitizer::overrun(&judged.run.stderr).is_some();
    let tests = (0..BOARDS.min(subject.boards.total(true))).map(|index| subject.boards.get(index));
    let runs = table.runs(tests, manner, |judged| overruns(judged) || judged.was_stopped());
    let Some(first) = runs?.pop().filter(overruns) else { return Ok(None) };
    let smallest = smallest_that(table, &first, manner, overruns)?;
    let input = smallest.test.input();
    let with_its_line = built.look_again(&input, &smallest.run, &|| false)?;
    Ok(with_its_line.and_then(|run| shown_by(built, &run, Some(&join(input.lines(), " ")))))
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
