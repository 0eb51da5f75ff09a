//! One list of every claim, snapshotted in each language.

use std::collections::BTreeSet;

use puzzle_core::marbles::{self, Tilt};
use puzzle_core::snakes::{self, Jump};

use super::text;
use crate::boards::{AsIf, Cause, Excess, Known, Tilts};
use crate::diagnosis::claim::*;
use crate::diagnosis::reading::Reading;
use crate::diagnosis::run::{Lean, Symptom};
use crate::language::Language;

const SHARE: Share = Share { some: 12, of: 40 };

#[rustfmt::skip]
fn every_claim() -> Vec<Claim> {
    use {AsIf::*, Effect::*, Event as E, Shape::*};
    let (tilts, quote, tilt) = (Tilts::of([Tilt::Up, Tilt::Down]), || Quote::of("N? 3"), Tilt::Left);
    let mut all = vec![
        Claim::NeverEnds { slow: SHARE },
        Claim::AlwaysCrashes { boards: 40 },
        Claim::CrashesAfterAnswer { crashes: SHARE },
        Claim::NoOutput { boards: 40 },
        Claim::ConstantOutput { output: Quote::of("-1"), boards: 40 },
        Claim::MisprintsNoWin { output: Quote::of(""), lost: SHARE },
        Claim::OneAxis { tilts, right_when_turned: SHARE },
        Claim::DependsOnOrder { changed: SHARE },
        Claim::NoRoute { printed: Quote::of("ur") },
        Claim::RouteAstray { number: 2, tilt: Tilt::Right },
        Claim::RouteLength { tilts: 3 },
        Claim::MissesDirections { tilts },
    ];
    let tasks: Vec<_> = marbles::Judge::ALL.iter().map(|&judge| Task::Marbles(judge)).chain(snakes::Judge::ALL.iter().map(|&judge| Task::Snakes(judge))).collect();
    all.extend([(1, 0), (2, 3), (5, 4), (6, 4)].map(|(other, own)| Claim::OtherJudge { other: tasks[other], own: tasks[own], right: SHARE }));
    let extras = [(Extra::Text, Reading::Whole), (Extra::Text, Reading::BareLines), (Extra::Text, Reading::LineEnds), (Extra::Numbers, Reading::First), (Extra::Spaces, Reading::Last)];
    all.extend(extras.map(|(extra, reading)| Claim::ExtraOutput { extra, boards: SHARE, sample: quote(), reading }));
    all.extend([Excess::RequeuesJumps, Excess::MarksLate, Excess::NeverMarks].map(|excess| Claim::RepeatsWork { excess, heavy: 4, light: 24, pushes: 1_000_000 }));

    let as_ifs = [
        CountsEntries, StopsAtVisited, MarksWrongStart, SetsCountAgain, RollsOneCell, NeverTilts(tilt), NoBlue, BlueNeverMoves,
        StopTogether, TiltsAddUp, PartsWrongly(tilts), Faces(1, 7), RollsBackToo, RollsAddUp, StopsAtJump, NoLadders,
        JumpsReversed, JumpsShifted, JumpIsFree, GoalOff, GoalBeforeJump, MatrixTurned,
        LevelsDrift, TiltsOnlyTheStart, KeepsLastWin, SharesRows, JumpLosesCount,
    ];
    let causes = Known::ALL.iter().map(|&known| Cause::Known(known)).chain(as_ifs.map(Cause::AsIf));
    all.extend(causes.map(|cause| Claim::Model { cause, fit: Fit::Whole(SHARE) }));
    let fits = [Fit::Partly(SHARE), Fit::OnPlainBoards(Plain::BlueWalledIn, SHARE), Fit::OnPlainBoards(Plain::OneLadder, SHARE)];
    all.extend(fits.map(|fit| Claim::Model { cause: Cause::Known(Known::DepthFirst), fit }));
    all.extend([(1, None), (-1, Some(Plain::BlueWalledIn)), (2, Some(Plain::OneLadder))].map(|(by, plain)| Claim::Off { by, counts: 40, plain }));

    let mut conditions = vec![Condition::NoWin, Condition::SeveralCases];
    conditions.extend([(None, true), (Some(11), false), (Some(20), true)].map(|(last, is_cut_off)| Condition::Length { least: 11, last, is_cut_off }));
    conditions.extend([NotSquare, MoreRows, MoreColumns, OddSide, EvenSide, UnequalCounts].map(Condition::Shape));
    let measures = [Measure::Rows, Measure::Columns, Measure::Side, Measure::Jumps, Measure::Ladders, Measure::Snakes];
    conditions.extend(measures.map(|measure| Condition::AtLeast(measure, 10)));
    let events = [E::MarblesMeet, E::BothFall, E::BlueFalls, E::RedStays, E::BlueStays, E::NeedsSnake, E::NeedsLadder, E::SnakesMatter, E::Chain, E::LadderToGoal, E::SnakeToStart];
    conditions.extend(events.map(Condition::Event));
    let only = |condition, symptom| Claim::Only { condition, symptom, inside: SHARE, others: 90 };
    all.extend(conditions.into_iter().map(|condition| only(condition, Symptom::WrongAnswer)));
    all.extend([Symptom::Crash, Symptom::Runaway].map(|symptom| only(Condition::NoWin, symptom)));

    all.extend([(true, false), (false, true), (true, true)].map(|(is_backwards, has_other_letters)| Claim::MisspeltRoute { is_backwards, has_other_letters, routes: 12 }));
    all.extend([Wins, MarblesMeet, MovesOnlyRed, MovesOnlyBlue, MovesBoth].map(|effect| Claim::WrongTilt { tilt, effect, lean: Lean::Misses }));
    all.extend([DropsBoth, DropsBlue].map(|effect| Claim::WrongTilt { tilt, effect, lean: Lean::Invents }));
    all.push(Claim::IgnoresJump { jump: Jump { from: 3, to: 50 } });
    all.extend([Some(Plain::BlueWalledIn), Some(Plain::NoJumps), Some(Plain::OneLadder), None].map(|plain| Claim::Plainest { plain }));
    all.extend([Lean::Misses, Lean::Invents].map(|lean| Claim::Leans { lean, wrong: SHARE }));
    all
}

#[test]
fn every_claim_in_each_language() {
    for (name, language) in [("english", Language::English), ("korean", Language::Korean)] {
        let line = |claim: &Claim| {
            format!("{} {:?}\n  {}\n", claim.name(), claim.part(), text(claim, language))
        };
        insta::assert_snapshot!(name, every_claim().iter().map(line).collect::<String>());
    }
}

/// A variant that is not in the list would go unread.
#[test]
fn the_list_has_every_variant() {
    let listed = format!("{:?}", every_claim());
    let listed: BTreeSet<_> = listed.split(|c: char| !c.is_alphanumeric()).collect();
    let source = [include_str!("../claim.rs"), include_str!("../../boards/cause.rs")].concat();
    let enums = source
        .split("\npub enum ")
        .skip(1)
        .filter(|rest| !rest.starts_with("Part") && !rest.starts_with("Unproved"));
    let lines = enums.flat_map(|rest| rest.lines().take_while(|&line| line != "}"));
    let variants =
        lines.filter_map(|line| line.strip_prefix("    ")?.split([' ', '(', ',']).next());
    for variant in variants.filter(|word| word.starts_with(char::is_uppercase)) {
        assert!(listed.contains(variant), "{variant}");
    }
}

#[test]
fn the_manual_has_a_row_for_every_name() {
    let manual = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../puzzle-cli/docs/findings.md"
    ))
    .unwrap();
    for claim in every_claim() {
        assert!(manual.contains(&format!("| `{}` |", claim.name())), "{}", claim.name());
    }
    for name in ["unsteady", "ignores-input", "out-of-bounds", "compiler-warning"] {
        assert!(manual.contains(&format!("| `{name}` |")), "{name}");
    }
}
