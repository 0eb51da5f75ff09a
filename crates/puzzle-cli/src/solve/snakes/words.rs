//! A snakes-and-ladders story in words.

use std::cmp::Ordering;

use puzzle_core::snakes::{Board, Ending, Outcome, Square, Step, Story};

use crate::solve::story::{Move, Narration, Played, none_is_shorter, played};
use crate::term::{count, join, ordinal, say, times};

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

pub fn rolled(&Step { roll, from, landed, to, .. }: &Step) -> String {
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
