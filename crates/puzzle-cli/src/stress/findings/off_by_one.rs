//! Checks of what a program prints, whatever the board.

use rustc_hash::FxHashSet;

use super::finding::{Finding, quote};
use crate::generate::{Problem, bulk};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Checked, Lab, Proved, Unproved, require};
use crate::stress::verdict::Verdict;

/// A claim about every board needs at least this many.
const LEAST_BOARDS: usize = 12;

pub fn same_on_every_board<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let output = lab.failed.answer.trim_ascii();
    // A crash counts only if it comes before anything is printed.
    let is_crash = lab.failed.verdict == Verdict::RuntimeError;
    let is_same =
        |run: &JudgedRun<P>| run.answer.trim_ascii() == output && (!is_crash || lab.is_alike(run));
    let answers: FxHashSet<_> = lab.evidence().map(|run| run.test.expected()).collect();
    require(lab.evidence().count() >= LEAST_BOARDS && answers.len() > 1)?;
    require(lab.evidence().all(is_same) && (!is_crash || output.is_empty()))?;
    Ok(Finding::SameOnEveryBoard(lab.failed.verdict, quote(output)).into())
}

pub fn no_answer<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    require(lab.failed.is_silent())?;
    let with_a_win = lab.failures().filter(|run| run.is_silent() && !run.is_lost());
    let example = with_a_win.min_by_key(|run| bulk(&run.test)).ok_or(Unproved::Refuted)?;
    Ok(Proved { finding: Finding::NoAnswer, example: Some(example.clone()) })
}

pub fn crashes_after_answer<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let has_answered = |run: &&JudgedRun<P>| run.test.accepts(&run.answer);
    let is_usual = 2 * lab.failures().filter(has_answered).count() > lab.failures().count();
    require(has_answered(&&lab.failed) && is_usual).map(|()| Finding::CrashesAfterAnswer.into())
}

pub fn unexplained<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    Ok(lab.on_the_simplest(Finding::Unexplained))
}

pub fn off_by_one<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    Ok(Finding::CountIsOff { by: common_offset(lab.problem, lab.evidence())?, is_all: true }.into())
}

pub fn off_by_one_on_simple_boards<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let by = common_offset(lab.problem, lab.simple_runs())?;
    Ok(lab.on_the_simplest(Finding::CountIsOff { by, is_all: false }))
}

/// The amount by which all the counts of some runs are off.
fn common_offset<'r, P: Problem>(
    problem: P,
    runs: impl Iterator<Item = &'r JudgedRun<P>>,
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
                fewest: P::fewest(board).map(|moves| moves as i64),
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
