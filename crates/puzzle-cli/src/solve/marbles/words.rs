//! A marbles story in words.

use puzzle_core::marbles::{Board, Ending, Motion, Outcome, Pos, Step, Stop, Story, Tilt};

use crate::solve::story::{Move, Narration, Played, played};
use crate::term::{count, join, ordinal, say, times};

pub fn start() -> String {
    say!("start"; "시작")
}

pub fn direction(tilt: Tilt) -> String {
    match tilt {
        Tilt::Up => say!("up (U)"; "위쪽(U)"),
        Tilt::Down => say!("down (D)"; "아래쪽(D)"),
        Tilt::Left => say!("left (L)"; "왼쪽(L)"),
        Tilt::Right => say!("right (R)"; "오른쪽(R)"),
    }
}

/// What red did, and what blue did.
pub fn events(step: &Step) -> [String; 2] {
    let tell = |marble: &str, other: &str, motion: Motion| match (motion.stop, motion.distance()) {
        (Stop::Hole, _) => say!("{marble} falls in"; "{marble}이 구멍에 빠짐"),
        (Stop::Wall, 0) => say!("{marble} stays"; "{marble}은 그대로"),
        (Stop::Wall, cells) => say!("{marble} rolls {cells}"; "{marble}이 {cells}칸 이동"),
        (Stop::Marble, 0) => {
            say!("{marble} stays, held by {other}"; "{marble}은 그대로, {other}에 막힘")
        }
        (Stop::Marble, cells) => say!("{marble} rolls {cells}, stopped by {other}";
             "{marble}이 {cells}칸 이동, {other}에 막힘"),
    };
    let (red, blue) = (say!("red"; "빨강"), say!("blue"; "파랑"));
    [tell(&red, &blue, step.red), tell(&blue, &red, step.blue)]
}

/// The cells that the first frame marks with a `+`.
pub fn marked(story: &Story) -> &[Pos] {
    match &story.ending {
        Ending::RedNeverFalls { rests, .. } => rests,
        _ => &[],
    }
}

pub fn narrate(board: &Board, story: &Story) -> Narration {
    let step = |step: &Step| {
        let (tilt, [red, blue]) = (step.tilt, events(step));
        say!("tilt {}: {red}; {blue}", direction(tilt);
             "{} 기울이기: {red}; {blue}", direction(tilt))
    };
    let steps: Vec<String> = story.steps.iter().map(step).collect();
    let (tilts, route) = (steps.len(), join(story.steps.iter().map(|step| step.tilt), ""));
    let (title, reason) = match story.ending {
        Ending::Shortest => (
            say!("Red escapes in {}: {route}", count(tilts, "tilt");
                 "{} 기울이면 빨간 구슬이 탈출합니다: {route}", times(tilts)),
            say!("Red is in and blue is not. No route is shorter.";
                 "빨간 구슬만 빠졌습니다. 이보다 짧은 경로는 없습니다."),
        ),
        Ending::OverLimit(limit) => (
            say!("-1: needs {}, over the limit of {limit}", count(tilts, "tilt");
                 "-1: {} 기울여야 해서 {limit}번 제한을 넘습니다", times(tilts)),
            say!("The shortest route is {route}, which is over the limit of {limit}.";
                 "최단 경로({route})가 {limit}번 제한보다 깁니다."),
        ),
        Ending::BlueFallsToo => (
            say!("-1: blue always falls too"; "-1: 항상 파란 구슬도 함께 빠집니다"),
            say!("Every tilt that drops red drops blue as well, which loses. {route} is the quickest example.";
                 "빨간 구슬이 빠질 때마다 파란 구슬도 빠지므로 실패입니다. 가장 짧은 예: {route}"),
        ),
        Ending::RedNeverFalls { .. } => (
            say!("-1: red never reaches the hole";
                 "-1: 빨간 구슬이 구멍에 닿지 못합니다"),
            where_red_rests(board, story),
        ),
        Ending::NoWinWithin(limit) => (
            say!("-1: no win within {}", count(limit as usize, "tilt");
                 "-1: {limit}번 안에는 성공할 수 없습니다"),
            say!("Looking further would go over the limit on positions searched (--max-states).";
                 "더 살펴보면 탐색할 상태 수의 제한(--max-states)을 넘습니다."),
        ),
        Ending::Played { outcome, shortest } => {
            return played(Move::Tilt, steps, how_it_ends(story, outcome), shortest);
        }
    };
    let mut verdict = vec![reason];
    if let Ending::RedNeverFalls { blue_falls: true, .. } = story.ending {
        verdict.push(say!("Only blue can fall, as after {route}, and that ends the game.";
             "빠질 수 있는 것은 파란 구슬뿐이고(예: {route}), 그러면 게임이 끝납니다."));
    }
    Narration { title, steps, verdict }
}

fn where_red_rests(board: &Board, story: &Story) -> String {
    let (start, rests) = (board.start(), marked(story));
    // The tilt that drops blue may take red somewhere else.
    let red = match story.steps.last().is_some_and(|step| !rests.contains(&step.red.to)) {
        true => say!("While blue is on the board, red"; "파란 구슬이 남아 있는 동안 빨간 구슬은"),
        false => say!("Red"; "빨간 구슬은"),
    };
    let has_marks = rests.iter().any(|at| ![start.red, start.blue].contains(at));
    let places = match (rests.contains(&start.blue), has_marks) {
        (false, false) => say!("on its start"; "자기 시작 칸"),
        (true, false) => say!("on its start or on blue's"; "두 구슬의 시작 칸"),
        (false, true) => {
            say!("on its start or on the cells marked +"; "자기 시작 칸과 + 표시된 칸")
        }
        (true, true) => say!("on its start or on blue's or on the cells marked +";
             "두 구슬의 시작 칸과 + 표시된 칸"),
    };
    say!("{red} can rest only {places}, and no tilt takes it from there to the hole.";
         "{red} {places}에만 멈출 수 있고, 거기서는 어느 쪽으로 기울여도 구멍에 닿지 않습니다.")
}

fn how_it_ends(story: &Story, outcome: Outcome) -> Played {
    let tilt = story.steps.len();
    let red_fell = story.steps.last().is_some_and(|step| step.red.stop == Stop::Hole);
    let reason = match outcome {
        Outcome::Wins => return Played::Wins,
        Outcome::BlueFalls if red_fell => {
            say!("Blue falls too in tilt {tilt}. That loses, even in the tilt that drops red.";
             "{} 기울이기에서 파란 구슬도 빠집니다. 빨간 구슬과 함께 빠져도 실패입니다.", ordinal(tilt))
        }
        Outcome::BlueFalls => say!("Blue falls in tilt {tilt}, which loses.";
             "{} 기울이기에서 파란 구슬이 빠지므로 실패입니다.", ordinal(tilt)),
        Outcome::GoesOn(extra) => {
            say!("Red escapes in tilt {tilt}, which ends the game, but the route goes on for {}.", count(extra, "more tilt");
             "{}에 빨간 구슬이 탈출해 게임이 끝나는데, 경로는 {} 더 이어집니다.", ordinal(tilt), times(extra))
        }
        Outcome::PassesLimit(limit) => say!("Tilt {tilt} is over the limit of {limit}.";
             "{} 기울이기는 {limit}번 제한을 넘습니다.", ordinal(tilt)),
        Outcome::StopsShort => say!("Red is still on the board after tilt {tilt}, the last one.";
             "마지막인 {} 기울이기 뒤에도 빨간 구슬이 남아 있습니다.", ordinal(tilt)),
    };
    match outcome {
        Outcome::StopsShort => Played::StopsShort(reason),
        Outcome::GoesOn(_) => Played::FailsAt(tilt + 1, reason),
        _ => Played::FailsAt(tilt, reason),
    }
}
