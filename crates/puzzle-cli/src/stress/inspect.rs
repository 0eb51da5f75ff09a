//! What only the source can tell: where it stopped, what the compiler warned of, and what the
//! sanitized build sees. None of it changes a verdict.

use std::time::Duration;

use anyhow::Result;

use super::boards::Boards;
use super::budget::Budget;
use super::judged::{JudgedRun, Verdict};
use super::outcome::{Failure, Finding, Judged, Outcome};
use super::pool::{Pool, cores};
use crate::boards::{Part, Problem, shrink};
use crate::language::say;
use crate::puzzle::Puzzle;
use crate::runner::source::{Built, Overrun, Slip, Warning, sanitizer};
use crate::runner::{End, Run};
use crate::show::join;

/// The boards that the sanitized build is tried on, and its time for that and for shrinking.
const BOARDS: usize = 150;
const SEARCHING: Duration = Duration::from_secs(5);
const SHRINKING: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_millis(400);

pub fn inspect<P: Puzzle>(
    pool: Pool<P>,
    built: &Built,
    boards: &Boards<P::Judge>,
    outcome: &mut Outcome<P::Judge>,
) -> Result<()> {
    let mut has_overrun = false;
    if let Judged::Failed(failure) = &mut outcome.result {
        pool.status.begin("finding the line", None);
        let JudgedRun { test, run, verdict, .. } = &failure.shown;
        let again = built.look_again(
            &pool.puzzle.write(test.boards()),
            verdict.is_runaway() || *verdict == Verdict::OutputLimit,
        )?;
        failure.stop = built.stop(run, again.as_ref());

        if P::NAME == "marbles" {
            point_at_the_hole(built, failure, &mut outcome.findings);
        }
        let overrun = again.as_ref().and_then(|run| out_of_bounds(built, run, None));
        has_overrun = overrun.is_some();
        let warning = built
            .warnings
            .iter()
            .find(|warning| explains(warning, &failure.shown, again.as_ref(), has_overrun));
        let warning = warning.map(|&Warning { slip, line, .. }| {
            Finding::new(
                "compiler-warning",
                warning_text(slip, line, built.source.quote(line)),
                Some(line),
            )
        });
        // A line of the source says more than any other finding, unless the program never had its board.
        let place = usize::from(failure.clues.lacks_its_board);
        if place == 0 && (has_overrun || warning.is_some()) {
            outcome.findings.retain(|finding| finding.part.is_some());
            (failure.clues.needs_trace, failure.clues.step) = (false, None);
        }
        outcome.findings.splice(place..place, warning.into_iter().chain(overrun));
    }
    if !has_overrun {
        outcome.findings.extend(overrun_elsewhere(pool, built, boards)?);
    }
    Ok(())
}

/// If the program misses the hole, and its source looks for another character, says so first.
fn point_at_the_hole<J: Problem>(built: &Built, failure: &Failure<J>, findings: &mut [Finding]) {
    let is_about_the_hole =
        |finding: &&mut Finding| failure.clues.never_wins || finding.part == Some(Part::Hole);
    if let Some((finding, line)) = findings
        .first_mut()
        .filter(is_about_the_hole)
        .zip(built.source.line_that_misspells_the_hole())
    {
        finding.text.insert_str(
            0,
            &format!("{} ", { let code = built.source.quote(line); say!("The hole is the capital letter `O`, but line {line} looks for something else: `{code}`.";
     "구멍은 알파벳 대문자 `O`인데, {line}번째 줄에서는 다른 글자를 찾고 있습니다: `{code}`.") }),
        );
        finding.line = Some(line);
    }
}

/// Whether a warning bears on this failure. `again` is the sanitized build's run on the same board.
fn explains<J: Problem>(
    warning: &Warning,
    failed: &JudgedRun<J>,
    again: Option<&Run>,
    has_overrun: bool,
) -> bool {
    let Some(again) = again else { return warning.is_sure };
    // What is undefined tends to come out otherwise in another build.
    let differs = !has_overrun && again.end == End::Finished && again.answer != failed.run.answer;
    match warning.slip {
        Slip::NoReturn => sanitizer::ran_off_the_end(&again.stderr) || differs,
        _ => warning.is_sure || differs,
    }
}

/// The finding, if this sanitized run shows one. With no `board`, it was on the one shown.
fn out_of_bounds(built: &Built, run: &Run, board: Option<&str>) -> Option<Finding> {
    let (overrun, line) =
        (sanitizer::overrun(&run.stderr)?, built.crashed_line(run).map(|stop| stop.line));
    Some(Finding::new("out-of-bounds", overrun_text(overrun, line, board), line))
}

fn overrun_elsewhere<P: Puzzle>(
    pool: Pool<P>,
    built: &Built,
    boards: &Boards<P::Judge>,
) -> Result<Option<Finding>> {
    let Some(sanitized) = &built.sanitized else { return Ok(None) };
    pool.status.begin("checking array bounds: run", None);
    let (searching, shrinking) = (Budget::new(SEARCHING), Budget::new(SHRINKING));
    let pool =
        Pool { runner: sanitized, jobs: pool.jobs.min(cores()), patience: Some(PATIENCE), ..pool };
    let overruns = |judged: &JudgedRun<_>| sanitizer::overrun(&judged.run.stderr).is_some();
    let stops = |judged: &JudgedRun<_>| overruns(judged) || judged.verdict.is_runaway();
    let mut runs = Pool { budget: Some(&searching), ..pool }
        .run_until(boards.starting_at(0).take(BOARDS), stops)?;
    let Some(mut smallest) = runs.pop().filter(overruns) else { return Ok(None) };

    let pool = Pool { budget: Some(&shrinking), ..pool };
    shrink(smallest.test.clone(), |tests| pool.first_that(tests, &overruns, &mut smallest))?;
    let board = join(pool.puzzle.write(smallest.test.boards()).lines(), " ");
    Ok(out_of_bounds(built, &smallest.run, Some(&board)))
}

fn overrun_text(overrun: Overrun, line: Option<usize>, board: Option<&str>) -> String {
    let advice = match (overrun, line) {
        (Overrun::Index, Some(line)) => {
            say!("Test each index on line {line} before you use it: one lies outside its array.";
                 "{line}번째 줄의 인덱스가 배열 범위를 벗어나니, 쓰기 전에 범위를 검사하세요.")
        }
        (Overrun::Index, None) => {
            say!("Test each index before you use it: one lies outside its array.";
                 "인덱스가 배열 범위를 벗어나니, 쓰기 전에 범위를 검사하세요.")
        }
        (Overrun::Empty, Some(line)) => {
            say!("Test for an empty container before line {line} takes from it.";
                 "{line}번째 줄에서 꺼내기 전에 컨테이너가 비어 있지 않은지 검사하세요.")
        }
        (Overrun::Empty, None) => say!("Test for an empty container before you take from it.";
                 "꺼내기 전에 컨테이너가 비어 있지 않은지 검사하세요."),
    };
    match board {
        None => say!("{advice} A build with sanitizers stops there on this board.";
                 "{advice} 새니타이저를 켜고 빌드하면 이 입력에서 그 자리에 멈춥니다."),
        Some(board) => say!("{advice} A build with sanitizers stops there on the board `{board}`.";
                 "{advice} 새니타이저를 켜고 빌드하면 `{board}` 입력에서 그 자리에 멈춥니다."),
    }
}

fn warning_text(slip: Slip, line: usize, code: &str) -> String {
    let advice = match slip {
        // Its line is only the function's closing brace, which is not worth quoting.
        Slip::NoReturn => {
            return say!("Return a value on every path of the function that ends at line {line}, or make it `void`. The compiler warns that a path has no `return`.";
                 "{line}번째 줄에서 끝나는 함수가 모든 경우에 값을 반환하게 하거나, 반환형을 `void`로 바꾸세요. 컴파일러가 `return` 없는 경로를 경고했습니다.");
        }
        Slip::Unset => say!("Give the variable on line {line} a value before it is used.";
                 "{line}번째 줄의 변수를 쓰기 전에 초기화하세요."),
        Slip::AssignsInATest => {
            say!("Write `==` on line {line} if you meant to compare: `=` assigns.";
                 "{line}번째 줄에서 비교하려던 것이라면 `=` 대신 `==` 연산자를 쓰세요.")
        }
        Slip::ComparesInVain => {
            say!("Write `=` on line {line} if you meant to assign: `==` only compares.";
                 "{line}번째 줄에서 대입하려던 것이라면 `==` 대신 `=` 연산자를 쓰세요.")
        }
    };
    say!("{advice} The compiler warns of it: `{code}`";
                 "{advice} 컴파일러가 경고한 곳입니다: `{code}`")
}
