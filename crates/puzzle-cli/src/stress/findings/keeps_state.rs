//! LeetCode runs all its tests in one process. So a solution that is right on each board alone can
//! still fail there, if one call leaves something behind for the next.

use std::time::Duration;

use anyhow::Result;

use crate::generate::{TEST_BOARDS, Test};
use crate::solve::Puzzle;
use crate::stress::judged::JudgedRun;
use crate::stress::pool::Pool;
use crate::stress::reading::Reading;

/// All the calls together may take this share of the time limit, to judge by their runs alone.
const SHARE_OF_THE_LIMIT: u32 = 4;

/// So many earlier calls are each tried as the only one before the call that failed.
const SUSPECTS: usize = 8;

/// A failed run of several calls, each of which `passed` alone. Where two calls are enough, it has two.
pub fn keeps_state<P: Puzzle>(
    pool: &Pool<P>,
    passed: &[JudgedRun<P::Judge>],
    reading: Reading,
) -> Result<Option<JudgedRun<P::Judge>>> {
    if !pool.built.is_some_and(|built| built.is_wrapped()) || passed.is_empty() {
        return Ok(None);
    }
    pool.status.begin("making several calls in one process", None);
    let call = |boards: &[P::Board]| {
        pool.run_alone(&Test::allowed(pool.puzzle.judge(), boards.into()), reading)
    };
    let (mut boards, mut time) = (Vec::new(), Duration::ZERO);
    for judged in passed.iter().take(TEST_BOARDS) {
        time += judged.run.spent.wall;
        if time > pool.limits.time() / SHARE_OF_THE_LIMIT && boards.len() > 1 {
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
