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
    Ok(finding(&Tilts::of(tilts.iter().copied()).in_words()).into())
}

pub fn finding(directions: &str) -> Finding {
    let text = say!(
            "Your program goes wrong when it tilts {directions}. Compare that code with the code for the other directions. It gets most of the same boards right once they are turned.";
            "{directions} 방향으로 기울일 때 틀립니다. 그 방향의 코드를 다른 방향의 코드와 비교해 보세요. 같은 보드를 돌려서 주면 대부분 맞힙니다.");
    Finding::new("fails-on-axis", text)
}
