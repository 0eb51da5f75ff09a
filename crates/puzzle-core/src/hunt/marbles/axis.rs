//! A fault in one direction or one axis. It shows as first wrong steps that all point that way, and
//! that go right once the board is turned.

use super::reshape::Symmetry;
use super::step::{Stumble, follow, name};
use crate::hunt::findings::{Finding, Lab, Lean, Origin};
use crate::marbles::Tilt::{self, Down, Left, Right, Up};
use crate::marbles::{Board, Judge};

/// The failures to follow, and the different wrong steps that they must come to.
const FAILURES: usize = 12;
const LEAST_STUMBLES: usize = 7;

/// The narrowest first.
const BLAMED: [&[Tilt]; 6] = [&[Up], &[Down], &[Left], &[Right], &[Up, Down], &[Left, Right]];

pub(super) fn fails_on_axis(lab: &mut Lab<Judge>) -> Option<Finding<Board>> {
    let mut stumbles: Vec<Stumble> = Vec::new();
    let mut blamed = BLAMED.to_vec();
    for board in lab.failing_boards(FAILURES) {
        let Some(stumble) = follow(lab, board).filter(|stumble| !stumble.in_doubt.is_empty())
        else {
            continue;
        };
        blamed.retain(|tilts| match stumble.lean {
            Lean::Misses => stumble.in_doubt.iter().all(|tilt| tilts.contains(tilt)),
            Lean::Invents => stumble.in_doubt.iter().any(|tilt| tilts.contains(tilt)),
        });
        blamed.first()?;
        if stumbles.iter().all(|other| other.board != stumble.board) {
            stumbles.push(stumble);
        }
    }
    let tilts = *blamed.first().filter(|_| stumbles.len() >= LEAST_STUMBLES)?;

    // Turned, such a step must go right. Mirrored across its own line it must still go wrong, or
    // else the fault is in the order of trying the tilts.
    let keeps_direction = Symmetry::all()
        .into_iter()
        .skip(1)
        .find(|symmetry| symmetry.of_tilt(tilts[0]) == tilts[0])?;
    let mut passes = |symmetry: Symmetry| {
        let tests = lab.tests_of(stumbles.iter().map(|stumble| symmetry.of_board(&stumble.board)));
        Some(lab.observe(&tests, Origin::Derived)?.iter().filter(|seen| seen.is_right).count())
    };
    let (turned, mirrored, all) =
        (passes(Symmetry::QUARTER_TURN)?, passes(keeps_direction)?, stumbles.len());
    let text = format!(
        "In all {all} failures followed, the wrong step is a tilt {}, and it gets {turned} of them right once the board is turned a quarter. Compare that code with the other directions': a row used for a column, a sign, or which marble steps back.",
        tilts.iter().map(|&tilt| name(tilt)).collect::<Vec<_>>().join(" or ")
    );
    (3 * turned >= 2 * all && 4 * mirrored <= all).then(|| Finding::new("fails-on-axis", text))
}
