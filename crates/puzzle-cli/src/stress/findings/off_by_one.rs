//! A program whose counts are all off by the same amount.

use super::finding::{Finding, how_much_it_explains};
use crate::generate::{Part, Problem};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Check, Checked, Lab, Role, Unproved, WRONG, require};
use crate::term::say;

impl<J: Problem> Check<J> {
    pub const OFF_BY_ONE: Self = Self(WRONG, Role::Whole, off_by_one);
    pub const OFF_ON_SIMPLE_BOARDS: Self = Self(WRONG, Role::Clue, off_by_one_on_simple_boards);
}

/// A claim about every board needs at least this many.
const LEAST_BOARDS: usize = 12;

fn off_by_one<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    Ok(finding(common_offset(lab.problem, lab.evidence())?, true).into())
}

fn off_by_one_on_simple_boards<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let by = common_offset(lab.problem, lab.simple_runs())?;
    Ok(lab.on_the_simplest(finding(by, false)))
}

/// The amount by which all the counts of some runs are off.
fn common_offset<'r, J: Problem>(
    problem: J,
    runs: impl Iterator<Item = &'r JudgedRun<J>>,
) -> Result<i64, Unproved> {
    struct Case {
        fewest: Option<i64>,
        expected: i64,
        printed: i64,
    }
    require(problem.wants_count())?;
    let mut cases = Vec::new();
    for run in runs {
        for (board, (expected, printed)) in
            run.test.boards().iter().zip(run.numbers().ok_or(Unproved::Refuted)?)
        {
            cases.push(Case {
                fewest: J::fewest(board).map(|moves| moves as i64),
                expected,
                printed,
            });
        }
    }
    let counted = cases
        .iter()
        .find(|case| case.expected > 0 && case.printed != -1)
        .ok_or(Unproved::Refuted)?;
    let offset = counted.printed.saturating_sub(counted.expected);
    let is_off = |case: &&Case| {
        case.fewest.is_some_and(|fewest| case.printed.saturating_sub(fewest) == offset)
    };
    // Counting wrongly moves the limit too.
    let is_past_limit = |fewest: i64| {
        problem.limit().is_some_and(|limit| fewest.saturating_add(offset) > limit as i64)
    };
    let fits = |case: &Case| match case.printed {
        -1 => case.expected == -1 || case.fewest.is_some_and(is_past_limit),
        printed => is_off(&case) || case.expected == -1 && printed == offset.saturating_sub(1),
    };
    let counts = cases.iter().filter(is_off).count();
    require(offset != 0 && counts >= LEAST_BOARDS && cases.iter().all(fits)).map(|()| offset)
}

/// `is_all` means that nothing else is wrong.
pub fn finding(by: i64, is_all: bool) -> Finding {
    let way = if by > 0 { say!("high"; "큽니다") } else { say!("low"; "작습니다") };
    let (by, reach) = (by.unsigned_abs(), how_much_it_explains(is_all));
    let text = say!("Your program's count is too {way} by {by}. Check what the count starts from, and that the last move is counted once. {reach}";
                 "출력한 횟수가 정답보다 {by}만큼 {way}. 횟수의 초깃값과, 마지막 이동을 한 번만 더하는지 확인하세요. {reach}");
    Finding::new(if is_all { "off-by-one" } else { "faulty-count" }, text).about(Part::Count)
}
