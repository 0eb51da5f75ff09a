//! One list of every phrase, snapshotted in each language.

use std::time::Duration;

use puzzle_core::marbles::{Stop, Tilt};

use super::Language;
use super::phrase::Phrase::{self, *};
use super::phrase::{Column as C, Heading as H, Marble, Move};
use crate::runner::source::{Overrun, Slip};
use crate::runner::{Crash, End, Limit, MIB};

#[rustfmt::skip]
fn every_phrase(ends: &[End]) -> Vec<Phrase<'_>> {
    let (line, code, route, tilt, limit, goal) = (12, "x = 1", "UR", 2, 10, 100);
    let mut all = vec![
        Passed { boards: 500, seed: 1 }, Slowest { seconds: 0.1, limit: 2.0, is_cpu_time: true },
        Slowest { seconds: 0.1, limit: 2.0, is_cpu_time: false }, DoesNotCompile { file: "a.c" },
        FailedOnFile { end: &ends[0], file: "01.in" }, Score { right: 96, of: 160 },
        NoOutput, AndMore, MoreLines(3), NoneMatches, OutOfBudget { seconds: 15 }, Interrupted,
        StoppedByError { line, error: "IndexError" }, StoppedInLoop, StoppedRecursing, StoppedMostlyHere,
        StoppedByOverrun(Overrun::Index), StoppedByOverrun(Overrun::Empty),
        CheckTheLine { line }, CheckTheLoop { line }, CheckTheCall { line }, CheckTheWait { line }, RunItYourself,
        Unsteady { one: "`3`", other: "RTE" }, IgnoresInput, OpensAFile { line, code }, PassesByTheAnswer { boards: 500 },
        HoleIsALetter { line, code }, Programs { programs: 2, seed: 1, verdicts: "2 AC" }, NotJudged(1),
        Wrote { inputs: 1, first: "01.in", last: "01.in" }, Wrote { inputs: 2, first: "01.in", last: "02.in" }, FailTheClass,
        BoardNumber(2), NoneIsShorter, YouWin(Move::Tilt, 3), YouFailAt(Move::Roll, 3), YouStopShort, ShortestTakes(Move::Tilt, 2),
        ShortestTakesFewer { kind: Move::Roll, moves: 2, fewer: 1 }, NoRouteWins,
        Start, Tilted { tilt: Tilt::Up, red: "...", blue: "..." }, RedEscapes { tilts: 2, route }, RedIsIn,
        NeedsTooMany { tilts: 11, limit }, RouteIsOverLimit { route, limit }, BlueAlwaysFalls, BlueFollowsRed { route }, RedNeverFalls,
        OnlyBlueFalls { route }, NoWinWithin(limit), TooManyPositions, BlueFallsToo { tilt }, BlueFalls { tilt },
        TiltsGoOn { tilt, extra: 1 }, TiltIsOverLimit { tilt: 11, limit }, RedIsStillOn { tilt },
        Key, KeyToBars, Reaches { goal, rolls: 21, route: "" }, Reaches { goal, rolls: 2, route: "5 6" },
        RolledEachTime { roll: 6, from: 1, to: 13 }, Barred { first: 8, last: 8 }, Barred { first: 8, last: 13 }, GetsNoFurther(7),
        LaddersOutOfReach, Overshoots { from: 98, roll: 3, goal }, RollsGoOn { roll: 3, goal, extra: 1 }, EndsShort { at: 98, goal },
    ];
    all.extend(ends.iter().flat_map(|end| [FailedOnBoard { end, board: 3 }, FailedOnThis { end }]));
    all.extend([
        H::RightAnswer, H::RightAnswerToCase(2), H::StepInDoubt, H::DebugOutput, H::Stderr, H::SavedAs, H::AlsoFound, H::Input,
        H::SmallerInput, H::Expected, H::Actual, H::WhereItStopped, H::AroundTheLine, H::Diagnosis, H::SeeTheSearch, H::Repeat, H::EachFinding,
    ].map(Heading));
    all.extend([C::File, C::Verdict, C::Board, C::Right, C::Line, C::Finding].map(Column));
    for overrun in [Overrun::Index, Overrun::Empty] {
        all.extend([(Some(line), None), (None, Some("1 1 2 3 9 4"))].map(|(line, board)| OutOfBounds { overrun, line, board }));
    }
    all.extend([Slip::NoReturn, Slip::Unset, Slip::AssignsInATest, Slip::ComparesInVain].map(|slip| Warning { slip, line, code }));
    all.extend(Tilt::ALL.map(Direction));
    all.extend([(Stop::Hole, 1), (Stop::Wall, 0), (Stop::Wall, 2)].map(|(stop, cells)| Motion { marble: Marble::Red, stop, cells }));
    all.extend([0, 2].map(|cells| Motion { marble: Marble::Blue, stop: Stop::Marble, cells }));
    all.extend((0..4).map(|bits| RedRests { on_blues_start: bits & 1 > 0, on_marks: bits & 2 > 0, while_blue_is_on: bits == 3 }));
    all.extend([50, 2, 4].map(|to| Rolled { roll: 3, from: 1, landed: 4, to }));
    all
}

#[test]
fn every_phrase_in_each_language() {
    let second = Duration::from_secs(1);
    let limits = [Limit::Wall(second), Limit::Cpu(second), Limit::Memory(512 * MIB), Limit::Output];
    let crashes = [Crash::Code("1".into()), Crash::Signal("signal: 11 (SIGSEGV)".into())];
    let ends =
        [&[End::Finished, End::Abandoned][..], &limits.map(End::Over), &crashes.map(End::Crashed)]
            .concat();
    let all = every_phrase(&ends);
    for (name, language) in [("english", Language::English), ("korean", Language::Korean)] {
        insta::assert_snapshot!(
            name,
            all.iter().map(|&phrase| language.say(phrase) + "\n").collect::<String>()
        );
    }

    let listed = format!("{all:?}");
    let lines = include_str!("phrase.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("    ")?.split([' ', '(', ',']).next());
    for variant in lines.filter(|word| word.starts_with(char::is_uppercase)) {
        assert!(
            listed.split(|c: char| !c.is_alphanumeric()).any(|word| word == variant),
            "{variant} is not in the list"
        );
    }
}
