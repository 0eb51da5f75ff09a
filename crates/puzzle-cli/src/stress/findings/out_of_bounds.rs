//! Tries the sanitized build of C and C++, which stops at an index outside its array.

use std::time::Duration;

use anyhow::Result;

use super::finding::{Finding, SourceLine};
use crate::generate::Problem;
use crate::runner::languages::c::sanitizer;
use crate::runner::{Built, Overrun, Run, Warm};
use crate::stress::deadline::Deadline;
use crate::stress::judged::JudgedRun;
use crate::stress::patience::Patience;
use crate::stress::reading::Reading;
use crate::stress::small_board::smallest_that;
use crate::stress::table::{Manner, Subject, Table, cores};
use crate::term::{count, join, say};

/// The boards that the sanitized build is tried on, and its time for each.
const BOARDS: usize = 150;
const PATIENCE: Patience = Patience::For(Duration::from_millis(400));

/// The finding, if this sanitized run shows one.
pub fn shown_by(built: &Built, run: &Run, other_board: Option<&str>) -> Option<Finding> {
    let line = built.crashed_line(run).map(|stop| SourceLine::of(built.source, stop.line));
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

/// It names no cure. The array may be too small, the index may be wrong, or the code may write too much.
pub fn finding(overrun: Overrun, line: Option<SourceLine>, other_board: Option<&str>) -> Finding {
    let seen = match overrun {
        Overrun::Index => say!("an index outside its array"; "배열 범위를 벗어난 인덱스"),
        Overrun::At { index, size } => say!("the index {index} in an array of {size} elements";
            "크기가 {size}인 배열의 인덱스 {index}"),
        Overrun::Read { bytes } => {
            say!("a read of {} that goes outside a variable or an array", count(bytes, "byte");
            "변수나 배열의 범위를 벗어나는 {bytes}바이트 읽기")
        }
        Overrun::Write { bytes } => {
            say!("a write of {} that goes outside a variable or an array", count(bytes, "byte");
            "변수나 배열의 범위를 벗어나는 {bytes}바이트 쓰기")
        }
        Overrun::Empty => say!("a take from an empty container"; "빈 컨테이너에서 값 꺼내기"),
    };
    let board = other_board
        .map_or(say!("this board"; "이"), |board| say!("the board `{board}`"; "`{board}`"));
    let place = line.as_ref().map_or(String::new(), |SourceLine { number, code }| {
        say!(" That was on line {number}: `{code}`"; " 위치는 {number}행입니다: `{code}`")
    });
    let text = say!("A build that checks the bounds stops your program on {board}. It saw {seen}.{place}";
         "범위 검사를 켜고 빌드하면 {board} 입력에서 멈춥니다. 검사에 걸린 것: {seen}.{place}");
    Finding { line: line.map(|line| line.number), ..Finding::new("out-of-bounds", text) }
}
