//! The mix from outside, against programs that are written apart from its models.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::convert::Infallible;

use puzzle_core::marbles::{self, Tilt};
use puzzle_core::snakes::{self, Jump, Rules};

use super::learner::{Bug, Learner};
use super::plain;
use super::plain::marbles::Grid;
use crate::generate::climb::{GaveUp, with_answer};
use crate::generate::coverage::{Caught, Coverage};
use crate::generate::mix::Mix;
use crate::generate::problem::Problem;
use crate::generate::shrink::shrink;
use crate::generate::test::Test;

fn grid(board: &marbles::Board) -> Grid {
    Grid {
        columns: board.columns().into(),
        cells: board.positions().map(|at| board.cell(at)).collect(),
    }
}

fn tilts(board: &marbles::Board) -> Option<usize> {
    grid(board).solve().map(|route| route.len())
}

fn rolls(board: &snakes::Board) -> Option<usize> {
    plain::snakes::solve(board).map(|route| route.len())
}

fn line(moves: Option<usize>) -> String {
    moves.map_or("-1\n".into(), |moves| format!("{moves}\n"))
}

/// The first failure, shrunk.
fn shrunk<J: Problem>(problem: J, program: impl Fn(&Test<J>) -> String) -> Test<J> {
    let fails = |test: &Test<J>| !test.accepts(&program(test));
    let failed = Mix::new(problem, 3).take(500).find(fails).expect("a failure");
    let Ok(small) = shrink(failed, |tests| Ok::<_, Infallible>(tests.iter().position(fails)));
    assert!(fails(&small));
    small
}

#[test]
fn a_constant_gets_the_smallest_board() {
    assert!(shrunk(marbles::Judge::Boj13460, |_| "0".into()).boards()[0].positions().count() <= 16);
    assert_eq!(shrunk(snakes::Judge::Boj16928, |_| "0".into()).boards()[0].jumps().len(), 2);
    let small = shrunk(snakes::Judge::LeetCode, |_| "0".into());
    assert_eq!(small.boards(), [snakes::Board::new(Rules::new(1, 4, 6).unwrap(), &[]).unwrap()]);
}

#[test]
fn a_bug_of_the_largest_boards_keeps_its_size() {
    let small = shrunk(snakes::Judge::Boj16928, |test| {
        let (ladders, snakes): (Vec<Jump>, Vec<Jump>) =
            test.boards()[0].jumps().iter().partition(|jump| jump.is_ladder());
        let kept = [&ladders[..], &snakes[..snakes.len().min(14)]].concat();
        line(rolls(&snakes::Board::new(Rules::CLASSIC, &kept).unwrap()))
    });
    assert!((16..=20).contains(&small.boards()[0].jumps().len()), "{small:?}");
}

#[test]
fn cases_that_play_no_part_are_dropped() {
    let has_full_board =
        |test: &Test<snakes::Judge>| test.boards().iter().any(|board| board.jumps().len() == 30);
    let failed = Mix::new(snakes::Judge::HackerRank, 0)
        .find(|test| test.boards().len() == 10 && has_full_board(test));
    let Ok(small) =
        shrink(failed.unwrap(), |tests| Ok::<_, Infallible>(tests.iter().position(has_full_board)));
    assert_eq!(small.boards().len(), 1);
}

#[test]
fn a_large_board_that_cannot_be_cut_is_swapped_for_a_small_one() {
    let cells = |test: &Test<marbles::Judge>| test.boards()[0].positions().count();
    let mut boards = with_answer(marbles::Judge::Boj13460, Some(30), 0).map(Result::unwrap);
    let large = boards.find(|test| cells(test) == 100).unwrap();
    let fails = |test: &Test<_>| *test == large || cells(test) <= 49;
    let Ok(small) =
        shrink(large.clone(), |tests| Ok::<_, Infallible>(tests.iter().position(fails)));
    assert!(cells(&small) <= 49);
}

/// The mix, checked to be allowed, rightly answered and free of repeats.
fn boards<J: Problem>(
    problem: J,
    answer: impl Fn(&J::Board) -> Option<usize>,
) -> Vec<Vec<J::Board>> {
    let tests: Vec<_> = Mix::new(problem, 5).take(500).collect();
    assert_eq!(tests.iter().collect::<HashSet<_>>().len(), 500);
    for test in &tests {
        assert_eq!(Test::new(problem, test.boards().to_vec()).as_ref(), Some(test));
        assert_eq!(
            test.expected(),
            test.boards().iter().map(|board| line(answer(board))).collect::<String>()
        );
    }
    tests.iter().map(|test| test.boards().to_vec()).collect()
}

#[test]
fn the_marbles_mix_has_every_distance_and_extreme_size() {
    let boards = boards(marbles::Judge::Boj15653, tilts).concat();
    let distances: BTreeSet<_> = boards.iter().map(tilts).collect();
    assert!(
        (1..=14).map(Some).chain([None]).all(|tilts| distances.contains(&tilts))
            && distances.last() > Some(&Some(25))
    );
    let sizes: BTreeSet<_> = boards.iter().map(|board| (board.rows(), board.columns())).collect();
    assert!(
        [(3, 5), (5, 3), (4, 4), (3, 10), (10, 3), (10, 10)]
            .iter()
            .all(|size| sizes.contains(size))
    );
    assert!(boards[..14].iter().all(|board| board.positions().count() <= 49));
}

#[test]
fn the_snakes_mixes_reach_both_ends_of_every_range() {
    let baekjoon = boards(snakes::Judge::Boj16928, rolls).concat();
    let distances: BTreeSet<_> = baekjoon.iter().filter_map(rolls).collect();
    assert!((2..=18).all(|rolls| distances.contains(&rolls)));
    assert!([2, 30].iter().all(|&count| baekjoon.iter().any(|board| board.jumps().len() == count)));

    let hackerrank = boards(snakes::Judge::HackerRank, rolls);
    assert!([1, 10].iter().all(|&count| hackerrank.iter().any(|cases| cases.len() == count)));
    let jumps: Vec<Jump> =
        hackerrank.iter().flatten().flat_map(|board| board.jumps().to_vec()).collect();
    assert!([1, 100].iter().all(|&end| jumps.iter().any(|jump| jump.to == end)));

    let goals: BTreeSet<_> = boards(snakes::Judge::LeetCode, rolls)
        .concat()
        .iter()
        .map(|board| board.rules().goal())
        .collect();
    assert_eq!((goals.first(), goals.last()), (Some(&4), Some(&400)));
}

/// Whether a search that tests the square landed on, but marks only the jump's end, pushes so many.
fn requeues(board: &snakes::Board, entries: u64) -> bool {
    let (goal, mut pushed) = (board.rules().goal(), 0);
    let (mut level, mut marked) = (BTreeMap::from([(1, 1)]), BTreeSet::from([1]));
    while pushed < entries && !level.is_empty() {
        let mut next = BTreeMap::new();
        for (from, copies) in level {
            for roll in (1..=6).filter(|&roll| from + u32::from(roll) <= goal) {
                let (landed, to) =
                    (from + u32::from(roll), plain::snakes::step(board, from, roll).unwrap());
                if to == goal {
                    return false;
                }
                if !marked.contains(&landed) {
                    marked.insert(to);
                    *next.entry(to).or_insert(0) += if to == landed { 1 } else { copies };
                }
            }
        }
        pushed += next.values().sum::<u64>();
        level = next;
    }
    pushed >= entries
}

#[test]
#[ignore = "a long sweep"]
fn the_first_150_boards_strain_queues_and_caps() {
    assert_strained(0..1);
}

#[test]
#[ignore = "a long sweep"]
fn they_do_so_on_20_seeds() {
    assert_strained(1..20);
}

fn assert_strained(seeds: std::ops::Range<u64>) {
    fn has<J: Problem>(problem: J, seed: u64, wanted: impl Fn(&J::Board) -> bool) -> bool {
        Mix::new(problem, seed).take(150).any(|test| test.boards().iter().any(&wanted))
    }
    for seed in seeds {
        for &judge in snakes::Judge::ALL {
            assert!(
                has(judge, seed, |board| board.jumps().len() <= 30
                    && requeues(board, 100_000_000)
                    && rolls(board).is_some()),
                "{judge:?} {seed}"
            );
        }
        assert!(has(snakes::Judge::LeetCode, seed, cycles), "{seed}");
        assert!(has(marbles::Judge::Boj15653, seed, |board| tilts(board) >= Some(45)), "{seed}");
        assert!(
            has(snakes::Judge::LeetCode, seed, |board| snakes::fewest_rolls(board) >= Some(390)),
            "{seed}"
        );
    }
}

/// Where each roll ends, and how many squares its jump gains.
fn moves(board: &snakes::Board, from: u32) -> impl Iterator<Item = (u32, i64)> {
    (1..=6).filter_map(move |roll| {
        let to = plain::snakes::step(board, from, roll)?;
        Some((to, i64::from(to) - i64::from(from + u32::from(roll))))
    })
}

/// A search whose queue is a ring of 32 entries.
fn with_a_small_ring(board: &snakes::Board) -> Option<usize> {
    let (mut ring, mut head, mut tail) = ([1; 32], 0, 1);
    let mut rolls = BTreeMap::from([(1, 0)]);
    while head < tail {
        let from = ring[head % 32];
        head += 1;
        for (to, _) in moves(board, from) {
            if !rolls.contains_key(&to) {
                rolls.insert(to, rolls[&from] + 1);
                ring[tail % 32] = to;
                tail += 1;
            }
        }
    }
    rolls.get(&board.rules().goal()).copied()
}

fn in_five_passes(board: &snakes::Board) -> Option<usize> {
    let (goal, mut rolls) = (board.rules().goal(), BTreeMap::from([(1, 0)]));
    for from in (0..5).flat_map(|_| 1..goal) {
        let Some(&before) = rolls.get(&from) else { continue };
        for (to, _) in moves(board, from) {
            let known = rolls.entry(to).or_insert(usize::MAX);
            *known = (before + 1).min(*known);
        }
    }
    rolls.get(&goal).copied()
}

/// The fewest rolls with at most so many ladders, and no snake longer than this.
fn within_caps(board: &snakes::Board, most_ladders: u32, longest_snake: i64) -> Option<usize> {
    let mut level = BTreeSet::from([(1, 0)]);
    (1..100).find(|_| {
        let next = |&(from, ladders): &(u32, u32)| {
            let allowed = moves(board, from).filter(|&(_, gain)| gain >= -longest_snake);
            allowed.map(move |(to, gain)| (to, ladders + u32::from(gain > 0)))
        };
        level =
            level.iter().flat_map(next).filter(|&(_, ladders)| ladders <= most_ladders).collect();
        level.iter().any(|&(square, _)| square == board.rules().goal())
    })
}

#[test]
#[ignore = "a long sweep"]
fn the_default_boards_catch_rare_faults_on_20_seeds() {
    type Program = fn(&snakes::Board) -> Option<usize>;
    let programs: [(&str, Program); 4] = [
        ("a small ring", with_a_small_ring),
        ("five passes", in_five_passes),
        ("ten ladders at most", |board| within_caps(board, 10, i64::MAX)),
        ("no long snakes", |board| within_caps(board, u32::MAX, 40)),
    ];
    for &judge in snakes::Judge::ALL {
        for seed in 1..=20 {
            let mut uncaught = programs.to_vec();
            for test in Mix::new(judge, seed).take(500) {
                let is_right = |program: Program| {
                    test.boards().iter().all(|board| program(board) == rolls(board))
                };
                uncaught.retain(|&(_, program)| is_right(program));
                if uncaught.is_empty() {
                    break;
                }
            }
            assert_eq!(uncaught.first().map(|&(name, _)| name), None, "{judge:?}, seed {seed}");
        }
    }
}

#[test]
fn a_matrix_is_shrunk_to_a_small_n() {
    let judge = snakes::Judge::LeetCode;
    for bug in [Bug::MarksJumpStart, Bug::NoTurningBack, Bug::FollowsChain, Bug::DeclinesSnake] {
        let small = shrunk(judge, |test| judge.run(&[bug], test).output);
        assert!(small.boards()[0].rules().goal() <= 16, "{bug:?}: {small:?}");
    }
}

/// Whether the levels of a search with no visited set never come to rest, nor to the goal.
fn cycles(board: &snakes::Board) -> bool {
    let next = |level: &BTreeSet<u32>| {
        Some(
            level
                .iter()
                .flat_map(|&from| {
                    (1..=6).filter_map(move |roll| plain::snakes::step(board, from, roll))
                })
                .collect(),
        )
    };
    rolls(board).is_none() && {
        let late: Vec<_> =
            std::iter::successors(Some(BTreeSet::from([1])), next).skip(500).take(2).collect();
        late[0] != late[1]
    }
}

#[test]
fn chosen_answers_are_true_distinct_or_refused() {
    fn check<J: Problem>(problem: J, moves: Option<usize>, answer: fn(&J::Board) -> Option<usize>) {
        let tests: HashSet<_> =
            with_answer(problem, moves, 1).take(3).map(Result::unwrap).collect();
        assert_eq!(tests.len(), 3);
        assert!(tests.iter().all(|test| answer(&test.boards()[0]) == moves
            && Test::new(problem, test.boards().to_vec()).is_some()));
    }
    [None, Some(1), Some(11), Some(30), Some(70)]
        .into_iter()
        .for_each(|moves| check(marbles::Judge::Boj13460, moves, tilts));
    [Some(2), Some(18)].into_iter().for_each(|moves| check(snakes::Judge::Boj16928, moves, rolls));
    [None, Some(1)].into_iter().for_each(|moves| check(snakes::Judge::HackerRank, moves, rolls));
    [None, Some(60), Some(394)]
        .into_iter()
        .for_each(|moves| check(snakes::Judge::LeetCode, moves, rolls));

    let impossible = Some(Some(GaveUp::Impossible));
    for moves in [Some(0), Some(3907)] {
        assert_eq!(
            with_answer(marbles::Judge::Boj13460, moves, 1).next().map(Result::err),
            impossible
        );
    }
    for moves in [None, Some(1), Some(100)] {
        assert_eq!(
            with_answer(snakes::Judge::Boj16928, moves, 1).next().map(Result::err),
            impossible
        );
    }
}

#[test]
fn any_shortest_route_is_right_and_nothing_else() {
    let grid = Grid::parse("###### #R.#B# #.O### ######");
    assert!(grid.wins(&[Tilt::Right, Tilt::Down]));
    let test = Test::new(marbles::Judge::Boj15644, vec![grid.board()]).unwrap();
    for right in ["2\nDR\n", " 2 \r\nRD"] {
        assert!(test.accepts(right), "{right}");
    }
    for wrong in ["", "2", "2 RR", "2 rd", "2 URD", "3 URD", "3 RD", "2 RD 2", "-1"] {
        assert!(!test.accepts(wrong), "{wrong}");
    }
    assert_eq!(Test::new(marbles::Judge::Boj15644, vec![Grid::parse("RBO").board()]), None);
    assert_eq!(Test::new(marbles::Judge::Boj15644, vec![grid.board(); 2]), None);
}

#[test]
fn coverage_tells_caught_from_partly_caught_and_missed() {
    let judge = marbles::Judge::Boj13460;
    let mut coverage = Coverage::new(judge);
    // Blue leads red into the hole, so a program that stops when red falls first still gets it right.
    coverage.add(&Test::new(judge, vec![Grid::parse("##### #RBO# #####").board()]).unwrap());
    let caught = |coverage: &Coverage<_>, name| {
        coverage.caught().find(|(mistake, _)| *mistake == name).unwrap().1
    };
    assert_eq!(caught(&coverage, "both-fall-wins"), Caught::Sometimes);
    assert_eq!(caught(&coverage, "no-limit"), Caught::Never);
    coverage.add(&Test::new(judge, vec![Grid::parse("##### #BRO# #####").board()]).unwrap());
    assert_eq!(caught(&coverage, "both-fall-wins"), Caught::Always);
}
