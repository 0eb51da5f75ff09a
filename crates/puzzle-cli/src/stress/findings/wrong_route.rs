//! A right count with a route that does not win, for the judge that wants one.

use puzzle_core::marbles::{Judge, Outcome, Tilt, replay};

use super::finding::{Finding, quote, quoted};
use super::tilt_events::best_tilts;
use crate::generate::{Part, Problem, after, orders, route_of};
use crate::solve::direction;
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Check, Checked, Lab, Role, Unproved, WRONG, require};
use crate::term::{count, ordinal, say};

pub const MISSPELT: Check<Judge> = Check(WRONG, Role::Whole, is_misspelt);
pub const ASTRAY: Check<Judge> = Check(WRONG, Role::Clue, goes_astray);

const NAME: &str = "first-wrong-step";

/// Fewer routes might all come right by chance, under one of so many spellings.
const LEAST_ROUTES: usize = 8;

/// What follows the count, in a failure whose count is right.
fn printed_route(run: &JudgedRun<Judge>) -> Option<&str> {
    let [(expected, printed)] = run.numbers()?[..] else { return None };
    (run.test.problem().wants_route() && expected == printed && expected > 0)
        .then(|| run.answer.split_ascii_whitespace().nth(1).unwrap_or_default())
}

/// Every false route wins once it is read backwards, or with other letters.
pub fn is_misspelt(lab: &mut Lab<Judge>) -> Checked<Judge> {
    require(printed_route(&lab.failed).is_some())?;
    let with_right_counts = lab.failures().filter_map(|run| run.board().zip(printed_route(run)));
    let routes: Option<Vec<_>> =
        with_right_counts.map(|(board, printed)| Some((board, route_of(printed)?))).collect();
    let routes = routes.filter(|routes| routes.len() >= LEAST_ROUTES).ok_or(Unproved::Refuted)?;
    let mut respellings = [false, true]
        .into_iter()
        .flat_map(|is_backwards| orders().map(move |meant| (is_backwards, meant)));
    let wins_all = |&(is_backwards, meant): &(bool, [Tilt; 4])| {
        routes.iter().all(|(board, route)| {
            let mut route: Vec<Tilt> = route.iter().map(|&tilt| meant[tilt as usize]).collect();
            if is_backwards {
                route.reverse();
            }
            replay(board, &route, None).1 == Outcome::Wins
        })
    };
    let (is_backwards, meant) = respellings.find(wins_all).ok_or(Unproved::Refuted)?;
    let has_other_letters = meant != Tilt::ALL;
    require(is_backwards || has_other_letters)?;
    Ok(misspelt(is_backwards, has_other_letters).into())
}

/// The first tilt of its route that is on no shortest one.
pub fn goes_astray(lab: &mut Lab<Judge>) -> Checked<Judge> {
    let (printed, start) =
        printed_route(&lab.failed).zip(lab.failed.board()).ok_or(Unproved::Refuted)?;
    let Some(route) = route_of(printed).filter(|route| !route.is_empty()) else {
        return Ok(no_route(&quote(printed)).into());
    };
    if Some(route.len()) != Judge::fewest(start) {
        return Ok(wrong_length(route.len()).into());
    }
    // With a fault in its tilts, a right count beside a false route would be luck.
    require(lab.failures().all(|run| printed_route(run).is_some()))?;
    let mut board = start.clone();
    for (&tilt, number) in route.iter().zip(1..) {
        if !best_tilts(&board).contains(&tilt) {
            return Ok(astray(number, tilt).into());
        }
        board = after(&board, tilt).ok_or(Unproved::Refuted)?;
    }
    Err(Unproved::Refuted)
}

pub fn misspelt(is_backwards: bool, has_other_letters: bool) -> Finding {
    let text = match (is_backwards, has_other_letters) {
        (true, false) => say!(
            "Your program prints the route backwards. Reverse it before you print it. Every wrong route that we saw wins when it is read from the end.";
            "경로를 거꾸로 출력합니다. 뒤집어서 출력하세요. 틀린 경로를 끝에서부터 읽으면 모두 정답입니다."),
        (false, _) => say!(
            "Your program prints the wrong letters for its tilts. Check which letter goes with each direction. Every wrong route that we saw wins once its letters are swapped.";
            "방향과 맞지 않는 글자를 출력합니다. 방향마다 어떤 글자를 쓰는지 확인하세요. 틀린 경로의 글자만 바꾸면 모두 정답입니다."),
        (true, true) => say!(
            "Your program prints the route backwards, and with the wrong letters. Reverse it, and check which letter goes with each direction.";
            "경로를 거꾸로 출력하고, 글자도 방향과 맞지 않습니다. 경로를 뒤집고, 방향마다 어떤 글자를 쓰는지 확인하세요."),
    };
    Finding::new(NAME, text).about(Part::Printing)
}

pub fn no_route(printed: &str) -> Finding {
    let text = say!(
            "Your program's count is right, but then it prints {}. Print the route as one word of the capitals U, D, L and R.", quoted(printed);
            "횟수는 맞지만 그 뒤의 출력이 경로가 아닙니다({}). 대문자 U, D, L, R만 붙여 쓴 경로를 출력하세요.", quoted(printed));
    Finding::new("no-route", text).about(Part::Printing)
}

pub fn astray(number: usize, tilt: Tilt) -> Finding {
    let text = say!(
            "Your program's count is right, but its route is not. Give each entry of the queue its own copy of the route. Tilt {number} here, {}, is not on any shortest route.", direction(tilt);
            "횟수는 맞지만 경로가 틀립니다. 큐의 원소마다 경로를 따로 저장하세요. 이 경로의 {} 이동인 {} 기울이기는 어떤 최단 경로에도 없습니다.", ordinal(number), direction(tilt));
    Finding::new(NAME, text).about(Part::Printing)
}

pub fn wrong_length(tilts: usize) -> Finding {
    let text = say!(
            "Your program's count is right, but its route has {}. Add each tilt to the route once, including the winning one.", count(tilts, "tilt");
            "횟수는 맞지만 출력한 경로는 {tilts}글자입니다. 마지막 기울이기까지 경로에 한 번씩만 넣으세요.");
    Finding::new(NAME, text).about(Part::Printing)
}
