//! A program that fails on boards of some shape or size.

use std::cmp::Ordering;

use puzzle_core::{marbles, snakes};

use super::contrast::Kind;
use crate::generate::{Part, Problem};
use crate::term::say;

const NAME: &str = "fails-on-shape";

pub fn of_marbles() -> Vec<Kind<marbles::Judge>> {
    let shaped = |clause, is_so: fn(Ordering) -> bool| {
        let hint = say!(
            "Look for a place where rows and columns, or N and M, are mixed up.";
            "행과 열, 또는 N과 M을 바꿔 쓴 곳이 없는지 확인하세요.");
        Kind::new(NAME, clause, move |board: &marbles::Board| {
            is_so(board.rows().cmp(&board.columns()))
        })
        .hinting(Part::Reading, hint)
    };
    let mut all = vec![
        shaped(say!("the grid is not square"; "보드가 정사각형이 아닐"), Ordering::is_ne),
        shaped(say!("the grid has more rows than columns"; "보드의 세로가 더 길"), Ordering::is_gt),
        shaped(say!("the grid has more columns than rows"; "보드의 가로가 더 길"), Ordering::is_lt),
    ];
    // Any fault needs some room to show, so smaller sizes mean nothing.
    for size in 8..=10 {
        let rows = say!("the grid has {size} rows or more"; "세로가 {size}칸 이상일");
        let columns = say!("the grid has {size} columns or more"; "가로가 {size}칸 이상일");
        all.push(at_least(size, rows, |board: &marbles::Board| board.rows().into()));
        all.push(at_least(size, columns, |board: &marbles::Board| board.columns().into()));
        all.push(with_a_side(size, |board: &marbles::Board| {
            board.rows().max(board.columns()).into()
        }));
    }
    all
}

pub fn of_snakes(judge: snakes::Judge) -> Vec<Kind<snakes::Judge>> {
    if judge.sides().is_some() { of_a_matrix() } else { of_lists() }
}

fn of_a_matrix() -> Vec<Kind<snakes::Judge>> {
    let side = |board: &snakes::Board| board.rules().goal().isqrt() as usize;
    let mut all = vec![
        Kind::new(NAME, say!("n is odd"; "n이 홀수일"), move |board| side(board) % 2 == 1),
        Kind::new(NAME, say!("n is even"; "n이 짝수일"), move |board| {
            side(board).is_multiple_of(2)
        }),
    ];
    all.extend((10..=20).map(|size| with_a_side(size, side)));
    all
}

fn of_lists() -> Vec<Kind<snakes::Judge>> {
    let ladders =
        |board: &snakes::Board| board.jumps().iter().filter(|jump| jump.is_ladder()).count();
    let snakes =
        |board: &snakes::Board| board.jumps().iter().filter(|jump| !jump.is_ladder()).count();
    let counts = say!(
        "Check that it reads N ladders and then M snakes."; "사다리를 N개, 뱀을 M개 읽는지 확인하세요.");
    let cases = say!(
        "Check that it reads every case, starts each one afresh, and prints a line for each.";
        "케이스를 모두 읽고, 매번 초기화하고, 한 줄씩 출력하는지 확인하세요.");
    let mut all = vec![
        Kind::new(NAME, say!("N and M differ"; "N과 M이 다를"), move |board| {
            ladders(board) != snakes(board)
        })
        .hinting(Part::Reading, counts),
        Kind {
            name: NAME,
            clause: say!("the input has several cases"; "테스트 케이스가 여러 개일"),
            hint: Some((Part::Reading, cases)),
            holds: Box::new(|test| test.boards().len() > 1),
        },
    ];
    for size in 8..=15 {
        all.push(at_least(
            size,
            say!("there are {size} ladders or more"; "사다리가 {size}개 이상일"),
            ladders,
        ));
        all.push(at_least(
            size,
            say!("there are {size} snakes or more"; "뱀이 {size}개 이상일"),
            snakes,
        ));
    }
    for size in 10..=30 {
        let clause = say!("there are {size} jumps or more"; "사다리와 뱀이 합쳐서 {size}개 이상일");
        all.push(at_least(size, clause, |board: &snakes::Board| board.jumps().len()));
    }
    all
}

fn with_a_side<J: Problem>(size: usize, side: fn(&J::Board) -> usize) -> Kind<J> {
    at_least(size, say!("a side has {size} cells or more"; "한 변이 {size}칸 이상일"), side)
}

fn at_least<J: Problem>(size: usize, clause: String, measure: fn(&J::Board) -> usize) -> Kind<J> {
    let hint = say!(
        "Check that its arrays, and the loops over them, are large enough for the largest input.";
        "배열의 크기와 반복문의 범위가 가장 큰 입력에도 충분한지 확인하세요.");
    Kind::new(NAME, clause, move |board| measure(board) >= size).hinting(Part::Reading, hint)
}
