//! A marbles program that fails where something can happen in play.

use puzzle_core::marbles::{Board, Judge, Step, Tilt, search, step_from};

use super::contrast::Kind;
use super::tilt_events::{blue_falls, both_fall, marbles_meet};
use crate::generate::{Part, Problem};
use crate::stress::judged::{JudgedRun, Miscount};
use crate::term::say;

pub const NAME: &str = "fails-when";

/// A faulty visited set also shows only where much can happen. But it can only lose routes, and never a
/// route of one tilt.
pub fn may_explain(failed: &JudgedRun<Judge>) -> bool {
    let invents_a_route = failed.miscount() == Some(Miscount::TooLow) && !failed.is_true_length();
    invents_a_route || failed.board().and_then(Judge::fewest) == Some(1)
}

pub fn kinds(judge: Judge) -> Vec<Kind<Judge>> {
    let when = |clause, event: fn(&Step) -> bool| {
        Kind::new(NAME, clause, move |board| can_happen(judge, board, event))
    };
    let meet = say!(
        "Follow such a tilt through your code. The marble behind must stop right next to the other.";
        "그런 기울이기로 코드를 따라가 보세요. 뒤의 구슬은 앞 구슬 바로 옆에 멈춰야 합니다.");
    let both = say!(
        "Check that such a tilt loses, whichever marble falls first.";
        "어느 구슬이 먼저 빠지든 실패로 처리하는지 확인하세요.");
    let blue = say!(
        "Check that it skips just that tilt, and goes on with the search.";
        "그 방향만 건너뛰고 탐색을 이어 가는지 확인하세요.");
    vec![
        when(say!("the marbles can meet"; "두 구슬이 만날 수 있을"), marbles_meet)
            .hinting(Part::Collisions, meet),
        when(
            say!("both marbles can fall in one tilt"; "한 번에 두 구슬이 다 빠질 수 있을"),
            both_fall,
        )
        .hinting(Part::Hole, both),
        when(say!("blue can fall"; "파란 구슬이 빠질 수 있을"), blue_falls)
            .hinting(Part::Hole, blue),
    ]
}

/// Whether it happens in any tilt that a search tries before it ends.
fn can_happen(judge: Judge, board: &Board, event: fn(&Step) -> bool) -> bool {
    let search = search(board, judge.max_tilts());
    let mut expanded = search.levels().iter().rev().skip(1).flatten();
    expanded.any(|&from| Tilt::ALL.iter().any(|&tilt| event(&step_from(board, from, tilt))))
}
