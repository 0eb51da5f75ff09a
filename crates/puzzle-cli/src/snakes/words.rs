//! A snakes-and-ladders story in words.

use std::ops::RangeInclusive;

use puzzle_core::snakes::{Board, Ending, Outcome, Square, Step, Story};

use crate::show::{Narration, compare, count, join};

/// Whether a square is one of those that bar the way.
pub fn bars(story: &Story, square: Square) -> bool {
    matches!(&story.ending, Ending::Barred(squares) if squares.contains(&square))
}

pub fn narrate(board: &Board, story: &Story) -> Narration {
    let (title, verdict) = match &story.ending {
        Ending::Shortest => {
            let rolls = count(story.steps.len(), "roll");
            let route = join(story.steps.iter().map(|step| step.roll), " ");
            // The list of steps shows a long route better than a title can.
            let route = if story.steps.len() <= 20 { format!(": {route}") } else { String::new() };
            (
                format!("Square {} in {rolls}{route}", board.rules().goal()),
                vec!["No route is shorter.".into()],
            )
        }
        Ending::Barred(squares) => barred(board, squares),
        Ending::Played { outcome, shortest } => played(board, story, *outcome, *shortest),
    };
    Narration { title, steps: story.steps.iter().map(step).collect(), verdict }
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
        match run {
            [first, .., last] => format!(
                "{number}-{told}. rolled {} each time: {} to {}",
                first.roll, first.from, last.to
            ),
            _ => format!("{number}. {}", step(&run[0])),
        }
    };
    steps.chunk_by(is_run).map(line).collect()
}

fn step(step: &Step) -> String {
    let jump = match step.jump() {
        Some(jump) if jump.is_ladder() => format!(", ladder up to {}", jump.to),
        Some(jump) => format!(", snake down to {}", jump.to),
        None => String::new(),
    };
    format!("rolled {}: {} to {}{jump}", step.roll, step.from, step.landed)
}

fn barred(board: &Board, squares: &RangeInclusive<Square>) -> (String, Vec<String>) {
    let (first, last) = (*squares.start(), *squares.end());
    let title = if first == last {
        format!("-1: the snake on square {first} bars the way")
    } else {
        format!("-1: the snakes on squares {first} to {last} bar the way")
    };
    let mut verdict = vec![format!(
        "The token gets no further than square {}: every roll from there lands on a snake.",
        first - 1
    )];
    if board.jumps().iter().any(|jump| jump.from < first && jump.to >= first) {
        verdict.push(
            "The ladders that would pass them start on squares that no roll lands on.".into(),
        );
    }
    (title, verdict)
}

fn played(
    board: &Board,
    story: &Story,
    outcome: Outcome,
    shortest: Option<usize>,
) -> (String, Vec<String>) {
    let (last, goal) = (story.steps.len(), board.rules().goal());
    let at = story.steps.last().map_or(board.rules().start(), |step| step.to);
    let fails = format!("Your route fails at roll {}", last + 1);
    let (title, reason) = match outcome {
        Outcome::Wins => {
            let title = format!("Your route wins in {}", count(last, "roll"));
            return (title, vec![compare(last, shortest.unwrap_or(last), "roll")]);
        }
        Outcome::Unplayable(roll) => (
            fails,
            format!(
                "From square {at}, rolling {roll} overshoots square {goal}, so it cannot be played."
            ),
        ),
        Outcome::GoesOn(extra) => (
            fails,
            format!(
                "Roll {last} reaches square {goal}, which ends the game, but the route goes on for {}.",
                count(extra, "more roll")
            ),
        ),
        Outcome::StopsShort => {
            ("Your route stops short".into(), format!("It ends on square {at}, not on {goal}."))
        }
    };
    let best = match shortest {
        Some(rolls) => format!("The shortest route takes {}.", count(rolls, "roll")),
        None => "No route wins here: the answer is -1.".into(),
    };
    (title, vec![reason, best])
}
