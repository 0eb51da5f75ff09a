//! A snakes-and-ladders story in words.

use std::cmp::Ordering;

use puzzle_core::snakes::{Board, Ending, Outcome, Square, Step, Story};

use crate::solve::story::{Move, Played, none_is_shorter, played};
use crate::term::{Narration, Reached, count, join, ordinal, say, times};

/// The list of steps shows a longer route better than a title can.
const ROLLS_IN_A_TITLE: usize = 20;

/// The key to a drawn board.
pub fn key() -> String {
    say!("[n] stops here, (n) lands and jumps, ^n ladder to n, vn snake to n";
         "[n] 멈춘 칸, (n) 밟고 이동한 칸, ^n n번으로 가는 사다리, vn n번으로 가는 뱀")
}

pub fn key_to_bars() -> String {
    say!("!n! bars the way"; "!n! 길을 막는 칸")
}

/// Whether a square is one of those that bar the way.
pub fn bars(story: &Story, square: Square) -> bool {
    matches!(&story.ending, Ending::Barred(squares) if squares.contains(&square))
}

pub fn narrate(board: &Board, story: &Story) -> Narration {
    let (goal, rolls) = (board.rules().goal(), story.steps.len());
    let steps = story.steps.iter().map(rolled).collect();
    match &story.ending {
        Ending::Shortest => {
            let mut title = say!("Square {goal} in {}", count(rolls, "roll");
                 "주사위 {}이면 {goal}번 칸에 도착합니다", times(rolls));
            if (1..=ROLLS_IN_A_TITLE).contains(&rolls) {
                title += &format!(": {}", join(story.steps.iter().map(|step| step.roll), " "));
            }
            Narration { title, steps, verdict: vec![none_is_shorter()] }
        }
        Ending::Barred(squares) => {
            let (first, last, square) = (*squares.start(), *squares.end(), squares.start() - 1);
            let title = match first == last {
                true => say!("-1: the snake on square {first} bars the way";
                     "-1: {first}번 칸의 뱀이 길을 막습니다"),
                false => say!("-1: the snakes on squares {first} to {last} bar the way";
                     "-1: {first}번부터 {last}번 칸까지의 뱀이 길을 막습니다"),
            };
            let mut verdict = vec![
                say!("The token gets no further than square {square}: every roll from there lands on a snake.";
                 "말은 {square}번 칸보다 멀리 가지 못합니다. 거기서는 어떤 눈이 나와도 뱀을 밟습니다."),
            ];
            if board.jumps().iter().any(|jump| jump.from < first && jump.to >= first) {
                verdict.push(
                    say!("The ladders that would pass them start on squares that no roll lands on.";
                     "그 너머로 가는 사다리는 밟을 수 없는 칸에서 시작합니다."),
                );
            }
            Narration { title, steps, verdict }
        }
        &Ending::Played { outcome, shortest } => {
            played(Move::Roll, steps, how_it_ends(board, story, outcome), shortest)
        }
    }
}

/// A numbered line for each roll, but one for a whole run of equal rolls that take no jump.
pub fn folded(steps: &[Step]) -> Vec<String> {
    let is_run = |one: &Step, next: &Step| {
        one.roll == next.roll && one.jump().is_none() && next.jump().is_none()
    };
    let mut told = 0;
    let line = |run: &[Step]| {
        let number = told + 1;
        told += run.len();
        match *run {
            [Step { roll, from, .. }, .., Step { to, .. }] => {
                let rolled = say!("rolled {roll} each time: {from} to {to}";
                     "매번 주사위 {roll}: {from}번에서 {to}번으로");
                format!("{number}-{told}. {rolled}")
            }
            _ => format!("{number}. {}", rolled(&run[0])),
        }
    };
    steps.chunk_by(is_run).map(line).collect()
}

fn rolled(&Step { roll, from, landed, to, .. }: &Step) -> String {
    match to.cmp(&landed) {
        Ordering::Greater => say!("rolled {roll}: {from} to {landed}, ladder up to {to}";
             "주사위 {roll}: {from}번에서 {landed}번으로, 사다리를 타고 {to}번으로"),
        Ordering::Less => say!("rolled {roll}: {from} to {landed}, snake down to {to}";
             "주사위 {roll}: {from}번에서 {landed}번으로, 뱀을 타고 {to}번으로"),
        Ordering::Equal => say!("rolled {roll}: {from} to {landed}";
             "주사위 {roll}: {from}번에서 {landed}번으로"),
    }
}

fn how_it_ends(board: &Board, story: &Story, outcome: Outcome) -> Played {
    let (last, goal) = (story.steps.len(), board.rules().goal());
    let at = story.steps.last().map_or(board.rules().start(), |step| step.to);
    match outcome {
        Outcome::Wins => Played::Wins,
        Outcome::Unplayable(roll) => Played::FailsAt(
            last + 1,
            say!("From square {at}, rolling {roll} overshoots square {goal}, so it cannot be played.";
                 "{at}번 칸에서 {roll}칸을 가면 {goal}번 칸을 넘어가므로 이동할 수 없습니다."),
        ),
        Outcome::GoesOn(extra) => Played::FailsAt(
            last + 1,
            say!("Roll {last} reaches square {goal}, which ends the game, but the route goes on for {}.", count(extra, "more roll");
                 "{}에 {goal}번 칸에 도착해 게임이 끝나는데, 경로는 {} 더 이어집니다.", ordinal(last), times(extra)),
        ),
        Outcome::StopsShort => Played::StopsShort(say!("It ends on square {at}, not on {goal}.";
             "{goal}번 칸이 아니라 {at}번 칸에서 끝납니다.")),
    }
}

pub fn reached(levels: &[Vec<u32>]) -> Reached {
    let level = |(rolls, squares): (usize, &Vec<u32>)| {
        let label = say!("after {}", count(rolls, "roll"); "{} 굴린 뒤", times(rolls));
        let in_order = std::collections::BTreeSet::from_iter(squares);
        (label, in_order.iter().map(ToString::to_string).collect())
    };
    Reached { levels: levels.iter().enumerate().skip(1).map(level).collect(), key: None }
}
