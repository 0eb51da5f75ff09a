//! The snakes solvers, held against relaxation.

mod plain;

use proptest::prelude::*;
use puzzle_core::snakes::{
    Board, BoardError, Ending, Judge, Jump, Outcome, Rules, RulesError, Story, Violation,
    fewest_rolls, shortest_route, solve, square_at,
};

/// Boards on both sides of the bit set's 127 squares, with chains and shared ends.
fn boards() -> impl Strategy<Value = Board> {
    let goal = prop_oneof![3..30u32, Just(100), 125..131u32, 131..300u32];
    (0..2u32, goal, prop_oneof![1..8u32, 90..101u32]).prop_flat_map(|(start, goal, die)| {
        let jumps =
            prop::collection::btree_map(start + 1..goal, start..=goal, 0..goal as usize / 2);
        jumps.prop_map(move |jumps| {
            let jumps: Vec<Jump> = jumps.into_iter().map(|(from, to)| Jump { from, to }).collect();
            Board::new(Rules::new(start, goal, die).unwrap(), &jumps).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(plain::seeded(1000))]

    #[test]
    fn all_solvers_agree_with_relaxation(board in boards()) {
        let expected = plain::snakes::solve(&board);
        prop_assert_eq!(fewest_rolls(&board), expected.as_ref().map(Vec::len));
        prop_assert_eq!(&shortest_route(&board), &expected);
        let route = solve(&board);
        prop_assert_eq!(&route, &expected);
        prop_assert!(route.is_none_or(|route| plain::snakes::wins(&board, &route)));
    }

    #[test]
    fn every_explanation_is_true(board in boards()) {
        let (story, rules) = (Story::explain(&board), board.rules());
        let mut at = rules.start();
        for step in &story.steps {
            prop_assert_eq!((step.from, step.landed), (at, at + u32::from(step.roll)));
            prop_assert_eq!(step.jump(), board.jumps().iter().copied().find(|jump| jump.from == step.landed));
            at = plain::snakes::step(&board, at, step.roll).unwrap();
            prop_assert_eq!(step.to, at);
        }
        if let Some(route) = plain::snakes::solve(&board) {
            prop_assert_eq!(story.steps.iter().map(|step| step.roll).collect::<Vec<_>>(), route);
            prop_assert_eq!(story.ending, Ending::Shortest);
        } else {
            prop_assert_eq!(story.ending, Ending::Barred(at + 1..=at + u32::from(rules.die())));
            prop_assert!((1..=rules.die()).all(|roll| plain::snakes::step(&board, at, roll).unwrap() <= at));
        }
    }
}

fn board(rules: Rules, pairs: &[(u32, u32)]) -> Result<Board, BoardError> {
    Board::new(rules, &pairs.iter().map(|&(from, to)| Jump { from, to }).collect::<Vec<_>>())
}

fn classic(pairs: &[(u32, u32)]) -> Result<Board, BoardError> {
    board(Rules::CLASSIC, pairs)
}

#[test]
fn rules_have_exact_limits() {
    assert!(Rules::new(0, 1, 1).is_ok());
    assert!(Rules::new(1, 1_000_000, 100).is_ok());
    assert_eq!(Rules::new(2, 100, 6), Err(RulesError::Start));
    assert_eq!(Rules::new(1, 1, 6), Err(RulesError::TooFewSquares));
    assert_eq!(Rules::new(1, 1_000_001, 6), Err(RulesError::TooManySquares));
    assert_eq!(Rules::new(1, 100, 0), Err(RulesError::Die));
    assert_eq!(Rules::new(1, 100, 101), Err(RulesError::Die));
}

#[test]
fn the_constructor_names_the_jump_at_fault() {
    let off_board = |square| Err(BoardError::OffBoard { index: 1, square, goal: 100 });
    assert_eq!(classic(&[(2, 3), (4, 101)]), off_board(101));
    assert_eq!(classic(&[(2, 3), (0, 5)]), off_board(0));
    assert_eq!(classic(&[(1, 5)]), Err(BoardError::FromStart { index: 0, square: 1 }));
    let conflict = BoardError::Conflict { index: 2, first: 1, square: 4 };
    assert_eq!(classic(&[(2, 3), (4, 4), (4, 9)]), Err(conflict));
}

#[test]
fn order_repeats_and_jumps_in_place_change_nothing() {
    assert_eq!(classic(&[(9, 2), (4, 40), (7, 7), (9, 2)]), classic(&[(4, 40), (9, 2)]));
    assert_ne!(classic(&[(4, 40)]), classic(&[(4, 41)]));
}

#[test]
fn each_judge_has_its_own_constraints() {
    let verdicts = |board: Result<Board, _>| {
        let board = board.unwrap();
        [Judge::Boj16928, Judge::HackerRank, Judge::LeetCode].map(|judge| judge.check(&board).err())
    };
    let listed = |violation| [Some(violation), Some(violation), None];
    let ladders = |count: u32| {
        (2..2 + count).map(|from| (from, from + 30)).chain([(90, 80)]).collect::<Vec<_>>()
    };
    assert_eq!(verdicts(classic(&ladders(15))), [None; 3]);
    assert_eq!(verdicts(classic(&ladders(16))), listed(Violation::Count));
    assert_eq!(verdicts(classic(&ladders(0))), listed(Violation::Count));
    assert_eq!(verdicts(classic(&[(2, 9)])), listed(Violation::Count));
    let shared = Violation::SharedEnd(Jump { from: 50, to: 9 }, 9);
    assert_eq!(verdicts(classic(&[(2, 9), (50, 9)])), listed(shared));
    let to_goal = Violation::EndOutOfRange(Jump { from: 2, to: 100 });
    assert_eq!(verdicts(classic(&[(2, 100), (50, 1)])), [Some(to_goal), None, None]);
    let barred: Vec<_> = (94..100).map(|from| (from, from - 50)).chain([(2, 3)]).collect();
    assert_eq!(verdicts(classic(&barred)), [Some(Violation::Unreachable), None, None]);

    let leetcode = |goal| verdicts(board(Rules::new(1, goal, 6).unwrap(), &[]))[2];
    assert_eq!([4, 400, 441].map(leetcode), [None, None, Some(Violation::Side)]);
    assert_eq!(verdicts(board(Rules::new(1, 99, 6).unwrap(), &[])), [Some(Violation::Rules); 3]);
}

#[test]
fn a_played_route_ends_where_it_goes_wrong() {
    let board = classic(&[(2, 97)]).unwrap();
    for (route, steps, outcome) in [
        (&[1, 3][..], 2, Outcome::Wins),
        (&[1, 2], 2, Outcome::StopsShort),
        (&[1, 4, 3], 1, Outcome::Unplayable(4)),
        (&[7], 0, Outcome::Unplayable(7)),
        (&[0], 0, Outcome::Unplayable(0)),
        (&[1, 3, 1, 1, 1], 2, Outcome::GoesOn(3)),
    ] {
        let story = Story::play(&board, route);
        assert_eq!(
            (story.steps.len(), story.ending),
            (steps, Ending::Played { outcome, shortest: Some(2) })
        );
    }
}

#[test]
fn each_judge_has_its_name_and_its_count_of_cases() {
    let judges: Vec<_> = Judge::ALL.iter().map(|judge| (judge.name(), judge.max_cases())).collect();
    assert_eq!(judges, [("16928", 1), ("hackerrank", 10), ("leetcode", 1)]);
}

#[test]
fn squares_wind_up_the_board() {
    let rows = [2, 1, 0].map(|row| [0, 1, 2].map(|column| square_at(row, column, 3)));
    assert_eq!(rows, [[7, 8, 9], [6, 5, 4], [1, 2, 3]]);
}

#[test]
fn only_a_jump_that_goes_up_is_a_ladder() {
    assert_eq!([4, 5, 6].map(|to| Jump { from: 5, to }.is_ladder()), [false, false, true]);
}
