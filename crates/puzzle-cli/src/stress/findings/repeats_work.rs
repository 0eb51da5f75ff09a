//! A search whose visited set does not do its job. Each run that is stopped costs a wait, so the check makes few.

use std::cmp::Reverse;

use super::finding::Finding;
use crate::generate::{Excess, Part, Problem, TOO_MANY_PUSHES, Test, Waste};
use crate::stress::heavy_boards::{HEAVY, HEAVY_BOARDS, LIGHT, SMALLEST_BOARDS, heaviest, pushes};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Check, Checked, Lab, Origin, Role, STOPPED, Unproved, require};
use crate::term::say;

impl<J: Problem> Check<J> {
    pub const REPEATS_WORK: Self = Self(STOPPED, Role::Whole, repeats_work);
}

/// Runs are given up long before the limit, so a board that is this many times lighter is stopped too.
const SOMEWHAT_LIGHTER: u64 = 10;

const LIGHT_BOARDS: usize = 24;

/// It is slow just where a search without a proper visited set is.
fn repeats_work<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    for waste in J::wastes() {
        match wastes(lab, waste) {
            Err(Unproved::Refuted) => {}
            checked => return checked,
        }
    }
    Err(Unproved::Refuted)
}

fn wastes<J: Problem>(lab: &mut Lab<J>, waste: &Waste<J, J::Board>) -> Checked<J> {
    let here = pushes(waste, &lab.failed.test);
    require(here >= HEAVY)?;
    let mut light: Vec<_> =
        lab.test_boards.tests.iter().filter(|test| pushes(waste, test) <= LIGHT).cloned().collect();
    // The longest routes first: they are what a worse waste would be slow on.
    light.sort_by_cached_key(|test| Reverse(J::fewest(&test.boards()[0])));
    light.truncate(LIGHT_BOARDS);
    let light = lab.observe_until(&light, Origin::Independent, JudgedRun::was_stopped)?.len();

    let as_heavy = here.min(TOO_MANY_PUSHES);
    let is_heavy = |test: &Test<J>| pushes(waste, test) >= as_heavy / SOMEWHAT_LIGHTER;
    let mut heavy = heaviest(lab.test_boards, waste);
    heavy.retain(|test| is_heavy(test) && *test != lab.failed.test);
    let start = heavy.first().unwrap_or(&lab.failed.test).boards()[0].clone();
    for _ in heavy.len()..HEAVY_BOARDS {
        let known: Vec<_> = heavy.iter().chain([&lab.failed.test]).cloned().collect();
        heavy
            .extend(lab.edited(start.clone(), 200, |test| !known.contains(test) && is_heavy(test)));
    }
    // A quick run refutes nothing if its board is lighter than the user's.
    let refutes = |run: &JudgedRun<J>| !run.was_stopped() && pushes(waste, &run.test) >= as_heavy;
    let runs = lab.observe_until(&heavy, Origin::Independent, refutes)?;
    let stopped = runs.iter().filter(|run| run.was_stopped()).count();
    require(stopped >= HEAVY_BOARDS / 2 && light >= SMALLEST_BOARDS)?;
    Ok(finding(waste.excess).into())
}

pub fn finding(excess: Excess) -> Finding {
    let text = match excess {
        Excess::RequeuesJumps => say!(
            "Your program is slow on just the boards where many rolls land on the same jump. That happens if the end of a jump is searched again at every landing. Test and mark the same square: the one where the token ends up.";
            "같은 사다리나 뱀을 여러 번 밟게 되는 입력에서만 느립니다. 밟을 때마다 도착 칸을 다시 탐색하면 이렇게 됩니다. 방문 확인과 방문 표시를 모두 말이 최종적으로 서는 칸에 하세요."),
        Excess::MarksLate => say!(
            "Your program is slow on just the boards with many equally short routes. That happens if a position is searched again for each of them. Go on from a position only the first time that you reach it.";
            "길이가 같은 경로가 많은 입력에서만 느립니다. 경로마다 같은 상태를 다시 탐색하면 이렇게 됩니다. 각 상태는 처음 도달했을 때만 탐색하세요."),
        Excess::NeverMarks => say!(
            "Your program is slow on just the boards where a search with no visited set is slow. Keep a visited set, and check that each position is really marked when you first reach it.";
            "방문 표시가 없는 탐색이 느려지는 입력에서만 느립니다. 방문 배열을 두고, 처음 도달했을 때 실제로 방문 표시가 되는지 확인하세요."),
    };
    Finding::new("repeats-work", text).about(Part::Visited).with_the_cause_open(true)
}
