//! A fault in one direction or one axis. It shows as first wrong steps that all point that way, and
//! that go right once the board is turned.

use puzzle_core::marbles::Judge;
use puzzle_core::marbles::Tilt::{self, Down, Left, Right, Up};

use super::step::{Stumble, follow};
use crate::boards::Tilts;
use crate::diagnosis::Unproved::{self, Refuted};
use crate::diagnosis::{Checked, Claim, Lab, Lean, Origin, Share, require};
use crate::marbles::hunt::reshape::Symmetry;

/// The failures to follow, and the different wrong steps that they must come to.
const FAILURES: usize = 12;
const LEAST_STUMBLES: usize = 7;

/// The narrowest first.
const BLAMED: [&[Tilt]; 6] = [&[Up], &[Down], &[Left], &[Right], &[Up, Down], &[Left, Right]];

pub fn fails_on_axis(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let mut stumbles: Vec<Stumble> = Vec::new();
    let mut blamed = BLAMED.to_vec();
    for board in lab.failing_boards(FAILURES) {
        let stumble = match follow(lab, board) {
            Ok(stumble) if !stumble.in_doubt.is_empty() => stumble,
            Err(Unproved::OutOfTime) => return Err(Unproved::OutOfTime),
            Ok(_) | Err(Refuted) => continue,
        };
        blamed.retain(|tilts| match stumble.lean {
            Lean::Misses => stumble.in_doubt.iter().all(|tilt| tilts.contains(tilt)),
            Lean::Invents => stumble.in_doubt.iter().any(|tilt| tilts.contains(tilt)),
        });
        require(!blamed.is_empty())?;
        if stumbles.iter().all(|other| other.board != stumble.board) {
            stumbles.push(stumble);
        }
    }
    require(stumbles.len() >= LEAST_STUMBLES)?;
    let tilts = blamed[0];

    // Turned, such a step must go right. Mirrored across its own line it must still go wrong, or
    // else the fault is in the order of trying the tilts.
    let keeps_direction = Symmetry::all()
        .into_iter()
        .skip(1)
        .find(|symmetry| symmetry.of_tilt(tilts[0]) == tilts[0])
        .ok_or(Refuted)?;
    let mut passes = |symmetry: Symmetry| {
        let tests = lab.tests_of(stumbles.iter().map(|stumble| symmetry.of_board(&stumble.board)));
        lab.observe(&tests, Origin::Derived)
            .map(|runs| runs.iter().filter(|run| run.is_right).count())
    };
    let (turned, mirrored, all) =
        (passes(Symmetry::QUARTER_TURN)?, passes(keeps_direction)?, stumbles.len());
    require(3 * turned >= 2 * all && 4 * mirrored <= all)?;
    Claim::OneAxis {
        tilts: Tilts::of(tilts.iter().copied()),
        right_when_turned: Share { some: turned, of: all },
    }
    .held()
}
