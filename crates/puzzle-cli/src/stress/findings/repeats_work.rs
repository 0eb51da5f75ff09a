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
    // The board that is shown counts too.
    Ok(finding(waste.excess, [stopped + 1, runs.len() + 1, light]).into())
}

/// The counts are of the heavy boards that stopped it, of all the heavy boards, and of the light ones.
pub fn finding(excess: Excess, [stopped, heavy, light]: [usize; 3]) -> Finding {
    let (boards, advice) = match excess {
        Excess::RequeuesJumps => (
            say!("many rolls land on the same jump"; "같은 사다리나 뱀을 여러 번 밟게 되는"),
            say!("That happens if the end of a jump is searched again at every landing. Check that it tests and marks the same square: the one where the token ends up.";
                 "밟을 때마다 도착 칸을 다시 탐색하면 이렇게 됩니다. 방문 확인과 방문 표시를 모두 말이 최종적으로 서는 칸에 하는지 확인하세요."),
        ),
        Excess::MarksLate => (
            say!("many routes are equally short"; "길이가 같은 경로가 많은"),
            say!("That happens if a position is searched again for each of them. Check that it goes on from a position only the first time that it gets there.";
                 "경로마다 같은 상태를 다시 탐색하면 이렇게 됩니다. 각 상태를 처음 도달했을 때만 탐색하는지 확인하세요."),
        ),
        Excess::NeverMarks => (
            say!("a search with no visited set is slow"; "방문 표시가 없는 탐색이 느려지는"),
            say!("Check that it keeps a visited set, and marks each position as soon as it adds that position to the search.";
                 "방문 배열이 있는지, 상태를 탐색에 넣을 때 바로 방문 표시를 하는지 확인하세요."),
        ),
    };
    let text = say!(
        "We had to stop your program on {stopped} of {heavy} boards where {boards}, and on 0 of {light} others. {advice}";
        "{boards} 입력 {heavy}개 중 {stopped}개에서는 실행을 중단해야 했고, 다른 입력 {light}개에서는 그런 일이 없었습니다. {advice}");
    Finding::new("repeats-work", text).about(Part::Visited).with_the_cause_open(true)
}
