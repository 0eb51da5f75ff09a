//! A snakes-and-ladders story in words.

use puzzle_core::snakes::{Board, Ending, Outcome, Square, Step, Story};

use crate::show::{Narration, join};
use crate::words::Language;
use crate::words::phrase::{Move, Phrase};

/// The list of steps shows a longer route better than a title can.
const ROLLS_IN_A_TITLE: usize = 20;

/// Whether a square is one of those that bar the way.
pub fn bars(story: &Story, square: Square) -> bool {
    matches!(&story.ending, Ending::Barred(squares) if squares.contains(&square))
}

pub fn narrate(board: &Board, story: &Story, language: Language) -> Narration {
    use Phrase::*;
    let rolls = story.steps.len();
    let route = &if rolls <= ROLLS_IN_A_TITLE {
        join(story.steps.iter().map(|step| step.roll), " ")
    } else {
        String::new()
    };
    let (title, verdict) = match &story.ending {
        Ending::Shortest => {
            (Reaches { goal: board.rules().goal(), rolls, route }, vec![NoneIsShorter])
        }
        Ending::Barred(squares) => {
            let (first, last) = (*squares.start(), *squares.end());
            let mut verdict = vec![GetsNoFurther(first - 1)];
            if board.jumps().iter().any(|jump| jump.from < first && jump.to >= first) {
                verdict.push(LaddersOutOfReach);
            }
            (Barred { first, last }, verdict)
        }
        Ending::Played { outcome, shortest } => played(board, story, *outcome, *shortest),
    };
    Narration::new(
        title,
        story.steps.iter().map(|step| language.say(rolled(step))).collect(),
        &verdict,
        language,
    )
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
                "{number}-{told}. {}",
                Phrase::RolledEachTime { roll: first.roll, from: first.from, to: last.to }
            ),
            _ => format!("{number}. {}", rolled(&run[0])),
        }
    };
    steps.chunk_by(is_run).map(line).collect()
}

fn rolled(&Step { roll, from, landed, to, .. }: &Step) -> Phrase<'static> {
    Phrase::Rolled { roll, from, landed, to }
}

fn played(
    board: &Board,
    story: &Story,
    outcome: Outcome,
    shortest: Option<usize>,
) -> (Phrase<'static>, Vec<Phrase<'static>>) {
    use Phrase::*;
    let (last, goal) = (story.steps.len(), board.rules().goal());
    let at = story.steps.last().map_or(board.rules().start(), |step| step.to);
    let (title, reason) = match outcome {
        Outcome::Wins => {
            return (YouWin(Move::Roll, last), vec![Phrase::compare(Move::Roll, last, shortest)]);
        }
        Outcome::Unplayable(roll) => {
            (YouFailAt(Move::Roll, last + 1), Overshoots { from: at, roll, goal })
        }
        Outcome::GoesOn(extra) => {
            (YouFailAt(Move::Roll, last + 1), RollsGoOn { roll: last, goal, extra })
        }
        Outcome::StopsShort => (YouStopShort, EndsShort { at, goal }),
    };
    (title, vec![reason, shortest.map_or(NoRouteWins, |rolls| ShortestTakes(Move::Roll, rolls))])
}
