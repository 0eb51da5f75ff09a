//! A marbles story in words.

use puzzle_core::marbles::{Board, Ending, Motion, Outcome, Pos, Step, Stop, Story};

use crate::show::{Narration, join};
use crate::words::Language;
use crate::words::phrase::{Marble, Move, Phrase};

/// What red did, and what blue did.
pub fn events(step: &Step, language: Language) -> [String; 2] {
    let tell = |marble, motion: Motion| {
        language.say(Phrase::Motion { marble, stop: motion.stop, cells: motion.distance() })
    };
    [tell(Marble::Red, step.red), tell(Marble::Blue, step.blue)]
}

/// The cells that the first frame marks with a `+`.
pub fn marked(story: &Story) -> &[Pos] {
    match &story.ending {
        Ending::RedNeverFalls { rests, .. } => rests,
        _ => &[],
    }
}

pub fn narrate(board: &Board, story: &Story, language: Language) -> Narration {
    use Phrase::*;
    let (tilts, route) = (story.steps.len(), &*join(story.steps.iter().map(|step| step.tilt), ""));
    let (title, verdict) = match story.ending {
        Ending::Shortest => (RedEscapes { tilts, route }, vec![RedIsIn]),
        Ending::OverLimit(limit) => {
            (NeedsTooMany { tilts, limit }, vec![RouteIsOverLimit { route, limit }])
        }
        Ending::BlueFallsToo => (BlueAlwaysFalls, vec![BlueFollowsRed { route }]),
        Ending::RedNeverFalls { ref rests, blue_falls } => {
            let start = board.start();
            let mut verdict = vec![RedRests {
                on_blues_start: rests.contains(&start.blue),
                on_marks: rests.iter().any(|at| ![start.red, start.blue].contains(at)),
                while_blue_is_on: story
                    .steps
                    .last()
                    .is_some_and(|step| !rests.contains(&step.red.to)),
            }];
            if blue_falls {
                verdict.push(OnlyBlueFalls { route });
            }
            (RedNeverFalls, verdict)
        }
        Ending::NoWinWithin(limit) => (NoWinWithin(limit), vec![TooManyPositions]),
        Ending::Played { outcome, shortest } => played(story, outcome, shortest),
    };
    let step = |step: &Step| {
        let [red, blue] = &events(step, language);
        language.say(Tilted { tilt: step.tilt, red, blue })
    };
    Narration::new(title, story.steps.iter().map(step).collect(), &verdict, language)
}

fn played(
    story: &Story,
    outcome: Outcome,
    shortest: Option<usize>,
) -> (Phrase<'static>, Vec<Phrase<'static>>) {
    use Phrase::*;
    let tilt = story.steps.len();
    let red_fell = story.steps.last().is_some_and(|step| step.red.stop == Stop::Hole);
    let (title, reason) = match outcome {
        Outcome::Wins => {
            return (YouWin(Move::Tilt, tilt), vec![Phrase::compare(Move::Tilt, tilt, shortest)]);
        }
        Outcome::BlueFalls if red_fell => (YouFailAt(Move::Tilt, tilt), BlueFallsToo { tilt }),
        Outcome::BlueFalls => (YouFailAt(Move::Tilt, tilt), BlueFalls { tilt }),
        Outcome::GoesOn(extra) => (YouFailAt(Move::Tilt, tilt + 1), TiltsGoOn { tilt, extra }),
        Outcome::PassesLimit(limit) => {
            (YouFailAt(Move::Tilt, tilt), TiltIsOverLimit { tilt, limit })
        }
        Outcome::StopsShort => (YouStopShort, RedIsStillOn { tilt }),
    };
    (title, vec![reason, shortest.map_or(NoRouteWins, |tilts| ShortestTakes(Move::Tilt, tilts))])
}
