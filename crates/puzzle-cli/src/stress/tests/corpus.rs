//! Where the findings point, held against programs whose faulty parts are known.

use puzzle_core::marbles::Judge::{Boj13459, Boj13460, Boj15644, Boj15653};
use puzzle_core::snakes::Judge::{Boj16928, HackerRank, LeetCode};
use puzzle_core::{marbles, snakes};

use super::learner::Bug::{self, *};
use super::learner::Learner;
use super::pipeline::Stress;

/// A program's bugs, and the name of its first finding where that is sure.
type Programs = &'static [(&'static [Bug], &'static str)];

/// Any finding, or none.
const ANY: &str = "";

#[rustfmt::skip]
const MARBLES: &[(marbles::Judge, Programs)] = &[
    (Boj13460, &[
        (&[Limit11], "allows-11th-tilt"), (&[Limit9], "stops-at-9"), (&[NoLimit], "no-limit"),
        (&[BothFallWins], "both-fall-wins"), (&[PlaysOnAfterBlue], "plays-on-after-blue-falls"),
        (&[GivesUpAtBlue], "gives-up-when-blue-falls"), (&[RemembersRedOnly], "remembers-red-only"),
        (&[RemembersApart], "remembers-marbles-apart"), (&[SharesCell], "marbles-share-a-cell"),
        (&[StepsWrongMarble], "steps-wrong-marble-back"), (&[RedStaysPut], "moves-red-first"),
        (&[BlueStaysPut], "moves-blue-first"), (&[RearFirst], "moves-rear-marble-first"),
        (&[StartsAreWalls], "start-cells-are-walls"), (&[RollsOverHole], "rolls-over-the-hole"),
        (&[SkipsStillRed], "skips-tilt-if-red-stays"), (&[SkipsStillBlue], "skips-tilt-if-blue-stays"),
        (&[PlaysOnAfterBoth], "plays-on-after-both-fall"), (&[KeyTypo], "visited-key-incomplete"),
        (&[UsesAStack], "depth-first-order"),
        (&[Limit8], "fails-past-length"), (&[Limit20], "fails-past-length"), (&[CountsFromOne], "off-by-one"),
        (&[PrintsZeroForNoWin], "no-way-misprinted"), (&[SilentForNoWin], "no-way-misprinted"), (&[PopsEmptyQueue], ANY),
        (&[Prompts], "extra-output"), (&[ZeroForO], "constant-output"), (&[SwapsGoingLeft], "fails-on-axis"),
        (&[SwapsSides], "fails-on-shape"), (&[RoomForNine], "fails-on-shape"),
        (&[NeverPops], "never-ends"), (&[EndlessRoll], "never-ends"),
        (&[NeverLeft], ANY), (&[OneCell], ANY), (&[IgnoresBlue], ANY), (&[StopsWithRed], ANY), (&[KeepsLastTilt], ANY),
        (&[DiagonalStep], ANY), (&[CountsPops], ANY), (&[BreaksAtVisited], ANY), (&[MarksWrongStart], ANY),
        (&[KeyIsASum], ANY), (&[StepsBackTwo], ANY), (&[BlueRollsOverHole], ANY), (&[SharesGoingUpOrDown], ANY),
        (&[SizeInLoop], ANY), (&[QueuesNothing], ANY), (&[SearchesOn], ANY), (&[RowsAreOneList], ANY),
        (&[SearchesOn, BothFallWins], ANY), (&[QueuesNothing, SharesCell], ANY),
        (&[Limit11, BothFallWins], "partly-fits"), (&[Limit20, RemembersRedOnly], ANY), (&[NoLimit, SharesCell], ANY),
        (&[StepsWrongMarble, GivesUpAtBlue], ANY), (&[CountsFromOne, PlaysOnAfterBlue], ANY),
        (&[PrintsEachPop, Limit11], "allows-11th-tilt"), (&[PrintsEachPop, PopsEmptyQueue], ANY),
        (&[PrintsZeroForNoWin, RemembersRedOnly], ANY), (&[NeverLeft, Limit9], ANY), (&[RollsOverHole, KeyTypo], ANY),
        (&[StartsAreWalls, RedStaysPut], ANY), (&[SwapsSides, Limit11], ANY), (&[OneCell, BothFallWins], ANY),
        (&[SkipsStillRed, NoLimit], ANY), (&[RemembersApart, RearFirst], ANY), (&[UsesAStack, SharesCell], ANY),
        (&[CountsPops, StepsWrongMarble], ANY), (&[KeyIsASum, Limit11], ANY),
        (&[BothFallWins, RemembersApart], ANY), (&[Limit9, BlueStaysPut], ANY), (&[Prompts, SkipsStillBlue], ANY),
    ]),
    (Boj13459, &[
        (&[SkipsStillBlue], "skips-tilt-if-blue-stays"), (&[KeyTypo], "visited-key-incomplete"),
        (&[BothFallWins, Limit11], ANY), (&[RemembersRedOnly, BlueStaysPut], ANY),
    ]),
    (Boj15644, &[
        (&[RouteBackwards], "first-wrong-step"), (&[RouteMirrored], "first-wrong-step"), (&[RouteLacksLast], "no-route"),
        (&[RouteBackwards, Limit11], ANY), (&[StepsWrongMarble, Limit9], ANY),
    ]),
    (Boj15653, &[
        (&[Limit10], "keeps-limit"), (&[Limit20], "fails-past-length"), (&[NoVisited], "repeats-work"),
        (&[Limit10, PlaysOnAfterBlue], ANY), (&[SilentForNoWin, SharesCell], ANY),
    ]),
];

#[rustfmt::skip]
const SNAKES: &[(snakes::Judge, Programs)] = &[
    (Boj16928, &[
        (&[IgnoresSnakes], "ignores-snakes"), (&[DeclinesLadder], "may-decline-a-ladder"), (&[DeclinesSnake], "may-decline-a-snake"),
        (&[DeclinesAny], "may-decline-any-jump"), (&[OnePass], "one-forward-pass"), (&[TwoPasses], "two-forward-passes"),
        (&[ThreePasses], "three-forward-passes"), (&[Greedy], "takes-furthest-move"), (&[JumpCostsRoll], "jump-costs-a-roll"),
        (&[FiveFaces], "rolls-1-to-5"), (&[StartsOnZero], "starts-on-square-0"), (&[UsesAStack], "depth-first-order"),
        (&[OverwritesCount], "overwrites-distance"), (&[CountsFromOne], "off-by-one"),
        (&[TestsTheLanding], "repeats-work"), (&[NoVisited], "repeats-work"), (&[NeverPops], "never-ends"),
        (&[RoomForTwenty], "fails-on-shape"), (&[OnlyFirstLadder], ANY), (&[ReadsNTwice], ANY),
        (&[OnlyLastSnake], ANY), (&[DropsLastSnake], ANY), (&[OnlyLastSnake, PrintsEachPop], ANY),
        (&[SevenFaces], ANY), (&[RollsBack], ANY), (&[AddsRollsUp], ANY), (&[BreaksAtJump], ANY), (&[BreaksAtVisited], ANY),
        (&[JumpsBackwards], ANY), (&[KeysAreText], ANY), (&[GoalIs99], ANY), (&[CountsPops], ANY), (&[MarksWrongStart], ANY),
        (&[SizeInLoop], ANY), (&[JumpsOnPop], ANY), (&[SizeInLoop, IgnoresSnakes], ANY), (&[BreaksAtJump, PrintsZeroForNoWin], ANY),
        (&[FiveFaces, IgnoresSnakes], ANY), (&[CountsFromOne, DeclinesSnake], ANY), (&[PrintsEachPop, OverwritesCount], ANY),
        (&[StartsOnZero, JumpCostsRoll], ANY), (&[OnePass, GoalIs99], ANY), (&[SevenFaces, DeclinesAny], ANY),
        (&[Prompts, NoVisited], ANY), (&[RoomForTwenty, IgnoresSnakes], ANY), (&[UsesAStack, FiveFaces], ANY),
        (&[TestsTheLanding, CountsFromOne], ANY), (&[DeclinesLadder, OverwritesCount], ANY),
        (&[JumpsBackwards, CountsFromOne], ANY), (&[AddsRollsUp, IgnoresSnakes], ANY),
    ]),
    (HackerRank, &[
        (&[KeepsJumps], "keeps-last-cases-jumps"), (&[PrintsZeroForNoWin], "prints-0-if-unreachable"),
        (&[PopsEmptyQueue], "no-way-misprinted"), (&[GoalBeforeJump], ANY),
        (&[KeepsJumps, PrintsZeroForNoWin], ANY), (&[DeclinesSnake, KeepsJumps], ANY), (&[OnePass, PrintsZeroForNoWin], ANY),
    ]),
    (LeetCode, &[
        (&[FollowsChain], "follows-chain-of-jumps"), (&[MarksJumpStart], "marks-jump-start-visited"),
        (&[NoTurningBack], "no-turning-back"), (&[RowsFromTheTop], "counts-rows-from-the-top"), (&[EndsOneLower], ANY),
        (&[NoTurningBack, MarksJumpStart], ANY), (&[RowsFromTheTop, FiveFaces], ANY), (&[FollowsChain, CountsFromOne], ANY),
        (&[MarksJumpStart, PrintsZeroForNoWin], ANY), (&[DeclinesAny, EndsOneLower], ANY), (&[OverwritesCount, FollowsChain], ANY),
    ]),
];

/// In hundredths.
const LEAST_POINTED_AT: usize = 85;

#[derive(Default)]
struct Tally {
    programs: usize,
    pointed_at: usize,
    faults: Vec<String>,
}

fn check<J: Learner>(judge: J, programs: Programs, seed: u64, tally: &mut Tally) {
    let stress = if seed == 1 { Stress::usual(judge) } else { Stress::new(judge, seed) };
    assert!(stress.of(&|test| judge.run(&[], test)).is_none(), "{judge:?}");
    for &(bugs, name) in programs {
        let label = format!("{judge:?} {bugs:?}, seed {seed}");
        let failure = stress.of(&|test| judge.run(bugs, test)).expect(&label);
        let findings = &failure.findings;
        let parts: Vec<_> = findings.iter().filter_map(|finding| finding.part).collect();
        let is_true = parts.iter().all(|part| bugs.iter().any(|bug| bug.parts().contains(part)));
        let is_named = name == ANY || findings.first().is_some_and(|first| first.name == name);
        // A known mistake alone must show on a board that can be worked through by hand.
        let is_small = J::is_small(failure.shown.boards())
            || findings.iter().all(|finding| finding.whole_mistake().is_none());
        if !is_true || !is_named || !is_small {
            tally.faults.push(format!("{label}: {findings:?} on {:?}", failure.shown));
        } else if parts.is_empty() {
            println!("no part: {label}: {findings:?}");
        }
        tally.programs += 1;
        tally.pointed_at += usize::from(is_true && !parts.is_empty());
    }
}

fn check_all<J: Learner>(corpus: &[(J, Programs)], seeds: std::ops::RangeInclusive<u64>) {
    for seed in seeds {
        let mut tally = Tally::default();
        corpus.iter().for_each(|&(judge, programs)| check(judge, programs, seed, &mut tally));
        println!("seed {seed}: {} of {}", tally.pointed_at, tally.programs);
        assert!(tally.faults.is_empty(), "{}", tally.faults.join("\n"));
        assert!(100 * tally.pointed_at >= LEAST_POINTED_AT * tally.programs);
    }
}

#[test]
#[ignore = "a sweep"]
fn marbles_findings_point_at_a_faulty_part_and_never_at_a_right_one() {
    check_all(MARBLES, 1..=1);
}

#[test]
#[ignore = "a sweep"]
fn snakes_findings_point_at_a_faulty_part_and_never_at_a_right_one() {
    check_all(SNAKES, 1..=1);
}

#[test]
#[ignore = "a long sweep"]
fn marbles_findings_do_so_on_four_more_seeds_for_a_release() {
    check_all(MARBLES, 2..=5);
}

#[test]
#[ignore = "a long sweep"]
fn snakes_findings_do_so_on_four_more_seeds_for_a_release() {
    check_all(SNAKES, 2..=5);
}
