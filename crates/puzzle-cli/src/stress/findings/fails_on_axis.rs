//! A fault in one direction or one axis. It shows as first wrong steps that all point that way, and
//! that go right once the board is turned.

use puzzle_core::marbles::Judge;
use puzzle_core::marbles::Tilt::{self, Down, Left, Right, Up};

use super::finding::Finding;
use super::wrong_step::{WrongStep, follow};
use crate::generate::{Symmetry, Test, Tilts};
use crate::stress::judged::Miscount;
use crate::stress::lab::{Check, Checked, Lab, Origin, Role, Unproved, WRONG, require};
use crate::term::say;

pub const CHECK: Check<Judge> = Check(WRONG, Role::Fallback, fails_on_axis);

/// The failures to follow, and the different wrong steps that they must come to.
const FAILURES: usize = 12;
const LEAST_STEPS: usize = 7;

/// The narrowest first.
const BLAMED: [&[Tilt]; 6] = [&[Up], &[Down], &[Left], &[Right], &[Up, Down], &[Left, Right]];

pub fn fails_on_axis(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let mut steps: Vec<WrongStep> = Vec::new();
    let mut blamed = BLAMED.to_vec();
    for board in lab.failing_boards(FAILURES) {
        let step = match follow(lab, board) {
            Ok(step) if !step.in_doubt.is_empty() => step,
            Err(Unproved::OutOfTime) => return Err(Unproved::OutOfTime),
            Ok(_) | Err(Unproved::Refuted) => continue,
        };
        blamed.retain(|tilts| match step.miscount {
            Miscount::TooHigh => step.in_doubt.iter().all(|tilt| tilts.contains(tilt)),
            Miscount::TooLow => step.in_doubt.iter().any(|tilt| tilts.contains(tilt)),
        });
        require(!blamed.is_empty())?;
        if steps.iter().all(|other| other.board != step.board) {
            steps.push(step);
        }
    }
    require(steps.len() >= LEAST_STEPS)?;
    let tilts = blamed[0];

    // Turned, such a step must go right. Mirrored across its own line it must still go wrong, or
    // else the fault is in the order of trying the tilts.
    let keeps_direction = Symmetry::all()
        .into_iter()
        .skip(1)
        .find(|symmetry| symmetry.of_tilt(tilts[0]) == tilts[0])
        .ok_or(Unproved::Refuted)?;
    let mut passes = |symmetry: Symmetry| {
        let tests =
            Test::of_each(lab.problem, steps.iter().map(|step| symmetry.of_board(&step.board)));
        lab.observe(&tests, Origin::Derived)
            .map(|runs| runs.iter().filter(|run| run.passed()).count())
    };
    let (turned, mirrored, all) =
        (passes(Symmetry::QUARTER_TURN)?, passes(keeps_direction)?, steps.len());
    // A second fault spoils a few of them, so two in three and one in four are enough.
    require(3 * turned >= 2 * all && 4 * mirrored <= all)?;
    Ok(finding(&Tilts::of(tilts.iter().copied()).in_words(), all, turned).into())
}

/// Of so many wrong `steps`, it got so many right once they were `turned`.
pub fn finding(directions: &str, steps: usize, turned: usize) -> Finding {
    let text = say!(
        "We found {steps} positions where your program first goes wrong, and each has to do with a tilt {directions}. It gets {turned} of them right once the board is turned. Check what it does differently for those tilts, or before it tries them.";
        "처음 틀리는 상태 {steps}개를 찾았고, 모두 {directions} 방향과 관련이 있습니다. 보드를 돌려서 주면 그중 {turned}개를 맞힙니다. 그 방향을 처리할 때나 그 직전에 무엇이 다른지 확인하세요.");
    Finding::new("fails-on-axis", text).with_the_cause_open(true)
}
